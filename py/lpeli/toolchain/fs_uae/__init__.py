"""The FS-UAE emulator: its options, its input events and the command that starts it."""

from . import events
from ._config import FAST_MACHINE, Options, boots_hard_drives, command, find_fs_uae, machine_options
from ._display import require_display

__all__ = [
    "FAST_MACHINE",
    "Options",
    "boots_hard_drives",
    "command",
    "events",
    "find_fs_uae",
    "machine_options",
    "require_display",
]
