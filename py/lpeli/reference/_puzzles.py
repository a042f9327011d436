"""The practice puzzles. In each set, puzzle 8 * i + s is its form i under symmetry s."""

from functools import cache

import numpy as np

from ._graph import Ints, form_moves
from ._solver import distances, outcomes


def winning_forms(moves: int) -> Ints:
    """The forms won in so many of the player's own moves."""
    return np.flatnonzero(distances() == 2 * moves - 1)


def only_move_forms() -> Ints:
    """The drawn forms in which every move but one loses."""
    moves = form_moves()
    safe_moves = np.bincount(moves.source, outcomes()[moves.target // 8] == 0, moves.size)
    return np.flatnonzero((outcomes() == 0) & (safe_moves == 1))


@cache
def puzzle_sets() -> dict[str, Ints]:
    """Save files count on these names, and on the order of each set."""
    return {f"win{n}": winning_forms(n) for n in range(1, 6)} | {"only-move": only_move_forms()}
