"""Standard input, and short text files as people's editors save them."""

import sys
from codecs import BOM_UTF8, BOM_UTF16
from pathlib import Path
from typing import BinaryIO

from bs4 import UnicodeDammit

from lpeli.toolchain import ToolError

LARGEST_FILE = 65536


def standard_input() -> BinaryIO:
    if sys.stdin is None:
        raise ToolError("standard input is closed")
    return sys.stdin.buffer


def read_script(name: str) -> tuple[str, str]:
    """The text of a file, or of standard input for -, and what to call it."""
    if name == "-":
        return read_text(standard_input(), "the script"), "the script"
    with Path(name).open("rb") as file:
        return read_text(file, name), name


def read_text(file: BinaryIO, what: str) -> str:
    data = file.read(LARGEST_FILE + 1)
    if len(data) > LARGEST_FILE:
        raise ToolError(f"{what} is longer than {LARGEST_FILE:,} bytes")
    if not data.strip(BOM_UTF8 + BOM_UTF16):  # it takes nothing for a failure
        return ""
    return UnicodeDammit(data, user_encodings=["utf-8", "latin-1"]).unicode_markup or ""
