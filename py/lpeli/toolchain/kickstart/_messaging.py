"""exec's calls for lists, ports, messages and a device's requests."""

import struct
from collections import Counter
from typing import Any

from amitools.vamos.lib.dos.Error import ERROR_ACTION_NOT_KNOWN

from ._calls import A0, A1, A2, D0
from ._exec_base import PORT_LIST, RESOURCE_LIST
from ._lists import NODE_NAME, NODE_TYPE, PORT_FLAGS, PORT_MESSAGES, PORT_SIGNAL
from ._tasking import NO_SIGNAL, Tasking
from ._timer import IO_ERROR, Timer

IO_DEVICE = 20
_REPLY_PORT = 14  # in a message
_NT_MESSAGE, _NT_REPLYMSG = 5, 7
_PA_SIGNAL, _PA_SOFTINT = 0, 1
_READ_AND_WRITE_PACKETS = (ord("R"), ord("W"))


class Messaging(Tasking):
    open_counts: Counter[int]  # of libraries and devices, by base

    def Insert(self, ctx: Any) -> None:
        lists, (header, node, after) = self.session.lists, map(ctx.cpu.r_reg, (A0, A1, A2))
        is_tail = after and not ctx.mem.guarded_long(after)
        lists.insert(header, node, ctx.mem.r32(after + 4) if is_tail else after or header)

    def AddHead(self, ctx: Any) -> None:
        self.session.lists.insert(ctx.cpu.r_reg(A0), ctx.cpu.r_reg(A1), ctx.cpu.r_reg(A0))

    def AddTail(self, ctx: Any) -> None:
        self.session.lists.append(ctx.cpu.r_reg(A0), ctx.cpu.r_reg(A1))

    def Enqueue(self, ctx: Any) -> None:
        self.session.lists.enqueue(ctx.cpu.r_reg(A0), ctx.cpu.r_reg(A1))

    def Remove(self, ctx: Any) -> int:
        lists, node = self.session.lists, ctx.cpu.r_reg(A1)
        if lists.is_linked(node):
            return lists.remove(node)
        self.session.refuse_return("Remove", node, "in a list")
        return 0

    def RemHead(self, ctx: Any) -> int:
        return self.session.lists.remove(self.session.lists.first(ctx.cpu.r_reg(A0)))

    def RemTail(self, ctx: Any) -> int:
        return self.session.lists.remove(self.session.lists.last(ctx.cpu.r_reg(A0)))

    def FindName(self, ctx: Any) -> int:
        return self._find(ctx, ctx.cpu.r_reg(A0))

    def _find(self, ctx: Any, header: int) -> int:
        return self.session.lists.find(header, self.session.string_at(ctx.cpu.r_reg(A1)))

    def _withdraw(self, call: str, header: int, node: int) -> None:
        if self.session.has_lent(call, node, self.session.lists.nodes(header), "added"):
            self.session.lists.remove(node)

    def AddResource(self, ctx: Any) -> None:
        self.session.lists.enqueue(self.base + RESOURCE_LIST, ctx.cpu.r_reg(A1))

    def RemResource(self, ctx: Any) -> None:
        self._withdraw("RemResource", self.base + RESOURCE_LIST, ctx.cpu.r_reg(A1))

    def OpenResource(self, ctx: Any) -> int:
        if not (resource := self._find(ctx, self.base + RESOURCE_LIST)):
            self.session.lacks(self.session.string_at(ctx.cpu.r_reg(A1)))
        return resource

    def AddPort(self, ctx: Any) -> None:
        self.session.lists.new(ctx.cpu.r_reg(A1) + PORT_MESSAGES)
        self.session.lists.enqueue(self.base + PORT_LIST, ctx.cpu.r_reg(A1))

    def RemPort(self, ctx: Any) -> None:
        self._withdraw("RemPort", self.base + PORT_LIST, ctx.cpu.r_reg(A1))

    def FindPort(self, ctx: Any) -> int:
        return self._find(ctx, self.base + PORT_LIST)

    def CreateMsgPort(self, ctx: Any) -> int:
        if (signal := self.take_signal()) == NO_SIGNAL:
            return 0
        port = int(super().CreateMsgPort(ctx))
        self.session.lists.new_port(port, signal, self.session.process.this_task.addr)
        return port

    def DeleteMsgPort(self, ctx: Any) -> None:
        if port := ctx.cpu.r_reg(A0):
            self.allocated_signals.discard(ctx.mem.r8(port + PORT_SIGNAL))
            super().DeleteMsgPort(ctx)

    def CreateIORequest(self, ctx: Any) -> int:
        if not (port := ctx.cpu.r_reg(A0)):
            return 0
        request = int(super().CreateIORequest(ctx))
        ctx.mem.w_block(request + _REPLY_PORT, struct.pack(">LH", port, ctx.cpu.r_reg(D0) & 0xFFFF))
        return request

    def DeleteIORequest(self, ctx: Any) -> None:
        if ctx.cpu.r_reg(A0):
            super().DeleteIORequest(ctx)

    def _put(self, port: int, message: int, kind: int) -> int:
        """Returns the mask of the signal that it sends to the task, or 0."""
        session = self.session
        session.lists.append(port + PORT_MESSAGES, message)
        session.memory.w8(message + NODE_TYPE, kind)
        flags, signal, task = struct.unpack(">BBL", session.memory.r_block(port + PORT_FLAGS, 6))
        if task and flags & 3 == _PA_SOFTINT:
            session.lacks("a port's software interrupt")
        mask = 1 << (signal & 31) if task and flags & 3 == _PA_SIGNAL else 0
        self.signals |= mask
        return mask

    def _reply(self, message: int) -> int:
        port = self.session.memory.guarded_long(message + _REPLY_PORT)
        return self._put(port, message, _NT_REPLYMSG) if port else 0

    def PutMsg(self, ctx: Any) -> None:
        port, message = ctx.cpu.r_reg(A0), ctx.cpu.r_reg(A1)
        known = self.port_mgr.ports.get(port)
        if known and known.handler:  # a file system's, which answers at once
            packet = ctx.mem.guarded_long(message + NODE_NAME)
            port, action = struct.unpack(">4xLL", ctx.mem.r_block(packet, 12))
            if action in _READ_AND_WRITE_PACKETS:
                super().PutMsg(ctx)
            else:
                self.session.lacks(f"DOS packet {action}")
                ctx.mem.w_block(packet + 12, struct.pack(">LL", 0, ERROR_ACTION_NOT_KNOWN))
        self._put(port, message, _NT_MESSAGE)

    def ReplyMsg(self, ctx: Any) -> None:
        self._reply(ctx.cpu.r_reg(A1))

    def GetMsg(self, ctx: Any) -> int:
        lists = self.session.lists
        return lists.remove(lists.first(ctx.cpu.r_reg(A0) + PORT_MESSAGES))

    def WaitPort(self, ctx: Any) -> int:
        message = self.session.lists.first(ctx.cpu.r_reg(A0) + PORT_MESSAGES)
        self.session.require(message, "WaitPort would never end: nothing here sends it a message")
        return message

    def _perform(self, ctx: Any, call: str) -> bool:
        """Carry out the request in a1 at once. Returns whether an Amiga would have waited."""
        device = ctx.mem.r32((request := ctx.cpu.r_reg(A1)) + IO_DEVICE)
        known = self.lib_mgr.get_vlib_by_addr(device)
        if known and isinstance(known.get_impl(), Timer):
            return bool(known.get_impl().perform(request))
        self.session.require(
            self.open_counts[device], f"{call} was given a request that is not open"
        )
        self.session.lacks(f"{call} on any device but the timer")
        return False

    def DoIO(self, ctx: Any) -> int:
        if self._perform(ctx, "DoIO"):
            cause = "DoIO would never end: the request has no reply port that signals a task"
            self.session.require(signal := self._reply(ctx.cpu.r_reg(A1)), cause)
            self.signals &= ~signal  # which its own Wait has taken
        return self.WaitIO(ctx)

    def SendIO(self, ctx: Any) -> None:
        self._perform(ctx, "SendIO")
        self._reply(ctx.cpu.r_reg(A1))

    def CheckIO(self, ctx: Any) -> int:
        return int(ctx.cpu.r_reg(A1))

    def AbortIO(self, ctx: Any) -> None:
        pass

    def WaitIO(self, ctx: Any) -> int:
        lists, port = self.session.lists, ctx.mem.r32((request := ctx.cpu.r_reg(A1)) + _REPLY_PORT)
        if port and lists.holds(port + PORT_MESSAGES, request):
            lists.remove(request)
        return int(ctx.mem.r8s(request + IO_ERROR))
