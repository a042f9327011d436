"""vamos's dos.library, with its buffers checked and the calls of Kickstart 1.2 that it lacks."""

import struct
from collections.abc import Callable
from typing import Any

from amitools.vamos.lib.dos.Error import ERROR_DISK_FULL, ERROR_WRITE_PROTECTED
from amitools.vamos.lib.dos.FileHandle import FileHandle

from .._errors import GuardError
from ..cpu import CYCLES_PER_SECOND, RETURN_ADDRESS, SP, Right
from ._calls import D1, D2, D3
from ._files import DOS_TRUE, Files

TRANSFER_FAILED = 0xFFFF_FFFF
FIB_SIZE = 260
_CONSOLES = ("CON:", "RAW:", "NEWCON:", "CONSOLE:")
_UNMODELLED_HANDLERS = ("SER:", "PAR:", "PRT:", "AUX:", "PIPE:", "SPEAK:")
_TICKS_PER_SECOND = 50
# Its errors, unit, state (validated), blocks, blocks used, their size and its type.
_EMPTY_DISK = struct.pack(">6L4s", 0, 0, 82, 200_000, 2, 512, b"DOS")


class StrictDos(Files):
    def Open(self, ctx: Any) -> int:
        name = self.session.string_at(ctx.cpu.r_reg(D1)).upper()
        if name == "*" or name.startswith(_CONSOLES):
            console = FileHandle(self.file_mgr.std_output.obj, name, "", need_close=False)
            self.file_mgr._register_file(console)  # noqa: SLF001 (its own would be stdout)
            return int(console.b_addr)
        if name.startswith(_UNMODELLED_HANDLERS):
            self.session.lacks(name[: name.index(":") + 1])
        return super().Open(ctx)

    def Info(self, ctx: Any) -> int:
        """Of an empty hard disk."""
        ctx.mem.require_multiple(ctx.cpu.r_reg(D2), 4)
        lock = self.lock_mgr.get_by_b_addr(ctx.cpu.r_reg(D1))
        volume = lock.vol_addr >> 2 if lock else 0
        ctx.mem.w_block(ctx.cpu.r_reg(D2), _EMPTY_DISK + struct.pack(">Ll", volume, -1))
        return DOS_TRUE

    def Read(self, ctx: Any) -> int:
        self._file(ctx)
        address, size, watch = ctx.cpu.r_reg(D2), ctx.cpu.r_reg(D3), self.session.watch
        watch.check_buffer(address, size, Right.WRITE, "Read", may_be_unset=True)
        return TRANSFER_FAILED if watch.fault else int(super().Read(ctx))

    def Write(self, ctx: Any) -> int:
        """vamos would report success where the host has refused."""
        file, data = self._file(ctx).obj, self._data_to_write(ctx)
        try:
            return int(file.write(data))
        except OSError:
            self.setioerr(ctx, ERROR_DISK_FULL if file.writable() else ERROR_WRITE_PROTECTED)
            return TRANSFER_FAILED

    def _data_to_write(self, ctx: Any) -> bytes:
        address, size = ctx.cpu.r_reg(D2), ctx.cpu.r_reg(D3)
        self.session.watch.check_buffer(address, size, Right.READ, "Write")
        return bytes(ctx.mem.r_block(address, size))

    def Seek(self, ctx: Any) -> int:
        self._file(ctx)
        return int(super().Seek(ctx))

    def _file(self, ctx: Any) -> Any:
        if (handle := ctx.cpu.r_reg(D1)) not in self.file_mgr.files_by_b_addr:
            raise GuardError(f"the handle {handle:#x}, which is not open")
        return self.file_mgr.get_by_b_addr(handle)

    def Examine(self, ctx: Any) -> int:
        return self._describe(ctx, super().Examine)

    def ExNext(self, ctx: Any) -> int:
        return self._describe(ctx, super().ExNext)

    def _describe(self, ctx: Any, call: Callable[[Any], int]) -> int:
        watch, lock, block = self.session.watch, ctx.cpu.r_reg(D1), ctx.cpu.r_reg(D2)
        ctx.mem.require_multiple(block, 4)
        watch.check_buffer(block, FIB_SIZE, Right.WRITE, call.__name__)
        if not lock:
            self.session.lacks(f"{call.__name__} of lock 0, the boot disk,")
        return call(ctx) if lock and not watch.fault else 0

    def IsInteractive(self, ctx: Any) -> int:
        return 0

    def WaitForChar(self, ctx: Any) -> int:
        return DOS_TRUE  # input, or its end, is there from the start

    def Delay(self, ctx: Any) -> None:
        self.session.watch.chips.sleep(ctx.cpu.r_reg(D1) * CYCLES_PER_SECOND // _TICKS_PER_SECOND)

    def Exit(self, ctx: Any) -> int:
        first_sp = self.session.process.get_stack().get_initial_sp()
        ctx.mem.w32(first_sp, RETURN_ADDRESS)
        ctx.cpu.w_reg(SP, first_sp)
        return int(ctx.cpu.r_reg(D1))
