"""The model's intuition, graphics and icon libraries: one screen and one window, undrawn."""

import struct
from typing import Any, ClassVar

from amitools.vamos.astructs import ARRAY, UBYTE, AmigaStruct, AmigaStructDef
from amitools.vamos.libcore import LibImpl
from amitools.vamos.libstructs import LibraryStruct

from ..cpu import Right
from ._calls import A0, A1, D0
from ._session import Session

WINDOW_SIGNAL = 20
_WINDOW_ACTIVE = 0x2000
_PAL_LINES = 312
_CLOSEWINDOW, _CUSTOMSCREEN = 0x200, 15
_BASE_SIZE, _SCREEN_SIZE, _RAST_PORT_SIZE, _VIEW_PORT_SIZE = 1024, 346, 100, 40
_DISPLAY_FLAGS, _PAL = 206, 4  # in GfxBase


@AmigaStructDef
class _LargeBaseStruct(AmigaStruct):  # type: ignore[misc]
    """Programs look into these libraries' bases, and find zeros."""

    _format: ClassVar = [(LibraryStruct, "Library"), (ARRAY(UBYTE, _BASE_SIZE), "Rest")]


class _Library(LibImpl):  # type: ignore[misc]
    def __init__(self, session: Session) -> None:
        self.session = session

    def get_struct_def(self) -> Any:
        return _LargeBaseStruct

    def nothing(self, ctx: Any) -> None:
        """For a call whose only effect is on the picture."""


class Intuition(_Library):
    def OpenScreen(self, ctx: Any) -> int:
        session = self.session
        if not session.works("OpenScreen"):
            return 0
        width, height, depth = struct.unpack(">3H", ctx.mem.r_block(ctx.cpu.r_reg(A0) + 4, 6))
        row_bytes = 2 * -(-width // 16) + session.row_padding
        self._plane_bytes = row_bytes * height
        blank = bytes(self._plane_bytes)
        self._planes = [session.give(blank, Right.READ | Right.WRITE) for _ in range(depth)]
        bitmap = session.give(struct.pack(f">H6x{depth}L", row_bytes, *self._planes))
        session.screen_bytes = depth * self._plane_bytes
        session.note_memory()
        return session.give(struct.pack(">88xL", bitmap).ljust(_SCREEN_SIZE, b"\0"))

    def CloseScreen(self, ctx: Any) -> None:
        self._require_open("CloseScreen", ctx.cpu.r_reg(A0))
        has_window = self.session.loans.due_to("CloseWindow")
        self.session.require(not has_window, "the screen still has a window")
        self.session.screen_bytes = 0
        for plane in self._planes:
            self.session.watch.allow(plane, self._plane_bytes, Right.NONE)

    def OpenWindow(self, ctx: Any) -> int:
        session = self.session
        if not session.works("OpenWindow"):
            return 0
        new_window = ctx.mem.r_block(ctx.cpu.r_reg(A0), 48)
        place, events, screen, kind = struct.unpack(">8s2xL16xL12xH", new_window)
        is_ours = screen in session.loans.due_to("CloseScreen")
        session.require(is_ours or kind != _CUSTOMSCREEN, "the window's screen is not open")
        port = session.give(struct.pack(">15xB", WINDOW_SIGNAL))
        rast_port = session.give(bytes(_RAST_PORT_SIZE))
        window = struct.pack(">4x8s12xL22xL32xL42x", place, _WINDOW_ACTIVE, rast_port, port)
        session.window = session.give(window)
        if events & _CLOSEWINDOW:  # the user closes it at once, so that the program ends
            session.messages.append(struct.pack(">20xL20xL4x", _CLOSEWINDOW, session.window))
        return session.window

    def CloseWindow(self, ctx: Any) -> None:
        self._require_open("CloseWindow", ctx.cpu.r_reg(A0))

    def _require_open(self, call: str, address: int) -> None:
        if address not in self.session.loans.due_to(call):
            self.session.watch.catch("leaks", f"{call} of {address:#x}, which is not open")

    def SetPointer(self, ctx: Any) -> None:
        self.session.require_chip(ctx.cpu.r_reg(A1), 4 * ctx.cpu.r_reg(D0) + 8)

    def AutoRequest(self, ctx: Any) -> None:
        self.session.requesters.append(self.session.string_at(ctx.mem.r32(ctx.cpu.r_reg(A1) + 12)))

    def ViewPortAddress(self, ctx: Any) -> int:
        return self.session.give(bytes(_VIEW_PORT_SIZE))

    ShowTitle = ScreenToFront = ScreenToBack = ClearPointer = DisplayBeep = _Library.nothing
    RethinkDisplay = RemakeDisplay = SetWindowTitles = WindowToFront = ActivateWindow = ShowTitle
    WBenchToFront = WBenchToBack = ShowTitle


class Graphics(_Library):
    def setup_lib(self, ctx: Any, base_addr: int) -> None:
        ctx.mem.w16(base_addr + _DISPLAY_FLAGS, _PAL * (self.session.hertz == 50))

    def LoadRGB4(self, ctx: Any) -> None:
        count = ctx.cpu.r_reg(D0) & 0xFFFF
        colours = ctx.mem.r_block(ctx.cpu.r_reg(A1), 2 * count)
        self.session.palettes.append(struct.unpack(f">{count}H", colours))

    def GetRGB4(self, ctx: Any) -> int:
        """A screen opens with a ramp of greys."""
        return 0x111 * (int(ctx.cpu.r_reg(D0)) % 16)

    def VBeamPos(self, ctx: Any) -> int:
        self.session.beam = (self.session.beam + 3) % _PAL_LINES
        return self.session.beam

    def WaitTOF(self, ctx: Any) -> None:
        self.session.beam = 0

    WaitBlit = OwnBlitter = DisownBlitter = LoadView = WaitBOVP = SetRGB4 = _Library.nothing


class Icon(_Library):
    def GetDiskObject(self, ctx: Any) -> int:
        session = self.session
        if session.tool_types is None or not session.works("GetDiskObject"):
            return 0
        strings = [session.give_string(text) for text in session.tool_types]
        array = session.give(struct.pack(f">{len(strings)}L4x", *strings)) if strings else 0
        self._strings = list(zip(strings, session.tool_types, strict=True))
        return session.give(struct.pack(">54xL", array))

    def FreeDiskObject(self, ctx: Any) -> None:
        for address, text in self._strings:
            self.session.watch.allow(address, len(text) + 1, Right.NONE)
