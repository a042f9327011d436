"""exec's calls for lists, ports, messages and a device's requests."""

from typing import Any

from ._calls import A0, A1, A2
from ._lists import NODE_NAME, NODE_TYPE, PORT_MESSAGES, PORT_SIGNAL
from ._tasking import NO_SIGNAL, Tasking
from ._timer import IO_ERROR, Timer

IO_DEVICE = 20
_REPLY_PORT = 14  # in a message
_NT_MESSAGE, _NT_REPLYMSG = 5, 7
_RESOURCE_LIST, _PORT_LIST = 336, 392  # in ExecBase


class Messaging(Tasking):
    def Insert(self, ctx: Any) -> None:
        self.session.lists.insert(ctx.cpu.r_reg(A1), ctx.cpu.r_reg(A2) or ctx.cpu.r_reg(A0))

    def AddHead(self, ctx: Any) -> None:
        self.session.lists.insert(ctx.cpu.r_reg(A1), ctx.cpu.r_reg(A0))

    def AddTail(self, ctx: Any) -> None:
        self.session.lists.append(ctx.cpu.r_reg(A0), ctx.cpu.r_reg(A1))

    def Enqueue(self, ctx: Any) -> None:
        self.session.lists.enqueue(ctx.cpu.r_reg(A0), ctx.cpu.r_reg(A1))

    def FindName(self, ctx: Any) -> int:
        return self._find(ctx, ctx.cpu.r_reg(A0))

    def _find(self, ctx: Any, header: int) -> int:
        return self.session.lists.find(header, self.session.string_at(ctx.cpu.r_reg(A1)))

    def _withdraw(self, call: str, header: int, node: int) -> None:
        if self.session.has_lent(call, node, self.session.lists.nodes(header)):
            self.session.lists.remove(node)

    def AddResource(self, ctx: Any) -> None:
        self.session.lists.enqueue(self.base + _RESOURCE_LIST, ctx.cpu.r_reg(A1))

    def RemResource(self, ctx: Any) -> None:
        self._withdraw("RemResource", self.base + _RESOURCE_LIST, ctx.cpu.r_reg(A1))

    def OpenResource(self, ctx: Any) -> int:
        if not (resource := self._find(ctx, self.base + _RESOURCE_LIST)):
            self.session.lacks(self.session.string_at(ctx.cpu.r_reg(A1)))
        return resource

    def AddPort(self, ctx: Any) -> None:
        self.session.lists.new(ctx.cpu.r_reg(A1) + PORT_MESSAGES)
        self.session.lists.enqueue(self.base + _PORT_LIST, ctx.cpu.r_reg(A1))

    def RemPort(self, ctx: Any) -> None:
        self._withdraw("RemPort", self.base + _PORT_LIST, ctx.cpu.r_reg(A1))

    def FindPort(self, ctx: Any) -> int:
        return self._find(ctx, self.base + _PORT_LIST)

    def CreateMsgPort(self, ctx: Any) -> int:
        if (signal := self.take_signal()) == NO_SIGNAL:
            return 0
        self.session.lists.new_port(port := int(super().CreateMsgPort(ctx)), signal)
        return port

    def DeleteMsgPort(self, ctx: Any) -> None:
        if port := ctx.cpu.r_reg(A0):
            self.allocated_signals.discard(ctx.mem.r8(port + PORT_SIGNAL))
            super().DeleteMsgPort(ctx)

    def CreateIORequest(self, ctx: Any) -> int:
        if not (port := ctx.cpu.r_reg(A0)):
            return 0
        ctx.mem.w32((request := int(super().CreateIORequest(ctx))) + _REPLY_PORT, port)
        return request

    def DeleteIORequest(self, ctx: Any) -> None:
        if ctx.cpu.r_reg(A0):
            super().DeleteIORequest(ctx)

    def _put(self, port: int, message: int, kind: int) -> None:
        self.session.memory.w8(message + NODE_TYPE, kind)
        self.session.lists.append(port + PORT_MESSAGES, message)
        self.signals |= 1 << (self.session.memory.r8(port + PORT_SIGNAL) & 31)

    def reply(self, message: int) -> None:
        if port := self.session.memory.r32(message + _REPLY_PORT):
            self._put(port, message, _NT_REPLYMSG)

    def PutMsg(self, ctx: Any) -> None:
        port, message = ctx.cpu.r_reg(A0), ctx.cpu.r_reg(A1)
        known = self.port_mgr.ports.get(port)
        if known and known.handler:  # a file system's, which answers at once
            port = ctx.mem.r32(ctx.mem.r32(message + NODE_NAME) + 4)
            if not self.port_mgr.has_port(port):
                self.port_mgr.register_port(port)
            super().PutMsg(ctx)
        self._put(port, message, _NT_MESSAGE)

    def ReplyMsg(self, ctx: Any) -> None:
        self.reply(ctx.cpu.r_reg(A1))

    def GetMsg(self, ctx: Any) -> int:
        if message := self.session.lists.first(ctx.cpu.r_reg(A0) + PORT_MESSAGES):
            self.session.lists.remove(message)
        return message

    def WaitPort(self, ctx: Any) -> int:
        message = self.session.lists.first(ctx.cpu.r_reg(A0) + PORT_MESSAGES)
        self.session.require(message, "WaitPort would never end: nothing here sends it a message")
        return message

    def _perform(self, ctx: Any, call: str) -> int:
        """Carry out the request in a1, which takes no time. Returns its error."""
        device = ctx.mem.r32((request := ctx.cpu.r_reg(A1)) + IO_DEVICE)
        known = self.lib_mgr.get_vlib_by_addr(device)
        if known and isinstance(known.get_impl(), Timer):
            known.get_impl().perform(request)
        else:
            self.session.require(device, f"{call} was given a request that is not open")
            self.session.lacks(f"{call} on any device but the timer")
        return int(ctx.mem.r8s(request + IO_ERROR))

    def DoIO(self, ctx: Any) -> int:
        return self._perform(ctx, "DoIO")

    def SendIO(self, ctx: Any) -> None:
        self._perform(ctx, "SendIO")
        self.reply(ctx.cpu.r_reg(A1))

    def CheckIO(self, ctx: Any) -> int:
        return int(ctx.cpu.r_reg(A1))

    def AbortIO(self, ctx: Any) -> None:
        pass

    def WaitIO(self, ctx: Any) -> int:
        port = ctx.mem.r32((request := ctx.cpu.r_reg(A1)) + _REPLY_PORT)
        if port and request in self.session.lists.nodes(port + PORT_MESSAGES):
            self.session.lists.remove(request)
        return int(ctx.mem.r8s(request + IO_ERROR))
