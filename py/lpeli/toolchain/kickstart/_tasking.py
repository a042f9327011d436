"""The calls of Kickstart 1.2's exec that vamos lacks, for a machine with one task.

No time passes and no interrupt comes, so waiting for what has not yet happened is a fault.
"""

import struct
from typing import Any

from amitools.vamos.lib.ExecLibrary import ExecLibrary

from ..cpu import SP, SUPERVISOR_STACK_TOP, Right
from ._calls import A0, A1, A5, D0, D1
from ._display import WINDOW_SIGNAL
from ._session import Session

NO_SIGNAL = 0xFFFF_FFFF
_PRIORITY, _NAME, _REPLY_PORT, _SIGNAL_BIT = 9, 10, 14, 15  # in a node, a message and a port
_A2 = A1 + 1
_SUPERVISOR, _STATUS_BITS = 0x2000, 0xFFFF


class Tasking(ExecLibrary):  # type: ignore[misc]
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self._allocated_signals: set[int] = set()
        self._signals = self._priority = 0
        self._public_ports: dict[int, str] = {}
        self._vectors: dict[int, int] = {}

    def AllocSignal(self, ctx: Any) -> int:
        free = set(range(16, 32)) - self._allocated_signals - {WINDOW_SIGNAL}
        if (wanted := ctx.cpu.r_reg(D0) & 0xFF) != 0xFF:
            free &= {wanted}
        if not self.session.works("AllocSignal") or not free:
            return NO_SIGNAL
        self._allocated_signals.add(max(free))
        self._signals &= ~(1 << max(free))
        return max(free)

    def FreeSignal(self, ctx: Any) -> None:
        signal = ctx.cpu.r_reg(D0) & 0xFF
        is_none = signal == 0xFF and not self.session.watch.target.strict
        is_ours = signal in self._allocated_signals
        self.session.require(is_ours or is_none, "FreeSignal matches no AllocSignal")
        self._allocated_signals.discard(signal)

    def SetSignal(self, ctx: Any) -> int:
        old, mask = self._signals, ctx.cpu.r_reg(D1)
        self._signals = old & ~mask | ctx.cpu.r_reg(D0) & mask
        return old

    def Signal(self, ctx: Any) -> None:
        self._signals |= ctx.cpu.r_reg(D0)

    def Wait(self, ctx: Any) -> int:
        for port, queue in self.session.queues.items():
            if queue and ctx.mem.r8(port + _SIGNAL_BIT) == WINDOW_SIGNAL:  # all windows share it
                self._signals |= 1 << WINDOW_SIGNAL
        received = int(self._signals & ctx.cpu.r_reg(D0))
        self.session.require(received, "Wait would never end: nothing here sends those signals")
        self._signals &= ~received
        return received

    def _queue(self, call: str, port: int) -> list[int]:
        if not self.session.watch.target.strict:  # which has no rights to a port that the OS made
            self.session.watch.check_buffer(port, _SIGNAL_BIT, Right.READ, call, may_be_unset=True)
        return self.session.queues[port]

    def _put(self, ctx: Any, port: int, message: int) -> None:
        self.session.queues[port].append(message)
        self._signals |= 1 << (ctx.mem.r8(port + _SIGNAL_BIT) & 31)

    def PutMsg(self, ctx: Any) -> None:
        port, message = ctx.cpu.r_reg(A0), ctx.cpu.r_reg(A1)
        known = self.port_mgr.ports.get(port)
        if known and known.handler:  # a file system's, which answers at once
            reply_port = ctx.mem.r32(ctx.mem.r32(message + _NAME) + 4)
            self.port_mgr.register_port(reply_port)
            super().PutMsg(ctx)
            self._put(ctx, reply_port, message)
        else:
            self._put(ctx, port, message)

    def ReplyMsg(self, ctx: Any) -> None:
        if port := ctx.mem.r32(ctx.cpu.r_reg(A1) + _REPLY_PORT):
            self._put(ctx, port, ctx.cpu.r_reg(A1))

    def GetMsg(self, ctx: Any) -> int:
        queue = self._queue("GetMsg", ctx.cpu.r_reg(A0))
        return queue.pop(0) if queue else 0

    def WaitPort(self, ctx: Any) -> int:
        queue = self._queue("WaitPort", ctx.cpu.r_reg(A0))
        self.session.require(queue, "WaitPort would never end: nothing here sends it a message")
        return queue[0] if queue else 0

    def AddPort(self, ctx: Any) -> None:
        port = ctx.cpu.r_reg(A1)
        self._public_ports[port] = self.session.string_at(ctx.mem.r32(port + _NAME))

    def RemPort(self, ctx: Any) -> None:
        self._public_ports.pop(ctx.cpu.r_reg(A1), None)

    def FindPort(self, ctx: Any) -> int:
        name = self.session.string_at(ctx.cpu.r_reg(A1))
        return next((port for port, its in self._public_ports.items() if its == name), 0)

    def FindTask(self, ctx: Any) -> int:
        return 0 if ctx.cpu.r_reg(A1) else int(super().FindTask(ctx))

    def SetTaskPri(self, ctx: Any) -> int:
        old, self._priority = self._priority, ctx.cpu.r_reg(D0)
        return old

    def _insert(self, ctx: Any, node: int, after: int) -> None:
        following = ctx.mem.r32(after)
        ctx.mem.w_block(node, struct.pack(">LL", following, after))
        ctx.mem.w32(following + 4, node)
        ctx.mem.w32(after, node)

    def Insert(self, ctx: Any) -> None:
        self._insert(ctx, ctx.cpu.r_reg(A1), ctx.cpu.r_reg(_A2) or ctx.cpu.r_reg(A0))

    def Enqueue(self, ctx: Any) -> None:
        node, after, memory = ctx.cpu.r_reg(A1), ctx.cpu.r_reg(A0), ctx.mem
        while memory.r32(other := memory.r32(after)):
            if memory.r8s(other + _PRIORITY) < memory.r8s(node + _PRIORITY):
                break
            after = other
        self._insert(ctx, node, after)

    def AddIntServer(self, ctx: Any) -> None:
        pass

    def RemIntServer(self, ctx: Any) -> None:
        pass

    def SetIntVector(self, ctx: Any) -> int:
        number = ctx.cpu.r_reg(D0) & 0xFF
        old, self._vectors[number] = self._vectors.get(number, 0), ctx.cpu.r_reg(A1)
        return old

    def Alert(self, ctx: Any) -> None:
        self.session.watch.fail(f"the program has raised alert {ctx.cpu.r_reg(7):#x}")

    def Supervisor(self, ctx: Any) -> None:
        """Return into the routine at a5, with an exception's frame for its rte."""
        cpu, status = ctx.cpu, ctx.cpu.r_sr()
        sp = cpu.r_reg(SP)
        frame = struct.pack(">LHL", cpu.r_reg(A5), status, ctx.mem.r32(sp))
        frame += bytes(2 * (self.session.watch.target.cpu != "68000"))  # its format
        top = sp + 4 if status & _SUPERVISOR else SUPERVISOR_STACK_TOP
        cpu.w_sr(status | _SUPERVISOR)
        if not status & _SUPERVISOR:
            cpu.w_usp(sp + 4)
        self.session.watch.memory.w_block(top - len(frame), frame)
        cpu.w_reg(SP, top - len(frame))

    def SuperState(self, ctx: Any) -> int:
        was_user = not ctx.cpu.r_sr() & _SUPERVISOR
        ctx.cpu.w_sr(ctx.cpu.r_sr() | _SUPERVISOR)  # machine68k leaves the stack as it is
        return SUPERVISOR_STACK_TOP * was_user

    def UserState(self, ctx: Any) -> None:
        if ctx.cpu.r_reg(D0):
            ctx.cpu.w_sr(ctx.cpu.r_sr() & ~_SUPERVISOR)

    def SetSR(self, ctx: Any) -> int:
        old, mask = int(ctx.cpu.r_sr()), ctx.cpu.r_reg(D1) & _STATUS_BITS
        ctx.cpu.w_sr(old & ~mask | ctx.cpu.r_reg(D0) & mask)
        return old

    def GetCC(self, ctx: Any) -> int:
        return int(ctx.cpu.r_sr() & 0xFF)

    def RawPutChar(self, ctx: Any) -> None:
        pass

    def CacheClearE(self, ctx: Any) -> None:
        pass

    def CacheControl(self, ctx: Any) -> int:
        return 0
