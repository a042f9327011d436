"""`lpeli run` with the real FS-UAE, ended the hard way."""

import os
import signal
import subprocess
import sys
import time
from contextlib import contextmanager, suppress

import numpy as np
import pytest
from PIL import ImageGrab

from lpeli.cli.run import CONTROLS
from lpeli.harness import RGB
from lpeli.toolchain import ToolError, fs_uae
from lpeli.toolchain.media import read_file
from support.programs import require
from support.snippets import SHOW_INPUT

PATIENCE = 600  # seconds, after which something has hung


class Desktop:
    """A user's home and display."""

    def __init__(self, home, display):
        self.display, self.folder = display, home / "Pöytä, työ/lpeli"
        self.environment = os.environ | {
            "DISPLAY": display,
            "SDL_VIDEODRIVER": "x11",
            "XDG_DATA_HOME": str(self.folder.parent),
            "FS_UAE_BASE_DIR": str(home),
            "ALSOFT_DRIVERS": "null",
            "LP_NUM_THREADS": "0",
        }

    @contextmanager
    def started(self, command, colour):
        """From when a colour shows, until the command and FS-UAE are killed."""
        with subprocess.Popen(command, env=self.environment, start_new_session=True) as self.lpeli:
            try:
                self.wait(lambda: self.shows(colour))
                yield
            finally:
                with suppress(ProcessLookupError):
                    os.killpg(self.lpeli.pid, signal.SIGKILL)
        while self.shows(colour):
            time.sleep(0.1)

    def running(self, *flags):
        return self.started([sys.executable, "-m", "lpeli", "run", *flags], RGB["gold"])

    def wait(self, condition):
        give_up = time.monotonic() + PATIENCE
        while not condition():
            assert self.lpeli.poll() is None and time.monotonic() < give_up
            time.sleep(0.1)

    def shows(self, colour):
        pixels = np.array(ImageGrab.grab(xdisplay=self.display))
        return (pixels == colour).all(axis=2).any()

    def xdotool(self, words):
        command = ["xdotool", "mousemove", "400", "300", *words.split()]  # focus is at the pointer
        subprocess.run(command, env=self.environment, check=True)

    def press(self, *keys):
        for key in keys:
            self.xdotool(f"keydown {key} sleep 0.1 keyup {key} sleep 0.1")

    def save(self):
        with suppress(FileNotFoundError):
            return (self.folder / "l-peli.save").read_bytes()
        return b""

    def save_on_floppy(self):
        [disk] = self.folder.rglob("*.adf")
        with suppress(ToolError):  # in the middle of a write
            return read_file(disk, "l-peli.save") or b""
        return b""


@pytest.fixture
def desktop(tmp_path):
    require("Xvfb", "xdotool")
    options = ["-screen", "0", "800x600x24", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(["Xvfb", "-displayfd", "1", *options], stdout=subprocess.PIPE) as server:
        try:
            yield Desktop(tmp_path, f":{int(server.stdout.readline())}")
        finally:
            server.terminate()


def test_saves_outlive_killed_processes_from_folder_to_floppy_and_back(desktop):
    with desktop.running():
        desktop.press("F3", "F10")
        desktop.wait(lambda: b"\nlevel 2\n" in desktop.save())

    with desktop.running("--floppy"):
        desktop.press("F3", "F10")
        desktop.wait(lambda: b"\nlevel 3\n" in desktop.save_on_floppy())

    with desktop.running():
        assert b"\nlevel 3\n" in desktop.save()
        desktop.press("F3", "F10")
        desktop.wait(lambda: b"\nlevel 4\n" in desktop.save())


def test_the_cursor_keys_are_keys_and_the_joystick_is_on_letters(desktop, amiga_program, tmp_path):
    (drive := tmp_path / "drive").joinpath("s").mkdir(parents=True)
    (drive / "source").write_bytes(amiga_program(SHOW_INPUT).file_bytes)
    (drive / "s/startup-sequence").write_text("source\n")
    options = fs_uae.machine_options(None) | fs_uae.FAST_MACHINE | CONTROLS
    options |= {"hard_drive_0": drive, "joystick_port_1": "keyboard"}
    with desktop.started(fs_uae.command(options, tmp_path / "a.fs-uae"), (0, 0, 51)):
        desktop.xdotool("keydown Down")
        desktop.wait(lambda: desktop.shows((255, 0, 51)))
        desktop.xdotool("keydown s")
        desktop.wait(lambda: desktop.shows((255, 255, 51)))
