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
        ("screens.toml", "x = 96", "x = 97", "multiples of 8"),
        ("screens.toml", "y = 22,", "y = 15,", "line 1 of blue_score runs .* into another field"),
        ("texts.toml", "rules_2 =", "# rules_2 =", "rules_page_texts has the wrong size"),
        ("sounds.toml", "1320, 25, 40", "1320, 25, 128", "each note of turn needs"),
        ("sounds.toml", "1320, 25, 40", "1320, 9000, 40", "notes: 72058 does not fit"),
        ("sounds.toml", "1320, 25, 40", "1320, 4000, 40", "SAMPLE_BYTES<"),
        ("settings.toml", 'default = "off"', 'default = "on"', "version 1 need coach"),
        ("settings.toml", 'values.5 = ["5", "5"]', "", "version 1 need level"),
        ("settings.toml", "values.win2", 'values.x = ["x", "x"]\nvalues.win2', "puzzles must be"),
        ("settings.toml", '"Sound"', '"Sound effects and all the rest"', "sound_row in English"),
        ("settings.toml", "values.2 =", 'values.0 = ["0", "0"]\nvalues.2 =', "level must be"),
        ("texts.toml", 'field = "prompt"', 'field = "promt"', r"\[prompts\] needs a field"),
        ("texts.toml", 'field = "prompt"', "", r"\[prompts\] needs a field"),
        ("menus.toml", 'runs = "open_rules"', 'opens = "main"', "rules opens main"),
        ("menus.toml", "[games.save]", "[other.save]", "no row opens the page other"),
        ("menus.toml", '"open_rules"', '"open_rulez"', "open_rulez"),
        ("screens.toml", '"gold"', '"tin"', "no pen named tin"),
    ],
)
def test_mistakes(checkout, file, old, new, cause):
    source = checkout / "gen/art" / file
    source.write_text(source.read_text("utf-8").replace(old, new, 1), "utf-8")
    with pytest.raises(ToolError, match=cause):
        build(checkout / "build", checkout)
