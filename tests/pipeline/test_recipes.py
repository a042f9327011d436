"""The recipes of docs/architecture.md, followed in a copy."""

import re
import textwrap
from pathlib import Path

import pytest

from lpeli.harness import field_centre
from lpeli.pipeline import SOURCES, build, load
from lpeli.toolchain import ToolError
from support.hands import Joystick, Keyboard, Mouse, Table

MANUAL = (SOURCES / "docs/architecture.md").read_text("utf-8")
OLD_SAVE = (Path(__file__).parents[1] / "fixtures/puzzle-v1.save").read_bytes()


def example(first_line):
    return textwrap.dedent(re.search(rf"(?m)^    {re.escape(first_line)}\n(    .*\n)*", MANUAL)[0])


def edit(path, old, new):
    assert old in path.read_text("utf-8")
    path.write_text(path.read_text("utf-8").replace(old, new, 1), "utf-8")


def add_setting(checkout, block):
    with (checkout / "gen/art/settings.toml").open("a", encoding="utf-8") as file:
        file.write(f"\n{block}")


def add_page(checkout):
    edit(checkout / "gen/art/menus.toml", "[main.rules]", example("[main.more]") + "\n[main.rules]")
    with (checkout / "gen/art/menus.toml").open("a") as file:
        file.write("\n[options]\n")
    edit(checkout / "gen/art/settings.toml", 'below = "coach"', 'below = "options"')


def test_a_page_and_a_setting(checkout, program):
    add_page(checkout)
    add_setting(checkout, example("[blink]"))
    changed = load(build(checkout / "build", checkout))
    for device in (Keyboard, Mouse, Joystick):
        game = Table(changed)
        hand = device(game)
        game.load_save(OLD_SAVE)
        hand.choose("More")
        hand.choose("Blink")
        rows = ["Sound On", "Blink Off", "Language English", "[Esc] Back"]
        assert game.screen.lines("menu_rows") == rows + [""] * 10
        game.click(*field_centre("menu_rows", 7))
        game.press("Up", "Up")
        assert game.screen.lit_row("menu_rows") == 3
        hand.choose("Back")
        assert game.screen.text("menu_rows", game.screen.lit_row("menu_rows")) == "More"
    game.press("Return", "Esc", "Return", "F3")
    assert game.screen.text("menu_rows", game.screen.lit_row("menu_rows")) == "[F3] Level 1"

    saved = game.save_text()
    assert saved.startswith(b"L-peli-save 2\n") and b"\nblink off\n" in saved
    assert b"\npuzzle win2 108\n" in saved
    game = Table(changed)
    assert (game.restore_text(saved), game.word("blink_setting")) == (None, 0)
    assert game.save_text() == saved
    assert "newer version" in Table(program).restore_text(saved)


def test_a_fifteenth_row_fails_the_build(checkout):
    add_setting(checkout, example("[blink]"))
    with pytest.raises(ToolError, match="page main has 15 rows, but 14 fit"):
        build(checkout / "build", checkout)
    edit(checkout / "gen/art/screens.toml", "count = 14", "count = 15")
    with pytest.raises(ToolError, match=r"line 15 of menu_rows runs .* out of its box"):
        build(checkout / "build", checkout)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("[blink]", "[game]", "already has a line called game"),
        ("[blink]", "[end]", "already has a line called end"),
        ("[blink]", "[quit]", "already has a row called quit"),
        ("[blink]", '["my blink"]', "must be named with"),
        ("values.off", 'values."not on"', "must name its values"),
        ("values.off", "values.ON", "differ only in letter case"),
        ('default = "on"', 'default = "yes"', "yes, which is not a value"),
        ('default = "on"', "default = 1", "default must be in quotes"),
        ('default = "on"', "", "must have exactly these"),
        ('below = "sound"', 'below = "blink"', "blink is below blink"),
        ('below = "sound"', 'below = "sund"', "blink is below sund"),
    ],
)
def test_a_setting_that_would_spoil_a_save_or_the_menu(checkout, old, new, cause):
    add_page(checkout)
    assert old in example("[blink]")
    add_setting(checkout, example("[blink]").replace(old, new))
    with pytest.raises(ToolError, match=cause):
        build(checkout / "build", checkout)
