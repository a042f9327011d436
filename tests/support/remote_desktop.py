"""The AROS desktop in an emulated Amiga."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from lpeli.harness import ART
from support.remote_player import steer_pointer

PENS = [(153, 153, 153), (0, 0, 0), (238, 238, 238), (102, 136, 187)]
POINTER = [(238, 0, 0), (221, 0, 0)]
TRIES, OPENING_TIME = 5, 20


def find_icon(amiga, name):
    """Where one of our icons is, if shown. A screenshot has every other pixel of this screen."""
    picture = ART.sheet("icons.txt", ".123")[name][:-1]  # the label may cover the last row
    pixels = np.array(amiga.frame())
    pens = sum(pen * (pixels == rgb).all(axis=2) for pen, rgb in enumerate(PENS))
    for half in (picture[:, 0::2], picture[:, 1::2]):
        height, width = half.shape
        middles = (sliding_window_view(pens, width, axis=1) == half[height // 2]).all(axis=2)
        for y, x in np.argwhere(middles):
            if np.array_equal(pens[y - height // 2 :, x:][:height, :width], half):
                return x + width // 2, y
    return None


def await_icon(amiga, name):
    return amiga.wait(lambda: find_icon(amiga, name), f"{name} icon")


def open_icon(amiga, place, opened):
    """Double-click until `opened` gives something true, and return that. Starts and ends in warp.

    The clicks are timed by the host, so a busy one can run them together or too far apart.
    """
    for _ in range(TRIES):
        amiga.toggle_warp()
        steer_pointer(amiga, place, POINTER)
        amiga.double_click()
        amiga.frame()
        amiga.move_mouse(0, 30)  # off whatever appears there
        amiga.toggle_warp()
        if found := amiga.watch(opened, OPENING_TIME):
            return found
    raise AssertionError(f"the icon at {place} did not open; see {amiga.folder}")
