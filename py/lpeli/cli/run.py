"""Start the game in the FS-UAE emulator."""

import subprocess
from argparse import ArgumentParser, Namespace
from pathlib import Path

from platformdirs import user_data_path

from lpeli.pipeline import DISK, scratch_build
from lpeli.toolchain import fs_uae
from lpeli.toolchain.media import add_file, read_file

SAVE_FILE = "l-peli.save"

_HELP = """\
The cursor keys and the mouse are the Amiga's. The joystick is a game pad, if one is connected,
and W A S D with right Ctrl to fire. F12+Q closes the emulator.
The AROS ROM takes about 20 seconds to boot."""

_JOYSTICK_KEYS = {"w": "up", "a": "left", "s": "down", "d": "right", "rctrl": "fire_button"}
_CURSOR_KEYS = ("up", "down", "left", "right")  # FS-UAE would make a joystick of these
CONTROLS = {
    **{f"keyboard_key_{key}": f"action_joy_1_{way}" for key, way in _JOYSTICK_KEYS.items()},
    **{f"keyboard_key_{key}": f"action_key_cursor_{key}" for key in _CURSOR_KEYS},
}


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--kickstart", type=Path, metavar="ROM", help="default: the built-in AROS")


def run(arguments: Namespace) -> int:
    options = fs_uae.machine_options(arguments.kickstart) | CONTROLS
    kept = user_data_path("lpeli") / SAVE_FILE  # the disk is new each time
    with scratch_build() as executable:
        disk = executable.with_name(DISK)
        options |= {"floppy_drive_0": disk, "writable_floppy_images": 1}
        command = fs_uae.command(options, executable.with_name("L-peli.fs-uae"))
        if kept.exists():
            add_file(disk, SAVE_FILE, kept.read_bytes())
        print(_HELP, f"The saved game is kept in {kept}.", sep="\n", flush=True)
        try:
            return subprocess.call(command, stdout=subprocess.DEVNULL)
        finally:
            _keep_save(disk, kept)


def _keep_save(disk: Path, kept: Path) -> None:
    if saved := read_file(disk, SAVE_FILE):
        kept.parent.mkdir(parents=True, exist_ok=True)
        kept.with_suffix(".new").write_bytes(saved)
        kept.with_suffix(".new").replace(kept)
