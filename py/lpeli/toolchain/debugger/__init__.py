"""A prompt for tracing, stopping and looking into a 68000: the guarded one, or a whole Amiga's."""

from ._debuggee import Debuggee
from ._debugger import Debugger
from ._inspection import callers, code_at, instruction, registers, value_of

__all__ = ["Debuggee", "Debugger", "callers", "code_at", "instruction", "registers", "value_of"]
