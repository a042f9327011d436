"""Disk images, icons and LhA archives."""

from ._disk import add_file, read_file, write_disk
from ._icon import Kind, icon
from ._lha import archive

__all__ = ["Kind", "add_file", "archive", "icon", "read_file", "write_disk"]
