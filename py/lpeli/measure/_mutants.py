"""The wrong changes that `make mutants` tries, and the list of those that change nothing."""

import re
import tomllib
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from fnmatch import fnmatch

from lpeli.pipeline import SOURCES
from lpeli.toolchain import ToolError
from lpeli.toolchain.assembler import mutations

HARMLESS = "tests/harmless_mutants.toml"
# Each quick test file, with the files and routines of asm/ that it answers for.
SUBJECTS = {
    "tests/engine/test_routines.py": ["engine/*"],
    "tests/text/test_scan.py": ["text/scan.s"],
    "tests/history/test_code_reader.py": ["history/code_reader.s", "add_to_check", "rank_lengths"],
    "tests/save/test_reader.py": [
        *(f"save/{name}.s" for name in ("plain_text", "reader", "fields", "*_lines", "restore")),
        "keep_code",
        "scan_setting_value",
    ],
}
_WRITERS = "print_*"  # they share files with the save's readers


@dataclass(frozen=True)
class Mutant:
    file: str  # within asm/
    number: int
    line: str
    routine: str
    name: str  # with no line number, so that it outlasts edits elsewhere

    def is_in(self, subjects: list[str]) -> bool:
        names = (self.routine, self.file, f"asm/{self.file}")
        return any(fnmatch(name, subject) for name in names for subject in subjects)

    @property
    def quick_tests(self) -> list[str]:
        return [tests for tests, subjects in SUBJECTS.items() if self.is_in(subjects)]

    def __str__(self) -> str:
        return f'asm/{self.file}:{self.number}: "{self.name}"'


def all_mutants() -> list[Mutant]:
    files = sorted(path.relative_to(SOURCES / "asm") for path in SOURCES.glob("asm/*/*.s"))
    mutants = (mutant for file in files for mutant in _mutants_of(file.as_posix()))
    return [m for m in mutants if m.quick_tests and not m.is_in([_WRITERS])]


def harmless_mutants() -> set[str]:
    """Raises ToolError unless each entry has a reason, and names a mutant that no other does."""
    try:
        groups = tomllib.loads((SOURCES / HARMLESS).read_text("utf-8")).get("harmless", [])
    except tomllib.TOMLDecodeError as error:
        raise ToolError(f"{HARMLESS}: {error}") from error
    if not all(group.get("why") and "changes" in group for group in groups):
        raise ToolError(f"each group in {HARMLESS} needs a `why` and its `changes`")
    listed = Counter(name for group in groups for name in group["changes"])
    if spare := listed - Counter(mutant.name for mutant in all_mutants()):
        raise ToolError(f"{HARMLESS} lists twice, or no mutant is called: {'; '.join(spare)}")
    return set(listed)


def _mutants_of(file: str) -> Iterator[Mutant]:
    routine, seen = "", Counter[str]()
    for number, line in enumerate((SOURCES / "asm" / file).read_text("utf-8").splitlines(), 1):
        if label := re.match(r"(\w+):", line):
            routine = label[1]
        for changed in mutations(line):
            before, after = _instruction(line), _instruction(changed)
            name = f"{routine}: {' '.join(before)} -> {'+1' if after[0] == before[0] else after[0]}"
            seen[name] += 1
            repeat = f" ({seen[name]})" if seen[name] > 1 else ""
            yield Mutant(file, number, changed, routine, name + repeat)


def _instruction(line: str) -> list[str]:
    """Its name and its operands."""
    return re.sub(r"^\S*|;.*", "", line).strip().split(maxsplit=1)
