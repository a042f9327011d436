"""The known figures of the game, which the solver must derive."""

from collections import Counter
from fractions import Fraction

import pytest

from lpeli.reference import START, all_positions, class_1994, move_odds, value_of
from lpeli.reference.internals import PLACEMENTS, transform


@pytest.fixture(scope="module")
def forms():
    """One position of each symmetry class, with its value and the values after its moves."""
    values = {position: value_of(position) for position in all_positions()}
    return [(p, values[p], [values[move] for move in p.moves()]) for p in all_positions()[::8]]


def test_placements():
    assert len(set(PLACEMENTS)) == 48
    assert len({min(transform(mask, s) for s in range(8)) for mask in PLACEMENTS}) == 6


def test_positions_come_in_classes_of_eight():
    positions = all_positions()
    assert len(set(positions)) == 18368
    assert [form for p in positions[::8] for form in p.symmetric_forms()] == list(positions)


def test_values():
    wins = {f"win {n}": count for n, count in {1: 768, 3: 27, 5: 81, 7: 11, 9: 119}.items()}
    losses = {f"loss {n}": count for n, count in {0: 15, 2: 3, 4: 3, 6: 5, 8: 3}.items()}
    expected = {value: 8 * count for value, count in (wins | losses | {"draw": 1261}).items()}
    assert Counter(str(value_of(position)) for position in all_positions()) == expected
    assert (expected["win 1"], expected["draw"]) == (6144, 10088)


def test_move_counts(forms):
    counts = [len(after) for _, _, after in forms]
    assert (len(counts), sum(counts), max(counts)) == (2296, 204_100, 221)


def test_the_start():
    assert str(START) == "3110021002100223"
    assert value_of(START).outcome == "draw"
    assert Counter(class_1994(move) for move in START.moves()) == {2: 36, 0: 27, 1: 2}


def test_several_solutions_and_single_safe_moves(forms):
    solutions = [sum(v.plies == 0 for v in after) for _, value, after in forms if value.plies == 1]
    safe = [after.count(value) for _, value, after in forms if value.outcome == "draw"]
    assert sum(count > 1 for count in solutions) == 390
    assert safe.count(1) == 35


def test_1994_classes(forms):
    assert Counter(class_1994(p) for p, _, _ in forms) == {0: 768, 1: 238, 2: 1261, 3: 14, 4: 15}


def test_1994_classes_can_lead_away_from_the_win(forms):
    def strays(value, after):
        return any(v.outcome == "loss" and v.plies > value.plies - 1 for v in after)

    slow_wins = [(v, after) for _, v, after in forms if v.outcome == "win" and v.plies > 1]
    assert sum(strays(value, after) for value, after in slow_wins) == 39


def test_odds_are_exact():
    odds = move_odds(START, 2)
    careful = Fraction(3, 4) / 38 + Fraction(1, 4) / 65
    assert Counter(odds.values()) == {careful: 38, Fraction(1, 4) / 65: 27}
