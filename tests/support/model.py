"""What docs/playing.md says becomes of a player's games. It knows nothing of the 68000 code.

What is drawn by lot comes from outside: the first starter, the computer's moves and the puzzles.
"""

from copy import deepcopy
from dataclasses import dataclass, field

from lpeli.reference import START, value_of

PERSON, UNKNOWN = "person", "unknown"  # any other player is the computer at that level
LIMITS = {"20": 40, "50": 100}  # plies
MOST_KEPT = 8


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


@dataclass
class Puzzle:
    position: int  # the same for its eight turned and mirrored forms
    gives_point: bool = True
    is_first_try: bool = False
    is_untried: bool = False  # since it was dealt
    state: str = "open"  # or solved, or missed


@dataclass
class Model:
    level: str = "1"
    players: str = "1"
    move_limit: str = "20"
    coach: bool = False
    pending: set = field(default_factory=set)  # F3, F4 and the coach, until Continue
    last_starter: int | None = None
    scores: list = field(default_factory=lambda: [0, 0])
    point: int | None = None  # whose point undo would take back
    record: dict = field(default_factory=dict)  # (level, result): games
    current: Game | None = None
    kept: list = field(default_factory=list)  # oldest first
    copies: int = 0  # of the current game, among those
    own_board: str = "game"  # or demo, or puzzle
    demo: Game | None = None
    demo_scores: list = field(default_factory=lambda: [0, 0])
    looked_at: Game | None = None
    original: Game | None = None  # of that, if it is a kept game
    is_in_review: bool = False
    puzzle: Puzzle | None = None
    linked_puzzle: int | None = None
    puzzle_points: int = 0
    first_tries: int = 0
    seen: set = field(default_factory=set)
    missed: set = field(default_factory=set)

    @property
    def board(self):
        if self.linked_puzzle is not None:
            return "puzzle"
        return "look" if self.looked_at else self.own_board

    @property
    def game(self):
        return {"look": self.looked_at, "demo": self.demo, "game": self.current}.get(self.board)

    @property
    def who_moves(self):
        if self.board == "puzzle":
            is_open = self.linked_puzzle is not None or self.puzzle.state == "open"
            return PERSON if is_open else None
        if self.game.is_over or (self.board == "look" and self.is_in_review):
            return None
        if self.game.is_human(self.game.side):
            return PERSON
        is_held = self.board == "look" and self.original and not self.game.undone
        return "waiting" if is_held else "computer"

    # The menu. `lot` tells who starts a game that has just begun, or which puzzle has come.

    def choose(self, setting, value):
        setattr(self, setting, value)
        self.pending |= {setting} & {"level", "players", "coach"}

    def new_game(self, lot):
        if self.level == "practice":
            self._show("puzzle")
            self.deal(lot)
        elif self.players == "0":
            self._start_demo(first_game(lot.starter()), lot)
        else:
            self._show("game")
            self._keep_current()
            starter = lot.starter() if self.last_starter is None else 1 - self.last_starter
            self.last_starter = starter
            self.current = first_game(starter)
            self.current.players = self._next_players()
            self.current.draw_rule = self._next_draw_rule()
            self.current.rate_as_new()
            self._admit_coach(set())

    def go_on(self, lot):
        """Continue."""
        pending, board, demo = self.pending, self.board, self.demo
        is_back = board == "puzzle" and "level" in pending
        if "level" in pending and self.level == "practice":
            self._resume_puzzle(lot)
        elif board == "puzzle" and not is_back:
            if self.linked_puzzle is None:
                self._resume_puzzle(lot)
        elif self.players == "0" and (board == "demo" or "players" in pending or is_back):
            if board == "demo" and demo:
                self._change(demo, pending)
            else:
                self._start_demo(None, lot)
        elif board == "look":
            self._change(self.looked_at, pending)
        elif board == "demo" and demo and not demo.is_over and not self._has_unfinished_game():
            self._keep_current()
            self.current, demo.draw_rule, demo.may_score = demo, self._next_draw_rule(), False
            self._resume_game(lot, pending)
        elif board == "demo":
            self.go_to_current_game(lot)
        else:
            self._resume_game(lot, pending)
        self.pending = set()

    def go_to_current_game(self, lot):
        if self.level == "practice":
            levels = set(self.current.players if self.current else []) - {PERSON, UNKNOWN}
            self.level = min(levels, default="1")
        self._resume_game(lot, set())

    def restart(self):
        if self.board == "look" or self.linked_puzzle is not None:
            self.pending = set()
        self.looked_at = self.linked_puzzle = self.demo = None

    def _resume_game(self, lot, pending):
        if not self.current:
            return self.new_game(lot)
        self._show("game")
        self._change(self.current, pending)
        return self._admit_coach(pending)

    def _start_demo(self, game, lot):
        if self.board != "demo" or not self.demo:
            self.demo_scores = [0, 0]
        if not game and self._has_unfinished_game():
            own = self.current
            game = Game(own.positions[: own.ply + 1], own.starter, ply=own.ply)
        self._show("demo")
        self.demo = game or first_game(lot.starter())
        self.demo.players, self.demo.draw_rule = self._next_players(), "never"
        self.demo.rating = "demo"

    def _show(self, board):
        self.own_board, self.looked_at, self.linked_puzzle, self.pending = board, None, None, set()

    def _has_unfinished_game(self):
        return self.current and not self.current.is_over

    def _next_level(self):
        return self.level.replace("practice", "5")

    def _next_players(self, level=None):
        level = level or self._next_level()
        return {"0": (level, level), "1": (PERSON, level), "2": (PERSON, PERSON)}[self.players]

    def _next_draw_rule(self):
        return self.move_limit.replace("none", "repetition")

    def _change(self, game, pending):
        """F3 sets the computer's level, and F4 who plays."""
        players = game.players
        if "players" in pending and (
            UNKNOWN in players or str(players.count(PERSON)) != self.players
        ):
            players = self._next_players()
        if "level" in pending:
            players = tuple(p if p in (PERSON, UNKNOWN) else self._next_level() for p in players)
        if players == game.players or game.is_over:
            return
        if game.has_result:
            self._keep_before_cut(game)
            game.cut()
        game.players, self.is_in_review = players, False
        is_fresh = not game.has_own_move and value_of(game.position).outcome == "draw"
        if is_fresh and game.rating in ("rated", "two-players"):
            game.rate_as_new()
        elif game.rating in (UNKNOWN, "counted", "rated", "two-players"):
            game.rating = "changed"

    # Playing.

    def move(self, move):
        game = self.game
        is_own = game.is_human(game.side)
        self._keep_before_cut(game)
        if is_own:
            self._settle_unknown(game, game.side)
        game.add(move)
        if is_own:
            game.has_own_move = True
            if self.board == "look":
                self.take_over()
        self._settle_point()
        if self.board == "demo" and game.winner is not None and game.may_score:
            self.demo_scores[game.winner] += 1
            game.may_score = False
        if self.board == "game" and game.is_over and game.is_rated:
            person = game.players.index(PERSON)
            result = {None: "drawn", person: "won"}.get(game.winner, "lost")
            key = game.players[1 - person], result
            self.record[key] = self.record.get(key, 0) + 1
            game.rating = "counted"

    def undo(self):
        game = self.game
        people = [side for side in (0, 1) if game.is_human(side)] or [0, 1]
        if UNKNOWN in game.players and self.players != "2":
            people = [0]
        plies = [ply for ply in range(game.ply) if (game.starter + ply) % 2 in people]
        if plies:
            game.ply = plies[-1]
            game.unrate("undo")
            self._settle_point()

    def play_on(self):
        game = self.game
        game.is_drawn, game.was_played_on = False, True
        game.end_rating("played-on")

    def help(self, kind):
        """A hint, or a review."""
        for game in [self.game, self.original] if self.board == "look" else [self.game]:
            if game:
                game.unrate(kind)

    @property
    def hint_asks(self):
        return bool(self.board == "look" and self.original and self.original.is_rated)

    @property
    def review_asks(self):
        return self.game.is_rated or self.hint_asks

    def _admit_coach(self, pending):
        if self.coach and ("coach" in pending or not self.current.has_own_move):
            self.current.unrate("coach")

    def _settle_point(self):
        if self.board == "game":
            if self.point is not None:
                self.scores[self.point] -= 1
            self.point = self.current.winner if self.current.may_score else None
            if self.point is not None:
                self.scores[self.point] += 1

    def _settle_unknown(self, game, person):
        if UNKNOWN in game.players:
            other = PERSON if self.players == "2" else self._next_level()
            game.players = (PERSON, other)[:: 1 - 2 * person]
        if game.draw_rule == UNKNOWN:
            is_from_code = self.board == "look" and not self.original
            game.draw_rule = "never" if is_from_code else self._next_draw_rule()

    # Keeping and looking.

    def _is_worth_keeping(self, game):
        is_new = game.essence not in [kept.essence for kept in self.kept]
        return game.has_own_move and len(game.positions) > 1 and is_new

    def _keep_current(self):
        if self.current and self._is_worth_keeping(self.current):
            self.current.may_score &= self.point is None
            self.kept = [*self.kept, self.current][-MOST_KEPT:]
        self.current, self.point, self.copies = None, None, 0

    def _keep_before_cut(self, game):
        is_worth_it = game.undone > 2 or (game.undone and game.has_result)
        if game is self.current and is_worth_it and self._is_worth_keeping(game):
            if len(self.kept) == MOST_KEPT and self.copies >= 2:
                del self.kept[-1]
            self.kept = [*self.kept, deepcopy(game)][-MOST_KEPT:]
            self.kept[-1].ply, self.copies = len(game.positions) - 1, self.copies + 1

    def look_at_kept(self, index):
        self._look_at(deepcopy(self.kept[index]), self.kept[index])

    def open_link(self, game, lot):
        own = self.current
        is_own = own and (own.starter, own.positions[: own.ply + 1]) == (
            game.starter,
            game.positions,
        )
        if is_own and game.ply and game.players in (own.players, (UNKNOWN, UNKNOWN)):
            return self._resume_game(lot, set())
        game.unrate("code")
        if game.rating == UNKNOWN and not game.has_result:
            game.rating = "code"
        game.is_sent = True
        return self._look_at(game, None)

    def _look_at(self, game, original):
        self.looked_at, self.original, self.linked_puzzle, self.pending = (
            game,
            original,
            None,
            set(),
        )
        game.has_own_move = True
        if game.has_result:
            game.ply = len(game.positions) - 1
        game.may_score &= bool(game.positions[-1].moves())
        self.is_in_review = game.has_result or not (PERSON in game.players or game.ply == 0)

    def play_from_review(self):
        """After a person's mistake, from just before it."""
        game, order = self.looked_at, ["loss", "draw", "win"]
        self.is_in_review = False
        if game.ply and game.is_human(1 - game.side):
            before, after = (value_of(p).outcome for p in game.positions[game.ply - 1 :][:2])
            game.ply -= order[::-1].index(after) < order.index(before)
        if not game.is_over:
            self._settle_unknown(game, 0)
        elif game.is_sent and any(
            map(self._is_continued, filter(None, [self.current, *self.kept]))
        ):
            self.take_over()

    def _is_continued(self, other):
        game = self.looked_at
        is_by_links = game.is_sent and game.players == other.players == (PERSON, PERSON)
        is_same = other is self.original or (is_by_links and not other.is_drawn)
        is_replay = game.has_result and game.positions == other.positions
        return is_same and len(other.positions) > 1 and game.goes_on_from(other) and not is_replay

    def take_over(self):
        game = self.looked_at
        self.kept = [other for other in self.kept if not self._is_continued(other)]
        if self.current and self._is_continued(self.current):
            self.current = None
        game.is_sent = False
        self._keep_current()
        self.current = game
        self._show("game")

    # Puzzles.

    def _resume_puzzle(self, lot):
        self._show("puzzle")
        if not self.puzzle:
            self.deal(lot)

    def deal(self, lot):
        if self.puzzle and self.puzzle.is_untried:
            self.seen.add(self.puzzle.position)
            self.missed.add(self.puzzle.position)
        position = lot.puzzle()
        self.puzzle = Puzzle(position, is_first_try=position not in self.missed, is_untried=True)

    def choose_puzzle(self, position):
        self._show("puzzle")
        is_new = position not in self.seen | self.missed
        self.puzzle = Puzzle(position, is_new, is_new, is_new)

    def open_puzzle_link(self, position):
        self.looked_at, self.linked_puzzle, self.pending = None, position, set()

    def try_puzzle(self, outcome):
        """Which is solved, missed or hint."""
        if self.linked_puzzle is not None:
            self.choose_puzzle(self.linked_puzzle)
        puzzle = self.puzzle
        if outcome == "hint":
            puzzle.gives_point = False
        else:
            puzzle.state = outcome
        if outcome == "solved":
            self.puzzle_points += puzzle.gives_point
            self.first_tries += puzzle.is_first_try
        if puzzle.is_untried:
            self.seen.add(puzzle.position)
            (self.missed.discard if outcome == "solved" else self.missed.add)(puzzle.position)
        puzzle.is_untried = puzzle.is_first_try = False

    def undo_in_puzzle(self):
        if self.linked_puzzle is None:
            self.puzzle_points -= self.puzzle.state == "solved" and self.puzzle.gives_point
            self.puzzle.state = "open"
