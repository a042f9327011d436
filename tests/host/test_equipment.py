"""Hosts that lack keys, and those that give the screen as text."""

import re

import pytest

from lpeli.harness import ART, random_events
from lpeli.host import Entry, Equipment
from support.hands import Finger

LACKING = r"\[|(?i:click|button down|return|fire|napsau|nappi\b|välilyönti|hiiri|mouse|nuolet)"


def test_key_caps_come_and_go_with_the_keys(game):
    for equipment, rows in (
        ([], ["[Esc] Play", "[F3] Level 1"]),
        ([Equipment.NO_FUNCTION_KEYS], ["[Esc] Play", "Level 1"]),
        ([Equipment.NO_KEYBOARD], ["Play", "Level 1"]),
        ([], ["[Esc] Play", "[F3] Level 1"]),
    ):
        game.equip(*equipment)
        assert game.screen.lines("menu_rows")[1:3] == rows


def lines_as_text(game):
    names = {code: name for name, codes in ART.font().items() for code in [*codes][:1]}
    game.redraw()
    count = sum(field.get("count", 1) for field in ART.fields(game.page).values())
    for index in range(count):
        result = game.enter(Entry.FIELD, d0=index)
        codes = game.machine.read(result["a0"], result.word("d0"))
        yield " ".join("".join(names.get(c, "") for c in codes).split()), bool(result.word("d1"))


@pytest.mark.parametrize("language", [0, 1])
def test_a_finger_is_told_of_no_key_or_mouse(game, language):
    game.equip(*Equipment)
    Finger(game).choose("Controls")
    game.enter(Entry.LANGUAGE, d0=language)
    seen = {text for text, _ in lines_as_text(game)}
    for opening in ("go_to_new_game", "go_to_setup", "go_to_next_lesson", "open_code_entry"):
        game.call(opening)
        for _ in random_events(game, language, 120):
            game.equip(*Equipment)
            game.call("use_mouse")
            seen |= {text for text, _ in lines_as_text(game)}
    assert len(seen) > 90 and not [text for text in seen if re.search(LACKING, text)]


def test_the_fields_and_the_pieces_are_those_of_the_picture(game):
    game.press("F1")
    boards = set()
    for step, _ in enumerate(random_events(game, 5, 600)):
        if step % 10 or game.mode == "review":  # whose graph is no text
            continue
        screen = game.screen
        shown = [(text, is_lit) for _, text, is_lit in screen.words(game.page)]
        assert sorted(line for line in lines_as_text(game) if line[0]) == sorted(shown)
        if game.page == "board" and game.byte("carried_fits") and game.word("phase") < 2:
            result = game.enter(Entry.PIECES)
            masks = {"B": result["d0"] >> 16, "R": result["d0"], "o": result["d1"] >> 16}
            board = "".join(next((p for p in masks if masks[p] >> s & 1), ".") for s in range(16))
            assert re.fullmatch(screen.board.replace(".", r"\.").replace("x", "[BR]"), board)
            boards.add(board)
    assert len(boards) > 10


def test_blinking_rests_until_the_next_step(game):
    game.begin(players=2).enter(Entry.REST)
    assert game.ticks_to_wait == 0
    game.press("n")
    assert game.ticks_to_wait == 120
