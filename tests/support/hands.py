"""Entering moves into the 68000 game with each device."""

from functools import cached_property

from lpeli.harness import Game
from lpeli.reference import move_odds
from lpeli.reference.internals import PLACEMENTS, number_of, squares_of
from support.screen_reading import Screen, field_centre, square_centre

BLUE, RED = 0, 1
BUTTONS = ["Menu", "Undo", "Redo", "Hint", "Review"]


def corner_of(mask):
    squares = squares_of(mask)
    return next(
        s
        for s in squares
        if any(abs(s - t) == 4 for t in squares)
        and any(abs(s - t) == 1 and s // 4 == t // 4 for t in squares)
    )


CORNERS = {mask: corner_of(mask) for mask in PLACEMENTS}


def ways(start, goal):
    across, down = goal % 4 - start % 4, goal // 4 - start // 4
    return ["Left"] * -across + ["Right"] * across + ["Up"] * -down + ["Down"] * down


def disc_move(position, move):
    """The squares to select after the L is down: none, or from and to."""
    return squares_of(position.discs & ~move.discs) + squares_of(move.discs & ~position.discs)


def an_empty_square(move):
    return str(move).index("0")


class Keyboard:
    def __init__(self, game):
        self.game = game

    def step(self, way):
        self.game.press(way)

    def go_to(self, square):
        for way in ways(self.game.word("cursor"), square):
            self.step(way)

    def turn(self):
        self.game.press("r")

    def select(self):
        self.game.press("Return")

    def button(self, name):
        self.game.press(
            {"Menu": "Esc", "Undo": "BackSpace", "Redo": "f", "Hint": "h", "Review": "v"}[name]
        )

    def choose_row(self, row):
        while self.game.word("menu_row") != row:
            self.step("Down")
        self.select()

    def choose(self, words):
        rows = self.game.screen.lines("menu_rows")
        self.choose_row(next(n for n, line in enumerate(rows) if words in line))

    def carry_to(self, mask):
        self.go_to(CORNERS[mask])
        for _ in range(8):
            if PLACEMENTS[self.game.machine.read("carried", 1)[0]] == mask:
                return
            self.turn()
        raise AssertionError("turning never gave the wanted orientation")

    def select_at(self, square):
        self.go_to(square)
        self.select()

    def play(self, move):
        position = self.game.position
        self.carry_to(move.other)
        self.select()
        for square in [*disc_move(position, move), an_empty_square(move)]:
            self.select_at(square)


class Mouse(Keyboard):
    def go_to(self, square):
        self.place = square_centre(square)
        self.game.point(*self.place)

    def turn(self):
        self.game.click(*self.place, "right")

    def select(self):
        self.game.click(*self.place)

    def button(self, name):
        self.place = field_centre("buttons", BUTTONS.index(name))
        self.select()

    def choose_row(self, row):
        self.place = field_centre("menu_rows", row)
        self.select()


class Joystick(Keyboard):
    def step(self, way):
        self.game.hold(way.lower())
        self.game.hold()

    def with_fire(self, way):
        for state in (["fire"], ["fire", way], ["fire"], []):
            self.game.hold(*state)

    def turn(self):
        self.with_fire("left")

    def select(self):
        self.step("fire")

    def button(self, name):
        self.with_fire("down")
        for way in ["Up"] + ["Down"] * BUTTONS.index(name):
            self.step(way)
        self.select()


class Table(Game):
    """A game with a person at it."""

    @property
    def screen(self):
        return Screen(self.picture())

    @property
    def side(self):
        return self.call("side_to_move")

    @property
    def has_quit(self):
        return self.machine.read("quit_wanted", 1) != b"\0"

    def snapshot(self):
        """The variables that input changes; the move tables and the view's are left out."""
        start = self.machine.address_of("game_variables")
        return self.machine.read(start, self.machine.address_of("game_variables_end") - start)

    def restore(self, snapshot):
        self.machine.write("game_variables", snapshot)

    def begin(self, *, level=1, players=1, position=None, side=BLUE):
        """Start a game; level 6 is practice."""
        self.set_word("level_setting", level - 1)
        self.set_word("players", players)
        self.press("F1")
        if position:
            self.set_position(position, side)
        return self

    def set_position(self, position, side=BLUE):
        self.call("start_history", d0=number_of(position), d1=side)
        self.call("begin_turn")

    def play(self, move):
        Keyboard(self).play(move)

    def play_best(self):
        self.play(min(move_odds(self.position, 5)))

    def wait_until(self, condition):
        """Returns the ticks that it took."""
        ticks = 0
        while not condition():
            ticks += self.wait()
            assert ticks < 300_000, "waited in vain"
        return ticks

    def await_reply(self):
        before = self.position
        return self.wait_until(lambda: self.position != before)

    def load(self, code):
        assert self.machine.call("load_code", a0=self.machine.allocate(code.encode() + b"\0")).zero
        self.call("review_loaded_game")
        return self

    @cached_property
    def room(self):
        return self.machine.allocate(16388)

    def save_text(self):
        room = self.room
        return self.machine.read(room, self.machine.call("print_save", a1=room)["a1"] - room)

    def restore_text(self, data):
        """Returns the message, if the file is refused."""
        room = self.machine.allocate(data + bytes(2))
        if text := self.call("load_save", a0=room, d0=len(data)):
            self.call("report_unreadable_save", d0=text, d1=self.word("line_number"))
            return self.screen.prompt
        return None

    def sound(self):
        """The name of the sound asked for since the last call."""
        wanted = self.word("sound_wanted")
        self.set_word("sound_wanted", 0)
        names = {v: k[6:].lower() for k, v in self.constants.items() if k.startswith("SOUND_")}
        return names.get(wanted)
