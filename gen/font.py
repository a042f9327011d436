"""The font."""

from pathlib import Path

import numpy as np

from lpeli.pipeline import GLYPH_SIDE, Art, is_function_cap, is_key_cap
from lpeli.toolchain.assembler import Include, Row


def generate() -> Include:
    include = Include("The font.")
    font = Art(Path(__file__).with_name("art")).font()
    glyphs = {code: (name, glyph) for name, parts in font.items() for code, glyph in parts.items()}
    include.constant("GLYPH_HEIGHT", GLYPH_SIDE)
    include.constant("LAST_GLYPH", max(glyphs))
    caps = {code: name for code, (name, _) in glyphs.items() if is_key_cap(name)}
    include.constant("KEY_CAPS_END", max(caps) + 1)
    include.constant("KEY_CAP_CODES", len(caps))
    include.constant("FUNCTION_CAP_CODES", sum(map(is_function_cap, caps.values())))
    space = glyphs[ord(" ")]
    ordered = [glyphs.get(code, space) for code in range(ord(" "), max(glyphs) + 1)]
    rows: list[Row] = [(np.packbits(glyph), ascii(name)) for name, glyph in ordered]
    comment = "A byte a row, for each character code from the space on."
    include.table("glyphs", comment, "b", "GLYPH_HEIGHT*(LAST_GLYPH+1-' ')", rows)
    return include


if __name__ == "__main__":
    print(generate())
