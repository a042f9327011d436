"""The whole of exec.library, as unforgiving as Kickstart 1.2 about libraries and devices."""

from collections import Counter
from collections.abc import Callable
from typing import Any

from ._allocating import Allocating
from ._calls import A0, A1, D0
from ._messaging import IO_DEVICE
from ._timer import IO_ERROR

_BLITTER_INTERRUPT_DATA = 156  # in ExecBase
_UNIT_VBLANK = 1
_SYSTEM_DEVICES = "audio console gameport input keyboard parallel printer serial trackdisk"


class StrictExec(Allocating):
    def setup_lib(self, ctx: Any, base_addr: int) -> None:
        super().setup_lib(ctx, base_addr)
        self.open_counts = Counter()
        self._always_open = {base_addr}

    def set_this_task(self, process: Any) -> None:
        """Demos find graphics.library through the blitter's interrupt, or in the list."""
        super().set_this_task(process)
        if not self.session.watch.target.strict and len(self._always_open) == 1:
            self._always_open.add(graphics := self.lib_mgr.open_lib("graphics.library"))
            self.session.show_library(graphics, True)
            self.mem.w32(self.base + _BLITTER_INTERRUPT_DATA, graphics)

    def _opened(self, base: int) -> int:
        self.open_counts[base] += bool(base)
        if self.lib_mgr.get_vlib_by_addr(base):
            self.session.show_library(base, True)
        return base

    def OpenLibrary(self, ctx: Any) -> int:
        return self._opened(super().OpenLibrary(ctx))

    def OldOpenLibrary(self, ctx: Any) -> int:
        return self._opened(super().OldOpenLibrary(ctx))

    def _close(self, ctx: Any, call: Callable[[Any], None], base: int) -> None:
        if not self.session.may_close(call.__name__, base, +self.open_counts):
            return
        self.open_counts[base] -= 1
        call(ctx)
        if self.lib_mgr.get_vlib_by_addr(base):
            is_open = self.open_counts[base] > 0 or base in self._always_open
            self.session.show_library(base, is_open)

    def CloseLibrary(self, ctx: Any) -> None:
        self._close(ctx, super().CloseLibrary, ctx.cpu.r_reg(A1))

    def CloseDevice(self, ctx: Any) -> None:
        self._close(ctx, super().CloseDevice, ctx.mem.r32(ctx.cpu.r_reg(A1) + IO_DEVICE))

    def OpenDevice(self, ctx: Any) -> int:
        name = self.session.string_at(ctx.cpu.r_reg(A0))
        if name.removesuffix(".device") in _SYSTEM_DEVICES.split():
            self.session.lacks(name)
        elif name == "timer.device" and (unit := ctx.cpu.r_reg(D0)) > _UNIT_VBLANK:
            self.session.lacks(f"{name} unit {unit}")
        if not (error := int(super().OpenDevice(ctx))):
            self._opened(ctx.mem.r32(ctx.cpu.r_reg(A1) + IO_DEVICE))
        ctx.mem.w8s(ctx.cpu.r_reg(A1) + IO_ERROR, error)
        return error
