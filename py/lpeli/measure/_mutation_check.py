"""`make mutants`: which changes to single instructions of asm/engine/ do the tests miss?"""

import multiprocessing
import os
import shutil
import sys
import tempfile
from collections import Counter
from dataclasses import dataclass
from functools import partial
from importlib import import_module
from pathlib import Path

from lpeli.pipeline import EXECUTABLE, SOURCES, build
from lpeli.reference import all_positions
from lpeli.toolchain import ToolError, assemble
from lpeli.toolchain.assembler import mutations

QUICK_TESTS = ["tests/engine/test_routines.py"]


@dataclass(frozen=True)
class Mutant:
    file: Path  # within asm/
    number: int
    line: str


def _mutants() -> list[Mutant]:
    return [
        Mutant(path.relative_to(SOURCES / "asm"), number, changed)
        for path in sorted(SOURCES.glob("asm/engine/*.s"))
        for number, line in enumerate(path.read_text().splitlines(), 1)
        for changed in mutations(line)
    ]


def _tests_pass(folder: Path, tests: list[str]) -> bool:
    import pytest  # a checkout has it; an installed package need not

    os.environ["LPELI_TEST_BUILD"] = str(folder)
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    options = ["-x", "--tb=no", "-p", "no:cacheprovider", f"--basetemp={folder / 'tests'}"]
    return pytest.main([*options, *(tests or QUICK_TESTS)]) == pytest.ExitCode.OK


def _try(original: Path, tests: list[str], mutant: Mutant) -> str:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        shutil.copytree(SOURCES / "asm", folder / "asm")
        (folder / "include").symlink_to(original.with_name("include"))
        lines = (folder / "asm" / mutant.file).read_text().splitlines()
        lines[mutant.number - 1] = mutant.line
        (folder / "asm" / mutant.file).write_text("\n".join(lines) + "\n")
        try:
            assemble(folder / "asm/main.s", folder / EXECUTABLE, [folder / "include"])
        except ToolError:
            return "not assembled"
        return "missed" if _tests_pass(folder, tests) else "caught"


def check_mutants(tests: list[str]) -> int:
    """`tests` are pytest's arguments; none means the engine's quick tests."""
    mutants, verdicts = _mutants(), Counter[str]()
    all_positions()  # these two once, before the forks
    import_module("pytest")
    # A process for each mutant, since pytest can run only once in a process.
    processes = multiprocessing.get_context("fork").Pool(maxtasksperchild=1)
    with tempfile.TemporaryDirectory() as folder, processes as pool:
        original = build(Path(folder))
        if not pool.apply(_tests_pass, [original.parent, tests]):
            sys.exit("The tests fail without any change.")
        print(f"Trying {len(mutants)} changes. The tests miss:", flush=True)
        results = pool.imap(partial(_try, original, tests), mutants)
        for mutant, verdict in zip(mutants, results, strict=True):
            verdicts[verdict] += 1
            if verdict == "missed":
                print(f"{mutant.file}:{mutant.number}: {' '.join(mutant.line.split())}", flush=True)
    print(", ".join(f"{count} {verdict}" for verdict, count in sorted(verdicts.items())))
    return 0
