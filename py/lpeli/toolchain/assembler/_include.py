"""Writing generated 68000 include files."""

from collections.abc import Iterable, Sequence
from typing import Literal, SupportsInt

from .._errors import ToolError

Size = Literal["b", "w", "l"]
Row = tuple[Iterable[SupportsInt], str]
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
        self._lines += ["        section tables,data", ""]

    def __str__(self) -> str:
        return "\n".join(self._lines) + "\n"

    def constant(self, name: str, value: SupportsInt, comment: str = "") -> None:
        self._lines.append(_commented(f"{name:<23} equ     {int(value)}", comment))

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

    def strings(self, label: str, comment: str, texts: Sequence[str]) -> None:
        """Add Latin-1 strings, each ended by a zero byte."""
        self._begin(label, comment)
        self._lines += [f"        dc.b    {_quoted(text)}0" for text in texts]
        self._lines += ["        even", ""]

    def _begin(self, label: str, comment: str) -> None:
        self._lines += ["", *(f"; {line}" for line in comment.splitlines()), f"{label}:"]


def _fitting(label: str, size: Size, value: SupportsInt) -> int:
    number, limit = int(value), 256 ** _BYTES[size]
    if not -limit // 2 <= number < limit:
        raise ToolError(f"{label}: {number} does not fit in dc.{size}")
    return number


def _dc(size: Size, numbers: list[int]) -> str:
    digits = 2 * _BYTES[size]
    texts = [str(n) if size == "b" else f"${n % 16**digits:0{digits}x}" for n in numbers]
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
