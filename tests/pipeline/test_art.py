"""Mistakes in the editable sources stop the build with their cause."""

import pytest

from lpeli.pipeline import build
from lpeli.toolchain import ToolError


@pytest.mark.parametrize(
    ("file", "old", "new", "cause"),
    [
        ("texts.toml", '"[H] Vihje"', '"[H] Vihjeitä"', "hint_button in Finnish needs 11"),
        ("texts.toml", ', "[H] Vihje"', "", "hint_button needs a text in each"),
        ("texts.toml", '"[H] Vihje"', '""', "hint_button in Finnish is missing"),
        ("texts.toml", '"SINÄ"', '"SINÄ ITSE"', "name_to_move in Finnish needs 11"),
        ("texts.toml", '"SINÄ"', '"SIÑÄ"', "has Ñ, which font.txt lacks"),
        ("texts.toml", "hint_prompt =", "other_prompt =", "TEXT_HINT_PROMPT"),
        ("texts.toml", "[names]", "[names", "texts.toml: .* line"),
        ("squares.txt", "lwww", "lwwZ", "squares.txt: empty must be a rectangle"),
        ("screens.toml", "x = 96", "x = 97", "multiples of 16"),
        ("screens.toml", '"gold"', '"tin"', "no pen named tin"),
    ],
)
def test_mistakes(checkout, file, old, new, cause):
    source = checkout / "gen/art" / file
    source.write_text(source.read_text("utf-8").replace(old, new, 1), "utf-8")
    with pytest.raises(ToolError, match=cause):
        build(checkout / "build", checkout)
