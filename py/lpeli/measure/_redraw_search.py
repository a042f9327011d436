"""The search for the game's slowest redraws."""

import random
import re
from collections.abc import Iterator
from itertools import chain

from lpeli.harness import ART, Game, random_events
from lpeli.host import Link
from lpeli.pipeline import read_lessons
from lpeli.reference import STYLES
from lpeli.reference.internals import KEPT_GAMES, winning_forms
from lpeli.toolchain import Program

_EVENTS = 5000
_WINS = 150
_LOOKS = 40


def _busiest_events(game: Game, seed: int) -> Iterator[None]:
    """Win, then leave the win: banner, scores, coach and most squares all change at once."""
    rng, call = random.Random(seed), game.machine.call
    for form in rng.sample(winning_forms(1).tolist(), _WINS):
        level = rng.choice(["1", "practice"])
        game.load_save(re.sub(rb"\nlevel .*", f"\nlevel {level}".encode(), game.save_text()))
        game.press("F1")
        call("start_history", d0=8 * form + rng.randrange(8), d1=0)
        call("play_on")
        game.redraw()
        move = call("choose_hint", d0=call("current_position").word("d0")).word("d0")
        game.cycles = call("demonstrate_hint").cycles + call("commit_move", d0=move).cycles
        yield
        for key in ("Del", "f", "v", "Left", "Right", "v"):
            game.press(key)
            yield
        for _ in range(4 + rng.randrange(16)):  # until select is heeded
            game.wait(30)
            yield
        game.press("Return")
        yield


def _looking_events(game: Game, seed: int) -> Iterator[None]:
    """Open a kept game or a link, and take it over or leave it as chance has it."""
    for number in range(_LOOKS):
        if number % 2:
            game.machine.call("go_to_kept_game", d0=number % KEPT_GAMES)
        else:
            game.open_link(game.link(Link.POSITION)[0] or "P0", for_two=number % 4 == 0)
        game.redraw()
        game.cycles = 0
        for key in ("Return", "n", "Space"):
            game.press(key)
            yield
        yield from random_events(game, seed + number, _EVENTS // 125)


def _learning_events(game: Game, seed: int) -> Iterator[None]:
    """Each page that chance is slow to find, and then chance."""
    openings = [("go_to_lesson", index) for index in range(len(read_lessons(ART)))]
    openings += [("go_to_setup", 0), ("open_code_entry", 0), ("open_number_entry", 0)] * 2
    for routine, row in openings:
        game.machine.call(routine, d0=row)
        game.redraw()
        game.cycles = 0
        for character in "1Z" * 70 if game.page == "entry" else "":
            game.type(character)
            yield
        yield from random_events(game, seed + row, _EVENTS // 25)


def _words_on_show(game: Game) -> list[bytes]:
    """When one of these changes, all the words do."""
    return [
        game.machine.read(name, 2)
        for name in ("shown_page", "activity", "menu", "graph_number", "language_setting")
    ]


def searched_games(program: Program) -> Iterator[Game]:
    """A game just after each event of the search."""
    for seed in range(4):
        game = Game(program, seed)
        language, style = ("English", "Finnish")[seed % 2], STYLES[1 + seed % 2]
        settings = f"language {language}\nplayers {1 + seed // 2}\nstyle {style}"
        coach = "off" if seed == 0 else "on"
        game.load_save(f"L-peli-save 1\n{settings}\ncoach {coach}\nend".encode())
        game.cycles = 0
        busiest, learning = _busiest_events(game, seed), _learning_events(game, seed)
        chance, looking = random_events(game, seed, _EVENTS), _looking_events(game, seed)
        for _ in chain(busiest, learning, chance, looking):
            yield game
            if game.let_it_choose():  # as a host does, straight after the redraw
                yield game


def redraw_cycles(program: Program) -> tuple[int, int]:
    """The most cycles for an event and its redraw: within a screen, and for a whole new one."""
    worst, shown = {False: 0, True: 0}, None
    for game in searched_games(program):
        game.redraw()
        screen = _words_on_show(game)
        worst[screen != shown] = max(worst[screen != shown], game.cycles)
        shown, game.cycles = screen, 0
    return worst[False], worst[True]
