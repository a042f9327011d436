"""Small wrong changes to single lines of 68000 source."""

import re
from collections.abc import Iterator

# Each condition's nearest neighbour: off by one where there is such, else the opposite.
_NEIGHBOURS = {"eq": "ne", "hi": "hs", "lo": "ls", "gt": "ge", "lt": "le", "pl": "mi", "cc": "cs"}
_CONDITIONS = _NEIGHBOURS | {second: first for first, second in _NEIGHBOURS.items()}
_CONDITIONAL = re.compile(rf"(b|db|s)({'|'.join(_CONDITIONS)})")
_SIZES = {"b": "w", "w": "b", "l": "w"}
_INSTRUCTION = re.compile(r"(\S*\s+)([a-z]+)(?:\.([bwl]))?(\s+(?:'[^']*'|[^\s;])+)?(.*)")
_NOT_INSTRUCTIONS = {"dc", "ds", "dcb", "rs", "equ", "rept", "include"}
_SAME_IN_EITHER_SIZE = re.compile(r"\b(addq|subq)\.[wl]\s+#\S+,(a[0-7]|sp)\b")


def mutations(line: str) -> Iterator[str]:
    """The line with another condition, constant or operand size."""
    found = _INSTRUCTION.fullmatch(line)
    if not found or line.startswith(";") or found[2] in _NOT_INSTRUCTIONS:
        return

    def replaced(group: int, text: str) -> str:
        return line[: found.start(group)] + text + line[found.end(group) :]

    if conditional := _CONDITIONAL.fullmatch(found[2]):
        yield replaced(2, conditional[1] + _CONDITIONS[conditional[2]])
    if found[4] and "#" in found[4]:
        yield replaced(4, re.sub(r"#((?:'[^']*'|[^,])+)", r"#(\1)+1", found[4], count=1))
    if found[3] and not _SAME_IN_EITHER_SIZE.search(line, endpos=found.start(5)):
        yield replaced(3, _SIZES[found[3]])
