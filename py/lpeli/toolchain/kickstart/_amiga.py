"""A whole run on the model of Kickstart 1.2: the calls that vamos lacks, each able to fail.

The model checks what a real machine would punish, and that everything is given back.
"""

import struct
from collections.abc import Callable, Iterator, Sequence
from typing import Any, Self

from .._program import Program
from ._disk import Disk
from ._dos import Dos
from ._exec import PR_CLI, Exec
from ._running import Run, finish
from ._session import Session
from ._system import System

MOUSEBUTTONS, MOUSEMOVE, RAWKEY, ACTIVEWINDOW = 0x8, 0x10, 0x400, 0x40000
_KEY_UP = 0x80
_MAX_CYCLES = 400_000_000
_PAL_LINES = 312


class Amiga(Session):
    """One run. `script` is a generator function, resumed whenever the program goes to sleep.

    It sends input, then yields the signals to wake the program with, if not the window's.
    `failing` names a call and which use of it fails, as in ("AllocMem", 2).
    With `tool_types`, even none, the program is started from its icon.
    """

    def __init__(
        self,
        program: Program,
        script: Callable[[Self], Iterator[int | None]],
        *,
        failing: tuple[str, int] | None = None,
        tool_types: Sequence[str] | None = None,
        hertz: int = 50,
        disk: Disk | None = None,
    ) -> None:
        super().__init__(program)
        self.script, self.failing = script(self), failing
        self.tool_types, self.hertz = None if tool_types is None else list(tool_types), hertz
        self.disk = disk or Disk(program.path.name)
        self.largest_block = 2**32  # that AllocMem has, chip RAM aside
        self.keymap: dict[int, str] = {}  # what raw key codes type
        self.calls: list[str] = []  # those that can fail, and Forbid
        self.sounds: list[bytes] = []
        self.messages: list[bytes] = []  # waiting at the window
        self.beam = 0
        self._dos = Dos(self)

    @property
    def from_icon(self) -> bool:
        return self.tool_types is not None

    def run(self, *arguments: str, standard_input: bytes = b"") -> Run:
        libraries = {"exec.library": Exec(self), "dos.library": self._dos}
        return finish(System(self, libraries, arguments, standard_input), _MAX_CYCLES)

    def leaks(self) -> list[str]:
        return super().leaks() + self._dos.leaks()

    def begin(self, process: Any, exec_base: int) -> None:
        super().begin(process, exec_base)
        self._dos.set_up_shell(process.cli.addr)
        if self.from_icon:
            self.memory.w32(process.this_task.addr + PR_CLI, 0)
            drawer, name = self.disk.program_place
            argument = struct.pack(">LL", self._dos.lock(drawer), self.give_string(name))
            self.startup = self.give(bytes(28) + struct.pack(">LLL", 1, 0, self.give(argument)))

    def send(self, kind: int, code: int = 0, x: int = 0, y: int = 0, micros: int = 0) -> None:
        """Put an IntuiMessage at the window."""
        self.messages.append(struct.pack(">20xLHH4xhh4xL8x", kind, code, 0, x, y, micros))

    def tap(self, raw_key: int, micros: int = 0) -> None:
        self.send(RAWKEY, raw_key, micros=micros)
        self.send(RAWKEY, raw_key | _KEY_UP, micros=micros)

    def beam_line(self) -> int:
        """A script can place the beam, and it skips lines, as it does under a busy system."""
        self.beam = (self.beam + 3) % _PAL_LINES
        return self.beam

    def wait_for_frame(self) -> None:
        self.beam = 0

    def on_delay(self) -> None:
        """Called while the program waits in Delay, for a subclass to look at it."""

    def works(self, call: str) -> bool:
        self.calls.append(call)
        return (call, self.calls.count(call)) != self.failing
