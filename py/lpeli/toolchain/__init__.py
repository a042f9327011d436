"""Assemble, test, measure and debug 68000 code for the Amiga. See docs/testing.md.

What this module exports is promised. The subpackages serve the project itself, and may change.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from ._errors import GuardError, ToolError
from ._program import Program
from ._target import MACHINES, Target
from .assembler import assemble
from .media import make_disk

if TYPE_CHECKING:
    from .cpu import Chips, Profile, Recording, Result
    from .debugger import Debugger
    from .kickstart import Machine, Run, run_program
    from .whole_amiga import Emulator, Span
else:
    # Most of these need machine68k, and so a C compiler. Assembling must work without.
    _ON_FIRST_USE = {
        **dict.fromkeys(["Chips", "Profile", "Recording", "Result"], "cpu"),
        **dict.fromkeys(["Machine", "Run", "run_program"], "kickstart"),
        "Debugger": "debugger",
        **dict.fromkeys(["Emulator", "Span"], "whole_amiga"),
    }

    def __getattr__(name):
        if name not in _ON_FIRST_USE:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f".{_ON_FIRST_USE[name]}", __name__), name)


__all__ = [
    "MACHINES",
    "Chips",
    "Debugger",
    "Emulator",
    "GuardError",
    "Machine",
    "Profile",
    "Program",
    "Recording",
    "Result",
    "Run",
    "Span",
    "Target",
    "ToolError",
    "assemble",
    "make_disk",
    "run_program",
]
