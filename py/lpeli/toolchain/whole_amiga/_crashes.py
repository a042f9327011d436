"""Catching a crash on a whole Amiga with _catcher.s, and reading what it has caught."""

import struct
from dataclasses import dataclass

from ..cpu import EXCEPTION_NAMES
from ._console import Console
from ._installed import assembled

SPARE_VECTORS = 0x280  # room for the catcher where there is no OS to ask
_PRIVILEGE, _ALERT = 8, 0
_VECTORS = [_PRIVILEGE, *sorted(EXCEPTION_NAMES.keys() - {_PRIVILEGE})]
_EXEC_BASE, _ENTRIES, _ENTRY_SIZE, _CALL_SIZE = 4, 8, 8, 4  # in the catcher
_ALERT_TARGET, _LIB_FLAGS, _LIBF_CHANGED = -108 + 2, 14, 2  # from ExecBase
_ACCESS_FAULTS = (2, 3)
_AFTER_THE_INSTRUCTION = {5, 6, 7, 9, *range(32, 48)}  # whose frames hold the next one's address
_SUPERVISOR, _PREFETCH, _DEAD_END = 0x2000, 12, 0x8000_0000


@dataclass(frozen=True)
class Crash:
    """`pc` is within the instruction that has caused it."""

    cause: str
    pc: int
    sr: int
    sp: int


class Catcher:
    def __init__(self, console: Console, address: int) -> None:
        self._console, self._address = console, address
        code, exec_base = bytearray(assembled("catcher", raw=True)), console.long(4)
        table = console.registers.get("vbr", 0)
        slots = [*(table + 4 * vector for vector in _VECTORS), exec_base + _ALERT_TARGET]
        entries = {_ENTRIES + _ENTRY_SIZE * n: slot for n, slot in enumerate(slots)}
        struct.pack_into(">L", code, _EXEC_BASE, exec_base)
        for entry, slot in entries.items():
            struct.pack_into(">L", code, entry + _CALL_SIZE, console.long(slot))
        console.write(address, bytes(code))
        for entry, slot in entries.items():
            console.write(slot, (address + entry).to_bytes(4))
        flags = console.read(exec_base + _LIB_FLAGS, 1)[0]  # or exec finds its checksum wrong
        console.write(exec_base + _LIB_FLAGS, bytes([flags | _LIBF_CHANGED]))

    def caught(self) -> Crash | None:
        console, registers = self._console, self._console.registers
        if registers["pc"] != self._address:
            return None
        sp = registers["a7"] + 4
        index = (console.long(sp - 4) - self._address - _ENTRIES) // _ENTRY_SIZE
        vector = [*_VECTORS, _ALERT][index]
        if vector == _ALERT:
            number, back = registers["d7"], console.long(sp)
            name = EXCEPTION_NAMES.get(number & ~_DEAD_END)
            cause = f"alert ${number:08x}" + f" ({name})" * bool(name)
            return Crash(cause, back - 2, registers["sr"], sp + 4)
        cause = EXCEPTION_NAMES[vector]
        if vector in _ACCESS_FAULTS and "vbr" not in registers:  # a 68000's longer frame
            address, opcode, sr, pc = struct.unpack(">2xL2sHL", console.read(sp, 14))
            cause, pc, sp = f"{cause} at {address:#x}", self._instruction_before(pc, opcode), sp + 8
        else:
            sr, pc = struct.unpack(">HL", console.read(sp, 6))
            pc -= 2 * (vector in _AFTER_THE_INSTRUCTION)
        return Crash(cause, pc, sr, sp + 6 if sr & _SUPERVISOR else registers["usp"])

    def _instruction_before(self, pc: int, opcode: bytes) -> int:
        """A 68000 stacks the address that it had read ahead to."""
        nearby = range(pc - 2 & ~1, pc - _PREFETCH, -2)
        readable = (address for address in nearby if self._console.room_at(address))
        return next((at for at in readable if self._console.read(at, 2) == opcode), pc)
