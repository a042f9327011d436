"""Assemble, run, profile, debug or boot any Amiga program."""

import re
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from lpeli import toolchain
from lpeli.toolchain import GuardError, Program, Target, ToolError
from lpeli.toolchain.assembler import debug_path

from ._boot_script import EVENTS, parse_boot_script
from ._input import read_script, standard_input

_USUAL = Target()
_UNITS = {"": 1, "k": 2**10, "m": 2**20}


def _size(text: str) -> int:
    if not (found := re.fullmatch(r"(?i)\s*(\d{1,9})\s*([km]?)i?b?\s*", text)):
        raise ArgumentTypeError(f"{text} is not a size, such as 16384, 512K or 2M")
    return int(found[1]) * _UNITS[found[2].lower()]


def _define(text: str) -> tuple[str, int]:
    name, _, value = text.partition("=")
    try:
        return name, int(value, 10) if value.isdigit() else int(value.replace("$", "0x") or "1", 0)
    except ValueError:
        raise ArgumentTypeError(f"{value} is not a number") from None


def _preset(text: str) -> tuple[int, int]:
    if not (
        found := re.fullmatch(r"(?i)(?:\$|0x)?([\da-f]+)=(?:\$|0x)?([\da-f]+)", text, re.ASCII)
    ):
        raise ArgumentTypeError(f"{text} is not ADDRESS=VALUE in hexadecimal, such as bfe001=bf")
    return int(found[1], 16), int(found[2], 16)


class _AnyOrder(ArgumentParser):
    """Lets a guard's advice be put anywhere among a program's arguments."""

    def parse_known_args(self, args: Any = None, namespace: Any = None) -> Any:
        end = args.index("--") if "--" in args else len(args)
        namespace, rest = super().parse_known_args(args[:end], namespace)
        if hasattr(namespace, "arguments") and not any(word.startswith("-") for word in rest):
            namespace.arguments = [*namespace.arguments, *rest, *args[end + 1 :]]
            return namespace, []
        return namespace, rest + args[end + 1 :]


def configure(parser: ArgumentParser) -> None:
    tools = parser.add_subparsers(required=True, metavar="TOOL", parser_class=_AnyOrder)

    def add(tool: Callable[[Namespace], int]) -> ArgumentParser:
        own = tools.add_parser(tool.__name__[1:], help=tool.__doc__, description=tool.__doc__)
        own.set_defaults(tool=tool)
        return own

    _configure_assemble(add(_assemble))
    _configure_running(add(_run))
    _configure_running(add(_profile))
    _configure_running(debug := add(_debug))
    debug.add_argument("--trace", action="store_true", help="print each line, and do not stop")
    disk = add(_disk)
    disk.add_argument("executable", type=Path, metavar="EXECUTABLE")
    disk.add_argument("files", type=Path, nargs="*", metavar="FILE", help="more to put on it")
    disk.add_argument("-o", "--output", type=Path, metavar="ADF", help="default: EXECUTABLE.adf")
    _configure_boot(add(_boot))


