"""The model's intuition, graphics and icon libraries: one screen, with one window."""

import struct
from typing import TYPE_CHECKING, Any

from amitools.vamos.libcore import LibImpl

from ..cpu import Right
from ._strict_os import A0, A1, D0

if TYPE_CHECKING:
    from ._amiga import Amiga

WINDOW_SIGNAL = 20
_WINDOW_ACTIVE = 0x2000
_PAL_LINES = 312


class _Library(LibImpl):  # type: ignore[misc]
    def __init__(self, amiga: "Amiga") -> None:
        self.amiga = amiga


class Intuition(_Library):
    def OpenScreen(self, ctx: Any) -> int:
        amiga = self.amiga
        if not amiga.works("OpenScreen"):
            return 0
        width, height, depth = struct.unpack(">3H", ctx.mem.r_block(ctx.cpu.r_reg(A0) + 4, 6))
        row_bytes = 2 * -(-width // 16) + amiga.row_padding
        self._plane_bytes = row_bytes * height
        blank = bytes(self._plane_bytes)
        self._planes = [amiga.give(blank, Right.READ | Right.WRITE) for _ in range(depth)]
        bitmap = amiga.give(struct.pack(f">H6x{depth}L", row_bytes, *self._planes))
        amiga.held["screen"] += 1
        amiga.screen_bytes = depth * self._plane_bytes
        amiga.note_memory()
        self._screen = amiga.give(struct.pack(">88xL", bitmap))
        return self._screen

    def CloseScreen(self, ctx: Any) -> None:
        self.amiga.require(not self.amiga.held["window"], "the screen still has a window")
        self.amiga.held["screen"] -= 1
        self.amiga.screen_bytes = 0
        for plane in self._planes:
            self.amiga.watch.allow(plane, self._plane_bytes, Right.NONE)

    def OpenWindow(self, ctx: Any) -> int:
        amiga = self.amiga
        if not amiga.works("OpenWindow"):
            return 0
        is_ours = amiga.held["screen"] and ctx.mem.r32(ctx.cpu.r_reg(A0) + 30) == self._screen
        amiga.require(is_ours, "the model has windows only on the program's own screen")
        amiga.held["window"] += 1
        port = amiga.give(struct.pack(">15xB", WINDOW_SIGNAL))
        amiga.window = amiga.give(struct.pack(">24xL58xL", _WINDOW_ACTIVE, port))
        return amiga.window

    def CloseWindow(self, ctx: Any) -> None:
        self.amiga.held["window"] -= 1

    def SetPointer(self, ctx: Any) -> None:
        self.amiga.require_chip(ctx.cpu.r_reg(A1), 4 * ctx.cpu.r_reg(D0) + 8)

    def AutoRequest(self, ctx: Any) -> None:
        self.amiga.requesters.append(self.amiga.string_at(ctx.mem.r32(ctx.cpu.r_reg(A1) + 12)))

    def ShowTitle(self, ctx: Any) -> None:
        pass

    def ScreenToFront(self, ctx: Any) -> None:
        pass

    def ClearPointer(self, ctx: Any) -> None:
        pass


class Graphics(_Library):
    def LoadRGB4(self, ctx: Any) -> None:
        count = ctx.cpu.r_reg(D0) & 0xFFFF
        colours = ctx.mem.r_block(ctx.cpu.r_reg(A1), 2 * count)
        self.amiga.palettes.append(struct.unpack(f">{count}H", colours))

    def GetRGB4(self, ctx: Any) -> int:
        """A screen opens with a ramp of greys."""
        return 0x111 * (int(ctx.cpu.r_reg(D0)) % 16)

    def VBeamPos(self, ctx: Any) -> int:
        self.amiga.beam = (self.amiga.beam + 3) % _PAL_LINES
        return self.amiga.beam

    def WaitTOF(self, ctx: Any) -> None:
        self.amiga.beam = 0

    def WaitBlit(self, ctx: Any) -> None:
        pass


class Icon(_Library):
    def GetDiskObject(self, ctx: Any) -> int:
        amiga = self.amiga
        if not amiga.works("GetDiskObject"):
            return 0
        strings = [amiga.give_string(text) for text in amiga.tool_types or ()]
        array = amiga.give(struct.pack(f">{len(strings)}L4x", *strings)) if strings else 0
        self._strings = list(zip(strings, amiga.tool_types or (), strict=True))
        amiga.held["icon"] += 1
        return amiga.give(struct.pack(">54xL", array))

    def FreeDiskObject(self, ctx: Any) -> None:
        self.amiga.held["icon"] -= 1
        for address, text in self._strings:
            self.amiga.watch.allow(address, len(text) + 1, Right.NONE)
