"""vamos's dos.library, with its buffers checked and the calls of Kickstart 1.2 that it lacks."""

from collections.abc import Callable
from typing import Any

from amitools.vamos.lib.dos.FileHandle import FileHandle
from amitools.vamos.lib.DosLibrary import DosLibrary

from ..cpu import RETURN_ADDRESS, SP, Right
from ._calls import D1, D2, D3
from ._session import Session

FIB_SIZE = 260
_CONSOLES = ("CON:", "RAW:", "NEWCON:", "CONSOLE:")
_UNMODELLED_HANDLERS = ("SER:", "PAR:", "PRT:", "AUX:", "PIPE:", "SPEAK:")
DOS_TRUE = 0xFFFF_FFFF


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
        return int(super().Open(ctx))

    def Read(self, ctx: Any) -> int:
        return self._transfer(ctx, super().Read, Right.WRITE)

    def Write(self, ctx: Any) -> int:
        return self._transfer(ctx, super().Write, Right.READ)

    def Examine(self, ctx: Any) -> int:
        self.session.watch.check_buffer(ctx.cpu.r_reg(D2), FIB_SIZE, Right.WRITE, "Examine")
        return 0 if self.session.watch.fault else int(super().Examine(ctx))

    def _transfer(self, ctx: Any, call: Callable[[Any], int], right: Right) -> int:
        watch = self.session.watch
        watch.check_buffer(ctx.cpu.r_reg(D2), ctx.cpu.r_reg(D3), right, call.__name__)
        return -1 if watch.fault else call(ctx)

    def IsInteractive(self, ctx: Any) -> int:
        return 0

    def WaitForChar(self, ctx: Any) -> int:
        return DOS_TRUE  # input, or its end, is there from the start

    def Delay(self, ctx: Any) -> None:
        pass

    def Exit(self, ctx: Any) -> int:
        first_sp = self.session.process.get_stack().get_initial_sp()
        ctx.mem.w32(first_sp, RETURN_ADDRESS)
        ctx.cpu.w_reg(SP, first_sp)
        return int(ctx.cpu.r_reg(D1))
