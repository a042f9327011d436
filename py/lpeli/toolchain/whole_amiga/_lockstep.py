"""An FS-UAE process that runs a frame only when it is allowed to.

This process is its netplay server, which hands out the frames and their input. Between runs it
rests at the prompt of its own debugger. _tap.c collects its picture and its sound.
"""

import mmap
import os
import re
import select
import socket
import struct
import subprocess
import time
from contextlib import ExitStack
from pathlib import Path
from typing import IO

from PIL import Image

from .._errors import ToolError
from ..fs_uae import Options, command
from ._installed import known_fs_uae, tap

HERE = "/proc/self/cwd"  # the run's folder, as FS-UAE sees it
STATE_FILE = "Saved State 1.uss"
SAMPLE_RATE = 44_100
_FRAME, _INPUT, _ONLY_PLAYER, _GREETING_SIZE = 1 << 30, 1 << 29, 0x8800_0001, 28
_ENTER_DEBUGGER = 290
_PATIENCE = 300  # seconds of the host's, without a sign of life
_PICTURE_HEADER = struct.Struct("4I")
_PICTURE_ROOM = 2560 * 2048 * 4
_BUFFER_WIDTH, _NATIVE_WIDTH, _NATIVE_SIZE = 752, 376, (376, 290)
_PROMPT = b">"
_WAITING = re.compile(rb"<waiting \d+>")
_USUAL = {
    "low_resolution": 1,  # with the next: one picture pixel for each low-resolution pixel
    "line_doubling": 0,
    "joystick_port_1": "none",
    "stereo_separation": 100,
    "writable_floppy_images": 1,
}
_NEEDED = {
    "base_dir": HERE,
    "state_dir": HERE,
    "video_driver": "sdl-software",
    "log_flush": 1,
    "logs_dir": HERE,
    "zoom": "full",
    "audio_frequency": SAMPLE_RATE,
    "uae_sound_auto": "false",  # or silence is left out
    "netplay_server": "127.0.0.1",
}


class Lockstep:
    """Starts FS-UAE in `folder`. `cleanup` ends it."""

    def __init__(self, folder: Path, options: Options, cleanup: ExitStack) -> None:
        self.folder, self.frame = folder, 0
        self._input: list[int] = []
        self._is_at_prompt = False
        known_fs_uae()
        (folder / "sound").write_bytes(b"")
        with (folder / "picture").open("w+b") as file:
            file.truncate(_PICTURE_HEADER.size + _PICTURE_ROOM)
            self._picture = cleanup.enter_context(mmap.mmap(file.fileno(), 0))
        with socket.create_server(("127.0.0.1", 0)) as server:
            port = {"netplay_port": server.getsockname()[1]}
            self._start(_USUAL | dict(options) | _NEEDED | port, cleanup)
            while server not in self._await(server, self._output):
                self._read_output()
            self._link = cleanup.enter_context(server.accept()[0])
        self._link.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._replies = cleanup.enter_context(self._link.makefile("rb"))
        self._replies.read(_GREETING_SIZE)
        self._send(_ONLY_PLAYER)
        self.log = cleanup.enter_context((folder / "fs-uae.log.txt").open("rb"))

    def _start(self, options: Options, cleanup: ExitStack) -> None:
        (self.folder / "tap.so").symlink_to(tap())  # LD_PRELOAD cannot have a space in a path
        environment = {
            "HOME": str(self.folder),
            "FS_UAE_BASE_DIR": HERE,
            "LD_PRELOAD": "./tap.so",
            "SDL_VIDEODRIVER": "dummy",
            "ALSOFT_DRIVERS": "null",
        }
        process = subprocess.Popen(
            command(options, self.folder / "amiga.fs-uae"),
            bufsize=0,
            cwd=self.folder,
            env=os.environ | environment,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=cleanup.enter_context((self.folder / "errors").open("wb")),
            start_new_session=True,  # Ctrl-C is for this process to act on
        )
        cleanup.enter_context(process)
        cleanup.callback(process.kill)
        assert process.stdin and process.stdout
        self._commands, self._output = process.stdin, process.stdout

    @property
    def is_on(self) -> bool:
        return not self._commands.closed

    def require_power(self) -> None:
        if not self.is_on:
            raise ToolError("this Amiga is switched off: use it within its with block")

    def queue(self, event: int, state: int = 1) -> None:
        """It happens as the next frame begins."""
        self._input.append(_INPUT | (state & 0xFF) << 16 | event)

    def ask(self, question: str) -> str:
        """A command of FS-UAE's debugger that runs no code."""
        return self.resume(question, self.frame)

    def resume(self, order: str, last_frame: int) -> str:
        """Give the debugger a command. Returns what it says when it next stops, which is at the
        latest as `last_frame` begins.
        """
        self.require_power()
        if self._is_at_prompt:
            self._commands.write(f"{order}\n".encode())
        self._is_at_prompt, said = False, b""
        while not _WAITING.sub(b"", said).endswith(_PROMPT):
            said += self._read_output()
            if b"<waiting %d>" % self.frame in said:
                self._allow_frame(stops=self.frame + 1 >= last_frame)
                said = _WAITING.sub(b"", said)
        self._is_at_prompt = True
        return _WAITING.sub(b"", said).decode("latin-1")

    def _allow_frame(self, *, stops: bool) -> None:
        while self.frame and (word := self._receive()) != _FRAME | self.frame:
            if word >> 29 == 1:  # its own input, such as the ports' set-up, must come back to it
                self._input.append(word)
        self.frame += 1
        if stops:
            self.queue(_ENTER_DEBUGGER)
        self._send(*self._input, _FRAME | self.frame)
        self._input = []

    def _send(self, *words: int) -> None:
        self._link.sendall(struct.pack(f">{len(words)}I", *words))

    def _receive(self) -> int:
        if len(word := self._replies.read(4)) < 4:
            raise self._ended()
        return int.from_bytes(word)

    def _read_output(self) -> bytes:
        self._await(self._output)
        if not (said := self._output.read(1 << 16)):
            raise self._ended()
        return said

    def _await(self, *sources: socket.socket | IO[bytes]) -> list[socket.socket | IO[bytes]]:
        if not (ready := select.select(sources, [], [], _PATIENCE)[0]):
            raise ToolError(f"FS-UAE has not answered in {_PATIENCE} s")
        return ready

    def _ended(self) -> ToolError:
        errors = (self.folder / "errors").read_text("utf-8", "replace").strip()
        return ToolError(
            f"FS-UAE has ended: {errors.splitlines()[-1] if errors else 'no cause given'}"
        )

    def picture(self) -> Image.Image:
        """The last finished frame."""
        self.require_power()
        give_up = time.monotonic() + _PATIENCE
        while (header := _PICTURE_HEADER.unpack_from(self._picture))[0] != header[1]:
            if time.monotonic() > give_up:
                raise self._ended()
            time.sleep(0.0002)
        width, height = _PICTURE_HEADER.unpack_from(self._picture)[2:]
        is_native = width in (0, _NATIVE_WIDTH)
        stride = 4 * (_BUFFER_WIDTH if is_native else width)
        pixels = self._picture[_PICTURE_HEADER.size : _PICTURE_HEADER.size + stride * height]
        picture = Image.frombytes("RGB", (width, height), pixels, "raw", "BGRX", stride)
        return picture.crop((0, 0, *_NATIVE_SIZE)) if is_native else picture
