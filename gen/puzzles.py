"""The practice puzzles."""

from itertools import accumulate

from lpeli.reference.internals import position_at, puzzle_sets
from lpeli.toolchain.assembler import Include, Row


def generate() -> Include:
    include = Include("The practice puzzles.")
    sets = puzzle_sets()
    include.constant("WIN1_PUZZLE_COUNT", 8 * len(sets["win1"]))
    include.constant("SET_COUNT", len(sets))
    starts = [*accumulate((8 * len(forms) for forms in sets.values()), initial=0)]
    include.constant("LAST_PUZZLE", starts[-1] - 1, "counted through all the sets")
    comment = "How many puzzles come before each set, and then how many there are in all."
    include.table("set_starts", comment, "w", "SET_COUNT+1", [(starts, "")])
    rows: list[Row] = [
        ([8 * form], f"{name} {8 * n}: {position_at(8 * form)}")
        for name, forms in sets.items()
        for n, form in enumerate(forms)
    ]
    comment = "Positions. Each stands for eight puzzles, one a symmetry."
    include.table("puzzles", comment, "w", starts[-1] // 8, rows)
    return include


if __name__ == "__main__":
    print(generate())
