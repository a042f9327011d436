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

from lpeli.harness import RGB
from lpeli.toolchain import ToolError
from lpeli.toolchain.fs_uae import virtual_display
from lpeli.toolchain.media import read_file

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
    def running(self, *flags):
        """From the menu, until lpeli and FS-UAE are killed."""
        command = [sys.executable, "-m", "lpeli", "run", *flags]
        with subprocess.Popen(command, env=self.environment, start_new_session=True) as self.lpeli:
            try:
                self.wait(self.shows_logo)
                yield
            finally:
                with suppress(ProcessLookupError):
                    os.killpg(self.lpeli.pid, signal.SIGKILL)
        while self.shows_logo():
            time.sleep(0.1)

    def wait(self, condition):
        give_up = time.monotonic() + PATIENCE
        while not condition():
            assert self.lpeli.poll() is None and time.monotonic() < give_up
            time.sleep(0.1)

    def shows_logo(self):
        pixels = np.array(ImageGrab.grab(xdisplay=self.display))
        return (pixels == RGB["gold"]).all(axis=2).any()

    def press(self, *keys):
        for key in keys:
            words = f"mousemove 400 300 keydown {key} sleep 0.1 keyup {key} sleep 0.1".split()
            subprocess.run(["xdotool", *words], env=self.environment, check=True)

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
    with (tmp_path / "xvfb.log").open("w") as log, virtual_display(log) as display:
        yield Desktop(tmp_path, display)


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
