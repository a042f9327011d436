"""The shipped executable under vamos, against the reference."""

import numpy as np
import pytest

from lpeli.measure import differences, position_checks
from lpeli.reference import LEVELS, START, STYLES, Position, all_positions, move_odds, value_of
from support.odds import fits


def moved(answer):
    return Position.parse(answer).swapped()


@pytest.mark.parametrize("symmetry", range(8))
def test_every_position(program, symmetry):
    numbers = np.arange(symmetry, 18368, 8)
    checks = list(position_checks(numbers, numbers))
    assert len(checks) == 2296 * 21 + 3
    assert differences(program, checks) == []


def test_puzzles_are_distinct_and_won_in_one(ask):
    puzzles = {Position.parse(board) for board in ask(*(f"puzzle {n}" for n in range(6144)))}
    assert len(puzzles) == 6144
    assert {str(value_of(puzzle)) for puzzle in puzzles} == {"win 1"}


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("level", LEVELS)
def test_moves_come_with_the_references_odds(ask, level, style):
    busiest = max(all_positions()[::8], key=lambda position: len(position.moves()))
    won = next(p for p in all_positions() if value_of(p).plies == 1 and len(move_odds(p, 5)) > 4)
    for position in (START, busiest, won):
        odds = move_odds(position, level, style)
        questions = [f"move {level} {position}"] * (3000 if style == "plain" else 600)
        answers = ask(f"seed {level}", f"style {style}", *questions)[2:]
        assert len(odds) == 1 or fits([moved(answer) for answer in answers], odds)


def test_the_statistical_test_can_fail():
    assert not fits([0] * 560 + [1] * 440 + [2] * 400, dict.fromkeys(range(3), 1 / 3))


def test_level_5_never_loses_from_the_start(ask):
    pairings = [pair for level in LEVELS for pair in ((5, level), (level, 5))]
    games = [(levels, START) for levels in pairings * 50]
    for ply in range(30):
        answers = ask(
            f"seed {ply}", *(f"move {levels[ply % 2]} {board}" for levels, board in games)
        )
        played = list(zip(games, answers[1:], strict=True))
        assert not any(levels[ply % 2] == 5 and answer == "none" for (levels, _), answer in played)
        games = [(levels, moved(answer)) for (levels, _), answer in played if answer != "none"]
    assert 100 <= len(games) < 400


def test_level_5_wins_every_won_position_in_the_fewest_plies(ask):
    games = [(p, value.plies) for p in all_positions() if (value := value_of(p)).outcome == "win"]
    assert len(games) == 8048
    while games:
        answers = ask(*(f"move 5 {position}" for position, _ in games))
        played = list(zip(answers, games, strict=True))
        assert all((answer == "none") == (left == 0) for answer, (_, left) in played)
        games = [(moved(answer), left - 1) for answer, (_, left) in played if left]
