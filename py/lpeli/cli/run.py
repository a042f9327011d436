"""Start the game in the FS-UAE emulator."""

import subprocess
from argparse import ArgumentParser, Namespace
from pathlib import Path

from platformdirs import user_data_path

from lpeli.pipeline import DISK, scratch_build
from lpeli.toolchain import fs_uae

from ._floppies import collect_saves, lent_floppy
from ._game_folder import SAVE_FILE, install

_HELP = """\
The cursor keys and the mouse are the Amiga's. The joystick is a game pad, if one is connected,
and W A S D with right Ctrl to fire. F12+Q closes the emulator."""

_JOYSTICK_KEYS = {"w": "up", "a": "left", "s": "down", "d": "right", "rctrl": "fire_button"}
_CURSOR_KEYS = ("up", "down", "left", "right")  # FS-UAE would make a joystick of these
CONTROLS = {
    **{f"keyboard_key_{key}": f"action_joy_1_{way}" for key, way in _JOYSTICK_KEYS.items()},
    **{f"keyboard_key_{key}": f"action_key_cursor_{key}" for key in _CURSOR_KEYS},
}


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--kickstart", type=Path, metavar="ROM", help="an A500's ROM; default: the built-in AROS"
    )
    parser.add_argument("--floppy", action="store_true", help="boot the real disk on an A500")


def run(arguments: Namespace) -> int:
    rom, from_floppy = arguments.kickstart, arguments.floppy
    options = fs_uae.machine_options(rom) | CONTROLS
    fs_uae.require_display()
    if rom and not from_floppy and not fs_uae.boots_hard_drives(rom):
        print(f"Booting the floppy: a folder needs Kickstart 1.3, and {rom.name} may be older.")
        from_floppy = True
    folder = user_data_path("lpeli", ensure_exists=True).absolute()
    collect_saves(folder)
    print(_HELP, f"The saved game is kept in {folder / SAVE_FILE}.", sep="\n", flush=True)

    with scratch_build() as executable:
        config = executable.with_name("L-peli.fs-uae")
        if from_floppy:
            if not rom:
                print("The AROS ROM takes about 25 seconds to boot the floppy.", flush=True)
            with lent_floppy(folder, executable.with_name(DISK)) as (disk, lock):
                options |= {"floppy_drive_0": disk, "writable_floppy_images": 1}
                return _emulate(options, config, lock)
        install(folder, executable)
        if "," in str(folder):  # where FS-UAE would cut the path
            (link := executable.with_name("drive")).symlink_to(folder)
            folder = link
        options |= {"hard_drive_0": folder, "hard_drive_0_label": "L-peli"}
        if not rom:
            options |= fs_uae.FAST_MACHINE
        return _emulate(options, config)


def _emulate(options: fs_uae.Options, config: Path, *inherited: int) -> int:
    command = fs_uae.command(options, config)
    return subprocess.call(command, stdout=subprocess.DEVNULL, pass_fds=inherited)
