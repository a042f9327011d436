import os
import shlex
import sys

from lpeli.cli import main

# Stands in for FS-UAE: adds a mark to the save file on the disk that it is given.
EMULATOR = """
import re, sys
from pathlib import Path
from lpeli.pipeline import write_game_disk
from lpeli.toolchain.media import read_file
disk = Path(re.search("floppy_drive_0 = (.*)", Path(sys.argv[1]).read_text())[1])
assert read_file(disk, "s/startup-sequence") == b"l-peli\\n"
write_game_disk(disk, {"l-peli.save": (read_file(disk, "l-peli.save") or b"") + b"x"}, b"boot")
"""


def test_the_save_outlives_the_disk(tmp_path, monkeypatch):
    command = shlex.join([sys.executable, "-c", EMULATOR])
    (tmp_path / "fs-uae").write_text(f'#!/bin/sh\nexec {command} "$1"\n')
    (tmp_path / "fs-uae").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    assert main(["run"]) == main(["run"]) == 0
    assert (tmp_path / "lpeli/l-peli.save").read_bytes() == b"xx"


def test_a_missing_emulator_or_rom_is_explained(monkeypatch, capsys):
    assert main(["run", "--kickstart", "none.rom"]) == 1
    assert "no Kickstart ROM at none.rom" in capsys.readouterr().err
    monkeypatch.setattr("lpeli.toolchain.fs_uae._config.which", lambda name: None)
    assert main(["run"]) == 1
    assert "apt install fs-uae" in capsys.readouterr().err