def _configure_boot(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("disk", type=Path, metavar="ADF|EXECUTABLE")
    add("script", metavar="SCRIPT", help=f"a file or -, with on each line: {EVENTS}")
    add("--machine", default="A500", help=f"{', '.join(toolchain.MACHINES)}; default: %(default)s")
    add("--rom", type=Path, help="a Kickstart; default: FS-UAE's built-in AROS")
    add("--gif", type=Path, metavar="FILE", help="film the run")
    add("--debug", action="store_true", help="run it from the prompt")
    add("--accept-pictures", action="store_true", help="store what expect sees")


def _configure_assemble(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("source", type=Path, metavar="SOURCE")
    add("-o", "--output", type=Path, metavar="FILE", help="default: SOURCE without its suffix")
    add("-I", dest="folders", action="append", default=[], metavar="FOLDER", help="of includes")
    add("-D", dest="defines", action="append", default=[], type=_define, metavar="NAME[=NUMBER]")
    add("--ignore-case", action="store_true", help="in symbols")
    add("--cpu", default=_USUAL.cpu, help="68000 to 68040; default: %(default)s")
    add("--raw", action="store_true", help="write bare bytes, not an executable")
    add("--allow-warnings", action="store_true")


def _configure_running(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("executable", type=Path, metavar="EXECUTABLE")
    add("arguments", nargs="*", metavar="ARGUMENT", help="its own; after -- if one begins with -")
    add("--input", metavar="FILE", help="what it reads from the console; - for standard input")
    add("--kickstart", default=_USUAL.kickstart, help="1.2 to 3.1; default: %(default)s")
    add("--cpu", default=_USUAL.cpu, help="68000 to 68040; default: %(default)s")
    add("--memory", type=_size, default=_USUAL.memory, metavar="SIZE", help="default: 1M")
    add("--stack", type=_size, default=_USUAL.stack, metavar="SIZE", help="default: %(default)s")
    add("--without", action="append", default=[], metavar="GUARD", help="switch a guard off")
    pressing = "what it reads as, in hexadecimal; bfe001=bf holds the left button"
    add("--chip", action="append", default=[], type=_preset, metavar="ADDRESS=VALUE", help=pressing)
    add("--max-cycles", type=int, default=200_000_000, metavar="N", help="default: 200 million")


def run(arguments: Namespace) -> int:
    return int(arguments.tool(arguments))


def _assemble(arguments: Namespace) -> int:
    """Make an executable, and a .debug file for the other tools. There is no linker."""
    source = arguments.source
    output = arguments.output or source.parent / (source.stem + ".bin" * arguments.raw)
    options = {name: getattr(arguments, name) for name in ("ignore_case", "cpu", "raw")}
    options |= {"defines": dict(arguments.defines), "allow_warnings": arguments.allow_warnings}
    toolchain.assemble(source, output, arguments.folders, **options)
    debug = "" if arguments.raw else f" and {debug_path(output)}"
    print(f"Wrote {output} ({output.stat().st_size:,} bytes){debug}")
    return 0


def _run(arguments: Namespace) -> int:
    """Run it as a Shell command in this folder, under the guards. Exits with its return code."""
    if arguments.max_cycles < 1:
        raise ToolError("--max-cycles must be at least 1")
    settings = ("kickstart", "cpu", "memory", "stack", "without")
    target = Target(**{name: getattr(arguments, name) for name in settings})
    program, given = Program(arguments.executable, target=target), b""
    if arguments.input:
        is_piped = arguments.input == "-"
        given = standard_input().read() if is_piped else Path(arguments.input).read_bytes()
    chips = toolchain.Chips(dict(arguments.chip))
    try:
        done = toolchain.run_program(
            program,
            arguments.arguments,
            given,
            max_cycles=arguments.max_cycles,
            chips=chips,
            folder=Path(),
        )
    except GuardError as error:
        _show(error.output)
        raise
    _show(done.output)
    return done.return_code


def _show(output: bytes) -> None:
    sys.stdout.flush()
    sys.stdout.buffer.write(output)
    sys.stdout.buffer.flush()


def _profile(arguments: Namespace) -> int:
    """Run it, and show its cycles by routine and by line, even if it is stopped."""
    recording = toolchain.Recording()
    try:
        with recording:
            return _run(arguments)
    finally:
        if (profile := recording.profile()).cycles:
            print(f"{profile.cycles:,} cycles, the OS not counted\n\n{profile}", flush=True)


def _debug(arguments: Namespace) -> int:
    """Run it from a prompt, with breakpoints, watchpoints and stepping. Type help there."""
    if arguments.input == "-" and not arguments.trace:
        raise ToolError("the prompt reads standard input, so --input needs a file")
    with toolchain.Debugger(["trace"] if arguments.trace else None):
        return _run(arguments)


def _disk(arguments: Namespace) -> int:
    """Write an ADF that boots into it."""
    output = arguments.output or Path(f"{arguments.executable}.adf")
    files = {path.name: path.read_bytes() for path in arguments.files}
    if len(files) < len(arguments.files):
        raise ToolError("two files would have the same name on the disk")
    toolchain.make_disk(arguments.executable, output, files)
    print(f"Wrote {output}")
    return 0


def _boot(arguments: Namespace) -> int:
    """Start a copy of an ADF, or an executable, on a whole Amiga, and follow a script."""
    from lpeli.toolchain.whole_amiga import disk_or_program  # assembling must work without a CPU

    if arguments.debug and arguments.script == "-":
        raise ToolError("the prompt reads standard input, so the script must be a file")
    events = parse_boot_script(*read_script(arguments.script))
    what = disk_or_program(arguments.disk)
    emulator = toolchain.Emulator(what, machine=arguments.machine, rom=arguments.rom)
    emulator.accepts_pictures = arguments.accept_pictures
    with ExitStack() as run:
        if arguments.debug:
            run.enter_context(toolchain.Debugger())
        amiga = run.enter_context(emulator)
        if isinstance(what, Program):
            run.callback(lambda: _show(amiga.output))
        if arguments.gif:
            run.enter_context(amiga.filming(arguments.gif))
        for event in events:
            event(amiga)
    return 0
