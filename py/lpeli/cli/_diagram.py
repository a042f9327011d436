"""Boards as text: drawing them, and reading them back."""

import re
from collections.abc import Sequence

from lpeli.reference import BoardError, Position

_SYMBOLS = str.maketrans("0123", ".12o")
_PER_ROW = 6
_WIDTH = 12


def diagrams(boards: Sequence[tuple[str, str]]) -> str:
    """Draw (caption, 16 digits) side by side."""
    blocks = []
    for start in range(0, len(boards), _PER_ROW):
        columns = [[caption, *_rows(board)] for caption, board in boards[start : start + _PER_ROW]]
        lines = ("".join(f"{c:<{_WIDTH}}" for c in cells) for cells in zip(*columns, strict=True))
        blocks.append("\n".join(line.rstrip() for line in lines))
    return "\n\n".join(blocks)


def _rows(board: str) -> list[str]:
    return [" ".join(board[start : start + 4].translate(_SYMBOLS)) for start in (0, 4, 8, 12)]


def read_board(text: str) -> Position:
    """Digits, or a board as a command has drawn it, with or without its labels."""
    squares = re.sub(r"(?i)1 to move|a b c d|[\s\ufeff/,;|\-\u2013]", "", text)
    if "y" in squares.lower() and re.findall(r"\d", squares) == list("1234"):
        squares = re.sub(r"\d", "", squares)
    if refused := re.search(r"(?i)[^0-3.yao]", squares):
        raise BoardError(f"a board has 0 to 3, or . Y A o, but not {refused[0]!r}")
    return Position.parse(squares.lower().translate(str.maketrans("yao", "123")))


def counted(number: int, singular: str, plural: str = "") -> str:
    return f"{number:,} {singular if number == 1 else plural or singular + 's'}"
