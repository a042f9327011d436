"""The disks that a whole Amiga is given, and the files on them or on its hard drive."""

import shutil
from pathlib import Path

from .._errors import ToolError
from .._program import AnyPath
from ..media import read_file
from ._boot import DISK, DRIVE, OTHER_DISKS
from ._start import require_disk


class Media:
    def __init__(self, folder: Path, original: Path | None) -> None:
        self._folder = folder
        self.boot_disk = self.last_inserted = folder / DISK
        self._copies = {original: self.boot_disk}  # by their originals

    def choose(self, disk: AnyPath) -> int:
        """Returns the place of the disk's copy in FS-UAE's list."""
        if (path := require_disk(disk)) not in [*self._copies, *self._copies.values()]:
            if len(self._copies) > len(OTHER_DISKS):
                raise ToolError(f"FS-UAE has room for {len(self._copies)} disks")
            copy = self._folder / OTHER_DISKS[len(self._copies) - 1]
            self._copies[path] = Path(shutil.copyfile(path, copy))
        self.last_inserted = self._copies.get(path, path)
        return [*self._copies.values()].index(self.last_inserted)

    def read_file(self, name: str) -> bytes | None:
        volume, _, name = name.rpartition(":")
        if volume.lower() in ("ram", "t", "env"):
            raise ToolError(f"{volume}: is in the Amiga's memory; only drives can be read")
        if self.boot_disk.exists():
            return read_file(self.last_inserted, name)
        drive = self._folder / DRIVE
        files = {str(path.relative_to(drive)).lower(): path for path in drive.rglob("*")}
        path = files.get(name.lower())
        return path.read_bytes() if path and path.is_file() else None
