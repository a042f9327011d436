"""`make coverage`: what the last test run left unexecuted in asm/."""

from pathlib import Path

from tabulate import tabulate

from lpeli.pipeline import DEFAULT_FOLDER, EXECUTABLE, SOURCES, load
from lpeli.toolchain.cpu import (
    Usage,
    coverage_by_file,
    coverage_summary,
    lcov,
    line_share,
    missed_ranges,
)

USAGE_FOLDER = DEFAULT_FOLDER / "usage"  # each test process leaves a file here
LCOV_FILE = DEFAULT_FOLDER / "coverage.lcov"
GOALS = {"asm/engine/": 1.0, "asm/console/": 1.0, "asm/": 0.95}


def report_coverage() -> int:
    usage = Usage(load(DEFAULT_FOLDER / EXECUTABLE))
    for path in USAGE_FOLDER.glob("*.npz"):
        usage.add_saved(path)
    files = {
        Path(name).relative_to(SOURCES.resolve()).as_posix(): file
        for name, file in coverage_by_file(usage).items()
    }
    LCOV_FILE.write_text(lcov(files))

    rows = [[name, *coverage_summary([file]), missed_ranges(file)] for name, file in files.items()]
    missed = 0
    for folder, goal in GOALS.items():
        inside = [file for name, file in files.items() if name.startswith(folder)]
        is_short = line_share(inside) < goal
        rows.append([folder, *coverage_summary(inside), f"BELOW {goal:.0%}" * is_short])
        missed += is_short
    headings = ["", "lines", "run", "branches", "taken", "lines not run"]
    print(tabulate(rows, headings, colalign=["left", *["right"] * 4]))
    print(f"LCOV: {LCOV_FILE}")
    return 1 if missed else 0
