"""A whole emulated Amiga under remote control: FS-UAE on a private X server."""

import os
import pty
import shutil
import subprocess
import threading
import time
import tty
from collections.abc import Callable
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Self, TypeVar

from PIL import Image

from .._errors import ToolError
from . import _config
from ._display import virtual_display

T = TypeVar("T")

PROGRAMS = ("fs-uae", "Xvfb", "xdotool")

# Keys of the keypad that are taken away from the Amiga's, and their X key codes.
_JOYSTICK = {"up": 1, "down": 2, "left": 3, "right": 4, "fire": 5}
_SCREENSHOT, _WARP = 7, 9
_KEY_CODES = {1: 87, 2: 88, 3: 89, 4: 83, 5: 84, 7: 79, 9: 81}
JOYSTICK_WAYS = tuple(_JOYSTICK)
_USED_PART = (0, 0, 376, 290)  # of a screenshot, in low resolution
_PRESS = 0.06  # seconds that a finger stays down
_SLOWEST = 25  # an emulator that gets less than this part of a core has hung
_HOST_KEYS = {"Help": "End", "Del": "Delete", "Esc": "Escape", "Space": "space"}
_OPTIONS = {
    "warp_mode": 1,
    "joystick_port_1": "none",
    **{
        f"keyboard_key_kp{key}": f"action_joy_1_{way.replace('fire', 'fire_button')}"
        for way, key in _JOYSTICK.items()
    },
    f"keyboard_key_kp{_SCREENSHOT}": "action_screenshot",
    f"keyboard_key_kp{_WARP}": "action_warp",
    "screenshots_output_mask": 1,
    "low_resolution": 1,  # with the next: one picture pixel for each low-resolution pixel
    "line_doubling": 0,
    "window_width": 160,
    "window_height": 120,
    "video_sync": 0,
    "fade_out_duration": 0,
    "writable_floppy_images": 1,
}
_SOUND_CONFIG = "[general]\nsample-type=int16\nchannels=stereo\nfrequency=44100\n[wave]\nfile={}\n"


