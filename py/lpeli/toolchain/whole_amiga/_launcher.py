"""The host's side of _launcher.s: putting it on a disk, and the messages between the two."""

import struct
from collections.abc import Sequence
from pathlib import Path

from amitools.fs.FSError import FSError
from amitools.vamos.lib.dos.SysArgs import sys_args_to_ami_arg_str

from .._errors import ToolError
from ..media import add_file, read_file
from ._console import Console
from ._installed import assembled
from ._tasks import hunk_addresses

NAME, OUTPUT, STARTUP = "lpeli-launcher", "lpeli-output", "s/startup-sequence"
_BOOTED, _LOADED, _NOT_LOADED, _ENDED = b"BOOT", b"LOAD", b"FAIL", b"EXIT"
_MESSAGE = struct.Struct(">4sl")
_REQUEST = struct.Struct(">L32p256s")  # the arguments' size, the name and the arguments
_LONGEST_NAME, _LONGEST_ARGUMENTS = 30, 255
_NO_FREE_STORE = 103
_LOADING_FRAMES = 50 * 120


def launcher_files(*arguments: str) -> dict[str, bytes]:
    return {NAME: assembled("launcher"), STARTUP: f"{' '.join([NAME, *arguments])}\n".encode()}


def add_launcher(disk: Path) -> bool:
    """Put it first in a disk's startup-sequence. Returns False if the disk does not allow it."""
    before, ours = disk.read_bytes(), launcher_files()
    try:
        if (startup := read_file(disk, STARTUP)) is not None:
            add_file(disk, NAME, ours[NAME])
            add_file(disk, STARTUP, ours[STARTUP] + startup.removeprefix(ours[STARTUP]))
            return True
    except (ToolError, FSError):
        disk.write_bytes(before)
    return False


def request_for(name: str, arguments: Sequence[str]) -> bytes:
    if isinstance(arguments, str) and arguments:
        raise ToolError(f"the arguments must be a list, such as {arguments.split()}")
    try:
        line = sys_args_to_ami_arg_str(list(arguments)).encode("latin-1")
        command = name.encode("latin-1")
    except UnicodeEncodeError as error:
        raise ToolError(f"an Amiga has no {error.object[error.start]!r}") from error
    if len(command) > _LONGEST_NAME or len(line) > _LONGEST_ARGUMENTS:
        limits = f"{_LONGEST_NAME} characters, and its arguments {_LONGEST_ARGUMENTS - 1}"
        raise ToolError(f"a program's name can have {limits}")
    return _REQUEST.pack(len(line), command, line)


class Launcher:
    """One that is waiting for the host."""

    def __init__(self, console: Console) -> None:
        self._console, self._mailbox = console, console.registers["a3"]
        self.catcher_room = self._message()[1] & 0xFFFF_FFFF

    @staticmethod
    def is_waiting(console: Console) -> bool:
        registers = console.registers
        if registers["d7"].to_bytes(4) != _BOOTED or console.room_at(registers["a3"]) < 4:
            return False
        return console.read(registers["a3"], 4) == _BOOTED

    def _message(self) -> tuple[bytes, int]:
        signal, value = _MESSAGE.unpack(self._console.read(self._mailbox, _MESSAGE.size))
        return signal, value

    def go_on(self) -> None:
        self._console.write(self._mailbox, bytes(4))

    def load(self, request: bytes) -> list[int]:
        """Returns the hunks' addresses. `go_on` then starts the program."""
        self._console.write(self._mailbox + _MESSAGE.size, request)
        self.go_on()
        for _ in range(_LOADING_FRAMES):
            self._console.run(1)
            signal, value = self._message()
            if signal == _LOADED:
                return list(hunk_addresses(self._console, value))
            if signal == _NOT_LOADED:
                cause = "not enough memory" if value == _NO_FREE_STORE else f"DOS error {value}"
                raise ToolError(f"the Amiga cannot load the program: {cause}")
        raise ToolError("the Amiga has not loaded the program in two minutes")

    @property
    def return_code(self) -> int | None:
        signal, value = self._message()
        return value if signal == _ENDED else None
