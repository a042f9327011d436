"""The order in which the puzzles come."""

from lpeli.reference.internals import course, puzzle_sets
from lpeli.toolchain.assembler import Include, fitting_bits

ENTRY_BITS, PER_LONG = 10, 3


def generate() -> Include:
    include = Include("The course of puzzles.")
    order = [
        fitting_bits(f"the course of {name}", index, ENTRY_BITS)
        for name in puzzle_sets()
        for index in course(name)
    ]
    include.constant("PUZZLE_POSITIONS", len(order), "each shown by eight puzzles")
    include.constant("ENTRY_BITS", ENTRY_BITS)
    include.constant("ENTRIES_PER_LONG", PER_LONG)
    longs = [
        sum(index << ENTRY_BITS * place for place, index in enumerate(order[at : at + PER_LONG]))
        for at in range(0, len(order), PER_LONG)
    ]
    comment = "Each set's positions from easy to hard, counted within the set. Low bits first."
    include.table("course", comment, "l", "(PUZZLE_POSITIONS+2)/ENTRIES_PER_LONG", [(longs, "")])
    return include


if __name__ == "__main__":
    print(generate())
