"""vamos's exec.library, as unforgiving as Kickstart 1.2 about memory and libraries."""

import struct
from collections import Counter
from typing import Any

from ..cpu import Right
from ._calls import A0, A1, D0, D1
from ._memory import BLOCK_SIZE
from ._tasking import Tasking

MEMF_CHIP, _MEMF_CLEAR = 1 << 1, 1 << 16
_MEMF_PUBLIC, _MEMF_LARGEST = 1 << 0, 1 << 17
_FIRST_TO_FORGIVE_ZERO = 36
_BLITTER_INTERRUPT_DATA = 156  # in ExecBase
_MEM_LIST_HEAD, _FAILED = 16, 1 << 31
_SYSTEM_DEVICES = "audio console gameport input keyboard parallel printer serial trackdisk"


class StrictExec(Tasking):
    def setup_lib(self, ctx: Any, base_addr: int) -> None:
        super().setup_lib(ctx, base_addr)
        self._base, self._open_counts = base_addr, Counter[int]()
        self._always_open = {base_addr}

    def set_this_task(self, process: Any) -> None:
        """Demos find graphics.library through the blitter's interrupt, or in the list."""
        super().set_this_task(process)
        if not self.session.watch.target.strict and len(self._always_open) == 1:
            self._always_open.add(graphics := self.lib_mgr.open_lib("graphics.library"))
            self.session.show_library(graphics, True)
            self.mem.w32(self._base + _BLITTER_INTERRUPT_DATA, graphics)

    def _opened(self, base: int) -> int:
        self._open_counts[base] += bool(base)
        if self.lib_mgr.get_vlib_by_addr(base):
            self.session.show_library(base, True)
        return base

    def OpenLibrary(self, ctx: Any) -> int:
        return self._opened(super().OpenLibrary(ctx))

    def OldOpenLibrary(self, ctx: Any) -> int:
        return self._opened(super().OldOpenLibrary(ctx))

    def CloseLibrary(self, ctx: Any) -> None:
        base, watch = ctx.cpu.r_reg(A1), self.session.watch
        if not base and watch.target.version >= _FIRST_TO_FORGIVE_ZERO:
            return
        if not self._open_counts[base]:
            watch.fail(f"CloseLibrary of {base:#x}, which is not open")
            return
        self._open_counts[base] -= 1
        if self.lib_mgr.get_vlib_by_addr(base):
            self.session.show_library(
                base, self._open_counts[base] > 0 or base in self._always_open
            )
        super().CloseLibrary(ctx)

    def OpenDevice(self, ctx: Any) -> int:
        name = self.session.string_at(ctx.cpu.r_reg(A0))
        if name.removesuffix(".device") in _SYSTEM_DEVICES.split():
            self.session.lacks(name)
        if not (error := int(super().OpenDevice(ctx))):
            self._opened(ctx.mem.r32(ctx.cpu.r_reg(A1) + 20))
        return error

    def OpenResource(self, ctx: Any) -> int:
        self.session.lacks(self.session.string_at(ctx.cpu.r_reg(A1)))
        return 0

    def _take(self, size: int, flags: int, at: int = 0) -> int:
        session = self.session
        if address := int(session.allocator.take(size, at)):
            unset = Right.NONE if flags & _MEMF_CLEAR else Right.UNSET
            session.watch.allow(address, size, Right.READ | Right.WRITE | unset)
            session.allocations[address] = size
            if not flags & MEMF_CHIP:
                session.watch.any_ram[address] = size
            session.note_memory()
        return address

    def _give_back(self, address: int, size: int | None, call: str) -> None:
        """Also a hunk, or a library that the program has made."""
        session = self.session
        block = session.allocator.get_memory(address)
        is_allowed = address in session.allocations or not session.watch.target.strict
        if not block or not is_allowed or size not in (None, block.size):
            amount = "" if size is None else f"{size} bytes at "
            session.watch.catch(
                "leaks", f"Free{call} of {amount}{address:#x} matches no Alloc{call}"
            )
            return
        session.allocations.pop(address, None)
        session.watch.any_ram.pop(address, None)
        session.allocator.free_memory(block)

    def AllocMem(self, ctx: Any) -> int:
        return self._take(ctx.cpu.r_reg(D0), ctx.cpu.r_reg(D1))

    def AllocVec(self, ctx: Any) -> int:
        return self._take(ctx.cpu.r_reg(D0), ctx.cpu.r_reg(D1))

    def AllocAbs(self, ctx: Any) -> int:
        at = ctx.cpu.r_reg(A1) & -BLOCK_SIZE
        return self._take(ctx.cpu.r_reg(D0), MEMF_CHIP, at) if at else 0

    def FreeMem(self, ctx: Any) -> None:
        self._give_back(ctx.cpu.r_reg(A1), ctx.cpu.r_reg(D0), "Mem")

    def FreeVec(self, ctx: Any) -> None:
        if address := ctx.cpu.r_reg(A1):
            self._give_back(address, None, "Vec")

    def AllocEntry(self, ctx: Any) -> int:
        wanted = self._entries(ctx, ctx.cpu.r_reg(A0))
        blocks = [(self._take(size, flags), size) for flags, size in wanted]
        if failed := [flags for (flags, _), (at, _) in zip(wanted, blocks, strict=True) if not at]:
            for address, size in filter(all, blocks):
                self._give_back(address, size, "Entry")
            return _FAILED | failed[0]
        entries = b"".join(struct.pack(">LL", *block) for block in blocks)
        memory_list = self._take(_MEM_LIST_HEAD + len(entries), _MEMF_CLEAR)
        ctx.mem.w_block(memory_list + _MEM_LIST_HEAD - 2, len(blocks).to_bytes(2) + entries)
        return memory_list

    def FreeEntry(self, ctx: Any) -> None:
        for address, size in self._entries(ctx, memory_list := ctx.cpu.r_reg(A0)):
            self._give_back(address, size, "Entry")
        self._give_back(memory_list, None, "Entry")

    def _entries(self, ctx: Any, memory_list: int) -> list[tuple[int, int]]:
        first = memory_list + _MEM_LIST_HEAD
        return list(struct.iter_unpack(">LL", ctx.mem.r_block(first, 8 * ctx.mem.r16(first - 2))))

    def AvailMem(self, ctx: Any) -> int:
        allocator = self.session.allocator
        is_largest = ctx.cpu.r_reg(D1) & _MEMF_LARGEST
        return int(allocator.largest_block() if is_largest else allocator.available())

    def TypeOfMem(self, ctx: Any) -> int:
        return (_MEMF_PUBLIC | MEMF_CHIP) * bool(ctx.cpu.r_reg(A1) < len(self.session.watch.ram))
