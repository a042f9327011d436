"""The review and its graph."""

import pytest

from lpeli.harness import ART, RGB
from lpeli.reference import START, Record, move_odds, value_of
from lpeli.reference.internals import number_of, position_at, squares_of
from support.boards import SLOW_BLUNDER, as_seen
from support.games import random_game
from support.hands import RED, press_labelled
from support.marks import outlined

TOP = ART.layout["graph_top"]
NO_MISTAKE = "There is no mistake in this game."


def lost_game():
    """Blue throws away the draw at ply 5, and red makes no mistake."""
    positions = list(random_game(0, 4, level=5).positions)
    positions.append(max(positions[-1].moves(), key=lambda move: value_of(move).plies or 0))
    return Record((*positions, *random_game(0, 20, level=5, start=positions[-1]).positions[1:]))


def mistakes(record):
    """The plies at which the outcome got worse for the side that moved, and what it had."""
    outcomes = [value_of(position).outcome for position in record.positions]
    kept = {"win": "loss", "draw": "draw", "loss": "win"}
    plies = range(1, len(outcomes))
    return {n: outcomes[n - 1] for n in plies if outcomes[n] != kept[outcomes[n - 1]]}


def test_review_steps_jumps_and_tries_again(game, hand):
    positions = lost_game().positions
    game.begin(players=2, position=START)
    for move in positions[1:]:
        game.play(move)
    hand.button("Review")
    press_labelled(hand, "Mistake")
    assert (game.position, game.screen.prompt) == (positions[5], "BLUE threw away the draw.")
    press_labelled(hand, "Earlier")
    assert game.screen.board == as_seen(positions[4]) and "threw" not in game.screen.prompt
    press_labelled(hand, "Later")
    assert game.position == positions[5]
    press_labelled(hand, "Leave")
    assert (game.position, game.screen.scores) == (positions[-1], (0, 1))
    for name in ("Review", "Mistake", "Retry"):
        press_labelled(hand, name)
    assert (game.position, game.screen.scores) == (positions[4], (0, 1))
    hand.play(min(move_odds(positions[4], 5)))
    assert game.word("history_length") == 5


@pytest.mark.parametrize("record", [random_game(5, 90), random_game(6, 90, level=1)])
def test_each_mistake_has_its_maker_and_a_better_move(game, record):
    expected = mistakes(record)
    game.set_word("players_setting", 2)
    game.load(record.code)
    for ply in [*expected, min(expected)]:
        game.press("Down")
        name, screen = ("RED", "BLUE")[(record.red_starts + ply) % 2], game.screen
        assert game.word("history_ply") == ply
        assert screen.prompt == f"{name} threw away the {expected[ply]}."
        assert screen.text(f"{name.lower()}_name") == f"►{name}◄"
        better = game.word("hinted_move")
        assert better in map(number_of, move_odds(record.positions[ply - 1], 5))
        assert outlined(screen) == {*squares_of(position_at(better).other)}
    assert len(expected) > 1


@pytest.mark.parametrize("record", [random_game(3, 90, level=3), random_game(6, 90, level=2)])
def test_the_graph_shows_the_value_and_the_mistakes(game, record):
    game.load(record.code).press(*["Left"] * 90)
    pixels = game.screen.pixels[TOP : TOP + 17]
    for ply, position in list(enumerate(record.positions))[1:41]:
        column, value = pixels[:, 8 * ply - 8 : 8 * ply], value_of(position)
        heights = [(column[:, 1] == RGB[side]).all(axis=1).sum() for side in ("blue", "red")]
        expected = [0, 0]
        if value.plies is not None:
            leader = (record.red_starts + ply + (value.outcome == "loss")) % 2
            expected[leader] = 8 - (value.plies + 1) // 2
        has_sign = (column == RGB["gold"]).all(axis=2).sum() > 6  # the axis has six
        assert has_sign == (ply in mistakes(record))
        assert heights == expected


def test_a_click_on_the_graph_goes_to_that_ply(game):
    record = random_game(2, 50, level=5)
    game.load(record.code)
    for x, ply in ((20, 43), (300, 43), (0, 41)):
        game.click(x, TOP + 4)
        assert game.position == record.positions[ply]
    game.click(300, 100)  # beside the board: not "play on"
    game.press("Right", "Up", "r")
    game.press("Down")
    assert (game.word("history_ply"), game.screen.prompt) == (42, NO_MISTAKE)


def test_a_game_lost_from_its_start_has_no_mistake(game):
    game.load(random_game(0, 20, level=5, start=SLOW_BLUNDER).code).press("h")
    assert game.screen.prompt == NO_MISTAKE
    game.press("Return")
    assert (game.screen.text("title"), game.scores) == ("★ BLUE WINS! ★", (0, 0))


def test_playing_on_lets_the_computer_move(game):
    game.load(random_game(2, 6, level=5).code).press("Left", "Return")
    assert game.side == RED
    game.await_reply()
    assert game.word("history_length") == 6


def test_retry_keeps_the_better_move_on_show(game):
    game.begin(players=2, position=START).play(SLOW_BLUNDER)
    game.press("v")
    better = outlined(game.screen)
    game.press("Return")
    assert (game.position, game.mode) == (START, "person")
    assert outlined(game.screen) == better and len(better) == 4
