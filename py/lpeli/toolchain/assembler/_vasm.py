"""Running vasm."""

import os
import re
import subprocess
import tempfile
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

from .._errors import ToolError
from .._program import AnyPath, debug_path, require_executable
from .._target import CPUS, one_of
from ._vasm_setup import vasm_command

_FLAGS = ["-quiet", "-warncomm"]
_HUNKS = ["-Fhunkexe", "-kick1hunks", "-hunkpad=0"]
SOURCE_SUFFIXES = (".s", ".asm", ".a68", ".i")
_ALLOW_WARNINGS = "\nTo allow warnings: allow_warnings=True, or --allow-warnings"
_WASM_EXIT_NOTICE = re.compile(r"^program exited \(with status.*$", re.MULTILINE)
# A space ends an operand, so -warncomm is what keeps `dc.w 3 + 4` from being 3. But it also warns
# of each comment with no semicolon, which much Amiga source has.
_CHECK_COMMENT = re.compile(r"^warning 1019 .*\n(?:\t.*\n)*>(.*)$", re.MULTILINE)
_OPERANDS_AND_REST = re.compile(r"""\S*\s+\S+\s+((?:"[^"]*"|'[^']*'|,\s*|\S)++)\s+([^;]*)""")
_NO_OPERANDS = re.compile(r"\S*\s+(rt[ser]|nop|even|end[cmr]?)\s", re.IGNORECASE)
_ENDS_IN_REGISTER = re.compile(r".*\b([ad][0-7]|sp|pc|sr|ccr)(\.[wl])?\)?\+?", re.IGNORECASE)
_MORE_OPERAND = re.compile(
    r"""(<<|>>|[-+/&|^,!])\s*[\d$%('"]  # an operator and a number, whatever follows
    | (<<|>>|[-+*/&|^,])\s*[\w.$%(]++\s*($|[-+*/,)&|])  # or a name, but no more words
    | [\d$%]\w*+\s*($|[,\d$%])  # a number with no comma before it""",
    re.VERBOSE,
)


def _unless_a_comment(warning: re.Match[str]) -> str:
    parts = _OPERANDS_AND_REST.match(re.sub(r"^(\w+:?)\s*=\s*", r"\1 = ", warning[1]))
    if not parts or _NO_OPERANDS.match(warning[1]) or _ENDS_IN_REGISTER.fullmatch(parts[1]):
        return ""
    return warning[0] if _MORE_OPERAND.match(parts[2]) or parts[1][-1] in "+-*/&|^<>" else ""


def assemble(
    source: AnyPath,
    output: AnyPath,
    include_folders: Sequence[AnyPath] = (),
    *,
    defines: Mapping[str, int] | None = None,
    ignore_case: bool = False,
    cpu: str = "68000",
    raw: bool = False,
    keep_symbols: bool = False,
    allow_warnings: bool = False,
) -> None:
    """Assemble an executable that Kickstart 1.2 can load, and `output.debug` with its symbols and
    line numbers. `keep_symbols` leaves those in the executable instead, and `raw` gives only the
    bare bytes. There is no linker: include the other files.

    An error or warning raises ToolError with vasm's message, and leaves no executable.
    """
    source, output = Path(source).absolute(), Path(output).absolute()
    if not source.is_file():
        raise ToolError(f"there is no source file {source}")
    folders = [include_folders] if isinstance(include_folders, str | Path) else include_folders
    command = [
        *vasm_command(),
        *_FLAGS,
        f"-m{one_of(CPUS, cpu, 'CPU')}",
        *["-nocase"] * ignore_case,
    ]
    command += [f"-I{Path(folder).absolute()}" for folder in folders]
    command += [_define(name, value) for name, value in (defines or {}).items()]
    builds = {debug_path(output): [*_HUNKS, "-linedebug"], output: [*_HUNKS, "-nosym"]}
    for path in builds:
        _clear_the_way(path, command, source)
    if raw or keep_symbols:
        builds = {output: ["-Fbin"] if raw else builds[debug_path(output)]}

    with tempfile.TemporaryDirectory(dir=output.parent, prefix=".vasm-") as scratch:

        def build(path: Path) -> None:
            words = [*command, *builds[path], "-o", str(Path(scratch, path.name))]
            has_failed, message = _run(words, source)
            if has_failed or (re.search(r"(?m)^warning \d+", message) and not allow_warnings):
                advice = _undefined(words, source) if has_failed else _ALLOW_WARNINGS
                raise ToolError(f"vasm refused {source.name}:\n{message}{advice}")

        with ThreadPoolExecutor() as pool:
            list(pool.map(build, builds))
        for path in builds:
            Path(scratch, path.name).replace(path)


def _clear_the_way(output: Path, command: list[str], source: Path) -> None:
    """An old executable goes, so that a failure leaves none. An input must never."""
    output.parent.mkdir(parents=True, exist_ok=True)
    if not output.exists():
        return
    inputs = [str(source), *_run([*command, "-Fbin", "-dependall=list"], source)[1].splitlines()]
    is_input = any(
        os.path.realpath(source.parent / name) == str(output.resolve()) for name in inputs
    )
    if is_input or output.is_dir() or output.suffix.lower() in SOURCE_SUFFIXES:
        raise ToolError(f"the output cannot be {output}: that is a folder, a source or an input")
    with suppress(ToolError):
        require_executable(output)
        output.unlink()


def _define(name: str, value: int) -> str:
    if not re.fullmatch(r"[A-Za-z_]\w*", name, re.ASCII) or not isinstance(value, int):
        raise ToolError(f"a define needs a symbol's name and a whole number, not {name}={value!r}")
    return f"-D{name}={int(value)}"


def _run(command: list[str], source: Path) -> tuple[bool, str]:
    """Whether it has failed, and what it has said."""
    done = subprocess.run(
        [*command, str(source)],
        cwd=source.parent,
        env=os.environ | {"NODE_EXTRA_CA_CERTS": ""},  # reading them doubles Node's start-up
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    )
    message = _WASM_EXIT_NOTICE.sub("", done.stdout.decode(errors="replace"))
    return bool(done.returncode), _CHECK_COMMENT.sub(_unless_a_comment, message).strip()


def _undefined(command: list[str], source: Path) -> str:
    """In an expression, vasm calls an undefined symbol an illegal relocation. Its listing knows."""
    listing = Path(command[-1] + ".listing")
    _run([*command, "-L", str(listing)], source)
    text = listing.read_text("latin-1") if listing.exists() else ""
    names = re.findall(r"(?m)^(\S+) +external\b", text)
    if not names:
        return ""
    return (
        f"\nUndefined: {', '.join(sorted(set(names)))}. There is no linker, so include what defines"
        " them; or if letter case is the cause, use ignore_case=True, or --ignore-case"
    )
