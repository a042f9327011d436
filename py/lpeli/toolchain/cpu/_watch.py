"""The guards that watch the emulated CPU, and the report they give."""

import hashlib
import os
import shlex
import subprocess
from collections.abc import Callable, Sequence
from enum import IntFlag
from functools import cache
from pathlib import Path
from typing import Any

import machine68k
import numpy as np
from cffi import FFI

from .._cache import cached
from .._errors import ToolError
from .._program import Place, Program

RAM_KIB = 1024
STACK_SIZE = 4000  # what a Kickstart 1.x Shell gives a command
REGISTERS = [f"{kind}{n}" for kind in "da" for n in range(8)]
SUPERVISOR = 0x2000

_SOURCE = Path(__file__).with_suffix(".c")
_HEADER = _SOURCE.with_suffix(".h").read_text()
_ffi = FFI()
_ffi.cdef(_HEADER)
_core: Any = _ffi.dlopen(machine68k.__file__)  # also has the header's constants

_FAULTS = {
    _core.ODD_ACCESS: "word access or jump at odd address",
    _core.BAD_READ: "read outside the program's memory, at",
    _core.BAD_WRITE: "write outside the program's variables, at",
    _core.UNSET_READ: "read of memory that was never set, at",
    _core.BAD_JUMP: "jump out of the program, to",
    _core.STACK_OVERFLOW: f"more than {STACK_SIZE} bytes of stack used, down to",
}


class Right(IntFlag):
    """What the program may do with a byte of RAM."""

    NONE = 0
    READ = _core.READ
    WRITE = _core.WRITE
    CODE = _core.CODE
    ENTRY = _core.ENTRY  # not the program's, but it may jump here
    UNSET = _core.UNSET  # must be written before it is read


_SET = int(Right.READ | Right.WRITE)
_FRESH = int(Right.READ | Right.WRITE | Right.UNSET)


@cache
def _hooks() -> Any:
    def compile_into(folder: Path) -> None:
        command = [*shlex.split(os.environ.get("CC", "cc")), "-O2", "-shared", "-fPIC"]
        try:
            subprocess.run([*command, "-o", folder / "watch.so", _SOURCE], check=True)
        except (OSError, subprocess.CalledProcessError) as error:
            raise ToolError("the guards need a C compiler: install gcc or clang") from error

    digest = hashlib.sha256(f"{_HEADER}{_SOURCE.read_text()}{os.uname().machine}".encode())
    return _ffi.dlopen(str(cached(f"watch-{digest.hexdigest()[:12]}", compile_into) / "watch.so"))


class Watch:
    """Guards one loaded program. machine68k has one CPU a process, so only the newest is live."""

    live: "Watch | None" = None
    on_replaced: "Callable[[Watch], None] | None" = None

    def __init__(
        self,
        cpu: Any,
        program: Program,
        bases: Sequence[int],
        stack_top: int,
        stop: Callable[[], None],
    ) -> None:
        self.program, self.bases, self.stack_top = program, bases, stack_top
        self.fault: str | None = None
        self._cpu, self._stop = cpu, stop
        size = RAM_KIB * 1024
        self.rights = np.zeros(size, np.uint8)
        self.writers = np.zeros(size, np.uint32)
        self.runs, self.cycles = np.zeros((2, size // 2), np.uint64)
        self.lowest_next, self.highest_next = np.zeros((2, size // 2), np.uint32)

        for base, segment in zip(bases, program.segments, strict=True):
            extra = Right.CODE * segment.is_code | Right.WRITE * segment.is_writable
            self.allow(base, segment.size, Right.READ | extra)

        self._report = _ffi.callback("void(int, uint32_t)", self._on_fault)
        arrays = ("rights", "writers", "runs", "cycles", "lowest_next", "highest_next")
        fields = {name: _ffi.cast("void *", getattr(self, name).ctypes.data) for name in arrays}
        state: Any = _ffi.new("struct watch *", fields)
        self._state, hooks = state, _hooks()
        state.get_register, state.cycles_run = _core.m68k_get_reg, _core.m68k_cycles_run
        state.report, state.ram_size = self._report, size
        state.stack_limit, state.lowest_sp = stack_top - STACK_SIZE, stack_top
        hooks.watch_select(state)
        _core.m68k_set_instr_hook_callback(hooks.watch_instruction)
        _core.mem_set_trace_func(hooks.watch_access, _ffi.NULL)
        _core.mem_set_invalid_func(hooks.watch_unmapped, _ffi.NULL)
        _core.mem_set_trace_mode(1)
        if Watch.live and Watch.on_replaced:
            Watch.on_replaced(Watch.live)
        Watch.live = self

    def allow(self, address: int, size: int, rights: int) -> None:
        self.rights[address : address + size] = rights

    def check_buffer(self, address: int, size: int, right: Right, user: str) -> None:
        """Fail unless the OS may read or write these bytes on the program's behalf."""
        rights = self.rights[address : address + size]
        if len(rights) != size or not (rights & right.value).all():
            self.fail(f"{user} was given memory that is not the program's, at {address:#x}")
        elif right == Right.READ and (rights & Right.UNSET.value).any():
            self.fail(f"{user} was given memory that was never set, at {address:#x}")
        elif right == Right.WRITE:
            rights &= 0xFF ^ int(Right.UNSET)

    @property
    def stack_used(self) -> int:
        return self.stack_top - int(self._state.lowest_sp)

    def reset(self, sp: int) -> None:
        """Forget any fault, and whatever the stack holds below `sp`."""
        self.fault = None
        self._state.failed = self._state.inside = 0
        self.rights[self._state.stack_limit : sp] = _FRESH
        self.rights[sp : self.stack_top] = _SET

    def fail(self, cause: str) -> None:
        """Stop the CPU, and keep the first cause with the state that it left."""
        if self.fault is None:
            self.fault = "\n".join([cause, *self._whereabouts()])
        self._state.failed = 1
        self._stop()

    def address_of(self, label: str) -> int:
        if not (place := self.program.symbols.get(label)):
            raise ToolError(f"{self.program.path} has no label {label}")
        return self.bases[place.segment] + place.offset

    def place_of(self, address: int) -> Place | None:
        for index, segment in enumerate(self.program.segments):
            if 0 <= address - self.bases[index] < segment.size:
                return Place(index, address - self.bases[index])
        return None

    def _on_fault(self, kind: int, address: int) -> None:
        sp = self._cpu.r_reg(REGISTERS.index("a7"))
        if self._cpu.r_sr() & SUPERVISOR:  # programs run in user mode
            self.fail("CPU exception (illegal or privileged instruction, or division by zero)")
        elif sp < self._state.stack_limit:
            self.fail(f"{_FAULTS[_core.STACK_OVERFLOW]} {sp:#x}")
        else:
            self.fail(f"{_FAULTS[kind]} {address:#x}")

    def _whereabouts(self) -> list[str]:
        steps, ring = self._state.steps, self._state.trail
        trail = [ring[n % len(ring)] for n in range(max(0, steps - len(ring)), steps)]
        places = [(pc, place) for pc in trail if (place := self.place_of(pc))]
        lines = [f"at {self.program.describe(place)}" for _, place in places[-1:]]
        values = [f"{name}={self._cpu.r_reg(n):08x}" for n, name in enumerate(REGISTERS)]
        lines += ["  " + " ".join(values[:8]), "  " + " ".join(values[8:]), "last instructions:"]
        for pc, place in places:
            lines.append(f"  {self._cpu.disassemble(pc)[1]:<36} {self.program.describe(place)}")
        return lines
