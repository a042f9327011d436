"""exec's lists and message ports, kept in the Amiga's memory, where programs look at them."""

import struct
from collections.abc import Iterator
from typing import Any

from .._errors import GuardError

NODE_TYPE, NODE_PRIORITY, NODE_NAME = 8, 9, 10
PORT_SIZE, PORT_SIGNAL, PORT_MESSAGES = 34, 15, 20
_TAIL, _LAST = 4, 8  # in a list


class Lists:
    """A list that cannot be walked raises GuardError."""

    def __init__(self, memory: Any) -> None:
        self._memory = memory

    def _link(self, address: int) -> int:
        return int.from_bytes(self._memory.r_block(address, 4))  # which is guarded

    def new(self, header: int) -> None:
        self._memory.w_block(header, struct.pack(">3L", header + _TAIL, 0, header))

    def new_port(self, port: int, signal: int) -> None:
        self._memory.w8(port + PORT_SIGNAL, signal)
        self.new(port + PORT_MESSAGES)

    def nodes(self, after: int) -> Iterator[int]:
        """Those of a list, or those that follow a node."""
        seen, node = set(), self._link(after)
        if not node:
            raise GuardError(f"a list that has not been set up, at {after:#x}")
        while following := self._link(node):
            if node in seen:
                raise GuardError(f"a list that has the node {node:#x} twice")
            seen.add(node)
            yield node
            node = following

    def first(self, header: int) -> int:
        return next(self.nodes(header), 0)

    def find(self, after: int, name: str) -> int:
        names = ((node, self._link(node + NODE_NAME)) for node in self.nodes(after))
        return next((node for node, at in names if at and self._memory.r_cstr(at) == name), 0)

    def insert(self, node: int, after: int) -> None:
        if not (following := self._link(after)):
            raise GuardError(f"a list that has not been set up, at {after:#x}")
        self._memory.w_block(node, struct.pack(">LL", following, after))
        self._memory.w32(following + 4, node)
        self._memory.w32(after, node)

    def append(self, header: int, node: int) -> None:
        self.insert(node, self._link(header + _LAST) or header)

    def enqueue(self, header: int, node: int) -> None:
        priority, after = self._memory.r8s(node + NODE_PRIORITY), header
        if node in (others := list(self.nodes(header))):
            raise GuardError(f"the node {node:#x}, which is in that list already")
        for other in others:
            if self._memory.r8s(other + NODE_PRIORITY) < priority:
                break
            after = other
        self.insert(node, after)

    def remove(self, node: int) -> None:
        following, previous = self._link(node), self._link(node + 4)
        self._memory.w32(previous, following)
        self._memory.w32(following + 4, previous)
