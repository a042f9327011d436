"""Assemble 68000 code and test it as strictly as an A500 would. Works on any hunk executable.

What this module exports is promised. The subpackages serve the project itself, and may change.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from ._errors import GuardError, ToolError
from ._program import Program
from .assembler import assemble

if TYPE_CHECKING:
    from .cpu import Machine, Result
    from .kickstart import Run, run_program
else:
    # These need machine68k, and so a C compiler. Assembling must work without.
    _ON_FIRST_USE = {
        "Machine": "cpu",
        "Result": "cpu",
        "Run": "kickstart",
        "run_program": "kickstart",
    }

    def __getattr__(name):
        if name not in _ON_FIRST_USE:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f".{_ON_FIRST_USE[name]}", __name__), name)


__all__ = [
    "GuardError",
    "Machine",
    "Program",
    "Result",
    "Run",
    "ToolError",
    "assemble",
    "run_program",
]
