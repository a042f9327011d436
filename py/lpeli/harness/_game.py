"""The 68000 game with no OS: events in, state and pixels out."""

import re
import struct
from functools import cache

import numpy as np
from PIL import Image

from lpeli.reference import Position
from lpeli.reference.internals import position_at
from lpeli.toolchain import Program

from ._engine import start_machine

WIDTH, HEIGHT, PLANES = 320, 200, 4
PLANE_BYTES = WIDTH * HEIGHT // 8
KEYS = {
    **{"Up": 0x4C, "Down": 0x4D, "Left": 0x4F, "Right": 0x4E},
    **{"Return": 0x44, "Enter": 0x43, "Space": 0x40, "Esc": 0x45},
    **{"Del": 0x46, "BackSpace": 0x41, "Help": 0x5F},
    **{"r": 0x13, "f": 0x23, "h": 0x25, "c": 0x33, "v": 0x34},
    **{f"F{n}": 0x4F + n for n in range(1, 11)},
}
JOYSTICK = {"up": 1, "down": 2, "left": 4, "right": 8, "fire": 16}


@cache
def constants(program: Program) -> dict[str, int]:
    """The generated constants of the build that a program belongs to."""
    text = "".join(path.read_text("utf-8") for path in program.path.parent.glob("include/*.i"))
    return {name: int(value) for name, value in re.findall(r"(?m)^(\w+) +equ +(-?\d+)", text)}


class Game:
    """A game that has just started and shows its menu. `cycles` adds up what the calls cost."""

    def __init__(self, program: Program, seed: int = 0) -> None:
        self.machine = start_machine(program)
        self.constants = constants(program)
        self.cycles = 0
        self._planes = [self.machine.allocate(PLANE_BYTES) for _ in range(PLANES)]
        self.machine.write("planes", struct.pack(">4L", *self._planes))
        self.call("seed_random", d0=seed)
        self.call("reset_game")

    def call(self, routine: str, **registers: int) -> int:
        """Returns d0.w."""
        result = self.machine.call(routine, **registers)  # type: ignore[arg-type]
        self.cycles += result.cycles
        return result.word("d0")

    def word(self, label: str, index: int = 0) -> int:
        address = self.machine.address_of(label) + 2 * index
        return int.from_bytes(self.machine.read(address, 2), signed=True)

    def set_word(self, label: str, value: int) -> None:
        self.machine.write(label, value.to_bytes(2))

    @property
    def position(self) -> Position:
        return position_at(self.call("current_position"))

    def press(self, *keys: str, qualifiers: int = 0) -> None:
        for key in keys:
            self.call("key_pressed", d0=KEYS[key], d1=qualifiers)

    def point(self, x: int, y: int) -> None:
        self.call("mouse_moved", d0=x, d1=y)

    def click(self, x: int, y: int, button: str = "left") -> None:
        self.call({"left": "mouse_selects", "right": "mouse_turns"}[button], d0=x, d1=y)

    def hold(self, *ways: str) -> None:
        """Put the joystick into this state."""
        self.call("joystick_changed", d0=sum(JOYSTICK[way] for way in ways))

    def wait(self, ticks: int | None = None) -> int:
        """Let time pass: by default, until the next timer. Returns the ticks (1/300 s)."""
        ticks = self.call("ticks_to_wait") if ticks is None else ticks
        self.call("time_passed", d0=ticks)
        return ticks

    def redraw(self) -> None:
        self.call("redraw", a0=0)

    def bitmap(self) -> bytes:
        return b"".join(self.machine.read(plane, PLANE_BYTES) for plane in self._planes)

    def picture(self) -> Image.Image:
        """Redraw, and return what the screen shows."""
        self.redraw()
        bits = np.unpackbits(np.frombuffer(self.bitmap(), np.uint8)).reshape(PLANES, HEIGHT, WIDTH)
        pens = np.tensordot(1 << np.arange(PLANES), bits, 1)
        colours = np.frombuffer(self.machine.read("palette", 2 * 2**PLANES), ">u2")
        rgb = (colours[:, None] >> np.array([8, 4, 0]) & 15) * 17
        return Image.fromarray(rgb[pens].astype(np.uint8))
