"""Looking into a stopped Amiga, through the commands of FS-UAE's own debugger."""

import re
from collections.abc import Collection, Sequence

from .._errors import ToolError
from ._lockstep import Lockstep

_CUSTOM, _CUSTOM_SIZE = 0xDFF000, 0x200
_MOST_STOPS = 20  # of each kind
_WRITE_CHUNK = 16  # bytes that fit in a command of 100 characters
_FLAG_BITS = {"C": 0, "V": 1, "Z": 2, "N": 3, "X": 4, "IMASK": 8, "M": 12, "S": 13}
_WATCH_HIT = re.compile(r"Memwatch \d+: break at (\w{8}).* PC=(\w{8})")
_HALT = re.compile(rb"CPU halted: reason = \d+ PC=(\w{8})")
_MEMORY_BANK = re.compile(r"(?m)^(\w{8}) +(\d+)([KM])/[1-9]")  # chips have 0 after the slash
_UNITS = {"K": 2**10, "M": 2**20}


class Console:
    def __init__(self, link: Lockstep) -> None:
        self.link = link
        self.registers: dict[str, int] = {}
        self.is_idle = False  # in a STOP instruction
        self.watched_write: tuple[int, int] | None = None  # the instruction, and the address
        self.halted_at: int | None = None
        self._memory: list[range] = []
        self._breakpoints: set[int] = set()
        self._watchpoints: Sequence[tuple[int, int]] = ()

    def run(self, frames: int, order: str = "g") -> None:
        """Until so many frames have begun, or something stops the CPU."""
        report = self.link.resume(order, self.link.frame + frames)
        found = re.findall(r"\b([DA][0-7]|USP|VBR) +(\w{8})\b", report.partition("T=")[0])
        self.registers = {name.lower(): int(value, 16) for name, value in found}
        status = re.search(r"(?m)^T=(\d\d) (.*) STP=(\d)", report)
        pc = re.search(r"(?m)^(\w{8}) .*\n?Next PC", report)
        assert status and pc, report
        flags = (flag.split("=") for flag in status[2].split())
        sr = int(status[1], 2) << 14 | sum(int(value) << _FLAG_BITS[name] for name, value in flags)
        self.registers |= {"pc": int(pc[1], 16), "sr": sr}
        self.is_idle = status[3] != "0"
        halt = _HALT.search(self.link.log.read())
        self.halted_at = int(halt[1], 16) if halt else None
        hit = _WATCH_HIT.search(report)
        self.watched_write = (int(hit[2], 16), int(hit[1], 16)) if hit else None

    def set_register(self, name: str, value: int) -> None:
        self.link.ask(f"r {name} {value:x}")
        self.registers[name] = value

    def room_at(self, address: int) -> int:
        """How many bytes of RAM or ROM there are from here on."""
        if not any(address in bank for bank in self._memory):  # the map grows during the boot
            self._memory = self._memory_map()
        return next((bank.stop - address for bank in self._memory if address in bank), 0)

    def _memory_map(self) -> list[range]:
        banks: list[range] = []
        for address, size, unit in _MEMORY_BANK.findall(self.link.ask("dm")):
            start = int(address, 16)
            end = start + int(size) * _UNITS[unit]
            if banks and banks[-1].stop == start:
                start = banks.pop().start
            banks.append(range(start, end))
        return banks

    def _require_memory(self, address: int, size: int) -> None:
        """Even reading a chip's register could change it."""
        if not 0 <= size <= self.room_at(address):
            raise ToolError(f"{address:#x} to {address + size - 1:#x} is not all in the RAM or ROM")

    def read(self, address: int, size: int) -> bytes:
        if 0 <= (offset := address - _CUSTOM) <= offset + size <= _CUSTOM_SIZE:
            words = {at: value for at, _, value in self._custom_registers()}
            page = b"".join(words.get(at, 0).to_bytes(2) for at in range(0, _CUSTOM_SIZE, 2))
            return page[offset : offset + size]
        self._require_memory(address, size)
        self.link.ask(f"S memory {address:x} {size:x}")
        return (self.link.folder / "memory").read_bytes()

    def long(self, address: int) -> int:
        return int.from_bytes(self.read(address, 4))

    def write(self, address: int, data: bytes) -> None:
        self._require_memory(address, len(data))
        for at in range(0, len(data), _WRITE_CHUNK):
            values = " ".join(f"{byte:02x}.b" for byte in data[at : at + _WRITE_CHUNK])
            self.link.ask(f"W {address + at:x} {values}")

    def disassemble(self, address: int) -> tuple[int, str]:
        if not self.room_at(address):
            return 2, "no memory there"
        found = re.match(r"\w{8}((?: [0-9a-f]{4})+) +([^\n>]*)", self.link.ask(f"d {address:x} 1"))
        assert found
        return 2 * len(found[1].split()), found[2].strip()

    def custom_registers(self) -> dict[str, int]:
        return {name: value for _, name, value in self._custom_registers()}

    def _custom_registers(self) -> list[tuple[int, str, int]]:
        """From FS-UAE's own record, so also those that can only be written."""
        found = re.findall(r"(\w{3}) (\w+)\s+(\w{4})\b", self.link.ask("e"))
        return sorted((int(at, 16), name, int(value, 16)) for at, name, value in found)

    def beam(self) -> tuple[int, int]:
        """The line, and the colour clock in it."""
        found = re.search(r"VPOS: (\w+) HPOS: (\w+)", self.link.ask("c"))
        assert found
        return int(found[1], 16), int(found[2], 16)

    def set_breakpoints(self, addresses: Collection[int]) -> None:
        _require_room(addresses, "breakpoints")
        for address in [
            *(self._breakpoints - set(addresses)),
            *(set(addresses) - self._breakpoints),
        ]:
            self.link.ask(f"f {address:x}")  # adds it, or takes it away
        self._breakpoints = set(addresses)

    def set_watchpoints(self, spans: Sequence[tuple[int, int]]) -> None:
        _require_room(spans, "watchpoints")
        if list(spans) != list(self._watchpoints):
            self.link.ask("w-")
            for number, (address, size) in enumerate(spans):
                self.link.ask(f"w {number} {address:x} {size:x} W")
            self._watchpoints = spans


def _require_room(stops: Collection[object], kind: str) -> None:
    if len(stops) > _MOST_STOPS:
        raise ToolError(f"FS-UAE has room for {_MOST_STOPS} {kind}, and these are {len(stops)}")
