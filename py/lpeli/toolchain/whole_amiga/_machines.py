"""The machines that have a name, and the files that FS-UAE is given to be one."""

import os
from difflib import get_close_matches
from pathlib import Path

from .._cache import digest
from .._errors import ToolError
from .._program import AnyPath
from .._target import MACHINES, one_of
from ..fs_uae import Options, boots_hard_drives, machine_options
from ._installed import aros_roms
from ._lockstep import HERE

# AROS takes 1 MB for itself, so the A500 has the most slow RAM that the trapdoor can map.
_A500 = {"amiga_model": "A500", "chip_memory": 512, "slow_memory": 1536}
_OPTIONS: dict[str, Options] = {
    "A500": _A500,
    "A500-NTSC": _A500 | {"ntsc_mode": 1},
    "A1200": {"amiga_model": "A1200", "chip_memory": 2048},
    "A4000-RTG": {
        "amiga_model": "A4000/040",
        "chip_memory": 2048,
        "motherboard_ram": 8192,
        "graphics_card": "uaegfx",
        "graphics_card_memory": 16384,
        "uae_cpu_speed": "real",  # its usual "max" follows the host's clock
    },
}
_SMALLEST_ROM, _LARGEST_ROM = 256 * 1024, 4 * 1024 * 1024
_ROMS = ("kickstart_file", "kickstart_ext_file")
_KEYWORDS = ("machine", "rom", "files", "arguments", "program")  # Emulator's own
_MISTAKEN = {"model": "machine", "kickstart": "rom", "args": "arguments"}
_NAMING_FILES = ("floppy_", "hard_drive_", "cdrom_", "kickstart_")


class Hardware:
    """A named machine with a ROM, and with any of FS-UAE's options laid over it."""

    def __init__(self, machine: str, rom: AnyPath | None, options: Options) -> None:
        self.name = one_of(MACHINES, str(machine).upper(), "machine")
        for name in options:
            if meant := get_close_matches(_MISTAKEN.get(name, name), _KEYWORDS, 1, 0.85):
                raise ToolError(f"{name} is none of FS-UAE's options: did you mean {meant[0]}?")
        own_rom = rom or os.environ.get("KICKSTART")
        self._own_rom = Path(own_rom).absolute() if own_rom else None
        self.options = machine_options(self._own_rom) | dict(_OPTIONS[self.name])
        if self._own_rom and not _SMALLEST_ROM <= self._own_rom.stat().st_size <= _LARGEST_ROM:
            size = "small" if self._own_rom.stat().st_size < _SMALLEST_ROM else "large"
            raise ToolError(f"{own_rom} is too {size} to be a Kickstart ROM")
        if self._own_rom:
            self._links = {"kickstart_file": self._own_rom}
        else:
            self._links = dict(zip(_ROMS, aros_roms(), strict=True))
        files = {
            name: Path(str(value)).absolute()
            for name, value in options.items()
            if name.startswith(_NAMING_FILES) and Path(str(value)).exists()
        }
        self._links |= {name: files.pop(name) for name in _ROMS if name in files}
        # A saved state names its ROMs, so they have the same path in every run.
        self.options |= dict(options) | files | {name: f"{HERE}/{name}" for name in self._links}
        # A saved state loses a graphics card's picture, and would remember the user's drives.
        self.can_be_saved = not files and "graphics_card" not in self.options

    @property
    def boots_hard_drives(self) -> bool:
        return not self._own_rom or boots_hard_drives(self._own_rom)

    @property
    def digest(self) -> str:
        options = repr(sorted((name, str(value)) for name, value in self.options.items()))
        return digest(options.encode(), *(path.read_bytes() for path in self._links.values()))

    def link_roms(self, folder: Path) -> None:
        for name, path in self._links.items():
            (folder / name).symlink_to(path)
        if self._own_rom and (key := self._own_rom.with_name("rom.key")).exists():
            (folder / key.name).symlink_to(key)  # of an encrypted ROM
