"""The folder for what is fetched or compiled once."""

import hashlib
import os
import shlex
import shutil
import subprocess
import tempfile
import zlib
from collections.abc import Callable
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_path

from ._errors import ToolError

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


def digest(*parts: bytes) -> str:
    """For the name of a cached folder that is made from these."""
    return hashlib.sha256(b"".join(parts)).hexdigest()[:16]


def compiled(source: Path, who_needs: str) -> Path:
    """A shared library of a C file, which may include those beside it."""
    name = source.stem.lstrip("_")

    def compile_into(folder: Path) -> None:
        command = [*shlex.split(os.environ.get("CC", "cc")), "-O2", "-shared", "-fPIC"]
        try:
            subprocess.run([*command, "-o", folder / f"{name}.so", source], check=True)
        except (OSError, subprocess.CalledProcessError) as error:
            raise ToolError(f"{who_needs} a C compiler: install gcc or clang") from error

    sources = [path.read_bytes() for path in sorted(source.parent.glob("*.[ch]"))]
    folder = cached(f"{name}-{digest(*sources, os.uname().machine.encode())}", compile_into)
    return folder / f"{name}.so"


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
