"""The page shows what the 68000 code does, whatever the device."""

from itertools import pairwise

import pytest

from lpeli.harness import ART, random_events
from lpeli.pipeline import read_lessons
from lpeli.reference import START, move_odds, value_of
from support.hands import Finger, Keyboard, path_of
from support.saves import read
from support.web import DESKTOP, HOLD_GAMEPAD, SIDEWAYS, UPRIGHT


@pytest.mark.parametrize(
    ("device", "seed", "count"), [(DESKTOP, 1, 1400), (SIDEWAYS, 3, 300), (UPRIGHT, 4, 300)]
)
def test_each_seeded_event_gives_the_harnesss_picture(twin, device, seed, count):
    game = twin(device)
    game.press("Esc")
    boards = {game.position for _ in random_events(game, seed, count)}
    assert game.compared > count and len(boards) > 3


def play_a_game(hand):
    """Perfectly against level 1. Returns the positions as the page has told them."""
    game, told = hand.game, []
    hand.choose("New game")
    while game.mode in ("person", "computer"):
        if game.mode == "computer":
            game.await_reply()
        else:
            told.append(game.tab.position)
            hand.play(max(move_odds(told[-1], 5)))
    return told


def check_the_game(game, told):
    save = read(game.tab.stored)
    positions = save.game.record.positions
    assert positions[0] in (START, START.swapped()) and len(told) > 1
    assert all(b in a.moves() for a, b in pairwise(positions))
    assert list(positions[save.game.record.red_starts :: 2]) == told
    assert value_of(positions[-1]).plies == 0 and save.scores == (1, 0)
    assert "YOU WIN" in game.tab.said("#prompt")


def test_a_whole_game_by_keyboard_without_f_keys(twin):
    game = twin(DESKTOP)
    check_the_game(game, play_a_game(Keyboard(game)))


@pytest.mark.parametrize("device", [UPRIGHT, SIDEWAYS], ids=["upright", "sideways"])
def test_a_lesson_a_puzzle_and_a_game_with_one_finger(twin, device):
    game, lesson = twin(device), read_lessons(ART)[0]
    finger = Finger(game)
    finger.choose("Next lesson")
    finger.go_to(5)
    for _ in lesson.before:
        finger.select()
    finger.drag(*path_of(lesson.solutions()[0].other))
    assert "WELL DONE" in game.tab.said("#prompt")

    finger.button("Menu")
    finger.choose("Win in 1")
    finger.play(max(move_odds(game.tab.position, 5)))
    assert "SOLVED" in game.tab.said("#prompt")

    finger.button("Menu")
    check_the_game(game, play_a_game(finger))
    assert read(game.tab.stored).lessons == {lesson.id}
    assert game.tab.page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_a_phone_shows_every_button_and_can_be_turned(visitor, url):
    page = visitor(UPRIGHT)(f"{url}#bad").page
    for words in ("Games", "Type a code", "Z", "Back", "Back", "New game"):
        for size in ({"viewport": {"width": 640, "height": 300}}, UPRIGHT):
            page.set_viewport_size(size["viewport"])
            for element in page.locator("button:visible, canvas").all():
                box = element.bounding_box()
                assert min(box["width"], box["height"]) >= 44
                assert 0 <= box["x"] <= size["viewport"]["width"] - box["width"] + 0.1
                assert 0 <= box["y"] <= size["viewport"]["height"] - box["height"] + 0.1
        page.get_by_role("button", name=words, exact=True).tap()
    page.wait_for_selector("canvas[height='428']")
    page.set_viewport_size(SIDEWAYS["viewport"])
    page.wait_for_selector("canvas[height='200']")


def test_big_buttons_come_with_a_touch_and_go_with_a_click(tab):
    canvas = tab.page.locator("canvas")
    for kind, is_shown in (("touch", True), ("mouse", False)):
        canvas.dispatch_event("pointerup", {"pointerType": kind})
        assert tab.page.is_visible("#big-buttons") == is_shown


def test_a_gamepad_is_polled_and_its_prompts_name_no_key(tab):
    def hold(*buttons, axes=(0, 0)):
        for state in ([buttons, axes], [[], [0.2, -0.2]]):
            tab.page.evaluate(HOLD_GAMEPAD, state)
            tab.page.clock.run_for(20)
        return tab.said("#prompt")

    hold()
    tab.page.evaluate("dispatchEvent(new Event('gamepadconnected'))")
    assert hold(axes=(0, 0.9)).startswith("Puzzles")
    assert hold(5).startswith("Games") and "fire selects" in tab.said("#prompt")
    assert hold(3).startswith("Your record")
    assert hold(9).startswith("Games")
    hold(5), hold(5), hold(0)
    assert tab.page.is_visible("#left")
    hold(0)
    assert not tab.page.is_visible("#left")


def test_the_browser_keeps_its_own_keys(tab):
    tab.page.evaluate(
        "taken = []; addEventListener('keydown', e => e.defaultPrevented && taken.push(e.key))"
    )
    before = tab.screen.picture
    tab.press(*(f"F{n}" for n in (1, 2, 3, 4, 6, 10)), "Control+f", "Alt+ArrowUp", "Meta+n", "x")
    assert tab.screen.picture == before
    assert tab.screen.lines("menu_rows")[:2] == ["[Esc] Play", "New game"]
    tab.press("Down", "M", "Tab")
    assert tab.page.evaluate("taken") == ["ArrowDown", "M"] and tab.said("#position")
    tab.press("Return")
    assert tab.page.is_visible("#share")
    tab.press("Esc")
    assert tab.said("#position") and not tab.page.is_visible("#share")
