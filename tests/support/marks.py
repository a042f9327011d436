"""Reading the marks on the board, by their shapes alone."""

PARTS = ["n", "e", "s", "w", "ns", "ew", "ne", "es", "sw", "nw"]
SIGNS = ["loses", "holds", "wins"]


def marked(screen, stencil):
    colours = ("black", "white", "frame", "dark_blue", "dark_red")
    pieces = screen.board
    return {
        square
        for colour in colours
        for square in screen.marked(stencil, colour)
        if (colour == "white") == (pieces[square] != ".")
    }


def outlined(screen):
    return set().union(*(marked(screen, f"outline_{part}") for part in PARTS))


def signs(screen):
    """By square: 0 for a loss, 1 for a draw and 2 for a win."""
    return {square: SIGNS.index(sign) for sign in SIGNS for square in marked(screen, sign)}
