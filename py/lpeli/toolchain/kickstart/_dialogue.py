"""Talking line by line with a program that runs under stock vamos."""

import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from .._errors import ToolError
from ._paths import amiga_path, volume_arguments


@contextmanager
def dialogue(executable: Path, arguments: Sequence[str]) -> Iterator[Callable[[str], str]]:
    """Start the program, and give a function that sends it a line and returns its answer."""
    with tempfile.TemporaryDirectory() as scratch:
        command = [sys.executable, "-m", "amitools.tools.vamos"]
        command += [
            *volume_arguments(executable, executable.read_bytes(), Path(scratch)),
            "-H",
            "disable",
        ]
        process = subprocess.Popen(
            [*command, "-O", "*.library=version:33", "--", amiga_path(executable), *arguments],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            bufsize=0,
            start_new_session=True,  # Ctrl-C is for us; the end of input then ends it
        )

        def ask(line: str) -> str:
            assert process.stdin and process.stdout
            with suppress(BrokenPipeError):
                process.stdin.write(line.encode() + b"\n")
            if not (answer := process.stdout.readline()):
                raise ToolError(f"{executable} ended without answering {line!r}")
            return answer.decode("latin-1").rstrip("\n")

        with process:
            yield ask
