"""vamos's memory and allocator, keeping the guards informed."""

from collections.abc import Callable
from typing import Any

from amitools.vamos.mem.alloc import MemoryAlloc, MemoryChunk

from .._errors import GuardError
from ..cpu import FIRST_FREE, GAP, Right, Watch

_SIZES: dict[str, Callable[..., int]] = {
    **dict.fromkeys(("w8", "w8s"), lambda _: 1),
    **dict.fromkeys(("w16", "w16s"), lambda _: 2),
    **dict.fromkeys(("w32", "w32s"), lambda _: 4),
    **dict.fromkeys(("w_cstr", "w_cbytes"), lambda text: len(text) + 1),
    **dict.fromkeys(("w_bstr", "w_bbytes"), lambda text: len(text) + 1),
    "w_block": len,
    "clear_block": lambda size, _: size,
}
_VAMOS_OWN = range(0x400, 0x1000)
BLOCK_SIZE = 8  # exec's unit of memory, where vamos's is 4


def _room_for(size: int) -> int:
    return size + -size % BLOCK_SIZE + GAP


class NotingMemory:
    """What the OS writes must fit where it goes, and the program may then read it."""

    def __init__(self, watch: Watch) -> None:
        self._watch, self._memory = watch, watch.memory
        self.user = "the OS"
        """The call under way."""
        for name, size_of in _SIZES.items():
            setattr(self, name, self._noting(getattr(watch.memory, name), size_of))

    def __getattr__(self, name: str) -> Any:
        setattr(self, name, method := getattr(self._memory, name))
        return method

    def _noting(self, write: Callable[..., None], size_of: Callable[..., int]) -> Any:
        def write_and_note(address: int, *rest: object) -> None:
            if not self._may(Right.WRITE, address, size_of(*rest)):
                return
            write(address, *rest)
            if self._watch.bases:  # nothing is unset before the program is loaded
                self._watch.note_set(address, size_of(*rest))

        return write_and_note

    def r_block(self, address: int, size: int) -> bytearray:
        if not self._may(Right.READ, address, size):
            raise GuardError(self._watch.fault)
        return bytearray(self._memory.r_block(address, size))

    def guarded_long(self, address: int) -> int:
        if self._watch.state.needs_alignment:
            self.require_multiple(address, 2)
        return int.from_bytes(self.r_block(address, 4))

    def require_multiple(self, address: int, unit: int) -> None:
        if address % unit:
            cause = f"{self.user} was given an address that is no multiple of {unit}, {address:#x}"
            self._watch.catch("alignment", cause)

    def write(self, width: int, address: int, value: int) -> None:
        getattr(self, f"w{8 << width}")(address, value)

    def writes(self, width: int, address: int, value: int) -> None:
        getattr(self, f"w{8 << width}s")(address, value)

    def copy_block(self, source: int, destination: int, size: int) -> None:
        watch, unset = self._watch, int(Right.UNSET)
        gaps = watch.rights[source : source + size] & unset
        watch.check_buffer(source, size, Right.READ, self.user, may_be_unset=True)
        if not watch.fault and self._may(Right.WRITE, destination, size):
            self._memory.copy_block(source, destination, size)
            watch.note_set(destination, size)
            watch.rights[destination : destination + size] |= gaps

    def _may(self, right: Right, address: int, size: int) -> bool:
        """A strict target has no rights to the OS's own memory, so there this cannot tell."""
        if self._watch.bases and not self._watch.target.strict and address not in _VAMOS_OWN:
            self._watch.check_buffer(address, size, right, self.user, may_be_unset=True)
        return not self._watch.fault


class Allocator(MemoryAlloc):  # type: ignore[misc]
    """Leaves a gap after each block. The OS's own are open to all but a strict target."""

    def __init__(self, watch: Watch, memory: NotingMemory) -> None:
        super().__init__(memory, FIRST_FREE, len(watch.rights) - FIRST_FREE)
        self._watch, self._guarded = watch, memory
        self.taker: Callable[[], str] | None = None
        """Names the call under way, and where it was made."""
        self.takers: dict[int, Callable[[], str]] = {}
        self._wanted = 0

    def alloc_mem(self, size: int, except_on_fail: bool = True) -> int:
        self.mem = self._watch.memory  # vamos clears the block, which is nobody's yet
        try:
            address: int = super().alloc_mem(_room_for(size), except_on_fail)
        finally:
            self.mem = self._guarded
        if address and not self._watch.target.strict:
            self._watch.allow(address, size + 1, Right.READ | Right.WRITE)  # vamos adds a zero
        if address and self.taker:
            self.takers[address] = self.taker
        return address

    def free_mem(self, addr: int, size: int) -> None:
        super().free_mem(addr, _room_for(size))
        self._watch.allow(addr, size + 1, Right.NONE)
        self.takers.pop(addr, None)

    def take(self, size: int, at: int = 0) -> int:
        """A block that FreeMem can give back, anywhere or at an address; 0 if there is no room."""
        self._wanted = at
        try:
            block = self.alloc_memory(size, except_on_failure=False) if size > 0 else None
        finally:
            self._wanted = 0
        return self._without_spare_byte(block.addr, size) if block else 0

    def take_for_os(self, size: int) -> int:
        """A block that the program need not give back."""
        self.takers.pop(address := self.alloc_mem(size), None)
        return self._without_spare_byte(address, size)

    def _without_spare_byte(self, address: int, size: int) -> int:
        self._watch.allow(address + size, 1, Right.NONE)
        return address

    def has_room_for(self, sizes: list[int]) -> bool:
        blocks = [(self.alloc_mem(size, except_on_fail=False), size) for size in sizes]
        for address, size in blocks:
            if address:
                self.free_mem(address, size)
        return all(address for address, _ in blocks)

    def largest_block(self) -> int:
        return int(max(0, self.largest_chunk() - GAP))

    def _find_best_chunk(self, size: int) -> tuple[Any, int]:
        if not (at := self._wanted):
            return tuple(super()._find_best_chunk(size))
        chunk = self.free_first
        while chunk and not chunk.addr <= at <= chunk.addr + chunk.size - size:
            chunk = chunk.next
        if chunk and chunk.addr < at:
            upper = MemoryChunk(at, chunk.addr + chunk.size - at)
            chunk.size -= upper.size
            self._insert_chunk(chunk := upper)
        return chunk, chunk.size - size if chunk else -1
