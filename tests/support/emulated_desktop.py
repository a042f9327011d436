"""The AROS desktop in an emulated Amiga."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from lpeli.harness import ART
from support.emulated_player import steer_pointer

PENS = [(153, 153, 153), (0, 0, 0), (238, 238, 238), (102, 136, 187)]
POINTER = [(238, 0, 0), (221, 0, 0)]


def find_icon(amiga, name):
    """Where one of our icons is, if shown. A screenshot has every other pixel of this screen."""
    picture = ART.sheet("icons.txt", ".123")[name][:-1]  # the label may cover the last row
    pixels = np.array(amiga.screenshot())
    pens = sum(pen * (pixels == rgb).all(axis=2) for pen, rgb in enumerate(PENS))
    for half in (picture[:, 0::2], picture[:, 1::2]):
        height, width = half.shape
        middles = (sliding_window_view(pens, width, axis=1) == half[height // 2]).all(axis=2)
        for y, x in np.argwhere(middles):
            if np.array_equal(pens[y - height // 2 :, x:][:height, :width], half):
                return x + width // 2, y
    return None


def await_icon(amiga, name):
    def look():
        amiga.run(25)  # searching every frame would be slow
        return find_icon(amiga, name)

    return amiga.run_until(look, 120)  # AROS is slow to read a drawer


def open_icon(amiga, name):
    steer_pointer(amiga, await_icon(amiga, name), POINTER)
    amiga.click()
    amiga.click()
    amiga.move_mouse(0, 30)  # off whatever appears there
