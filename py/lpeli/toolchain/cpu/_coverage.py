"""Line and branch coverage of 68000 source. A macro's code counts at the macro's own lines."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import groupby

from ._usage import Usage


@dataclass
class FileCoverage:
    runs: Counter[int] = field(default_factory=Counter)  # by line
    ways: dict[int, tuple[bool, bool]] = field(default_factory=dict)

    @property
    def missed(self) -> list[int]:
        return sorted(line for line, runs in self.runs.items() if not runs)

    @property
    def ways_taken(self) -> int:
        return sum(map(sum, self.ways.values()))


def coverage_by_file(usage: Usage) -> dict[str, FileCoverage]:
    files: dict[str, FileCoverage] = defaultdict(FileCoverage)
    for instruction in usage.instructions():
        file, line = files[instruction.line[0]], instruction.line[1]
        file.runs[line] += instruction.runs
        if ways := instruction.ways:
            taken, passed = file.ways.get(line, ways)
            file.ways[line] = (taken or ways[0], passed or ways[1])
    return dict(sorted(files.items()))


def line_share(files: Iterable[FileCoverage]) -> float:
    runs = [count for file in files for count in file.runs.values()]
    return sum(map(bool, runs)) / len(runs)


def coverage_summary(files: list[FileCoverage]) -> tuple[int, str, int, str]:
    """Lines and the share that has run, then the ways of branches and the share taken."""
    lines, ways = sum(len(f.runs) for f in files), sum(2 * len(f.ways) for f in files)
    branches = f"{sum(file.ways_taken for file in files) / ways:.1%}" if ways else "-"
    return lines, f"{line_share(files):.1%}", ways, branches


def missed_ranges(file: FileCoverage) -> str:
    stretches = groupby(sorted(file.runs), key=lambda line: file.runs[line] == 0)
    ranges = [list(lines) for is_missed, lines in stretches if is_missed]
    return ", ".join(f"{r[0]}-{r[-1]}" if len(r) > 1 else str(r[0]) for r in ranges)


def lcov(files: dict[str, FileCoverage]) -> str:
    lines = []
    for name, file in files.items():
        lines += [f"SF:{name}", *(f"DA:{line},{runs}" for line, runs in sorted(file.runs.items()))]
        for line, ways in sorted(file.ways.items()):
            lines += [
                f"BRDA:{line},0,{way},{int(went) if file.runs[line] else '-'}"
                for way, went in enumerate(ways)
            ]
        lines += [f"BRF:{2 * len(file.ways)}", f"BRH:{file.ways_taken}", f"LF:{len(file.runs)}"]
        lines += [f"LH:{len(file.runs) - len(file.missed)}", "end_of_record"]
    return "\n".join(lines) + "\n"
