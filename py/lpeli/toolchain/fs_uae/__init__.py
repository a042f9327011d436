"""The FS-UAE emulator: starting it, and controlling it from a program."""

from ._config import command, machine_options
from ._remote_amiga import PROGRAMS, RemoteAmiga

__all__ = ["PROGRAMS", "RemoteAmiga", "command", "machine_options"]
