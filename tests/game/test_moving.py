"""Putting a move together."""

import random

import pytest

from lpeli.harness import square_centre
from lpeli.host import KEYS
from lpeli.reference import START, Position, all_positions
from lpeli.reference.internals import PLACEMENTS, number_of
from support.boards import as_seen, mask_on, playable
from support.hands import CORNERS, HEAD_SIZE, Keyboard, disc_move, ways

L_ONLY = Position.parse("3011 0210 0210 0223").swapped()
REPEAT, CONTROL, LEFT_AMIGA = 0x200, 0x08, 0x40


@pytest.fixture
def game(game):
    return game.begin(players=2, position=START)


@pytest.mark.parametrize("part", range(4))
def test_every_move_of_every_form_by_keyboard(game, part):
    call, hand = game.machine.call, Keyboard(game)
    for index, position in list(enumerate(all_positions()[::8]))[part::4]:
        position = position.symmetric_forms()[index // 4 % 8]
        start, moves = number_of(position), position.moves()
        for first in range(0, len(moves), 13):  # the moves that put the L in one place
            call("start_history", d0=start, d1=0)
            call("play_on")
            hand.carry_to(moves[first].other)
            hand.select()
            l_is_down = game.snapshot()
            for move in moves[first : first + 13]:
                game.restore(l_is_down)
                cursor, keys = CORNERS[move.other], []
                for square in disc_move(position, move):
                    cursor, keys = square, [*keys, *ways(cursor, square), "Return"]
                for key in [*keys, "Space"]:
                    call("key_pressed", d0=KEYS[key], d1=0)
                assert all_positions()[game.word("game_history", HEAD_SIZE // 2 + 1)] == move
                assert game.word("history_ply") == 1


def test_a_sample_of_moves_with_each_device(game, hand):
    rng = random.Random(3)
    for position in rng.sample(playable(5), 400):
        move = rng.choice(position.moves())
        game.set_position(position, rng.randrange(2))
        hand.play(move)
        assert game.position == move


def test_the_l_can_be_put_down_exactly_where_it_is_legal(game):
    hand = Keyboard(game)
    for position in random.Random(4).sample(playable(5), 40):
        accepted = set()
        for square in range(16):
            for turns in range(8):
                game.set_position(position)
                hand.go_to(square)
                assert game.word("cursor") == square
                game.press(*["r"] * turns, "Space")
                accepted.add(game.position)
        assert accepted - {position} == {m for m in position.moves() if m.discs == position.discs}


def test_turning_keeps_the_corner_and_visits_only_what_fits(game, hand):
    position = Position.parse("2223 2003 0010 1110")
    game.set_position(position)
    hand.go_to(10)
    fitting = {m for m in PLACEMENTS if CORNERS[m] == 10 and not m & (position.other | 0x88)}
    seen = []
    for _ in fitting:
        hand.turn()
        seen.append(mask_on(game.screen.board, "B"))
    assert set(seen) == fitting and len(fitting) > 1


def test_an_l_put_back_is_not_a_move(game, hand):
    hand.select_at(2)
    assert (game.screen.prompt, game.sound()) == ("Your L must go somewhere new.", "refuse")
    game.press("Space")
    assert game.position == START


def test_an_l_hovers_where_it_does_not_fit(game):
    game.press("Left")
    assert "No room" in game.screen.prompt
    for key in ("r", "Return", "Space"):
        game.press(key)
        assert game.sound() == "refuse"
    assert game.position == START


def test_the_second_disc_sends_the_first_back(game, hand):
    hand.carry_to(L_ONLY.other)
    for square in (2, 0, 4):
        hand.select_at(square)
    assert game.screen.board == "..BBoRB..RB..RRo"
    for square in (15, 12):
        hand.select_at(square)
    assert game.screen.board == "o.BB.RB..RB.oRR."


@pytest.mark.parametrize("selected", [[0, 4], [0]], ids=["disc moved", "disc held"])
def test_selecting_the_l_starts_over(game, hand, selected):
    hand.carry_to(L_ONLY.other)
    for square in (2, *selected, 10):
        hand.select_at(square)
    assert game.screen.board == as_seen(L_ONLY, "R")
    assert game.screen.prompt == "Move your L to a new place."
    assert (game.position, game.screen.cursor) == (START, 2)


def test_a_disc_goes_only_on_an_empty_square(game):
    hand = Keyboard(game)
    hand.carry_to(L_ONLY.other)
    for square in (2, 0, 5):
        hand.select_at(square)
    assert game.sound() == "refuse"
    game.press("Space", "r")
    assert (game.sound(), game.position) == ("refuse", START)
    game.press("Left", "Space")
    assert str(game.position.swapped()) == "0011321002100223"


def test_a_disc_put_back_leaves_a_move_of_the_l_alone(game, hand):
    hand.carry_to(L_ONLY.other)
    for square in (2, 0, 0, 1):
        hand.select_at(square)
    assert game.position == L_ONLY


def test_devices_mix_within_a_move(game):
    game.hold("fire", "right")
    game.hold()
    game.click(*square_centre(3))
    game.click(*square_centre(2))
    game.press("Left", "Enter")
    assert game.position == L_ONLY


def test_the_cursor_stops_at_the_edges(game):
    game.press(*["Up", "Left"] * 5)
    assert game.word("cursor") == 0
    game.press(*["Down", "Right"] * 5)
    assert game.word("cursor") == 15


def test_clicks_beside_the_board_do_nothing(game):
    game.press("r")
    for place in [(95, 60), (224, 60), (150, 26), (150, 155), (-5, -5), (160, 250)]:
        game.click(*place)
    assert (game.word("cursor"), game.screen.prompt) == (2, "Move your L to a new place.")


def test_only_some_keys_repeat_and_system_shortcuts_pass(game):
    game.press("r", "Space", qualifiers=REPEAT)
    game.press("Left", "F10", qualifiers=LEFT_AMIGA)
    game.press("Left", qualifiers=CONTROL)
    game.press("c", "F5")
    assert (game.screen.board, game.word("cursor"), game.has_quit) == (as_seen(START), 2, False)
    game.press("Down", qualifiers=REPEAT)
    assert game.word("cursor") == 6
    game.press("c", qualifiers=CONTROL | REPEAT)
    assert not game.has_quit
    game.press("c", qualifiers=CONTROL)
    assert game.has_quit


def test_a_held_joystick_repeats(game):
    game.hold("down")
    game.wait(149)
    assert game.word("cursor") == 6
    game.wait(1)
    assert game.word("cursor") == 10
    game.hold()
    game.wait(1000)
    assert game.word("cursor") == 10


def test_a_diagonal_with_fire_only_turns(game):
    game.hold("fire", "up", "right")
    game.hold()
    assert game.screen.board == as_seen(L_ONLY, "R")


def test_the_l_to_move_blinks_and_then_the_cursor(game):
    def blinks(spot):
        before = game.picture().getpixel(spot)
        game.wait()
        return game.picture().getpixel(spot) != before

    (x, y), red = square_centre(6), square_centre(13)
    assert blinks((x, y)) and blinks((x, y)) and not blinks(red)
    game.press("r", "Return", "Down")
    assert blinks((x - 15, y - 15)) and not blinks((x, y))
