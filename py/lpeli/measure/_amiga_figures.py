"""What a whole emulated A500 shows: the game's latency, and how soon a test gets to run."""

import shutil
import sys
import time
from collections.abc import Iterator

import numpy as np

from lpeli.toolchain import Emulator, Program, ToolError

from ._figures import Figure

_WATCHED = 30  # frames


def _outlines(amiga: Emulator) -> bytes:
    """Where the picture's colour changes, which blinking leaves as it is."""
    pixels = np.array(amiga.screenshot())
    return bytes((pixels[:, 1:] != pixels[:, :-1]).any(axis=2).tobytes())


def _frames_to_show(amiga: Emulator, key: str) -> int:
    """Until the picture is finished, counting the frame that gets the key as 1."""
    before, pictures = _outlines(amiga), []
    amiga.hold_keys(key, frames=1)
    amiga.hold_keys(frames=0)
    for _ in range(_WATCHED):
        amiga.run(1)
        pictures.append(_outlines(amiga))
    finished = pictures.index(pictures[-1])
    if pictures[-1] == before or pictures[finished:] != pictures[-1:] * (_WATCHED - finished):
        raise ToolError(f"{key} has not led to a new picture that stays")
    return finished + 1


def latency_figures(program: Program) -> Iterator[Figure]:
    """The same on every host."""
    with Emulator(program) as amiga:
        amiga.wait(3)
        amiga.press("F4", "F1")  # two players, so that nothing moves by itself
        amiga.wait(2)
        steps = [_frames_to_show(amiga, "n") for _ in range(10)]
        pages = [_frames_to_show(amiga, "Esc") for _ in range(10)]
    yield Figure("A key to a step on an A500's screen, worst of 10 (frames)", max(steps))
    yield Figure("A key to a new page on an A500's screen, worst of 10 (frames)", max(pages))


def amiga_figures(program: Program) -> Iterator[Figure]:
    if not shutil.which("fs-uae"):
        print("The whole Amiga is not measured: that needs FS-UAE.", file=sys.stderr)
        return
    yield from latency_figures(program)
    start = time.perf_counter()
    with Emulator(program):
        yield Figure(
            "A whole A500 to the game's first instruction (s)", time.perf_counter() - start, 2
        )
