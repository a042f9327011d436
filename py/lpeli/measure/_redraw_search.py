"""The search for the game's slowest redraws."""

import random
from collections.abc import Iterator

from lpeli.harness import Game, random_events
from lpeli.reference import LEVELS, STYLES, Position, Record, move_odds
from lpeli.reference.internals import position_at, winning_forms
from lpeli.toolchain import Program

_EVENTS = 5000
_WINS = 150


def _saved_before_a_win(settings: str, puzzle: int, is_practice: bool, rng: random.Random) -> bytes:
    """A game or a puzzle whose winning move has been undone."""
    start: Position = position_at(8 * winning_forms(1)[puzzle // 8] + puzzle % 8)
    code = Record((start, rng.choice(sorted(move_odds(start, LEVELS[-1]))))).code
    practice = f"level practice\nprogress win1 0 6000 5000\npuzzle win1 {puzzle}\n" * is_practice
    return f"L-peli-save 1\n{settings}\ngame {code}\nply 0\n{practice}end".encode()


def _busiest_events(game: Game, settings: str, seed: int) -> Iterator[None]:
    """Win, then leave the win: banner, scores, coach and most squares all change at once."""
    rng = random.Random(seed)
    for puzzle in rng.sample(range(8 * len(winning_forms(1))), _WINS):
        game.load_save(_saved_before_a_win(settings, puzzle, rng.random() < 0.5, rng))
        game.cycles = 0
        yield
        for key in ("Esc", "f", "Del", "f", "v", "Left", "Right", "v", "Return"):
            game.press(key)
            yield


def _screen_on_show(game: Game) -> list[bytes]:
    """When one of these changes, all the words do."""
    return [
        game.machine.read(name, 2) for name in ("page", "menu", "rules_page", "language_setting")
    ]


def redraw_cycles(program: Program) -> tuple[int, int]:
    """The most cycles for an event and its redraw: within a screen, and for a whole new one."""
    worst = {False: 0, True: 0}
    for seed in range(4):
        game, shown = Game(program, seed), None
        language, style = ("English", "Finnish")[seed % 2], STYLES[1 + seed % 2]
        settings = f"language {language}\nplayers {1 + seed // 2}\ncoach on\nstyle {style}"
        for events in (_busiest_events(game, settings, seed), random_events(game, seed, _EVENTS)):
            for _ in events:
                game.redraw()
                screen = _screen_on_show(game)
                worst[screen != shown] = max(worst[screen != shown], game.cycles)
                shown, game.cycles = screen, 0
    return worst[False], worst[True]
