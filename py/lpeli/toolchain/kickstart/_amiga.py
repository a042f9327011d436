"""A whole run on the model of Kickstart 1.2: the calls that vamos lacks, each able to fail.

The model checks what a real machine would punish, and that everything is given back.
"""

import struct
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import Any, Self

from .._errors import GuardError
from .._program import Program
from ..cpu import Right
from ._disk import Disk
from ._display import Graphics, Icon, Intuition
from ._dos import Dos
from ._exec import PR_CLI, Exec
from ._strict_os import Session
from ._vamos import Run, run_session

MOUSEBUTTONS, MOUSEMOVE, RAWKEY, ACTIVEWINDOW = 0x8, 0x10, 0x400, 0x40000
_KEY_UP = 0x80
_VBLANK_FREQUENCY = 530  # in ExecBase
_MAX_CYCLES = 400_000_000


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
        self.tool_types, self.hertz = tool_types, hertz
        self.from_icon = tool_types is not None
        self.disk = disk or Disk(program.path.name)
        self.row_padding = 0  # bytes after each row of a screen, as on a graphics card
        self.largest_block = 2**32  # that AllocMem has, chip RAM aside
        self.keymap: dict[int, str] = {}  # what raw key codes type
        self.beam = 0
        self.window = 0
        self.calls: list[str] = []  # those that can fail, and Forbid
        self.held: Counter[str] = Counter()
        self.messages: list[bytes] = []  # waiting at the window
        self.requesters: list[str] = []
        self.sounds: list[bytes] = []
        self.palettes: list[tuple[int, ...]] = []
        self.chip: list[range] = []
        self.screen_bytes = 0
        self.peak_memory = 0  # allocations and the screen's planes
        self.blocks: list[Any] = []
        self._dos = Dos(self)

    def run(self, *arguments: str, standard_input: bytes = b"") -> Run:
        libraries = {
            "exec.library": Exec(self),
            "dos.library": self._dos,
            "intuition.library": Intuition(self),
            "graphics.library": Graphics(self),
            "icon.library": Icon(self),
        }
        result = run_session(self, libraries, arguments, standard_input, _MAX_CYCLES)
        if unbalanced := [what for what, count in self.held.items() if count] + self._dos.leaks():
            raise GuardError(f"the program did not give back: {', '.join(unbalanced)}")
        return result

    def begin(self, machine: Any, process: Any, exec_base: int) -> None:
        super().begin(machine, process, exec_base)
        self.memory, self.process = machine.get_mem(), process
        self.memory.w8(exec_base + _VBLANK_FREQUENCY, self.hertz)
        self._dos.set_up_shell(process.cli.addr)
        if self.from_icon:
            self.cli = self.memory.r32(process.this_task.addr + PR_CLI)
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

    def on_delay(self) -> None:
        """Called while the program waits in Delay, for a subclass to look at it."""

    def give(self, data: bytes, rights: int = Right.READ) -> int:
        """Put the OS's own data where the program may see it."""
        block = self.process.ctx.alloc.alloc_memory(len(data))
        self.memory.w_block(block.addr, data)
        self.watch.allow(block.addr, len(data), rights)
        self.blocks.append(block)
        return int(block.addr)

    def give_string(self, text: str) -> int:
        return self.give(text.encode("latin-1") + b"\0")

    def string_at(self, address: int) -> str:
        return bytes(self.memory.r_block(address, 256)).partition(b"\0")[0].decode("latin-1")

    def works(self, call: str) -> bool:
        self.calls.append(call)
        return (call, self.calls.count(call)) != self.failing

    def note_memory(self) -> None:
        self.peak_memory = max(self.peak_memory, sum(self.allocations.values()) + self.screen_bytes)

    def require(self, condition: object, otherwise: str) -> None:
        if not condition:
            self.watch.fail(otherwise)

    def require_chip(self, address: int, size: int) -> None:
        inside = any(address in block and address + size <= block.stop for block in self.chip)
        self.require(inside and address % 2 == 0, "DMA data must be in chip RAM")
        self.watch.check_buffer(address, size, Right.READ, "DMA")
