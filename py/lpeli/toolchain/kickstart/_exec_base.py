"""The fields of ExecBase and of the program's Process that vamos leaves empty."""

import struct
from typing import TYPE_CHECKING

from ..cpu import FIRST_FREE, OS_TRAP_CODE
from ._lists import NODE_NAME, NODE_TYPE

if TYPE_CHECKING:
    from ._session import Session

TC_TRAP_CODE, PR_MSG_PORT = 50, 92
_ATTENTION_FLAGS, _MEM_LIST, _VBLANK_FREQUENCY = 296, 322, 530
RESOURCE_LIST, PORT_LIST = 336, 392
# All but the libraries and devices.
_EMPTY_LISTS = (_MEM_LIST, RESOURCE_LIST, 364, PORT_LIST, 406, 420, 532)
_CPU_FLAGS = {"68000": 0, "68010": 0x01, "68020": 0x03, "68030": 0x07, "68040": 0x7F}
_SP_LOWER, _SP_UPPER, _STACK_SIZE, _RETURN_ADDRESS = 58, 62, 132, 176
_NT_MEMORY, _NT_PROCESS, _DOS_SIGNAL, _PUBLIC_CHIP = 10, 13, 8, 3


def fill_exec_base(session: "Session", base: int) -> None:
    memory, size = session.memory, len(session.watch.ram)
    memory.w8(base + _VBLANK_FREQUENCY, session.hertz)
    memory.w16(base + _ATTENTION_FLAGS, _CPU_FLAGS[session.watch.target.cpu])
    for offset in _EMPTY_LISTS:
        session.lists.new(base + offset)
    name, free = session.give_string("chip memory"), session.allocator.available()
    header = struct.pack(">8xBxLH4x3L", _NT_MEMORY, name, _PUBLIC_CHIP, FIRST_FREE, size, free)
    session.lists.append(base + _MEM_LIST, session.give(header))


def fill_process(session: "Session", task: int) -> None:
    memory, stack = session.memory, session.process.get_stack()
    memory.w8(task + NODE_TYPE, _NT_PROCESS)
    memory.w32(task + NODE_NAME, session.give_string("Initial CLI"))
    memory.w32(task + TC_TRAP_CODE, OS_TRAP_CODE)
    memory.w32(task + _SP_LOWER, stack.get_lower())
    memory.w32(task + _SP_UPPER, stack.get_upper())
    memory.w32(task + _STACK_SIZE, stack.get_size())
    memory.w32(task + _RETURN_ADDRESS, stack.get_initial_sp() + 4)
    session.lists.new_port(task + PR_MSG_PORT, _DOS_SIGNAL, task)
