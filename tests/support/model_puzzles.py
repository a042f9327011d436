"""What docs/playing.md says a player's tries at puzzles score, and which of them come back."""

from dataclasses import dataclass, field


@dataclass
class Puzzle:
    position: int  # the same for its eight turned and mirrored forms
    gives_point: bool = True
    is_first_try: bool = False
    is_untried: bool = False  # since it was dealt
    state: str = "open"  # or solved, or missed


@dataclass
class Puzzles:
    current: Puzzle | None = None
    points: int = 0
    first_tries: int = 0
    seen: set = field(default_factory=set)
    missed: set = field(default_factory=set)

    def deal(self, position):
        if self.current and self.current.is_untried:
            self.seen.add(self.current.position)
            self.missed.add(self.current.position)
        self.current = Puzzle(position, is_first_try=position not in self.missed, is_untried=True)

    def choose(self, position):
        is_new = position not in self.seen | self.missed
        self.current = Puzzle(position, is_new, is_new, is_new)

    def attempt(self, outcome):
        """Which is solved, missed or hint."""
        puzzle = self.current
        if outcome == "hint":
            puzzle.gives_point = False
        else:
            puzzle.state = outcome
        if outcome == "solved":
            self.points += puzzle.gives_point
            self.first_tries += puzzle.is_first_try
        if puzzle.is_untried:
            self.seen.add(puzzle.position)
            (self.missed.discard if outcome == "solved" else self.missed.add)(puzzle.position)
        puzzle.is_untried = puzzle.is_first_try = False

    def undo(self):
        self.points -= self.current.state == "solved" and self.current.gives_point
        self.current.state = "open"
