"""Who moves next, and what scores, whichever way the game has come to a position."""

import pytest

from lpeli.reference import START, Record
from support.boards import BLUE_WINS, BLUNDER
from support.hands import BLUE, RED


@pytest.mark.parametrize("blunders", [1, 2])
@pytest.mark.parametrize(("side", "players"), [(RED, 1), (RED, 0), (BLUE, 0)])
def test_the_computer_takes_over_a_turn_that_the_coach_has_stopped(game, side, players, blunders):
    game.set_word("coach_setting", 1)
    game.begin(players=2, position=START, side=side).play(BLUNDER)
    if blunders == 2:
        game.press("Return")
        game.play(BLUNDER)
    game.press("Esc", *["F4"] * (players + 1), "Esc")
    assert game.screen.prompt == "Watch: the Amiga is moving."
    game.await_reply()
    assert game.position in START.moves()


def test_a_person_takes_over_from_the_computer(game):
    game.begin(position=START, side=RED).wait()
    game.press("F4", "Esc")
    assert game.screen.prompt == "Move your L to a new place."


@pytest.mark.parametrize("keys", [["Return", "Del"], ["v", "Del"], ["Left", "Return", "f"]])
@pytest.mark.parametrize("restarts", [False, True])
def test_the_win_in_an_opened_game_scores_for_nobody(game, keys, restarts):
    game.load(BLUE_WINS.code).press(*keys)
    game.play_best()
    if restarts:
        game = game.restarted()
        game.press("Esc")
    game.press("Del", "f")
    assert (game.screen.text("title"), game.screen.scores) == ("★ YOU WIN! ★", (0, 0))


def test_winning_an_opened_game_that_was_unfinished_scores(game):
    game.load(Record(BLUE_WINS.positions[:2], red_starts=True).code).press("Return", "f")
    game.play_best()
    game.press("Del", "f")
    assert game.screen.scores == (1, 0)
