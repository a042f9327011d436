"""Floppy disk images (ADF) in the old file system, which every Kickstart reads."""

from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from datetime import date
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from typing import Any

from amitools.fs.ADFSVolume import ADFSVolume
from amitools.fs.blkdev.BlkDevFactory import BlkDevFactory
from amitools.fs.FSString import FSString
from amitools.fs.MetaInfo import MetaInfo
from amitools.fs.RootMetaInfo import RootMetaInfo
from amitools.fs.TimeStamp import TimeStamp

from .._errors import ToolError

_AMIGA_EPOCH = date(1978, 1, 1)


def write_disk(
    path: Path, label: str, files: Mapping[str, bytes], boot_code: bytes, day: date
) -> None:
    """Write a bootable image with everything dated `day`, so that it is reproducible."""
    stamp = TimeStamp(days=(day - _AMIGA_EPOCH).days, mins=0, ticks=0)
    meta = MetaInfo(protect=0, mod_ts=stamp)
    with _replacing(path) as new, closing(BlkDevFactory().create(str(new), force=True)) as device:
        volume = ADFSVolume(device)
        volume.create(FSString(label), meta_info=RootMetaInfo(stamp, stamp, stamp))
        _clear_reserved_long(volume)
        folders = {PurePosixPath(): volume.get_root_dir()}
        for name, data in files.items():
            file = PurePosixPath(name)
            for folder in reversed(file.parents):
                if folder not in folders:
                    parent = folders[folder.parent]
                    folders[folder] = parent.create_dir(
                        FSString(folder.name), meta, update_ts=False
                    )
            folders[file.parent].create_file(FSString(file.name), data, meta, update_ts=False)
        volume.boot.set_boot_code(boot_code)
        volume.boot.write()
        volume.close()


@contextmanager
def _replacing(path: Path) -> Iterator[Path]:
    with TemporaryDirectory(dir=path.parent, prefix=".") as scratch:
        yield (unfinished := Path(scratch, "disk.adf"))
        unfinished.replace(path)


def _clear_reserved_long(volume: Any) -> None:
    """amitools puts the DOS type at byte 496 of the root. Kickstart 1.3 takes it for a block."""
    volume.root.fstype = 0
    volume.root.write()


@contextmanager
def _opened(path: Path, *, read_only: bool) -> Iterator[Any]:
    with closing(BlkDevFactory().open(str(path), read_only=read_only)) as device:
        volume = ADFSVolume(device)
        volume.open()
        yield volume
        volume.close()


def read_file(path: Path, name: str) -> bytes | None:
    """A file on a disk image, or None if it has no such file."""
    try:
        with _opened(path, read_only=True) as volume:
            node = volume.get_file_path_name(FSString(name))
            return None if node is None else bytes(node.get_file_data())
    except Exception as error:  # amitools has no one type for a damaged disk
        raise ToolError(f"cannot read {name} on {path}: {error}") from error


def add_file(path: Path, name: str, data: bytes) -> None:
    """It gets the disk's own date, so that the result is reproducible."""
    with _opened(path, read_only=False) as volume:
        _clear_reserved_long(volume)
        if old := volume.get_file_path_name(FSString(name)):
            old.delete(update_ts=False)
        folder, file = volume.get_create_path_name(FSString(name))
        meta = MetaInfo(protect=0, mod_ts=volume.root.mod_ts)
        folder.create_file(file, data, meta, update_ts=False)
