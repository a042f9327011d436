"""vamos's dos.library, with its buffers checked and the calls of Kickstart 1.2 that it lacks."""

import struct
from collections.abc import Callable
from pathlib import Path
from typing import Any

from amitools.vamos.lib.dos.Error import (
    ERROR_DEVICE_NOT_MOUNTED,
    ERROR_FILE_NOT_OBJECT,
    ERROR_OBJECT_EXISTS,
    ERROR_OBJECT_NOT_FOUND,
)
from amitools.vamos.lib.dos.FileHandle import FileHandle
from amitools.vamos.lib.DosLibrary import DosLibrary

from .._errors import GuardError
from ..cpu import CYCLES_PER_SECOND, RETURN_ADDRESS, SP, Right
from ._calls import D1, D2, D3
from ._session import Session

FIB_SIZE = 260
_CONSOLES = ("CON:", "RAW:", "NEWCON:", "CONSOLE:")
_UNMODELLED_HANDLERS = ("SER:", "PAR:", "PRT:", "AUX:", "PIPE:", "SPEAK:")
_TICKS_PER_SECOND = 50
_OPEN_MODES = (1004, 1005, 1006)
# Its errors, unit, state (validated), blocks, blocks used, their size and its type.
_EMPTY_DISK = struct.pack(">6L4s", 0, 0, 82, 200_000, 2, 512, b"DOS")
DOS_TRUE = _EXCLUSIVE = 0xFFFF_FFFF


class StrictDos(DosLibrary):  # type: ignore[misc]
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session

    def Open(self, ctx: Any) -> int:
        name = self.session.string_at(ctx.cpu.r_reg(D1)).upper()
        if name == "*" or name.startswith(_CONSOLES):
            console = FileHandle(self.file_mgr.std_output.obj, name, "", need_close=False)
            self.file_mgr._register_file(console)  # noqa: SLF001 (its own would be stdout)
            return int(console.b_addr)
        if name.startswith(_UNMODELLED_HANDLERS):
            self.session.lacks(name[: name.index(":") + 1])
        if (mode := ctx.cpu.r_reg(D2)) not in _OPEN_MODES:  # vamos would empty the file
            raise GuardError(f"the mode {mode:#x}, which is none of 1004, 1005 and 1006")
        return int(super().Open(ctx))

    def Close(self, ctx: Any) -> int:
        is_open = self.session.may_close("Close", ctx.cpu.r_reg(D1), self.file_mgr.files_by_b_addr)
        return int(super().Close(ctx)) if is_open else DOS_TRUE

    def Lock(self, ctx: Any) -> int:
        """Any mode but the exclusive one is shared, as on an Amiga."""
        if not self._finds(ctx):
            return 0
        directory, name = self.get_current_dir(ctx), self.session.string_at(ctx.cpu.r_reg(D1))
        return int(
            self.lock_mgr.create_lock(directory, name, ctx.cpu.r_reg(D2) == _EXCLUSIVE).b_addr
        )

    def CreateDir(self, ctx: Any) -> int:
        if (path := self._host_path(ctx, D1)) and path.parent.is_dir():
            return int(super().CreateDir(ctx))
        return self._refuse(ctx, ERROR_OBJECT_NOT_FOUND)

    def Rename(self, ctx: Any) -> int:
        """vamos would replace a file that has the new name."""
        old, new = self._host_path(ctx, D1), self._host_path(ctx, D2)
        if not (old and old.exists() and new and new.parent.is_dir()):
            return self._refuse(ctx, ERROR_OBJECT_NOT_FOUND)
        if new.exists() and new != old:
            return self._refuse(ctx, ERROR_OBJECT_EXISTS)
        return int(super().Rename(ctx))

    def LoadSeg(self, ctx: Any) -> int:
        if not self._finds(ctx):
            return 0
        return int(super().LoadSeg(ctx)) or self._refuse(ctx, ERROR_FILE_NOT_OBJECT)

    def SetComment(self, ctx: Any) -> int:
        """The comment is not kept."""
        return DOS_TRUE * self._finds(ctx)

    def _host_path(self, ctx: Any, register: int) -> Path | None:
        """Where the name in a register leads, whether or not anything is there."""
        name = self.session.string_at(ctx.cpu.r_reg(register))
        path = self.path_mgr.ami_to_sys_path(self.get_current_dir(ctx), name, searchMulti=True)
        return Path(path) if path else None

    def _finds(self, ctx: Any) -> bool:
        """Whether anything has the name in d1. If not, IoErr says so."""
        if (path := self._host_path(ctx, D1)) and path.exists():
            return True
        return bool(self._refuse(ctx, ERROR_OBJECT_NOT_FOUND))

    def _refuse(self, ctx: Any, error: int) -> int:
        self.setioerr(ctx, error)
        return 0

    def UnLock(self, ctx: Any) -> None:
        blocks = (address >> 2 for address in self.session.allocator.mem_objs)
        if (lock := ctx.cpu.r_reg(D1)) and self.session.has_lent("UnLock", lock, blocks):
            super().UnLock(ctx)

    def Info(self, ctx: Any) -> int:
        """Of an empty hard disk."""
        ctx.mem.require_multiple(ctx.cpu.r_reg(D2), 4)
        lock = self.lock_mgr.get_by_b_addr(ctx.cpu.r_reg(D1))
        volume = lock.vol_addr >> 2 if lock else 0
        ctx.mem.w_block(ctx.cpu.r_reg(D2), _EMPTY_DISK + struct.pack(">Ll", volume, -1))
        return DOS_TRUE

    def DeviceProc(self, ctx: Any) -> int:
        if self._host_path(ctx, D1):
            return int(self.file_mgr.fs_handler_port)
        return self._refuse(ctx, ERROR_DEVICE_NOT_MOUNTED)

    def Read(self, ctx: Any) -> int:
        return self._transfer(ctx, super().Read, Right.WRITE)

    def Write(self, ctx: Any) -> int:
        return self._transfer(ctx, super().Write, Right.READ)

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

    def _transfer(self, ctx: Any, call: Callable[[Any], int], right: Right) -> int:
        watch = self.session.watch
        address, size = ctx.cpu.r_reg(D2), ctx.cpu.r_reg(D3)
        watch.check_buffer(address, size, right, call.__name__, may_be_unset=right == Right.WRITE)
        return -1 if watch.fault else call(ctx)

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
