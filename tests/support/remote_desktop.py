"""The AROS desktop in an emulated Amiga."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from lpeli.harness import ART
from support.remote_player import steer_pointer

PENS = [(153, 153, 153), (0, 0, 0), (238, 238, 238), (102, 136, 187)]
POINTER = [(238, 0, 0), (221, 0, 0)]


def find_icon(amiga, name):
    """Wait for one of our icons. A screenshot has every other pixel of a high-resolution screen."""
    picture = ART.sheet("icons.txt", ".123")[name][:-1]  # the label may cover the last row

    def look():
        pixels = np.array(amiga.frame())
        pens = sum(pen * (pixels == rgb).all(axis=2) for pen, rgb in enumerate(PENS))
        for half in (picture[:, 0::2], picture[:, 1::2]):
            height, width = half.shape
            middles = (sliding_window_view(pens, width, axis=1) == half[height // 2]).all(axis=2)
            for y, x in np.argwhere(middles):
                if np.array_equal(pens[y - height // 2 :, x:][:height, :width], half):
                    return x + width // 2, y
        return None

    return amiga.wait(look, f"{name} icon")


def point_at_icon(amiga, name):
    """Ends warp, which the slow desktop needs until then."""
    place = find_icon(amiga, name)
    amiga.toggle_warp()
    steer_pointer(amiga, place, POINTER)


def open_icon(amiga, name):
    point_at_icon(amiga, name)
    amiga.double_click()
    amiga.move_mouse(0, 30)  # off whatever appears there
    amiga.toggle_warp()
