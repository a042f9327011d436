"""The study board."""

import random

import pytest

from lpeli.reference import START, Position, Record, all_positions, move_odds
from lpeli.reference.internals import mask_of, squares_of
from support.boards import BLOCKED, SLOW_BLUNDER, as_seen, playable
from support.games import random_game
from support.hands import BLUE, CORNERS, RED, Finger, Keyboard, path_of, press_labelled
from support.saves import read

SAMPLE = random.Random(4).sample(playable(7), 6)


def set_up(hand, position):
    """With blue as its mover."""
    hand.choose("Study board")
    while "blue" not in hand.game.screen.prompt:
        hand.button("Undo")
    for mask in (position.mover, position.other):
        if type(hand) is Finger:
            hand.drag(*path_of(mask))
        else:
            hand.carry_to(mask)
            hand.select()
    for square in squares_of(position.discs):
        hand.select_at(square)
    assert hand.game.screen.board == as_seen(position)
    return hand.game


def explore_each(hand):
    for number, position in enumerate(SAMPLE):
        game = set_up(hand, position)
        if number:
            press_labelled(hand, "Side")
        press_labelled(hand, "Explore")
        assert (game.position, game.side) == ((position, BLUE), (position.swapped(), RED))[
            number % 2
        ]
        hand.button("Menu")


def test_any_position_with_either_side_to_move(hand):
    explore_each(hand)


def test_any_position_with_one_finger(game):
    explore_each(Finger(game))


@pytest.mark.parametrize("key", ["h", "v"])
def test_only_a_whole_position_can_be_left(game, key):
    Keyboard(game).choose("Study board")
    for _ in range(4):
        game.press(key)
        assert game.screen.prompt == "Put all four pieces down first."
        game.press("Return")
    game.press(key)
    assert game.position in all_positions() and game.screen.text("facts") == "Move 1"


def test_pieces_cannot_be_put_on_each_other(game):
    hand = Keyboard(game)
    hand.choose("Study board")
    hand.carry_to(START.mover)
    hand.select()
    hand.select_at(CORNERS[START.mover])
    hand.carry_to(START.other)
    hand.select()
    for square in (1, 6, 0, 0, 15):
        hand.select_at(square)
    assert game.screen.board == as_seen(START)


@pytest.mark.parametrize("level", [1, 6])
def test_exploring_has_the_coach_and_leaves_what_is_current_alone(game, level):
    game.begin(level=level, players=2).play_best()
    before = game.save_text()
    game.saved()
    game.press("Esc")
    set_up(Keyboard(game), START).press("h")
    game.play(SLOW_BLUNDER)
    assert game.screen.lines("advice")[4:] == ["WINNING", "Red", "in 3 moves"]
    while game.position.moves():
        game.play_best()
    game.press("v", "Up", "Return", "h", "Return")
    assert game.position == START
    game.press(*"f" * 6)
    game.let_the_ending_sink_in().press("Return")
    assert game.screen.prompt.startswith("Side: who moves")
    assert (game.byte("unsaved"), game.save_text()) == (0, before)


def test_a_blocked_position_is_not_played(game):
    set_up(Keyboard(game), BLOCKED).press("v")
    assert game.screen.prompt == "The L to move is blocked already."


def test_a_study_has_a_code_and_no_limit(game):
    hand, record = Keyboard(game), random_game(0, 101, level=5)
    set_up(hand, START).press("h")
    for move in record.positions[1:]:
        game.play(move)
    game.press("Esc")
    hand.choose("Save")
    code = "".join(game.screen.lines("code_lines"))
    assert Record.from_code(code).positions == record.positions


def test_playing_it_against_a_level_keeps_the_game_and_counts_for_nothing(game):
    game.begin(level=5, players=2, position=START).play(SLOW_BLUNDER)
    game.press("Esc")
    set_up(Keyboard(game), SLOW_BLUNDER).press("v")
    while game.position.moves():
        game.play(move := min(move_odds(game.position, 5)))
        if move.moves():
            game.await_reply()
            assert game.position in move_odds(move, 5)
    save = read(game.save_text())
    assert (save.scores, save.record["5"]) == ((0, 0), (0, 0, 0))
    assert [kept.record.positions for kept in save.kept] == [(START, SLOW_BLUNDER)]


def test_any_piece_of_a_whole_position_is_moved(game, hand):
    set_up(hand, START)
    for old, new in ((START.mover, (3, 7, 11, 10)), (START.other, (4, 8, 12, 13))):
        hand.select_at(CORNERS[old])
        hand.carry_to(mask_of(new))
        hand.select()
    for square in (15, 5):
        hand.select_at(square)
    game.press("Space")
    assert game.position == Position.parse("3001 2301 2011 2200")


def test_a_finger_drags_or_taps_any_piece_and_a_stray_tap_starts_nothing(game):
    finger = Finger(game)
    set_up(finger, START)
    finger.tap(4, 4)
    assert (game.mode, game.screen.board) == ("setup", as_seen(START))
    finger.drag(6, 7)
    finger.tap(5, 9, 13, 12)
    finger.drag(0, 4)
    press_labelled(finger, "Explore")
    assert game.position == Position.parse("0011 3201 0201 2203")


@pytest.mark.parametrize("pieces", [1, 2, 3])
def test_an_l_is_dragged_before_the_rest_are_down(game, pieces):
    finger = Finger(game)
    finger.choose("Study board")
    finger.drag(12, 13, 14, 10)
    game.press(*["Return"] * (pieces - 1))
    finger.drag(14, 15)
    board = game.screen.board
    assert board[15] == "B" and [board.count(piece) for piece in "BRo"] == [4, 4, 2]
