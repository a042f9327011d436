"""Starting the FS-UAE emulator."""

from collections.abc import Mapping
from pathlib import Path
from shutil import which

from .._errors import ToolError

Options = Mapping[str, object]


def machine_options(kickstart: Path | None) -> dict[str, object]:
    """An A500 with the given ROM, or with FS-UAE's built-in AROS."""
    if kickstart and not kickstart.is_file():
        raise ToolError(f"there is no Kickstart ROM at {kickstart}")
    return {
        "amiga_model": "A500",
        "kickstart_file": kickstart.absolute() if kickstart else "internal",
        "floppy_drive_speed": 0,  # turbo
        "floppy_drive_volume": 0,
        "joystick_port_0": "mouse",
        "joystick_port_1_mode": "joystick",
    }


def command(options: Options, config: Path) -> list[str]:
    """Write a configuration file, and return the command that starts FS-UAE with it."""
    if not (program := which("fs-uae")):
        raise ToolError("FS-UAE is not installed. Debian and Ubuntu: sudo apt install fs-uae")
    lines = [f"{name} = {value}\n" for name, value in options.items()]
    config.write_text("[fs-uae]\n" + "".join(lines), encoding="utf-8")
    return [program, str(config)]
