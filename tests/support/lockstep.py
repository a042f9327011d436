"""A player's steps, taken by the 68000 game and by the model of the manual together."""

from functools import cache

from lpeli.host import Entry, Request
from lpeli.reference import Record, move_odds, value_of
from lpeli.reference.internals import read_code

from .hands import Keyboard, Table
from .model import Model
from .model_game import PERSON, UNKNOWN, Game
from .model_puzzles import Puzzle
from .saves import read, text_of

LEVELS, PLAYERS = ["1", "2", "3", "4", "5", "practice", "auto"], ["0", "1", "2"]
RESULTS = ("won", "drawn", "lost")


def players_of(terms):
    sides = (terms.blue, terms.blue_level), (terms.red, terms.red_level)
    return tuple(level if kind == "computer" else kind for kind, level in sides)


def game_of(record, terms, **rest):
    game = Game(
        [*record.positions], int(record.red_starts), **{"ply": len(record.positions) - 1} | rest
    )
    if terms:
        game.players, game.draw_rule, game.is_drawn = (
            players_of(terms),
            terms.draw_rule,
            terms.ending in ("repetition", "limit"),
        )
        game.rating = terms.rating
        game.was_played_on = terms.ending == "played-on"
    else:
        game.is_drawn = game.positions[game.ply % 2 :: 2].count(game.position) == 3
    return game


def model_of(save):
    settings, sides = save.settings, {"blue": 0, "red": 1}
    model = Model(settings["level"], settings["players"], settings["move-limit"])
    model.coach, model.own_board = settings["coach"] == "on", save.showing
    model.last_starter, model.point = sides.get(save.starter), sides.get(save.point)
    model.scores, model.puzzles.points = [*save.scores], save.puzzle_points[0]
    model.record = {
        (level, result): games
        for level, counts in save.record.items()
        for result, games in zip(RESULTS, counts, strict=True)
        if games
    }
    model.puzzles.first_tries = sum(counts[0] for counts in save.course.values())
    model.puzzles.seen, model.puzzles.missed = set(save.seen), set(save.missed)
    model.kept = [
        game_of(kept.record, kept.terms, ply=kept.ply, has_own_move=True, may_score=not kept.scored)
        for kept in save.kept
    ]
    if game := save.game:
        rest = {"ply": game.ply, "has_own_move": save.played, "may_score": not save.scored}
        model.current = game_of(game.record, game.terms, **rest)
    if save.puzzle:
        position = {"win1": 0, "win2": 768}[save.puzzle[0]] + save.puzzle[1] // 8
        is_untried = save.attempt in ("first", "returned")
        is_first_try = save.attempt == "first"
        model.puzzles.current = Puzzle(position, not save.hinted, is_first_try, is_untried)
    return model


def summary(game):
    """What the model and the save file must agree on."""
    code = Record(tuple(game.positions), bool(game.starter)).code
    return code, game.ply, *game.essence[2:]


@cache
def move_of_kind(position, kind):
    """A `circling` move is always the same, so that two such players soon repeat a position."""
    if kind == "blunder":
        return max(position.moves(), key=lambda move: (value_of(move).plies == 1, move))
    return {"best": min, "circling": max}[kind](move_odds(position, 5))


