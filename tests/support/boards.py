def as_seen(position, mover="B"):
    """A position in the letters of Screen.board."""
    return str(position).translate(str.maketrans("0123", ".BRo" if mover == "B" else ".RBo"))


def places(position):
    """How many new places the L to move has."""
    return len({move.other for move in position.moves()})
