"""Running a whole program under vamos, amitools' AmigaOS emulator."""

import io
import sys
import tempfile
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, redirect_stderr
from dataclasses import dataclass
from pathlib import Path
from types import SimpleNamespace
from typing import Any
from unittest import mock

from amitools.vamos import log
from amitools.vamos.lib.LibList import vamos_libs
from amitools.vamos.libcore.stub import LibStubGen
from amitools.vamos.main import main

from .._errors import GuardError, ToolError
from .._program import Program
from ..cpu import RAM_KIB
from ._strict_os import Session, StrictDos, StrictExec


@dataclass(frozen=True)
class Run:
    """How a program ended."""

    return_code: int
    output: bytes
    cycles: int
    stack_used: int


def run_program(
    program: Program,
    arguments: Sequence[str] = (),
    standard_input: bytes = b"",
    *,
    max_cycles: int = 2_000_000_000,
) -> Run:
    """Run a program as a Shell command under all the guards. Raises GuardError if one fires."""
    session = Session(program)
    libraries = {"exec.library": StrictExec(session), "dos.library": StrictDos(session)}
    return run_session(session, libraries, arguments, standard_input, max_cycles)


def run_session(
    session: Session,
    libraries: Mapping[str, Any],
    arguments: Sequence[str],
    standard_input: bytes,
    max_cycles: int,
) -> Run:
    """As `run_program`, with the libraries given: a StrictExec, a StrictDos and any others."""
    output, errors = io.BytesIO(), io.StringIO()
    with (
        tempfile.TemporaryDirectory() as scratch,
        mock.patch.dict(vamos_libs, {name: _giving(lib) for name, lib in libraries.items()}),
        mock.patch.object(LibStubGen, "_set_method", session.stub_generator()),
        mock.patch.object(sys, "stdin", SimpleNamespace(buffer=io.BytesIO(standard_input))),
        mock.patch.object(sys, "stdout", SimpleNamespace(buffer=output)),
        redirect_stderr(errors),
        _private_logging(),
    ):
        limits = ["--max-cycles", str(max_cycles), "--cycles-per-block", "10000000"]
        code = main(args=limits + vamos_arguments(session.program.path, arguments, Path(scratch)))

    if session.task is None:
        raise ToolError(f"vamos could not start {session.program.path}:\n{errors.getvalue()}")
    state, watch = session.task.get_run_state(), session.watch
    if watch.fault:
        raise GuardError(watch.fault)
    if not state.done:
        raise GuardError(f"the program did not end within {max_cycles} cycles")
    if leaks := libraries["exec.library"].leaks():
        raise GuardError(f"the program did not give back: {', '.join(leaks)}")
    if errors.getvalue():
        raise GuardError(f"vamos complained:\n{errors.getvalue()}")
    return Run(code, output.getvalue(), state.cycles, watch.stack_used)


def vamos_arguments(executable: Path, arguments: Sequence[str], scratch: Path) -> list[str]:
    """vamos's command line. Runs that share a scratch folder would break each other."""
    (scratch / "program").mkdir()
    # A copy, because vamos cannot name every host path in Latin-1.
    (scratch / "program/program").write_bytes(executable.read_bytes())
    return [
        *("-S", "--vols-base-dir", str(scratch / "volumes")),
        *("-V", f"work:{scratch / 'program'}", "--cwd", "work:"),
        *("-H", "disable", "-m", str(RAM_KIB), "-O", "*.library=version:33"),
        *("--", "work:program", *arguments),
    ]


def _giving(library: Any) -> Callable[[], Any]:
    return lambda: library


@contextmanager
def _private_logging() -> Iterator[None]:
    """Keep vamos's log on stderr alone, and remove the handlers that each run adds."""
    for logger in log.loggers:
        logger.propagate = False
    try:
        yield
    finally:
        for logger in log.loggers:
            logger.handlers.clear()
