"""Running vasm."""

import re
import subprocess
import tempfile
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from .._errors import ToolError
from .._program import debug_path
from ._vasm_setup import vasm_command

# No -x: its message for an undefined symbol lacks the line, and the build fails without it too.
_FLAGS = ["-quiet", "-Fhunkexe", "-kick1hunks", "-m68000", "-hunkpad=0", "-warncomm"]
_WASM_EXIT_NOTICE = re.compile(r"^program exited \(with status.*$", re.MULTILINE)
# A space ends an operand, so -warncomm is what keeps `dc.w 3 + 4` from being 3. But it also warns
# of each comment with no semicolon, which much Amiga source has.
_CHECK_COMMENT = re.compile(r"^warning 1019 .*\n(?:\t.*\n)*>(.*)$", re.MULTILINE)
_OPERANDS_AND_REST = re.compile(r"""\S*\s+\S+\s+((?:"[^"]*"|'[^']*'|,\s*|\S)++)\s+([^;]*)""")
_NO_OPERANDS = re.compile(r"\S*\s+(rt[ser]|nop|even|end[cmr]?)\s", re.IGNORECASE)
_ENDS_IN_REGISTER = re.compile(r".*\b([ad][0-7]|sp|pc|sr|ccr)(\.[wl])?\)?\+?", re.IGNORECASE)
_MORE_OPERAND = re.compile(r"[-+/&|^<>,]|\*\s*[\w$%(]+\s*($|[-+*/,)])|[\d$%]\w*\s*($|[,\d$%])")


def _unless_a_comment(warning: re.Match[str]) -> str:
    parts = _OPERANDS_AND_REST.match(warning[1])
    if not parts or _NO_OPERANDS.match(warning[1]) or _ENDS_IN_REGISTER.fullmatch(parts[1]):
        return ""
    return warning[0] if _MORE_OPERAND.match(parts[2]) or parts[1][-1] in "+-*/&|^<>" else ""


def assemble(source: Path, output: Path, include_folders: Sequence[Path] = ()) -> None:
    """Assemble a Kickstart 1.2 executable, and `output.debug` with its symbols and line numbers.

    An error or warning raises ToolError with vasm's message, and leaves neither file.
    """
    source, output = source.absolute(), output.absolute()
    options = {debug_path(output): "-linedebug", output: "-nosym"}
    for path in options:
        path.unlink(missing_ok=True)
    includes = [f"-I{folder.absolute()}" for folder in include_folders]
    command = [*vasm_command(), *_FLAGS, *includes]

    with tempfile.TemporaryDirectory(dir=output.parent, prefix=".vasm-") as scratch:

        def run(path: Path) -> None:
            done = subprocess.run(
                [*command, options[path], "-o", str(Path(scratch, path.name)), str(source)],
                cwd=source.parent,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
            )
            message = _WASM_EXIT_NOTICE.sub("", done.stdout.decode(errors="replace"))
            message = _CHECK_COMMENT.sub(_unless_a_comment, message).strip()
            if done.returncode or re.search(r"(?m)^warning \d+", message):
                raise ToolError(f"vasm refused {source.name}:\n{message}")

        with ThreadPoolExecutor() as pool:
            list(pool.map(run, options))
        for path in options:
            Path(scratch, path.name).replace(path)
