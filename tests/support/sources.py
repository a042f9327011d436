"""Reading names from the 68000 source, and changing the files of a `checkout`."""

import re

from lpeli.pipeline import SOURCES


def names_in_order(file, prefix):
    """Those of an `rs.b 1` list in asm/, in lower case and without their prefix."""
    text = (SOURCES / "asm" / file).read_text("utf-8")
    return [name.lower() for name in re.findall(rf"(?m)^{prefix}_(\w+) +rs\.b +1\b", text)]


def constant(file, name):
    return int(
        re.search(rf"(?m)^{name} +equ +(\d+)", (SOURCES / "asm" / file).read_text("utf-8"))[1]
    )


def edit(path, old, new):
    """Replace the first `old`, which must be there."""
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), "utf-8")


def example(name):
    """A file that docs/testing.md has its reader write."""
    page = (SOURCES / "docs/testing.md").read_text("utf-8")
    return re.search(rf"(?ms)^```\w+ {re.escape(name)}\n(.*?)^```", page)[1]
