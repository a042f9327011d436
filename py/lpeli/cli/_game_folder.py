"""The user's data folder, which is also the emulated Amiga's hard drive."""

import os
from pathlib import Path
from tempfile import TemporaryDirectory

from lpeli.pipeline import EXECUTABLE, STARTUP_SEQUENCE

SAVE_FILE = "l-peli.save"
DRAFT_FILE = "l-peli.new"  # the game's; it is the save if the game was stopped before renaming it


def install(folder: Path, executable: Path) -> None:
    """Make the folder boot this program."""
    write_whole(folder / EXECUTABLE, executable.read_bytes())
    write_whole(folder / "s/startup-sequence", STARTUP_SEQUENCE)


def write_whole(path: Path, data: bytes) -> None:
    """Another window may be reading the file, or replacing it too."""
    path.parent.mkdir(exist_ok=True)
    with TemporaryDirectory(dir=path.parent, prefix=".") as scratch:
        with (draft := Path(scratch, path.name)).open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
