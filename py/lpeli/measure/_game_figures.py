"""The search for the game's slowest redraws."""

import random
from collections.abc import Iterator

from lpeli.harness import Game, random_events
from lpeli.reference.internals import winning_forms
from lpeli.toolchain import Program

_EVENTS = 5000
_WINS = 150
_PRACTICE = 5


def _busiest_events(game: Game, seed: int) -> Iterator[None]:
    """Win, then leave the win: banner, scores, coach and most squares all change at once."""
    rng = random.Random(seed)
    for form in rng.sample(winning_forms(1).tolist(), _WINS):
        game.set_word("level_setting", rng.choice([0, _PRACTICE]))
        game.press("F1")
        game.call("start_history", d0=8 * form + rng.randrange(8), d1=0)
        game.call("begin_turn")
        game.redraw()
        game.cycles = 0
        game.call("demonstrate_best_move")
        game.call("play_move", d0=game.word("shown_move"))
        yield
        for key in ("Del", "f", "v", "Left", "Right", "v", "Return"):
            game.press(key)
            yield


def redraw_cycles(program: Program) -> tuple[int, int]:
    """The most cycles for an event and its redraw: within a screen, and for a whole new one."""
    worst = {False: 0, True: 0}
    for seed in range(4):
        game = Game(program, seed)
        game.set_word("language", seed % 2)
        game.set_word("players", 1 + seed // 2)
        game.set_word("coach_on", 1)
        game.set_word("red_style", 1 + seed % 2)
        shown = None
        for events in (_busiest_events(game, seed), random_events(game, seed, _EVENTS)):
            for _ in events:
                game.redraw()
                screen = [game.word(name) for name in ("page", "rules_page", "language")]
                worst[screen != shown] = max(worst[screen != shown], game.cycles)
                shown, game.cycles = screen, 0
    return worst[False], worst[True]
