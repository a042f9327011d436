"""Positions that many tests start from, and how one looks on the screen."""

from lpeli.reference import START, Record, all_positions, move_odds, value_of

WON = next(p for p in all_positions() if value_of(p).plies == 1)
BLOCKED = next(p for p in all_positions() if not p.moves())
# First moves, after which the other side wins at once, or in three moves.
BLUNDER = next(move for move in START.moves() if value_of(move).plies == 1)
SLOW_BLUNDER = next(move for move in START.moves() if value_of(move).plies == 5)
BLUE_WINS = Record((START, BLUNDER, min(move_odds(BLUNDER, 5))), red_starts=True)


def playable(step):
    """Those of every step'th position that are not blocked."""
    return [position for position in all_positions()[::step] if position.moves()]


def as_seen(position, mover="B"):
    """A position in the letters of Screen.board."""
    return str(position).translate(str.maketrans("0123", ".BRo" if mover == "B" else ".RBo"))


def mask_on(board, letter):
    """A bit for each square of a Screen.board that has the letter."""
    return sum(1 << square for square, kind in enumerate(board) if kind == letter)


def places(position):
    """How many new places the L to move has."""
    return len({move.other for move in position.moves()})
