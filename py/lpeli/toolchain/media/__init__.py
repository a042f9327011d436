"""Disk images, icons and LhA archives."""

from ._bootable import ADF_SIZES, boot_code, make_disk
from ._disk import add_file, read_file, write_disk
from ._icon import Kind, icon
from ._lha import archive

__all__ = [
    "ADF_SIZES",
    "Kind",
    "add_file",
    "archive",
    "boot_code",
    "icon",
    "make_disk",
    "read_file",
    "write_disk",
]
