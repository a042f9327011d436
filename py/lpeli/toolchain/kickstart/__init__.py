"""Programs and routines under vamos, on a model of Kickstart."""

from ._amiga import ACTIVEWINDOW, MOUSEBUTTONS, MOUSEMOVE, Amiga
from ._dialogue import dialogue
from ._disk import Disk
from ._exec import CTRL_C
from ._running import Machine, Run, run_program

__all__ = [
    "ACTIVEWINDOW",
    "CTRL_C",
    "MOUSEBUTTONS",
    "MOUSEMOVE",
    "Amiga",
    "Disk",
    "Machine",
    "Run",
    "dialogue",
    "run_program",
]
