"""What docs/playing.md says becomes of a player's games. It knows nothing of the 68000 code.

What is drawn by lot comes from outside: the first starter, the computer's moves and the puzzles.
"""

from copy import deepcopy
from dataclasses import dataclass, field

from lpeli.reference import value_of

from .model_game import PERSON, UNKNOWN, Game, first_game
from .model_puzzles import Puzzles

MOST_KEPT = 8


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
    puzzles: Puzzles = field(default_factory=Puzzles)
    linked_puzzle: int | None = None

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
            is_open = self.linked_puzzle is not None or self.puzzles.current.state == "open"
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
            self.puzzles.deal(lot.puzzle())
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
        if not self.puzzles.current:
            self.puzzles.deal(lot.puzzle())

    def choose_puzzle(self, position):
        self._show("puzzle")
        self.puzzles.choose(position)

    def open_puzzle_link(self, position):
        self.looked_at, self.linked_puzzle, self.pending = None, position, set()

    def try_puzzle(self, outcome):
        if self.linked_puzzle is not None:
            self.choose_puzzle(self.linked_puzzle)
        self.puzzles.attempt(outcome)

    def undo_in_puzzle(self):
        if self.linked_puzzle is None:
            self.puzzles.undo()
