"""The folder for what is fetched or compiled once."""

import os
import shutil
import tempfile
import zlib
from collections.abc import Callable
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_path

_SEAL = ".checksum"


def cached(name: str, fill: Callable[[Path], None]) -> Path:
    """The cache's folder `name`. If it is missing or damaged, `fill` is given a new one to fill."""
    folder = _root() / name
    if _is_sound(folder):
        return folder
    _root().mkdir(parents=True, exist_ok=True)
    with FileLock(_root() / f".{name}.lock"), tempfile.TemporaryDirectory(dir=_root()) as scratch:
        if not _is_sound(folder):  # another process may have filled it meanwhile
            staged = Path(scratch, name)
            staged.mkdir()
            fill(staged)
            (staged / _SEAL).write_bytes(_checksum(staged))
            if folder.exists():
                shutil.move(folder, Path(scratch, "damaged"))
            staged.rename(folder)
    return folder


def _root() -> Path:
    return Path(os.environ.get("LPELI_CACHE") or user_cache_path("lpeli")).absolute()


def _checksum(folder: Path) -> bytes:
    crc = 0
    for path in sorted(folder.rglob("*")):
        if path.is_file() and path.name != _SEAL:
            crc = zlib.crc32(path.read_bytes(), zlib.crc32(bytes(path.relative_to(folder)), crc))
    return b"%08x\n" % crc


def _is_sound(folder: Path) -> bool:
    try:
        return (folder / _SEAL).read_bytes() == _checksum(folder)
    except OSError:
        return False
