"""From the sources to what a player gets: art, build, manuals, disk and release."""

from ._art import ONE_COLOUR, PENS, PLANES, Art, Pixels, plane_words
from ._build import (
    DEFAULT_FOLDER,
    DISK,
    EXECUTABLE,
    SOURCES,
    boot_code,
    build,
    load,
    scratch_build,
    write_game_disk,
)
from ._contents import MANUALS, archive_files
from ._manual import sections
from ._release import readme, write_release

__all__ = [
    "DEFAULT_FOLDER",
    "DISK",
    "EXECUTABLE",
    "MANUALS",
    "ONE_COLOUR",
    "PENS",
    "PLANES",
    "SOURCES",
    "Art",
    "Pixels",
    "archive_files",
    "boot_code",
    "build",
    "load",
    "plane_words",
    "readme",
    "scratch_build",
    "sections",
    "write_game_disk",
    "write_release",
]
