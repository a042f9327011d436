"""Writing generated 68000 include files."""

from collections.abc import Iterable, Sequence
from itertools import accumulate, groupby
from operator import index
from typing import Literal, SupportsIndex

from .._errors import ToolError

Size = Literal["b", "w", "l"]
Value = SupportsIndex | str  # a number, or an expression for the assembler
Row = tuple[Iterable[Value], str]
_BYTES = {"b": 1, "w": 2, "l": 4}


def _commented(code: str, comment: str) -> str:
    return f"{code:<47} ; {comment}" if comment else code


class Include:
    """An include file under construction; `str()` gives its text.

    Tables go into the data section `tables`. A value that does not fit raises ToolError, and a
    table that lacks its stated length fails to assemble.
    """

    def __init__(self, purpose: str) -> None:
        self._lines = [f"; {purpose}", "; Generated: edit the generator, not this file.", ""]
        self._lines += ["        section tables,data", "        even", ""]
        self._structures: dict[str, list[Size]] = {}

    def __str__(self) -> str:
        return "\n".join(self._lines) + "\n"

    def constant(self, name: str, value: Value, comment: str = "") -> None:
        self._lines.append(_commented(f"{name:<23} equ     {_plain(value)}", comment))

    def table(
        self, label: str, comment: str, size: Size, length: int | str | None, rows: Iterable[Row]
    ) -> None:
        """Add `length` values, given as rows that each have a comment.

        The length must come from elsewhere than the rows, or be None if nothing else knows it.
        Bytes are written in decimal, words and longs in hexadecimal.
        """
        self._begin(label, comment)
        for values, row_comment in rows:
            numbers = [_fitting(label, size, value) for value in values]
            for start in range(0, len(numbers), 32 // _BYTES[size]):
                chunk = numbers[start : start + 32 // _BYTES[size]]
                self._lines.append(_commented(_dc(size, chunk), "" if start else row_comment))
        if length is not None:
            wrong = f"        ifne    *-{label}-({length})*{_BYTES[size]}"
            self._lines += [wrong, f"        fail    {label} has the wrong size", "        endc"]
        self._lines += ["        even", ""]

    def structure(self, name: str, **fields: Size) -> None:
        """Define NAME_FIELD as each field's offset, and NAME_SIZE."""
        self._structures[name] = list(fields.values())
        offsets = accumulate((_BYTES[size] for size in fields.values()), initial=0)
        for field, offset in zip([*fields, "SIZE"], offsets, strict=True):
            self.constant(f"{name}_{field}", offset)

    def records(self, label: str, comment: str, structure: str, rows: Iterable[Row]) -> None:
        """Add a table with a value for each field of a structure in each row."""
        self._begin(label, comment)
        for values, row_comment in rows:
            fields = zip(self._structures[structure], values, strict=True)
            for n, (size, run) in enumerate(groupby(fields, key=lambda field: field[0])):
                line = _dc(size, [_fitting(label, size, value) for _, value in run])
                self._lines.append(_commented(line, "" if n else row_comment))
        self._lines += ["        even", ""]

    def words(self, label: str, names: Iterable[str]) -> None:
        """Add word variables, one after another, to the section `variables`."""
        self._lines += ["        section variables,bss", "        even", f"{label}:"]
        self._lines += [f"{name + ':':<23} ds.w    1" for name in names]
        self._lines += ["", "        section tables,data"]

    def strings(self, label: str, comment: str, texts: Sequence[str]) -> None:
        """Add Latin-1 strings, each ended by a zero byte."""
        self._begin(label, comment)
        self._lines += [f"        dc.b    {_quoted(text)}0" for text in texts]
        self._lines += ["        even", ""]

    def _begin(self, label: str, comment: str) -> None:
        self._lines += ["", *(f"; {line}" for line in comment.splitlines()), f"{label}:"]


def fitting_bits(what: str, value: SupportsIndex, bits: int) -> int:
    """The value, for packing into an unsigned field. Raises ToolError if it does not fit."""
    if not 0 <= index(value) < 2**bits:
        raise ToolError(f"{what}: {index(value)} does not fit in {bits} bits")
    return index(value)


def _plain(value: Value) -> int | str:
    return value if isinstance(value, str) else index(value)


def _fitting(label: str, size: Size, value: Value) -> int | str:
    plain, limit = _plain(value), 256 ** _BYTES[size]
    if isinstance(plain, int) and not -limit // 2 <= plain < limit:
        raise ToolError(f"{label}: {plain} does not fit in dc.{size}")
    return plain


def _dc(size: Size, values: list[int | str]) -> str:
    digits = 2 * _BYTES[size]
    texts = [
        str(value) if size == "b" or isinstance(value, str) else f"${value % 16**digits:0{digits}x}"
        for value in values
    ]
    return f"        dc.{size}    {','.join(texts)}"


def _quoted(text: str) -> str:
    parts, plain = [], ""
    for code in text.encode("latin-1"):
        if 32 <= code < 127 and chr(code) not in '"\\':
            plain += chr(code)
        else:
            parts += [f'"{plain}"'] * bool(plain) + [str(code)]
            plain = ""
    return "".join(f"{part}," for part in parts + [f'"{plain}"'] * bool(plain))
