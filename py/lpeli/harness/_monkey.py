"""Seeded random input for the 68000 game."""

import random
from collections.abc import Iterator

from lpeli.host import HEIGHT, JOYSTICK, KEYS, WIDTH
from lpeli.pipeline import SQUARE_SIDE

from ._game import Game
from ._screen import ART

_COMMON_KEYS = ["Up", "Down", "Left", "Right", "Return", "r", "n", "b", "Space"]
_RARE_KEYS = [key for key in KEYS if key not in ("F10", *_COMMON_KEYS)]


def random_events(game: Game, seed: int, count: int) -> Iterator[None]:
    """Give the game one event at each step: mostly ones that get a move made."""
    rng = random.Random(seed)
    board_x, board_y = ART.layout["board_corner"]
    for _ in range(count):
        x, y = board_x + rng.randrange(4 * SQUARE_SIDE), board_y + rng.randrange(4 * SQUARE_SIDE)
        if rng.random() < 0.06:
            x, y = rng.randrange(-8, WIDTH + 8), rng.randrange(-8, HEIGHT + 60)
        draw = rng.random()
        if draw < 0.06 and game.page != "board":
            game.press("Esc")
        elif draw < 0.30:
            game.press(rng.choice(_COMMON_KEYS))
        elif draw < 0.33:
            game.press(rng.choice(_RARE_KEYS))
        elif draw < 0.38:
            game.point(x, y)
        elif draw < 0.42:
            rng.choice([game.mouse_down, game.mouse_up])(x, y)
        elif draw < 0.52:
            game.click(x, y, rng.choice(["left", "left", "right"]))
        elif draw < 0.58:
            game.hold(*rng.sample(list(JOYSTICK), rng.choice([0, 0, 1, 1, 1, 2])))
        else:
            game.wait()
        yield
