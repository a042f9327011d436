"""The marks on the board, and the pieces that slide over it."""

import random

import numpy as np
import pytest

from lpeli.harness import RGB, square_centre
from lpeli.host import Entry, Equipment
from lpeli.reference import START, all_positions, move_odds
from lpeli.reference.internals import squares_of
from support.boards import SLOW_BLUNDER, as_seen, playable
from support.hands import RED, Finger
from support.marks import marked, outlined

SAMPLE = random.Random(2).sample(playable(3), 40)


def contrast(first, second):
    """As WCAG defines it."""
    channels = np.array([RGB[first], RGB[second]]) / 255
    linear = np.where(channels <= 0.04045, channels / 12.92, ((channels + 0.055) / 1.055) ** 2.4)
    darker, lighter = sorted(linear @ [0.2126, 0.7152, 0.0722] + 0.05)
    return lighter / darker


def test_each_pen_of_a_mark_has_a_contrast_of_three():
    """`marked` finds only these pens, each only on its own ground."""
    pieces = ["blue", "bright_blue", "red", "bright_red", "beaten", "panel", "black"]
    assert min(contrast(pen, "wood") for pen in ("black", "frame", "dark_blue", "dark_red")) >= 3
    assert min(contrast("white", piece) for piece in pieces) >= 3


def test_at_rest_the_board_shows_the_last_move_and_nothing_else(game):
    finger = Finger(game.begin(players=2))
    for position in SAMPLE:
        move = position.moves()[len(str(position).strip("0")) % 13]
        if move.moves():
            game.set_position(move, RED)
            game.point(*square_centre(0))
            bare = game.screen.pixels
            game.set_position(position)
            finger.play(move)
            screen, taken = game.screen, move.mover | move.other | move.discs
            left = {*squares_of((position.mover | position.discs) & ~taken)}
            assert marked(screen, "left") == left
            differs = (screen.pixels != bare).any(axis=2)[27:155, 96:224]
            assert differs.sum() == 80 * len(left)


def test_a_hint_is_whole_wherever_the_l_is_until_the_turn_is_over(game):
    game.begin(players=2)
    for position in SAMPLE[:12]:
        game.set_position(position)
        game.press("h", "Return")
        hint = all_positions()[game.word("hinted_move")]
        assert hint in move_odds(position, 5)
        for _ in range(len(position.moves()) // 13):
            screen = game.screen
            assert outlined(screen) == {*squares_of(hint.other)}
            assert marked(screen, "ring") == {*squares_of(position.discs ^ hint.discs)}
            game.press("n")
    game.play(hint)
    assert not outlined(game.screen)


def centre_of(pixels, colour):
    return np.argwhere((pixels[27:155, 96:224] == RGB[colour]).all(axis=2)).mean(axis=0)


@pytest.mark.parametrize("position", SAMPLE[:12], ids=str)
def test_the_computers_pieces_slide_and_leave_no_trail(game, program, position):
    def frames(*equipment):
        game.restore(start)
        game.equip(*equipment)
        game.call("forget_board")
        while game.mode == "computer" or game.word("slider_count"):
            game.wait()
            yield game.word("slider_count"), game.screen

    start = game.begin(level=5, position=position, side=RED).snapshot()
    *_, (_, jumped) = frames()
    game.call("start_history", d0=all_positions().index(position), d1=RED)
    slid = list(frames(Equipment.SLIDING))
    assert slid[-1][1].board == jumped.board
    way = [centre_of(screen.pixels, "red") for count, screen in slid if count == 4]
    assert len({tuple(centre) for centre in way}) >= 5 or np.ptp(way, axis=0).max() < 4
    assert len({screen.pixels.tobytes() for count, screen in slid if count == 4}) >= 7
    game.call("forget_board")
    assert game.screen.picture == slid[-1][1].picture


def test_a_refutation_slides_and_any_input_ends_that(game):
    game.equip(Equipment.SLIDING)
    game.set_word("coach_setting", 1)
    game.begin(level=5, position=START).play(SLOW_BLUNDER)
    game.wait_until(lambda: game.word("slider_count"))
    game.redraw()
    game.press("Del")
    assert game.screen.board == as_seen(START)


def test_each_square_has_words(game):
    def words():
        game.redraw()
        results = [game.enter(Entry.SQUARE_WORDS, d0=square) for square in range(16)]
        strings = (
            [game._string(result[name]) for name in ("a0", "d0", "d1")] for result in results
        )
        return [", ".join(filter(None, some)) for some in strings]

    game.set_word("coach_setting", 1)
    finger = Finger(game.begin(players=2, position=START))
    finger.tap(3)
    assert words()[:8] == [
        *("disc", "blue L", "blue L, holds the draw", "empty, chosen"),
        *("empty", "red L", "blue L", "empty, holds the draw"),
    ]
    game.press("h", "Return")
    hint = all_positions()[game.word("hinted_move")]
    assert [s for s, said in enumerate(words()) if "hint for the L" in said] == [
        *squares_of(hint.other)
    ]
