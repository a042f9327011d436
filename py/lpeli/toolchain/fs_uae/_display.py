"""Whether the emulator's window has a display to open on."""

import ctypes
import os
import sys

from .._errors import ToolError


def require_display() -> None:
    """Without one FS-UAE does not fail, but runs unseen for ever."""
    driver = os.getenv("SDL_VIDEODRIVER") or ("wayland" if os.getenv("WAYLAND_DISPLAY") else "x11")
    if sys.platform == "darwin" or driver != "x11":
        return
    if not (name := os.getenv("DISPLAY")):
        raise ToolError("there is no display for FS-UAE. `lpeli play` plays in a terminal")
    if not _opens(name):
        raise ToolError(f"cannot open the display {name}. `lpeli play` plays in a terminal")


def _opens(name: str) -> bool:
    try:
        xlib = ctypes.CDLL("libX11.so.6")
    except OSError:
        return True  # FS-UAE may know where it is
    xlib.XOpenDisplay.restype = ctypes.c_void_p
    # Left open: an X server resets when its last client leaves, and would turn FS-UAE away.
    return bool(xlib.XOpenDisplay(os.fsencode(name)))
