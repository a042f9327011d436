"""Animated GIFs of what the 68000 game draws."""

from pathlib import Path

from PIL import Image, ImageOps

from lpeli.pipeline import load, scratch_build
from lpeli.reference import Record

from ._game import Game

_BORDER = 8
_SCALE = 2
_PLY_TIME = 1200  # milliseconds
_DEMO_SEED = 10  # a short game


class Film:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._frames: list[Image.Image] = []
        self._milliseconds: list[int] = []

    def shoot(self, milliseconds: int) -> None:
        picture = self._game.picture()
        picture = ImageOps.expand(picture, _BORDER, tuple(picture.tobytes()[:3]))
        picture = picture.convert("P", palette=Image.Palette.ADAPTIVE)  # a third of the memory
        self._frames.append(ImageOps.scale(picture, _SCALE, Image.Resampling.NEAREST))
        self._milliseconds.append(milliseconds)

    def run_to_next_timer(self) -> None:
        self.shoot(self._game.call("ticks_to_wait") * 1000 // 300)
        self._game.wait()

    def save(self, path: Path) -> None:
        first, *rest = self._frames
        first.save(
            path, "GIF", save_all=True, append_images=rest, duration=self._milliseconds, loop=0
        )


def film_record(record: Record, path: Path) -> None:
    """The game's own review of a record, a frame for each ply."""
    with scratch_build() as executable:
        game = Game(load(executable))
    game.set_word("players", 2)
    game.call("load_code", a0=game.machine.allocate(record.code.encode() + b"\0"))
    game.call("review_loaded_game")
    film = Film(game)
    for ply in range(len(record.positions)):
        game.call("review_ply", d0=ply)
        film.shoot(_PLY_TIME if ply < len(record.positions) - 1 else 3 * _PLY_TIME)
    film.save(path)


def film_demo(path: Path) -> None:
    """One game of the computer against itself."""
    with scratch_build() as executable:
        game = Game(load(executable), _DEMO_SEED)
    game.press("F3", "F4", "F4", "F1")
    film = Film(game)
    while not game.word("scores", 0) + game.word("scores", 1):
        film.run_to_next_timer()
    for _ in range(6):
        film.run_to_next_timer()
    film.save(path)
