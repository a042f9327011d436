"""A whole Amiga for tests: FS-UAE, stepped frame by frame."""

from ._emulator import Emulator, Span
from ._installed import aros_roms
from ._running import Running
from ._start import disk_or_program

__all__ = ["Emulator", "Running", "Span", "aros_roms", "disk_or_program"]
