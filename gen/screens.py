"""Each page's backdrop, and where its lines of text go."""

from itertools import groupby
from pathlib import Path
from typing import Any

import numpy as np

from lpeli.pipeline import PLANES, Art, Pixels, plane_words
from lpeli.toolchain import ToolError
from lpeli.toolchain.assembler import Include, Row

WIDTH, HEIGHT = 320, 200
FIELD_BYTES = 8
CENTRED, TALL = 1, 2


def _backdrop(art: Art, boxes: list[list[Any]], wallpaper: bool) -> Pixels:
    pixels = np.zeros((HEIGHT, WIDTH), np.uint8)

    def fill(x: int, y: int, width: int, height: int, colour: str) -> None:
        pixels[max(y, 0) : y + height, max(x, 0) : x + width] = art.pen(colour)

    if wallpaper:
        pixels[:] = np.tile(art.sheet("wallpaper.txt")["wallpaper"], (13, 20))[:HEIGHT, :WIDTH]
        fill(0, 0, WIDTH, 24, "background")  # the title's
    for x, y, width, height, colour, *edges in boxes:
        if edges:
            fill(x, y, width, height, edges[1])
            fill(x, y, width - 1, height - 1, edges[0])
            x, y, width, height = x + 1, y + 1, width - 2, height - 2
        fill(x, y, width, height, colour)
    return pixels


def _add_backdrop(include: Include, page: str, pixels: Pixels, lines: list[bytes]) -> None:
    rows: list[Row] = []
    for plane in range(PLANES):
        runs = []
        for line, repeats in groupby(words.tobytes() for words in plane_words(pixels, plane)):
            if line not in lines:
                lines.append(line)
            runs += [len(list(repeats)), lines.index(line)]
        rows.append(([*runs, 0], f"plane {plane}"))
    length = sum(len(list(values)) for values, _ in rows)
    comment = "For each plane: runs of (height, one of backdrop_lines), then 0."
    include.table(f"{page}_backdrop", comment, "b", length, rows)


def _field_rows(art: Art, name: str, field: dict[str, Any]) -> list[Row]:
    if field["x"] % 16 or field["width"] % 16:
        raise ToolError(f"screens.toml: x and width of {name} must be multiples of 16")
    flags = CENTRED * field.get("centred", False) | TALL * field.get("tall", False)
    pens = [art.pen(field["ink"]), art.pen(field.get("paper", "background"))]
    tops = [field["y"] + n * field.get("step", 0) for n in range(field.get("count", 1))]
    return [([*pens, field["x"] // 8, y, field["width"] // 8, flags, 0, 0], name) for y in tops]


def _name_field(include: Include, name: str, field: dict[str, Any], index: int) -> None:
    include.constant(f"FIELD_{name.upper()}", index * FIELD_BYTES)
    for key in ("x", "y", "width", "count", "step"):
        if key in field:
            include.constant(f"{name}_{key}".upper(), field[key])


def generate() -> Include:
    art = Art(Path(__file__).with_name("art"))
    layout = art.toml("screens.toml")
    common = layout["every_page"]
    include = Include("The layout of each page.")
    x, y = layout["board_corner"]
    constants = {"SCREEN_WIDTH": WIDTH, "SCREEN_HEIGHT": HEIGHT, "PLANE_COUNT": PLANES}
    for name, value in (constants | {"BOARD_X": x, "BOARD_Y": y}).items():
        include.constant(name, value)

    lines: list[bytes] = []
    most_fields = 0
    for number, (page, parts) in enumerate(layout["pages"].items()):
        backdrop = _backdrop(art, parts["boxes"] + common["boxes"], parts.get("wallpaper", False))
        _add_backdrop(include, page, backdrop, lines)
        rows: list[Row] = []
        for name, field in (common["fields"] | parts["fields"]).items():
            if number == 0 or name in parts["fields"]:
                _name_field(include, name, field, len(rows))
            rows += _field_rows(art, name, field)
        include.constant(f"{page.upper()}_FIELD_COUNT", len(rows))
        comment = "Ink, paper, first column, top, columns, flags (1 centred, 2 tall), padding."
        include.table(f"{page}_fields", comment, "b", len(rows) * FIELD_BYTES, rows)
        most_fields = max(most_fields, len(rows))
    include.constant("MOST_FIELDS", most_fields)

    rows = [(np.frombuffer(line, ">u2"), f"line {n}") for n, line in enumerate(lines)]
    include.table("backdrop_lines", "Lines of one plane.", "w", len(lines) * WIDTH // 16, rows)
    return include


if __name__ == "__main__":
    print(generate())