class Lockstep:
    """Each step that plays begins with Continue, if the menu is up. It works in English."""

    def __init__(self, program, saved=None):
        self.program, self.file, self.links = program, saved, []
        self.start()
        self.model = model_of(read(saved or text_of()))

    def start(self):
        self.game = Table(self.program)
        self.hand = Keyboard(self.game)
        if self.file:
            self.game.load_save(self.file)

    # What is drawn by lot.

    def starter(self):
        return self.game.side

    def puzzle(self):
        return int(self.game.link()[0][1:]) // 8

    # The menu.

    def choose(self, *rows):
        self.game.press(*["Esc"] * (self.game.page == "board"))
        for row in rows:
            self.hand.choose(row)

    def set_level(self, level):
        steps = (LEVELS.index(level) - LEVELS.index(self.model.level) - 1) % len(LEVELS) + 1
        self.game.press(*["F3"] * steps)
        self.model.choose("level", level)

    def set_players(self, players):
        steps = (PLAYERS.index(players) - PLAYERS.index(self.model.players) - 1) % len(PLAYERS) + 1
        self.game.press(*["F4"] * steps)
        self.model.choose("players", players)

    def step_move_limit(self):
        self.choose("Move limit")
        self.model.choose(
            "move_limit", {"20": "50", "50": "none", "none": "20"}[self.model.move_limit]
        )

    def switch_coach(self):
        self.choose("Coach")
        self.model.choose("coach", not self.model.coach)

    def new_game(self):
        self.game.press("F1")
        self.model.new_game(self)

    def go_on(self):
        if self.game.page != "board":
            while self.game.page != "board":
                self.game.press("Esc")
            self.model.go_on(self)

    def go_to_current_game(self):
        self.choose("Current game")
        self.model.go_to_current_game(self)

    def look(self, newer):
        if self.model.kept:
            newer %= len(self.model.kept)
            self.choose("Earlier games")
            self.hand.choose_row(newer)
            self.model.look_at_kept(-1 - newer)

    def restart(self):
        """The file is written only if the game asks for that."""
        self.game.enter(Entry.QUIT)
        self.autosave()
        self.start()
        self.model.restart()

    def autosave(self):
        if self.game.wants(Request.SAVE):
            self.file = self.game.save_text()
            self.game.saved()

    # The board.

    def go_to_turn(self):
        self.go_on()
        if self.model.board == "look" and self.model.is_in_review:
            self.game.press("Return")
            self.model.play_from_review()

    def move(self, kind="best"):
        self.go_to_turn()
        game, model = self.game, self.model
        if model.board == "puzzle":
            self.try_puzzle("missed" if kind == "blunder" else "solved")
        elif model.who_moves == PERSON:
            game.play(move := move_of_kind(game.position, kind))
            if "Keep it" in game.screen.text("buttons", 2):
                game.press("f")
            model.move(move)
        elif model.who_moves == "waiting":
            game.press("Return")
            model.take_over()
        elif model.who_moves:
            game.press("Return")
            assert game.position in model.game.position.moves()
            model.move(game.position)

    def moves(self, *kinds):
        for kind in kinds:
            self.move(kind)
            self.check()

    def undo(self):
        self.go_to_turn()
        self.game.press("Del")
        self.model.undo_in_puzzle() if self.model.board == "puzzle" else self.model.undo()

    def play_on(self):
        self.go_to_turn()
        if self.model.game and self.model.game.is_drawn and self.model.game.is_over:
            self.game.press("f")
            self.model.play_on()

    def hint(self):
        self.go_to_turn()
        if self.model.who_moves == "computer":
            self.moves("best")
        if self.model.who_moves == PERSON:
            self.game.press(*["h"] * (1 + self.model.hint_asks), "Return")
            self.model.try_puzzle("hint") if self.model.board == "puzzle" else self.model.help(
                "hint"
            )

    def review(self):
        self.go_to_turn()
        if self.model.board != "puzzle":
            self.game.press("v")
            assert ("unrated" in self.game.screen.prompt) == self.model.review_asks
            self.game.press(*["v"] * (1 + self.model.review_asks))
            self.model.help("review")

    def share(self):
        """The link must tell the game as the model has it."""
        self.go_on()
        if game := self.model.game:
            self.links.append(link := self.game.link_with_terms())
            shared = game_of(*read_code(link))
            assert shared.positions == game.positions[: game.ply + 1]
            assert (shared.players, shared.is_over) == (game.players, game.is_over)

    def open_link(self, code, for_two=False):
        self.game.open_link(code, bool(for_two))
        game = game_of(*read_code(code))
        if for_two and UNKNOWN in game.players:
            game.players, game.rating = (PERSON, PERSON), "two-players"
        self.model.open_link(game, self)

    # Puzzles.

    def choose_puzzle(self, number):
        self.choose("By number")
        self.game.type(str(number))
        self.game.press("Return")
        self.model.choose_puzzle(number // 8)

    def open_puzzle_link(self, number):
        self.game.open_link(f"P{number}")
        self.model.open_puzzle_link(number // 8)

    def try_puzzle(self, outcome):
        game = self.game
        if not self.model.who_moves:
            game.let_the_ending_sink_in().press("Return")
            return self.model.puzzles.deal(self.puzzle())
        if outcome == "missed":
            game.play(next(m for m in game.position.moves() if value_of(m).outcome != "loss"))
        while outcome == "solved" and game.position.moves():
            game.press("Return") if game.side else game.play_best()
        return self.model.try_puzzle(outcome)

    # What must agree.

    def check(self):
        self.autosave()
        self.check_save()
        if self.game.page == "board":
            self.check_board()

    def check_save(self):
        model, saved = self.model, model_of(read(self.game.save_text()))
        assert (saved.scores, saved.record) == (model.scores, model.record)
        assert saved.puzzles.points == model.puzzles.points
        assert saved.puzzles.first_tries == model.puzzles.first_tries
        assert saved.puzzles.missed == model.puzzles.missed
        assert (saved.level, saved.players) == (model.level, model.players)
        self.check_games([*filter(None, [saved.current])], [*filter(None, [model.current])])
        self.check_games(saved.kept, model.kept)

    def check_games(self, saved, expected):
        assert [*map(summary, saved)] == [*map(summary, expected)]

    def check_board(self):
        model, screen = self.model, self.game.screen
        is_a_turn = self.game.mode in (PERSON, "computer", "waiting")
        assert (self.game.mode if is_a_turn else None) == model.who_moves
        scores = {"game": model.scores, "demo": model.demo_scores, "look": None}
        if shown := scores.get(model.board, [model.puzzles.points, 0]):
            assert [*screen.scores] == shown
        if game := model.game:
            assert (self.game.position, self.game.side) == (game.position, game.side)
            self.check_opponent(game, screen.text("facts", 1))
            self.check_rating(game, screen.text("facts", 2))

    def check_opponent(self, game, shown):
        level = min(set(game.players) - {PERSON}, default="")
        words = {"": "", UNKNOWN: "Players ?", "auto": "Auto"}.get(level, f"Level {level}")
        assert shown.startswith(words) and bool(shown) == bool(words)

    def check_rating(self, game, shown):
        words = {"counted": "Rated", UNKNOWN: "Rated?"} if not game.undone else {}
        assert shown == (words | {"rated": "Rated"}).get(game.rating, "Unrated:")
