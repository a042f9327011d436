"""A floppy that boots into a program."""

import tempfile
from collections.abc import Mapping
from datetime import date
from functools import cache
from pathlib import Path

from amitools.fs.FSError import NO_FREE_BLOCKS, FSError

from .._errors import ToolError
from .._program import AnyPath, require_executable
from ..assembler import assemble
from ._disk import write_disk

ADF_SIZES = (901_120, 1_802_240)
_STARTUP = "s/startup-sequence"
_DAY = date(2000, 1, 1)  # any fixed one makes the image reproducible
_LONGEST_NAME = 30


@cache
def boot_code() -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        assemble(Path(__file__).with_name("_boot_block.s"), code := Path(folder, "code"), raw=True)
        return code.read_bytes()


def make_disk(
    executable: AnyPath, output: AnyPath, files: Mapping[str, bytes] | None = None
) -> None:
    """Write an ADF that runs the executable when it boots. `files` go on it too, by their paths."""
    executable, output = Path(executable), Path(output)
    require_executable(executable)
    name = executable.name
    names = [path.lower() for path in (name, *(files or {}))]
    if twins := [path for path in names if names.count(path) > 1]:
        raise ToolError(f"two files would be called {twins[0]} on the disk")
    contents = {name: executable.read_bytes(), **(files or {})}
    for part in (part for path in contents for part in path.split("/")):
        if not 0 < len(part) <= _LONGEST_NAME or any(c in ':"*' or c > "\xff" for c in part):
            limits = f'1 to {_LONGEST_NAME} Latin-1 characters, and none of : " *'
            raise ToolError(f"{part!r} cannot be a name on the disk, which takes {limits}")
    if _STARTUP not in map(str.lower, contents):
        contents[_STARTUP] = f'"{name}"\n'.encode("latin-1")
    if output.exists() and output.stat().st_size not in (0, *ADF_SIZES):
        raise ToolError(f"the disk would replace {output}, which is no disk image")
    output.parent.mkdir(parents=True, exist_ok=True)
    try:
        write_disk(output, executable.stem or name, contents, boot_code(), _DAY)
    except FSError as error:
        size = sum(map(len, contents.values()))
        cause = "it has room for about 830 KB" if error.code == NO_FREE_BLOCKS else error
        raise ToolError(f"cannot put these {size:,} bytes on a floppy: {cause}") from error
