"""`make coverage`: what the last test run left unexecuted in asm/."""

from lpeli.pipeline import DEFAULT_FOLDER
from lpeli.toolchain.cpu import coverage_summary, coverage_table, line_share, read_lcov

LCOV_FILE = DEFAULT_FOLDER / "coverage.lcov"
GOALS = {"asm/engine/": 1.0, "asm/console/": 1.0, "asm/": 0.95}


def report_coverage() -> int:
    measured = read_lcov(LCOV_FILE.read_text("utf-8"))
    files = {name: file for name, file in measured.items() if name.startswith("asm/")}
    totals: list[list[object]] = []
    for folder, goal in GOALS.items():
        inside = [file for name, file in files.items() if name.startswith(folder)]
        is_short = line_share(inside) < goal
        totals.append([folder, *coverage_summary(inside), f"BELOW {goal:.0%}" * is_short])
    print(coverage_table(files, *totals))
    return 1 if any(total[-1] for total in totals) else 0
