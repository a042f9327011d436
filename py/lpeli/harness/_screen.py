"""Reading a picture of the screen as a person would: its pieces and its words."""

from collections.abc import Iterator
from functools import cache

import numpy as np
from numpy.typing import ArrayLike, NDArray
from PIL import Image

from lpeli.pipeline import FIELD_HEIGHT, GLYPH_SIDE, ONE_COLOUR, SOURCES, SQUARE_SIDE, Art, Pixels

ART = Art(SOURCES / "gen/art")
FIELDS = ART.fields()
PAGES: list[str] = list(ART.layout["pages"])
RGB = {colour.name: colour.channels for colour in ART.colours}
_PIECES = {
    RGB[colour]: piece
    for piece, colours in {
        "B": "blue light_blue bright_blue",
        "R": "red light_red bright_red",
        "x": "beaten light_beaten",
        "o": "black panel grey",
        ".": "wood shade",
    }.items()
    for colour in colours.split()
}


@cache
def _glyphs() -> dict[bytes, str]:
    """By their pixels; a key cap's are those of its two halves."""
    return {
        b"".join(part.astype(bool).tobytes() for part in parts.values()): name
        for name, parts in ART.font().items()
    }


@cache
def _stencils() -> dict[str, Pixels]:
    return ART.sheet("stencils.txt", ONE_COLOUR)


def _has_colour(pixels: Pixels, rgb: ArrayLike) -> NDArray[np.bool_]:
    same = pixels == np.array(rgb, np.uint8)
    return np.asarray(same[..., 0] & same[..., 1] & same[..., 2])  # far quicker than all(axis=2)


def square_centre(square: int) -> tuple[int, int]:
    (x, y), (row, column) = ART.layout["board_corner"], divmod(square, 4)
    return x + SQUARE_SIDE * column + SQUARE_SIDE // 2, y + SQUARE_SIDE * row + SQUARE_SIDE // 2


def field_centre(name: str, row: int = 0) -> tuple[int, int]:
    return ART.centres(FIELDS[name])[row]


class Screen:
    def __init__(self, picture: Image.Image) -> None:
        self.picture = picture
        self.pixels = np.array(picture)

    def _colour(self, x: int, y: int) -> tuple[int, ...]:
        return tuple(self.pixels[y, x].tolist())

    @property
    def board(self) -> str:
        """16 of: B, R, x for a beaten L, o, . and ? for anything else."""
        return "".join(self._piece_at(*square_centre(square)) for square in range(16))

    def _piece_at(self, x: int, y: int) -> str:
        # At the side, clear of the marks and of a parked pointer. A hovering L is not read.
        colours = (self._colour(x - left, y) for left in (11, 10, 9))
        return next((_PIECES[colour] for colour in colours if colour in _PIECES), "?")

    def marked(self, stencil: str, colour: str) -> set[int]:
        """The squares on which a stencil shows in a colour."""
        shape, half = _stencils()[stencil].astype(bool), SQUARE_SIDE // 2
        inked = _has_colour(self.pixels, RGB[colour])
        centres = enumerate(map(square_centre, range(16)))
        squares = ((n, inked[y - half : y + half, x - half : x + half]) for n, (x, y) in centres)
        edges = (np.roll(shape, 1, axis) & ~shape for axis in (1, 0))
        edge = next(edge for edge in edges if edge.any())
        return {n for n, pixels in squares if pixels[shape].all() and not pixels[edge].all()}

    @property
    def cursor(self) -> int | None:
        """The square with the grip or the cursor, if any."""
        corner = SQUARE_SIDE // 2 - 1
        for square, piece in enumerate(self.board):
            x, y = square_centre(square)
            grip = self._colour(x - 4, y) == RGB["white"] and piece in "BR"
            if grip or self._colour(x - corner, y - corner) in (RGB["frame"], RGB["black"]):
                return square
        return None

    def _field(self, name: str, row: int) -> Pixels:
        field = FIELDS[name]
        (left, top), scale = ART.corners(field)[row], 1 + field.get("tall", False)
        rows = self.pixels[top : top + FIELD_HEIGHT * scale : scale]
        return rows[:, left : left + field["width"]]

    def text(self, name: str, row: int = 0) -> str:
        """A field's words, with ? for what is not a glyph."""
        pixels = self._field(name, row)
        ink = ~_has_colour(pixels[1 : 1 + GLYPH_SIDE], pixels[0, 0])
        columns = ink.reshape(GLYPH_SIDE, -1, GLYPH_SIDE).swapaxes(0, 1)
        cells, text = [cell.tobytes() for cell in columns], ""
        while cells:
            size = 2 if b"".join(cells[:2]) in _glyphs() else 1
            text += _glyphs().get(b"".join(cells[:size]), "?")
            del cells[:size]
        return " ".join(text.split())

    def lines(self, name: str) -> list[str]:
        return [self.text(name, row) for row in range(FIELDS[name].get("count", 1))]

    def lit_row(self, name: str) -> int | None:
        if FIELDS[name].get("paper") == "gold":
            return None
        rows = range(FIELDS[name].get("count", 1))
        return next((r for r in rows if tuple(self._field(name, r)[0, 0]) == RGB["gold"]), None)

    @property
    def prompt(self) -> str:
        return self.text("prompt")

    @property
    def scores(self) -> tuple[int, int]:
        return int(self.text("blue_score")), int(self.text("red_score"))

    @property
    def shows_logo(self) -> bool:
        """Going by its gold, since its blue and red blink with the Ls."""
        logo, title = ART.sheet("logo.txt")["logo"], FIELDS["title"]
        shown = self.pixels[title["y"] :, title["x"] :][: len(logo), : title["width"]]
        return np.array_equal(_has_colour(shown, RGB["gold"]), logo == ART.pen("gold"))

    def words(self, page: str) -> Iterator[tuple[str, str, bool]]:
        """Each line of a page that has any: its field, its words and whether it is lit."""
        for name in sorted(ART.fields(page), key=lambda name: name in ("prompt", "controls")):
            if name != "title" or not self.shows_logo:
                lit = self.lit_row(name)
                lines = enumerate(self.lines(name))
                yield from ((name, line, row == lit) for row, line in lines if line)
