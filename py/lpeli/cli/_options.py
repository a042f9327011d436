"""Argument types that the commands share."""

from argparse import ArgumentTypeError
from collections.abc import Callable


def number_from(lowest: int, highest: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if not text.isdecimal() or not lowest <= int(text) <= highest:
            raise ArgumentTypeError(f"{text} is not a number from {lowest} to {highest}")
        return int(text)

    return number
