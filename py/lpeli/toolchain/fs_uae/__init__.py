"""The FS-UAE emulator: starting it, and controlling it from a program."""

from ._config import FAST_MACHINE, Options, boots_hard_drives, command, machine_options
from ._display import require_display, virtual_display
from ._remote_amiga import PROGRAMS, RemoteAmiga

__all__ = [
    "FAST_MACHINE",
    "PROGRAMS",
    "Options",
    "RemoteAmiga",
    "boots_hard_drives",
    "command",
    "machine_options",
    "require_display",
    "virtual_display",
]
