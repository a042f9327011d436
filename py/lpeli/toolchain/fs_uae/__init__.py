"""The FS-UAE emulator: starting it, and controlling it from a program."""

from ._config import FAST_MACHINE, Options, boots_hard_drives, command, machine_options
from ._display import require_display, virtual_display
from ._emulator import Emulator, key_name
from ._remote_amiga import JOYSTICK_WAYS, PROGRAMS, RemoteAmiga

__all__ = [
    "FAST_MACHINE",
    "JOYSTICK_WAYS",
    "PROGRAMS",
    "Emulator",
    "Options",
    "RemoteAmiga",
    "boots_hard_drives",
    "command",
    "key_name",
    "machine_options",
    "require_display",
    "virtual_display",
]
