"""Workbench icons (.info files) in the format that every Workbench reads."""

import struct
from collections.abc import Sequence
from enum import IntEnum

import numpy as np
from numpy.typing import NDArray

_MAGIC = 0xE310
_NO_POSITION = -(2**31)
_IMAGE_WITH_BACKFILL = 5  # GADGIMAGE and GADGBACKFILL
_CLICKABLE = 3  # RELVERIFY and GADGIMMEDIATE
_BOOLEAN_GADGET = 1
_STACK = 4000
_PLANES = 2


class Kind(IntEnum):
    DISK = 1
    DRAWER = 2
    TOOL = 3
    PROJECT = 4


def icon(
    kind: Kind,
    pixels: NDArray[np.uint8],
    *,
    position: tuple[int, int] = (_NO_POSITION, _NO_POSITION),
    default_tool: str = "",
    tool_types: Sequence[str] = (),
) -> bytes:
    """An icon with a picture in pens 0 to 3. Pointers only say whether a part follows."""
    height, width = pixels.shape
    has_window = kind in (Kind.DISK, Kind.DRAWER)
    gadget = (width, height + 1, _IMAGE_WITH_BACKFILL, _CLICKABLE, _BOOLEAN_GADGET, True)
    data = struct.pack(">HH8x5HL22x", _MAGIC, 1, *gadget)
    parts = (bool(default_tool), bool(tool_types), *position, has_window)
    data += struct.pack(">BxLLllL4xL", kind, *parts, _STACK)
    if has_window:  # a NewWindow, and how far its contents are scrolled
        data += struct.pack(">4H2B28x5H8x", 30, 30, 590, 110, 255, 255, 90, 40, 65535, 65535, 1)

    data += struct.pack(">4x3HLBx4x", width, height, _PLANES, True, 2**_PLANES - 1)
    padded = np.pad(pixels, ((0, 0), (0, -width % 16)))
    data += b"".join(np.packbits(padded >> plane & 1).tobytes() for plane in range(_PLANES))
    if default_tool:
        data += _string(default_tool)
    if tool_types:
        data += struct.pack(">L", 4 * (len(tool_types) + 1)) + b"".join(map(_string, tool_types))
    return data


def _string(text: str) -> bytes:
    return struct.pack(">L", len(text) + 1) + text.encode("latin-1") + b"\0"
