"""A prompt for tracing, stopping and looking into the guarded 68000."""

from ._debugger import Debugger

__all__ = ["Debugger"]
