"""Makes vamos's AmigaOS as unforgiving as Kickstart 1.2. Relies on amitools 0.8.1's internals."""

from collections.abc import Callable
from typing import Any

from amitools.vamos.lib.DosLibrary import DosLibrary
from amitools.vamos.lib.ExecLibrary import ExecLibrary
from amitools.vamos.libcore.stub import LibStubGen

from .._program import Program
from ..assembler import LAST_V33_CALL, v33_calls
from ..cpu import REGISTERS, STACK_SIZE, Right, Watch

D0, D1, D2, D3 = range(4)
A0, A1, SP = (REGISTERS.index(name) for name in ("a0", "a1", "a7"))
MEMF_CLEAR = 1 << 16
FIB_SIZE = 260
OS_STACK_NEED = 1600  # Kickstart 1.x dos.library runs on its caller's stack
RUBBISH = 0xDEAD_BEEF
_FLAGS, _ZERO = 0x1F, 0x04


class Session:
    """What the strict libraries share during one run."""

    def __init__(self, program: Program) -> None:
        self.program = program
        self.watch: Watch
        self.machine: Any = None
        self.task: Any = None
        self.allocations: dict[int, int] = {}

    def begin(self, machine: Any, process: Any, exec_base: int) -> None:
        """Start guarding; the program is loaded and about to run."""
        self.machine, self.task = machine, process.get_task()
        bases = process.ctx.seg_loader.get_info(process.bin_seg_list).seglist.get_all_addrs()
        sp = process.get_stack().get_initial_sp()
        self.watch = Watch(machine.get_cpu(), self.program, bases, sp + 8, self._stop)
        self.watch.reset(sp)
        self.watch.allow(machine.run_exit_addr, 2, Right.ENTRY)
        self.watch.allow(4, 4, Right.READ)
        self.watch.allow(process.arg_base, process.arg_len, Right.READ)
        self.watch.allow(process.cli.addr, process.cli.size, Right.READ)
        self.watch.allow(process.cmdname.addr, process.cmdname.size, Right.READ)
        self.watch.allow(process.this_task.addr, process.this_task.size, Right.READ | Right.WRITE)
        self.show_library(exec_base, True)

    def show_library(self, base: int, is_open: bool) -> None:
        memory = self.machine.get_mem()
        vectors, fields = memory.r16(base + 16), memory.r16(base + 18)
        self.watch.allow(base - vectors, vectors, Right.ENTRY * is_open)
        self.watch.allow(base, fields, Right.READ * is_open)

    def _stop(self) -> None:
        for state in self.machine.run_states:
            state.done = True
        self.machine.get_cpu().end()

    def stub_generator(self) -> Any:
        """A replacement for LibStubGen._set_method that guards every library call."""
        plain = LibStubGen._set_method  # noqa: SLF001

        def set_method(generator: Any, function: Any, stub: Any, body: Callable[..., Any]) -> None:
            guarded = body if function.is_std() else self._guarded(stub.name, function, body)
            plain(generator, function, stub, guarded)

        return set_method

    def _guarded(self, library: str, function: Any, body: Callable[..., Any]) -> Any:
        name = function.get_name()
        too_new = library in LAST_V33_CALL and name not in v33_calls(library)

        def call(*arguments: Any) -> None:
            cpu, watch = self.machine.get_cpu(), self.watch
            if too_new:
                watch.fail(f"{library} {name} is not in Kickstart 1.2")
            elif watch.stack_top - cpu.r_reg(SP) > STACK_SIZE - OS_STACK_NEED:
                watch.fail(f"{name} was called with less than {OS_STACK_NEED} bytes of stack left")
            else:
                body(*arguments)
                for register in (D1, A0, A1):
                    cpu.w_reg(register, RUBBISH)
                # The condition codes are scratch too: make them lie about the result.
                cpu.w_sr(cpu.r_sr() & ~_FLAGS | (_ZERO if cpu.r_reg(D0) else _FLAGS ^ _ZERO))

        return call


class StrictExec(ExecLibrary):  # type: ignore[misc]
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self._open_counts: dict[int, int] = {}

    def setup_lib(self, ctx: Any, base_addr: int) -> None:
        super().setup_lib(ctx, base_addr)
        self._machine, self._base = ctx.machine, base_addr

    def set_this_task(self, process: Any) -> None:
        super().set_this_task(process)
        self.session.begin(self._machine, process, self._base)

    def OpenLibrary(self, ctx: Any) -> int:
        base: int = super().OpenLibrary(ctx)
        if base:
            self._open_counts[base] = self._open_counts.get(base, 0) + 1
            self.session.show_library(base, True)
        return base

    def CloseLibrary(self, ctx: Any) -> None:
        base = ctx.cpu.r_reg(A1)
        if not self._open_counts.get(base):  # zero too: only V36 forgives that
            self.session.watch.fail(f"CloseLibrary of {base:#x}, which is not open")
            return
        self._open_counts[base] -= 1
        self.session.show_library(base, self._open_counts[base] > 0 or base == self._base)
        super().CloseLibrary(ctx)

    def AllocMem(self, ctx: Any) -> int:
        size, flags = ctx.cpu.r_reg(D0), ctx.cpu.r_reg(D1)
        if not 0 < size <= ctx.alloc.available():
            return 0
        address: int = super().AllocMem(ctx)
        self.session.allocations[address] = size
        unset = Right.NONE if flags & MEMF_CLEAR else Right.UNSET
        self.session.watch.allow(address, size, Right.READ | Right.WRITE | unset)
        return address

    def FreeMem(self, ctx: Any) -> None:
        address, size = ctx.cpu.r_reg(A1), ctx.cpu.r_reg(D0)
        if self.session.allocations.pop(address, None) != size:
            self.session.watch.fail(f"FreeMem of {size} bytes at {address:#x} matches no AllocMem")
            return
        self.session.watch.allow(address, size, Right.NONE)
        super().FreeMem(ctx)

    def leaks(self) -> list[str]:
        """What the program has not given back."""
        blocks = [f"{size} bytes of memory" for size in self.session.allocations.values()]
        return blocks + ["an open library"] * sum(self._open_counts.values())


class StrictDos(DosLibrary):  # type: ignore[misc]
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session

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
