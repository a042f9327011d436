"""The FS-UAE that is installed, and what is made for it once: its ROMs, the tap, our 68000 code."""

import subprocess
import zipfile
from functools import cache
from pathlib import Path

from .._cache import cached, compiled, digest
from .._errors import ToolError
from ..assembler import assemble
from ..fs_uae import find_fs_uae

VERSION = "3.1.66"  # the events' numbers and the debugger's words differ between versions
_HERE = Path(__file__).parent
_AROS = "share/fs-uae/aros-amiga-m68k-{}.bin"


def known_fs_uae() -> str:
    if (version := _version_of(program := find_fs_uae())) != VERSION:
        raise ToolError(
            f"FS-UAE {VERSION} is needed, and {program} is {version or 'something else'}"
        )
    return program


@cache
def _version_of(program: str) -> str:
    done = subprocess.run([program, "--version"], capture_output=True, text=True, errors="replace")
    return done.stdout.strip().partition("\n")[0][:40]


def aros_roms() -> tuple[Path, Path]:
    """FS-UAE's own ROM and its extension. Used as "internal", they add 1 MB of RAM to an A500."""
    beside = Path(known_fs_uae()).resolve().parent
    places = [beside / "fs-uae.dat", beside.parent / "share/fs-uae/fs-uae.dat"]
    if not (archive := next((path for path in places if path.is_file()), None)):
        raise ToolError(f"FS-UAE's AROS ROM is not in {places[-1]}: give a ROM of your own")

    def extract(folder: Path) -> None:
        with zipfile.ZipFile(archive) as files:
            for part in ("rom", "ext"):
                (folder / part).write_bytes(files.read(_AROS.format(part)))

    folder = cached(f"aros-{VERSION}", extract)
    return folder / "rom", folder / "ext"


def tap() -> Path:
    return compiled(_HERE / "_tap.c", "the whole Amiga needs")


@cache
def assembled(name: str, *, raw: bool = False) -> bytes:
    """One of the sources beside this file."""
    source = _HERE / f"_{name}.s"
    folder = cached(
        f"{name}-{digest(source.read_bytes())}",
        lambda folder: assemble(source, folder / name, raw=raw),
    )
    return (folder / name).read_bytes()
