"""Naming places in a program that is in memory, and showing what is there."""

import re
from collections.abc import Iterator
from pathlib import PurePath

from .._errors import ToolError
from ..cpu import REGISTERS, SP, Watch, short_name, source_line, source_text

_FLAG_LETTERS = "XNZVC"
_LISTED, _ROW = 5, 16
_BITS = {"b": 8, "w": 16, "l": 32, "": 32}
_CALL_SIZES = (2, 4, 6)


def is_call(opcode: int) -> bool:
    return opcode >> 8 == 0x61 or opcode & 0xFFC0 == 0x4E80  # bsr, jsr


def value_of(watch: Watch, text: str) -> int:
    """A sum of registers, labels and numbers: decimal, or after $, 0x or %."""
    terms = re.findall(r"([+-]?)\s*([^\s+-]+)", text)
    if not terms:
        raise ToolError("give a label, a register or a number")
    values = (_term(watch, term) * (-1 if sign == "-" else 1) for sign, term in terms)
    return sum(values) & 0xFFFF_FFFF


def sized_register(text: str) -> tuple[int, int] | None:
    """The index and the number of bits of d1.w or the like."""
    name, _, size = text.lower().replace("sp", "a7").partition(".")
    return (REGISTERS.index(name), _BITS[size]) if name in REGISTERS and size in _BITS else None


def _term(watch: Watch, term: str) -> int:
    if register := sized_register(term):
        index, bits = register
        value, sign = int(watch.cpu.r_reg(index)), 1 << bits - 1
        return (value & sign - 1) - (value & sign)  # extended, as an index is
    if re.fullmatch(r"%[01]+", term):
        return int(term[1:], 2)
    if term.lower() == "pc":
        return watch.current_instruction
    if number := re.fullmatch(r"(?i)(?:\$|0x)([\da-f]+)|(\d+)", term, re.ASCII):
        return int(number[1], 16) if number[1] else int(number[2])
    return watch.address_of(term)


def code_at(watch: Watch, location: str) -> list[int]:
    """The addresses of FILE:LINE, of a line of the current file, or of a sum. A macro has many."""
    if not (found := re.fullmatch(r"(?:(.+):)?(\d+)", location)):
        return [value_of(watch, location)]
    name = found[1] or (line_of(watch, watch.current_instruction) or ("?",))[0]
    wanted = PurePath(name).parts
    addresses = [
        watch.bases[place.segment] + place.offset
        for place, file, number in watch.program.lines
        if number == int(found[2]) and PurePath(file).parts[-len(wanted) :] == wanted
    ]
    if not addresses:
        raise ToolError(f"there is no code at {short_name(name)}:{found[2]}")
    return addresses


def line_of(watch: Watch, address: int) -> tuple[str, int] | None:
    place = watch.place_of(address)
    return watch.program.line_at(place) if place else None


def instruction(watch: Watch, address: int) -> str:
    """Where it is, and its source line or else its disassembly."""
    place, line = watch.place_of(address), line_of(watch, address)
    routine = place and watch.program.routine_at(place)
    where = f"{short_name(line[0])}:{line[1]} in {routine}" if line and routine else ""
    text = source_text(*line) if line else ""
    return f"{where or watch.describe(address)}: {text or watch.cpu.disassemble(address)[1]}"


def listing(watch: Watch) -> Iterator[str]:
    address = watch.current_instruction
    if (line := line_of(watch, address)) and source_line(*line):
        for number in range(max(1, line[1] - _LISTED), line[1] + _LISTED + 1):
            text = source_line(line[0], number)
            yield f"{number:4} {'->' if number == line[1] else '  '} {text}".rstrip()
        return
    for _ in range(2 * _LISTED):
        size, text = watch.cpu.disassemble(address)
        yield f"{address:#x} {'->' if address == watch.current_instruction else '  '} {text}"
        address += size


def registers(watch: Watch) -> list[str]:
    bits = f"{watch.cpu.r_sr() & 0x1F:05b}"
    flags = "".join(f if bit == "1" else "-" for f, bit in zip(_FLAG_LETTERS, bits, strict=True))
    return [*watch.register_lines(), f"  flags={flags} cycles={watch.state.clock}"]


def dump(watch: Watch, address: int, size: int) -> Iterator[str]:
    watch.require_ram(address, size)
    for start in range(address, address + size, _ROW):
        data = watch.ram[start : min(start + _ROW, address + size)].tobytes()
        text = re.sub(r"[^ -~]", ".", data.decode("latin-1"))
        yield f"{start:#08x}  {data.hex(' ', -2):<39}  {text}"


def callers(watch: Watch) -> Iterator[int]:
    """The calls that the stack's return addresses follow, innermost first. It is a guess."""
    memory, sp = watch.memory, watch.cpu.r_reg(SP)
    for at in range(sp, min(watch.state.stack_top, len(watch.ram)) - 3, 2):
        if watch.place_of(back := memory.r32(at)):
            yield from (
                back - size
                for size in _CALL_SIZES
                if is_call(memory.r16(back - size))
                and watch.cpu.disassemble(back - size)[0] == size
            )
