"""One game as docs/playing.md describes it: its moves, its terms and its ending."""

from dataclasses import dataclass

from lpeli.reference import START, value_of

PERSON, UNKNOWN = "person", "unknown"  # any other player is the computer at that level
LIMITS = {"20": 40, "50": 100}  # plies


@dataclass
class Game:
    positions: list
    starter: int
    players: tuple = (UNKNOWN, UNKNOWN)
    draw_rule: str = UNKNOWN
    ply: int = 0
    is_drawn: bool = False  # at its last ply
    was_played_on: bool = False
    rating: str = UNKNOWN  # or rated; counted, once in the record; or why it is unrated
    has_own_move: bool = False
    may_score: bool = True
    is_sent: bool = False  # and not yet taken over

    @property
    def position(self):
        return self.positions[self.ply]

    @property
    def side(self):
        return (self.starter + self.ply) % 2

    @property
    def is_rated(self):
        return self.rating == "rated"

    @property
    def essence(self):
        """All that tells it from another game."""
        ending = self.is_drawn, self.was_played_on
        return self.positions, self.starter, self.players, self.draw_rule, ending, self.rating

    @property
    def has_result(self):
        return self.is_drawn or not self.positions[-1].moves()

    @property
    def undone(self):
        return len(self.positions) - 1 - self.ply

    @property
    def is_over(self):
        return self.has_result and not self.undone

    @property
    def winner(self):
        return None if self.position.moves() else 1 - self.side

    def is_human(self, side):
        return self.players[side] in (PERSON, UNKNOWN)

    def goes_on_from(self, other):
        return (self.starter, self.positions[: len(other.positions)]) == (
            other.starter,
            other.positions,
        )

    def cut(self):
        """Forget what has been undone."""
        if self.undone:
            del self.positions[self.ply + 1 :]
            self.is_drawn = False
            self.end_rating("code" if self.is_sent else "undo")

    def add(self, move):
        self.cut()
        self.positions.append(move)
        self.ply += 1
        if self.draw_rule not in ("never", UNKNOWN) and not self.was_played_on:
            is_late = self.ply >= LIMITS.get(self.draw_rule, self.ply + 1)
            self.is_drawn = self.positions[self.ply % 2 :: 2].count(move) >= 3 or (
                is_late and value_of(move).outcome == "draw"
            )

    def unrate(self, reason):
        self.rating = reason if self.is_rated else self.rating

    def end_rating(self, reason):
        """Also if it has been counted, since it goes on to another end."""
        self.rating = reason if self.rating in (UNKNOWN, "counted", "rated") else self.rating

    def rate_as_new(self):
        self.rating = "rated" if self.players.count(PERSON) == 1 else "two-players"


def first_game(starter):
    """The Ls have their places by colour, whoever starts."""
    return Game([START.swapped() if starter else START], starter)
