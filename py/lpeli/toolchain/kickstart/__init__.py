"""Whole programs under vamos, on a model of Kickstart 1.2."""

from ._amiga import ACTIVEWINDOW, MOUSEBUTTONS, MOUSEMOVE, Amiga
from ._dialogue import dialogue
from ._disk import Disk
from ._exec import CTRL_C
from ._vamos import Run, run_program

__all__ = [
    "ACTIVEWINDOW",
    "CTRL_C",
    "MOUSEBUTTONS",
    "MOUSEMOVE",
    "Amiga",
    "Disk",
    "Run",
    "dialogue",
    "run_program",
]
