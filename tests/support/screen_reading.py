"""Reading a picture of the screen as a person would: its pieces and its words."""

from functools import cache

import numpy as np

from lpeli.pipeline import SOURCES, Art

ART = Art(SOURCES / "gen/art")
LAYOUT = ART.toml("screens.toml")
FIELDS = {
    name: field
    for page in (LAYOUT["every_page"], *LAYOUT["pages"].values())
    for name, field in page["fields"].items()
}
RGB = {c.name: tuple((c.rgb >> shift & 15) * 17 for shift in (8, 4, 0)) for c in ART.colours}
PIECES = {
    **dict.fromkeys(["dark_blue", "blue", "light_blue", "bright_blue"], "B"),
    **dict.fromkeys(["dark_red", "red", "light_red", "bright_red"], "R"),
    **dict.fromkeys(["dark_beaten", "beaten", "light_beaten"], "x"),
    **dict.fromkeys(["black", "panel", "grey"], "o"),
    **dict.fromkeys(["wood", "shade"], "."),
}


@cache
def glyphs():
    """By their pixels; a key cap's are those of its two halves."""
    return {
        b"".join(part.astype(bool).tobytes() for part in parts.values()): name
        for name, parts in ART.font().items()
    }


def square_centre(square):
    x, y = LAYOUT["board_corner"]
    return x + 32 * (square % 4) + 16, y + 32 * (square // 4) + 16


def field_centre(name, row=0):
    field = FIELDS[name]
    return field["x"] + field["width"] // 2, field["y"] + row * field.get("step", 0) + 5


class Screen:
    def __init__(self, picture):
        self.picture = picture
        self.pixels = np.array(picture)

    @property
    def board(self):
        """16 of: B, R, x for a beaten L, o, . and ? for anything else."""
        kinds = {RGB[name]: kind for name, kind in PIECES.items()}
        # Off centre: clear of the grip and the stars, and of a pointer that is parked there.
        spots = [(x - 6, y + 6) for x, y in map(square_centre, range(16))]
        return "".join(kinds.get(self.picture.getpixel(spot), "?") for spot in spots)

    @property
    def cursor(self):
        """The square with the grip or the cursor, if any."""
        for square in range(16):
            x, y = square_centre(square)
            grip = self.picture.getpixel((x - 2, y)) == RGB["white"] and self.board[square] in "BR"
            if grip or self.picture.getpixel((x - 15, y - 15)) in (RGB["white"], RGB["black"]):
                return square
        return None

    def _field(self, name, row):
        field = FIELDS[name]
        top, scale = field["y"] + row * field.get("step", 0), 1 + field.get("tall", False)
        return self.pixels[top : top + 10 * scale : scale, field["x"] :][:, : field["width"]]

    def text(self, name, row=0):
        """A field's words, with ? for what is not a glyph."""
        pixels = self._field(name, row)
        ink = (pixels != pixels[0, 0]).any(axis=2)[1:9]
        cells, text = [cell.tobytes() for cell in np.hsplit(ink, ink.shape[1] // 8)], ""
        while cells:
            size = 2 if b"".join(cells[:2]) in glyphs() else 1
            text += glyphs().get(b"".join(cells[:size]), "?")
            del cells[:size]
        return " ".join(text.split())

    def lines(self, name):
        return [self.text(name, row) for row in range(FIELDS[name]["count"])]

    def lit_row(self, name):
        rows = range(FIELDS[name]["count"])
        return next((r for r in rows if tuple(self._field(name, r)[0, 0]) == RGB["gold"]), None)

    @property
    def prompt(self):
        return self.text("prompt")

    @property
    def scores(self):
        return int(self.text("blue_score")), int(self.text("red_score"))


def as_seen(position, mover="B"):
    """A position in the letters of Screen.board."""
    return str(position).translate(str.maketrans("0123", ".BRo" if mover == "B" else ".RBo"))
