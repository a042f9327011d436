"""How many inputs a move takes, counted on the 68000 game."""

from collections.abc import Iterable, Iterator
from statistics import fmean

from lpeli.harness import Game
from lpeli.reference import Position
from lpeli.reference.internals import number_of
from lpeli.toolchain import Program


def _stops(game: Game) -> Iterator[int]:
    """Be at each stop of the steps in turn, and give the fewest steps that reach it."""
    machine = game.machine
    start = machine.address_of("variables")
    size = machine.address_of("variables_end") - start
    before = machine.read(start, size)
    shortest: dict[bytes, tuple[int, bytes]] = {}

    def stop() -> bytes:
        return machine.read("cursor", 2) + machine.read("carried", 1)

    first = stop()
    for key in ("n", "b"):
        machine.write(start, before)
        visited: list[bytes] = []
        game.press(key)
        while stop() not in visited:
            visited.append(stop())
            found = (len(visited) * (stop() != first), machine.read(start, size))
            shortest[stop()] = min(shortest.get(stop(), found), found)
            game.press(key)
    for steps, state in shortest.values():
        machine.write(start, state)
        yield steps


def _is_on_a_disc(game: Game) -> bool:
    return game.machine.read("cursor", 2)[1] in game.machine.read("discs", 2)


def _counts(game: Game) -> Iterator[tuple[int, int]]:
    """For each move. Space puts down and ends; fire needs an empty square after that."""
    for to_place in _stops(game):
        game.press("Return")
        to_empty_squares = []
        for to_disc in _stops(game):
            so_far = to_place + 1 + to_disc + 1
            if not _is_on_a_disc(game):
                to_empty_squares.append(so_far)
                continue
            game.press("Return")
            for to_square in _stops(game):
                if not _is_on_a_disc(game):
                    yield so_far + to_square + 1, so_far + to_square + 2
        yield to_place + 1, min(to_empty_squares)


def inputs_a_move(program: Program, positions: Iterable[Position]) -> tuple[float, float]:
    """The mean over all their moves, by keyboard and by joystick.

    It uses steps, selects and Space alone, so the shortest input is at most this.
    """
    game, counts = Game(program), []
    game.press("F4", "F1")
    for position in filter(Position.moves, positions):
        game.machine.call("start_history", d0=number_of(position), d1=0)
        game.machine.call("play_on")
        own = list(_counts(game))
        assert len(own) == len(position.moves())
        counts += own
    return fmean(keys for keys, _ in counts), fmean(pushes for _, pushes in counts)
