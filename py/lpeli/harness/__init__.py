"""The 68000 game and engine, driven from Python with no emulator."""

from ._animation import film_demo, film_record
from ._engine import ask, start_machine
from ._game import JOYSTICK, KEYS, PLANE_BYTES, PLANES, Game, constants
from ._monkey import random_events

__all__ = [
    "JOYSTICK",
    "KEYS",
    "PLANES",
    "PLANE_BYTES",
    "Game",
    "ask",
    "constants",
    "film_demo",
    "film_record",
    "random_events",
    "start_machine",
]
