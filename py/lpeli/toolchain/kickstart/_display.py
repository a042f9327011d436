"""The model's intuition, graphics and icon libraries: screens and windows, undrawn."""

import struct
from dataclasses import dataclass
from typing import Any, ClassVar

from amitools.vamos.astructs import ARRAY, UBYTE, AmigaStruct, AmigaStructDef
from amitools.vamos.libcore import LibImpl
from amitools.vamos.libstructs import LibraryStruct

from ..cpu import GAP, Right
from ._calls import A0, A1, D0
from ._session import Session

WINDOW_SIGNAL = 20
_WINDOW_ACTIVE = 0x2000
_PAL_LINES = 312
_CLOSEWINDOW, _CUSTOMSCREEN = 0x200, 15
_BASE_SIZE, _SCREEN_SIZE, _RAST_PORT_SIZE, _VIEW_PORT_SIZE = 1024, 346, 100, 40
_SC_WIDTH, _SC_RAST_PORT, _SC_BITMAP, _RP_BITMAP = 12, 84, 184, 4
_MOST_PLANES, _STANDARD_SIZE, _BITMAP_SIZE = 8, 0xFFFF, 40
_NEW_SCREEN = struct.Struct(">4x3H2x2H12xL")
_HIRES, _CUSTOMBITMAP = 0x8000, 0x40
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


@dataclass
class _Opened:
    """A screen or a window."""

    blocks: dict[int, int]  # the sizes of what goes when it closes, by address
    screen: int = 0  # a window's custom one


def _closing_message(window: int) -> bytes:
    return struct.pack(">20xL20xL4x", _CLOSEWINDOW, window)


class Intuition(_Library):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._screens: dict[int, _Opened] = {}
        self._planes: dict[int, dict[int, int]] = {}  # by screen
        self._windows: dict[int, _Opened] = {}

    def OpenScreen(self, ctx: Any) -> int:
        session, memory = self.session, self.session.watch.memory
        new_screen = ctx.mem.r_block(ctx.cpu.r_reg(A0), _NEW_SCREEN.size)
        width, height, depth, modes, kind, own_bitmap = _NEW_SCREEN.unpack(new_screen)
        if width == _STANDARD_SIZE:
            width = 640 if modes & _HIRES else 320
        if height == _STANDARD_SIZE:
            height = 256 if session.hertz == 50 else 200
        row_bytes = 2 * -(-width // 16) + session.row_padding
        blank, count = bytes(row_bytes * height), 0 if kind & _CUSTOMBITMAP else depth
        fits = count * (len(blank) + GAP) + _SCREEN_SIZE <= session.allocator.largest_block()
        if not session.works("OpenScreen") or depth > _MOST_PLANES or not fits:
            return 0
        planes = [session.give(blank, Right.READ | Right.WRITE) for _ in range(count)]
        screen = session.give(bytes(_SCREEN_SIZE))
        bitmap = struct.pack(f">HHxB2x{count}L", row_bytes, height, depth, *planes)
        if kind & _CUSTOMBITMAP:
            bitmap = ctx.mem.r_block(own_bitmap, _BITMAP_SIZE)
        memory.w_block(screen + _SC_WIDTH, struct.pack(">2H", width, height))
        memory.w_block(screen + _SC_BITMAP, bitmap)
        memory.w32(screen + _SC_RAST_PORT + _RP_BITMAP, screen + _SC_BITMAP)
        self._screens[screen] = _Opened({screen: _SCREEN_SIZE})
        self._planes[screen] = dict.fromkeys(planes, len(blank))
        session.screen_bytes += count * len(blank)
        session.note_memory()
        return screen

    def CloseScreen(self, ctx: Any) -> None:
        session, screen = self.session, ctx.cpu.r_reg(A0)
        self._close("CloseScreen", self._screens, screen)
        has_window = screen and any(window.screen == screen for window in self._windows.values())
        session.require(not has_window, "the screen still has a window")
        for plane, size in self._planes.pop(screen, {}).items():
            session.allocator.free_mem(plane, size)
            session.screen_bytes -= size

    def OpenWindow(self, ctx: Any) -> int:
        session = self.session
        if not session.works("OpenWindow"):
            return 0
        new_window = ctx.mem.r_block(ctx.cpu.r_reg(A0), 48)
        place, events, screen, kind = struct.unpack(">8s2xL16xL12xH", new_window)
        screen *= kind == _CUSTOMSCREEN
        is_open = screen in self._screens or kind != _CUSTOMSCREEN
        session.require(is_open, "the window's screen is not open")
        port = session.give(struct.pack(">15xB", WINDOW_SIGNAL))
        bitmap = screen and screen + _SC_BITMAP
        rast_port = session.give(struct.pack(">4xL", bitmap).ljust(_RAST_PORT_SIZE, b"\0"))
        fields = struct.pack(
            ">4x8s12xL18x2L32xL42x", place, _WINDOW_ACTIVE, screen, rast_port, port
        )
        session.window = window = session.give(fields)
        blocks = {window: len(fields), rast_port: _RAST_PORT_SIZE}
        self._windows[window] = _Opened(blocks, screen=screen)
        if events & _CLOSEWINDOW:  # the user closes it at once, so that the program ends
            session.messages.append(_closing_message(window))
        return window

    def CloseWindow(self, ctx: Any) -> None:
        self._close("CloseWindow", self._windows, window := ctx.cpu.r_reg(A0))
        if (unread := _closing_message(window)) in self.session.messages:
            self.session.messages.remove(unread)

    def _close(self, call: str, those_open: dict[int, _Opened], address: int) -> None:
        if not (opened := those_open.pop(address, None)):
            self.session.watch.catch("leaks", f"{call} of {address:#x}, which is not open")
            return
        for start, size in opened.blocks.items():
            self.session.watch.allow(start, size, Right.NONE)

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
