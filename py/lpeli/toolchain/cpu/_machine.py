"""Calling a program's routines one at a time, with no OS."""

from collections.abc import Collection
from dataclasses import dataclass

import machine68k

from .._errors import GuardError, ToolError
from .._program import Program
from ._watch import RAM_KIB, REGISTERS, Right, Watch

SCRATCH = ("d0", "d1", "a0", "a1")

_RETURN_ADDRESS = 0x400
_SUPERVISOR_STACK = 0x800
_STACK_TOP = 0x19000  # above 64 KB, so that an address cut to a word is caught
_FIRST_SEGMENT = 0x20000
_GAP = 256  # between allocations, so that an overrun lands in nobody's memory
_LINE_A = 0xA000
_SP = REGISTERS.index("a7")
_INDEX = {name: index for index, name in enumerate(REGISTERS[:_SP])}
# Odd and beyond the RAM, so that using one as an address is caught.
_POISON = {name: 0xDEAD_BE01 + 0x0101_0202 * index for name, index in _INDEX.items()}


@dataclass(frozen=True)
class Result:
    """What a routine left behind. `result["d0"]` is a register, as an unsigned long."""

    registers: dict[str, int]
    cycles: int
    zero: bool
    negative: bool

    def __getitem__(self, register: str) -> int:
        return self.registers[register]

    def word(self, register: str) -> int:
        """A register's low word, unsigned."""
        return self.registers[register] & 0xFFFF


class Machine:
    """A guarded 68000 with a program in memory.

    A process has one CPU: a new Machine, or `run_program`, ends the one before it.
    """

    def __init__(self, program: Program) -> None:
        self.program = program
        self.fixed_registers: dict[str, int] = {}
        """Given to every call, for instance a base register."""
        self._machine = machine68k.Machine(machine68k.CPUType.M68000, RAM_KIB)
        self._cpu, self._memory = self._machine.cpu, self._machine.mem
        self._memory.w32(0, _SUPERVISOR_STACK)
        self._memory.w32(4, _RETURN_ADDRESS)
        self._cpu.pulse_reset()
        self._cpu.execute(1)  # uses up the reset's cycles
        self._returned = False
        self._memory.w16(_RETURN_ADDRESS, _LINE_A | self._machine.traps.setup(self._on_return))

        self._free = _FIRST_SEGMENT
        bases = [self._reserve(segment.size) for segment in program.segments]
        for base, data in zip(bases, program.relocated(bases), strict=True):
            self._memory.w_block(base, data)
        self._watch = Watch(self._cpu, program, bases, _STACK_TOP, self._cpu.end)
        self.bases = bases
        """Where each hunk has been loaded."""
        self._watch.allow(_RETURN_ADDRESS, 2, Right.ENTRY)

    def address_of(self, label: str) -> int:
        return self._watch.address_of(label)

    def allocate(self, contents: bytes | int) -> int:
        """Give the program memory: these bytes, or so many that it must write before it reads."""
        size = contents if isinstance(contents, int) else len(contents)
        address = self._reserve(size)
        self._watch.allow(address, size, Right.READ | Right.WRITE | Right.UNSET)
        if isinstance(contents, bytes):
            self.write(address, contents)
        return address

    def read(self, where: str | int, size: int) -> bytes:
        """Read memory at a label or an address."""
        return bytes(self._memory.r_block(self._resolve(where), size))

    def write(self, where: str | int, data: bytes) -> None:
        """Write memory at a label or an address."""
        address = self._resolve(where)
        self._memory.w_block(address, data)
        self._watch.rights[address : address + len(data)] &= 0xFF ^ int(Right.UNSET)

    def call(
        self,
        routine: str | int,
        *,
        changes: Collection[str] = SCRATCH,
        max_cycles: int = 100_000_000,
        **registers: int,
    ) -> Result:
        """Call a routine, by label or address, with registers (`d0=1`); the others hold rubbish.

        Raises GuardError if a guard fires, if it does not return in time, or if it alters the
        stack pointer or a register that is not in `changes`.
        """
        cpu, watch = self._cpu, self._watch
        before = _POISON | self.fixed_registers | {r: v & 0xFFFF_FFFF for r, v in registers.items()}
        if len(before) != len(_INDEX):
            raise ToolError(f"no such register: {', '.join(before.keys() - _INDEX.keys())}")
        cpu.w_pc(self._resolve(routine))
        cpu.w_sr(0)
        for index, value in enumerate(before.values()):
            cpu.w_reg(index, value)
        cpu.w_reg(_SP, _STACK_TOP - 4)
        self._memory.w32(_STACK_TOP - 4, _RETURN_ADDRESS)
        watch.reset(_STACK_TOP - 4)
        self._returned = False

        cycles = cpu.execute(max_cycles)
        after = {name: cpu.r_reg(index) for name, index in _INDEX.items()}
        if not self._returned:
            watch.fail(f"{routine} did not return within {max_cycles} cycles")
        elif cpu.r_reg(_SP) != _STACK_TOP:
            watch.fail(f"{routine} did not restore the stack pointer")
        elif changed := [r for r in after if after[r] != before[r] and r not in changes]:
            watch.fail(f"{routine} did not preserve {', '.join(changed)}")
        if watch.fault:
            raise GuardError(watch.fault)
        flags = cpu.r_sr()
        return Result(after, cycles, zero=bool(flags & 4), negative=bool(flags & 8))

    def _resolve(self, where: str | int) -> int:
        if Watch.live is not self._watch:
            raise ToolError("this Machine has been replaced by a newer one or by a vamos run")
        return self.address_of(where) if isinstance(where, str) else where

    def _reserve(self, size: int) -> int:
        address = self._free
        self._free += (size + 7) // 8 * 8 + _GAP
        if self._free > RAM_KIB * 1024:
            raise ToolError(f"the machine's {RAM_KIB} KB of memory are used up")
        return address

    def _on_return(self, opcode: int, pc: int) -> None:
        self._returned = True
        self._cpu.end()
