"""Changing the files of a `checkout`."""


def edit(path, old, new):
    """Replace the first `old`, which must be there."""
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), "utf-8")
