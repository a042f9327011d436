"""Booting anyone's disk, giving it input and looking at it."""

import shutil
import tempfile
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from typing import Self

from amitools.fs.FSError import FSError
from PIL import Image

from .._errors import ToolError
from .._program import AnyPath
from .._target import one_of
from ..assembler import assemble
from ..media import ADF_SIZES, add_file, read_file
from ._config import machine_options
from ._remote_amiga import JOYSTICK_WAYS, RemoteAmiga

_SMALLEST_ROM = 256 * 1024
_STARTUP, _SIGNAL, _READY = "s/startup-sequence", "lpeli-ready", "\x01"
_BOOT_SECONDS = 120
_PUNCTUATION = dict(
    zip(
        " `-=[]\\;',./",
        [
            "space",
            "grave",
            "minus",
            "equal",
            "bracketleft",
            "bracketright",
            "backslash",
            "semicolon",
            "apostrophe",
            "comma",
            "period",
            "slash",
        ],
        strict=True,
    )
)
_SHIFTED = dict(zip('~!@#$%^&*()_+{}|:"<>?', "`1234567890-=[]\\;',./", strict=True))
_NAMED_KEYS = "Return Space Esc Tab BackSpace Del Help Up Down Left Right"
_KEYS = {
    **{key.lower(): key for key in [*_NAMED_KEYS.split(), *(f"F{n}" for n in range(1, 11))]},
    **{key: key for key in "abcdefghijklmnopqrstuvwxyz0123456789"},
    **_PUNCTUATION,
    "enter": "Return",
    "escape": "Esc",
}


def key_name(name: str) -> str | None:
    """As RemoteAmiga has it."""
    return _KEYS.get(name.lower())


class Emulator:
    """A hidden A500 with 1 MB in FS-UAE, for a `with` block. It boots a copy of the disk, `disk`.

    The block begins when the startup-sequence does, or on a disk without one, at power-on. Keyword
    arguments are FS-UAE's options.
    """

    def __init__(self, disk: AnyPath, *, rom: AnyPath | None = None, **options: object) -> None:
        self._original = Path(disk)
        if not self._original.is_file() or self._original.stat().st_size not in ADF_SIZES:
            raise ToolError(
                f"{disk} is not an ADF disk image; make_disk, or lpeli tool disk, makes one"
            )
        own_rom = machine_options(Path(rom)) if rom else {}
        if rom and Path(rom).stat().st_size < _SMALLEST_ROM:
            raise ToolError(f"{rom} is too small to be a Kickstart ROM")
        self._options = own_rom | {"chip_memory": 512, "slow_memory": 512} | options
        self._cleanup = ExitStack()

    def __enter__(self) -> Self:
        with ExitStack() as cleanup:
            folder = Path(cleanup.enter_context(tempfile.TemporaryDirectory()))
            self.disk = Path(shutil.copyfile(self._original, folder / "disk.adf"))
            signals = _add_signal(self.disk)
            options = {"floppy_drive_0": self.disk, "warp_mode": int(signals)} | self._options
            self._amiga = amiga = cleanup.enter_context(RemoteAmiga(folder, **options))
            amiga.frame()  # keys are lost until the window is open
            if signals:
                amiga.wait(lambda: _READY in amiga.serial_log, "startup-sequence", _BOOT_SECONDS)
                amiga.toggle_warp()
            self._cleanup = cleanup.pop_all()
        return self

    def __exit__(self, *exception: object) -> None:
        self._cleanup.close()

    def screenshot(self, path: AnyPath | None = None) -> Image.Image:
        """The picture with its borders, a pixel for each of low resolution. `path` gets a copy."""
        picture = self._amiga.frame()
        if path:
            Path(path).parent.mkdir(parents=True, exist_ok=True)
            picture.save(path)
        return picture

    def wait(self, seconds: float) -> None:
        """Let it run for so long by the clock. A crash raises ToolError, if the ROM is AROS."""
        self._amiga.run_for(seconds)

    def wait_for(
        self, condition: Callable[[Image.Image], object], seconds: float = 30
    ) -> Image.Image:
        """The first screenshot that meets a condition. The time allows for a busy host."""

        def look() -> Image.Image | None:
            return picture if condition(picture := self._amiga.frame()) else None

        if not (picture := self._amiga.watch(look, seconds)):
            raise ToolError(f"no screenshot met the condition in {seconds} s")
        return picture

    def press(self, *keys: str) -> None:
        """Each is a letter, a digit, F1 to F10, or a name such as Return, Esc or Up."""
        if wrong := [key for key in keys if not key_name(key)]:
            raise ToolError(f"{wrong[0]} is no key: give a character, F1 to F10, or {_NAMED_KEYS}")
        for key in keys:
            self._amiga.key(_KEYS[key.lower()])

    def type(self, text: str) -> None:
        """As on a US keyboard."""
        keys = [key_name(_SHIFTED.get(c, c).replace("\n", "Return")) for c in text]
        if None in keys:
            raise ToolError(f"a US keyboard has no {text[keys.index(None)]!r}")
        for character, key in zip(text, keys, strict=True):
            self._amiga.key("shift+" * (character.isupper() or character in _SHIFTED) + str(key))

    def move_mouse(self, right: int, down: int) -> None:
        self._amiga.move_mouse(right, down)

    def click(self, button: str = "left") -> None:
        for is_held in (True, False):
            self._amiga.mouse_button(one_of(("left", "right"), button, "button"), is_held)
            self.wait(0.1)

    def hold(self, *ways: str) -> None:
        """All that the joystick now holds, of up, down, left, right and fire."""
        held = [one_of(JOYSTICK_WAYS, way, "joystick's way") for way in ways]
        for way in JOYSTICK_WAYS:
            self._amiga.joystick(way, way in held)
        self.wait(0.1)


def _add_signal(disk: Path) -> bool:
    """Have the startup-sequence say when it begins. Returns False if the disk does not allow it."""
    signal, before = disk.with_name(_SIGNAL), disk.read_bytes()
    assemble(Path(__file__).with_name("_signal_ready.s"), signal, defines={"READY": ord(_READY)})
    try:
        if (startup := read_file(disk, _STARTUP)) is not None:
            add_file(disk, _SIGNAL, signal.read_bytes())
            add_file(disk, _STARTUP, f"{_SIGNAL}\n".encode() + startup)
            return True
    except (ToolError, FSError):
        disk.write_bytes(before)
    return False
