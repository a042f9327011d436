"""The guarded 68000, and what has run on it."""

from ._coverage import (
    FileCoverage,
    coverage_by_file,
    coverage_summary,
    lcov,
    line_share,
    missed_ranges,
)
from ._machine import Machine, Result
from ._usage import Instruction, Line, Usage, bytes_by_file
from ._watch import RAM_KIB, REGISTERS, STACK_SIZE, Right, Watch

__all__ = [
    "RAM_KIB",
    "REGISTERS",
    "STACK_SIZE",
    "FileCoverage",
    "Instruction",
    "Line",
    "Machine",
    "Result",
    "Right",
    "Usage",
    "Watch",
    "bytes_by_file",
    "coverage_by_file",
    "coverage_summary",
    "lcov",
    "line_share",
    "missed_ranges",
]
