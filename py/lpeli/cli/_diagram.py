"""Boards drawn as text."""

from collections.abc import Sequence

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


def counted(number: int, singular: str, plural: str = "") -> str:
    return f"{number:,} {singular if number == 1 else plural or singular + 's'}"
