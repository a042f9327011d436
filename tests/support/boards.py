def as_seen(position, mover="B"):
    """A position in the letters of Screen.board."""
    return str(position).translate(str.maketrans("0123", ".BRo" if mover == "B" else ".RBo"))