class RemoteAmiga:
    """Boots at warp speed; call `toggle_warp` before any input, or held keys repeat.

    Sound is recorded in `folder/sound.wav`. Setting $KICKSTART replaces the AROS ROM.
    """

    def __init__(self, folder: Path, **options: object) -> None:
        self.folder = folder
        self.serial_log = ""
        rom = os.environ.get("KICKSTART")
        self._options = _config.machine_options(Path(rom) if rom else None) | _OPTIONS | options
        self._cleanup = ExitStack()

    def __enter__(self) -> Self:
        if missing := [program for program in PROGRAMS if not shutil.which(program)]:
            raise ToolError(f"not installed: {', '.join(missing)}")
        try:
            self._start()
        except BaseException:
            self._cleanup.close()
            raise
        return self

    def __exit__(self, *exception: object) -> None:
        self._cleanup.close()

    def _start(self) -> None:
        self._shots = self.folder / "screenshots"
        self._shots.mkdir(parents=True, exist_ok=True)
        self._log = self._cleanup.enter_context((self.folder / "emulator.log").open("w"))
        (self.folder / "sound.conf").write_text(_SOUND_CONFIG.format(self.folder / "sound.wav"))
        self._environment = os.environ | {
            "DISPLAY": self._cleanup.enter_context(virtual_display(self._log)),
            "HOME": str(self.folder),
            "ALSOFT_DRIVERS": "wave",
            "ALSOFT_CONF": str(self.folder / "sound.conf"),
            "LP_NUM_THREADS": "0",
        }
        self._xdotool("mousemove", 400, 300)  # with no window manager, focus follows the pointer
        paths = {
            "base_dir": self.folder,
            "screenshots_output_dir": self._shots,
            "serial_port": self._listen_to_serial_port(),
        }
        command = _config.command(self._options | paths, self.folder / "amiga.fs-uae")
        self._emulator = subprocess.Popen(
            command,
            env=self._environment,
            stdin=subprocess.DEVNULL,
            stdout=self._log,
            stderr=self._log,
        )
        self._cleanup.callback(_end, self._emulator)

    def _listen_to_serial_port(self) -> str:
        """AROS reports crashes there."""
        ours, theirs = pty.openpty()
        tty.setraw(theirs)
        self._cleanup.callback(os.close, theirs)

        def listen() -> None:
            with suppress(OSError), os.fdopen(ours, "rb", buffering=0) as port:
                while data := port.read(4096):
                    self.serial_log += data.decode("latin-1")

        threading.Thread(target=listen, daemon=True).start()
        return os.ttyname(theirs)

    def _xdotool(self, *words: object) -> None:
        subprocess.run(
            ["xdotool", *map(str, words)], env=self._environment, check=True, timeout=300
        )

    def _seconds_run(self) -> float:
        """The emulator's processor time. Unlike the clock, it slows down with it on a busy host."""
        fields = Path(f"/proc/{self._emulator.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    def watch(self, look: Callable[[], T | None], seconds: float) -> T | None:
        """Call `look` until it gives something true, or the emulator has run for so long."""
        run_until = self._seconds_run() + seconds
        stalled_at = time.monotonic() + _SLOWEST * seconds
        while not (found := look()):
            if "Software Failure" in self.serial_log:
                raise ToolError(f"the Amiga crashed:\n{self.serial_log[-1500:]}")
            if self._emulator.poll() is not None:
                raise ToolError(f"FS-UAE has ended; see {self._log.name}")
            if self._seconds_run() > run_until or time.monotonic() > stalled_at:
                return None
            time.sleep(0.02)
        return found

    def run_for(self, seconds: float) -> None:
        end = time.monotonic() + seconds
        self.watch(lambda: time.monotonic() > end, 2 * seconds + 1)

    def wait(self, look: Callable[[], T | None], what: str, seconds: float = 40) -> T:
        """As `watch`, but running out of time raises ToolError."""
        if not (found := self.watch(look, seconds)):
            raise ToolError(f"no {what} in {seconds} s of the emulator's time; see {self.folder}")
        return found

    def frame(self) -> Image.Image:
        """The whole picture, borders and pointer included."""
        for old in self._shots.iterdir():
            old.unlink()
        asked = -1.0

        def finished_picture() -> Image.Image | None:
            nonlocal asked
            for path in self._shots.iterdir():
                if path.read_bytes()[-8:-4] == b"IEND":
                    return Image.open(path).crop(_USED_PART).convert("RGB")
            if time.monotonic() > asked + 1:  # keys are lost until the window is open
                asked = time.monotonic()
                self._xdotool("key", _KEY_CODES[_SCREENSHOT])
            return None

        return self.wait(finished_picture, "screenshot")

    def toggle_warp(self) -> None:
        self._xdotool("key", _KEY_CODES[_WARP])

    def key(self, name: str) -> None:
        """Press and release: an X key name, or Help, Del, Esc or Space."""
        key = _HOST_KEYS.get(name, name)
        self._xdotool("keydown", key, "sleep", _PRESS, "keyup", key, "sleep", _PRESS)

    def joystick(self, way: str, held: bool) -> None:
        self._xdotool("keydown" if held else "keyup", _KEY_CODES[_JOYSTICK[way]])

    def mouse_button(self, button: str, held: bool) -> None:
        self._xdotool("mousedown" if held else "mouseup", {"left": 1, "right": 3}[button])

    def double_click(self) -> None:
        click = ("mousedown", 1, "sleep", _PRESS, "mouseup", 1, "sleep", _PRESS)
        self._xdotool(*click, *click)

    def move_mouse(self, right: int, down: int) -> None:
        self._xdotool("mousemove_relative", "--", right, down)


def _end(process: subprocess.Popen[bytes]) -> None:
    process.terminate()
    try:
        process.wait(10)
    except subprocess.TimeoutExpired:
        process.kill()
        process.wait()
