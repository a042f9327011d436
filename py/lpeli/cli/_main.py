"""Choosing the subcommand, and reporting what goes wrong in it."""

import argparse
import ast
import io
import os
import subprocess
import sys
from collections.abc import Callable, Sequence
from importlib import import_module
from pathlib import Path

from lpeli import __version__
from lpeli.pipeline import SOURCES
from lpeli.reference import BoardError, CodeError
from lpeli.toolchain import ToolError

_COMMANDS = "build run web verify analyse play review drive bench profile ladder evolve tool"
_INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # the game has symbols that a terminal may lack
    return reporting_errors(lambda: _run(sys.argv[1:] if argv is None else argv))


def _run(words: Sequence[str]) -> int:
    """Only the chosen command is imported, since another's packages may not be installed yet."""
    parser = argparse.ArgumentParser(prog="lpeli", description="Build, prove and play L-peli.")
    parser.add_argument("--version", action="version", version=f"lpeli {__version__}")
    subparsers = parser.add_subparsers(required=True, metavar="COMMAND")
    for name in _COMMANDS.split():
        purpose = ast.get_docstring(ast.parse(Path(__file__).with_stem(name).read_bytes()))
        subparser = subparsers.add_parser(name, help=purpose, description=purpose)
        if name in words[:1]:
            command = import_module(f".{name}", __package__)
            command.configure(subparser)
    arguments = parser.parse_args(words)
    return int(command.run(arguments))


def reporting_errors(command: Callable[[], int]) -> int:
    """Run a command, and turn what the user can mend into one line and an exit status."""
    try:
        status = command()
        sys.stdout.flush()
    except BrokenPipeError:  # as in `lpeli analyse ... | head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except ModuleNotFoundError as error:
        return _set_up_and_start_again(error)
    except (ToolError, BoardError, CodeError, OSError) as error:
        print(f"lpeli: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return _INTERRUPTED
    return status


def _set_up_and_start_again(missing: ModuleNotFoundError) -> int:
    """A checkout's .venv starts with only what the build needs."""
    venv, stage = SOURCES / ".venv", "cpu" if missing.name == "machine68k" else "tools"
    if Path(sys.prefix).resolve() != venv.resolve() or (venv / f"ready-{stage}").exists():
        print(f'lpeli: {missing}: in the checkout, run pip install ".[evolve]"', file=sys.stderr)
        return 1
    if status := subprocess.call([sys.executable, SOURCES / "py/setup_venv.py", stage]):
        return status
    return os.execv(sys.executable, [sys.executable, *sys.orig_argv[1:]])
