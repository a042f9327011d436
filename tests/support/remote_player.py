"""A person at an emulated Amiga, who does one thing and then looks until the screen answers."""

import numpy as np

from lpeli.harness import ART, RGB, Screen, field_centre, square_centre
from lpeli.reference import BoardError, Position
from support.boards import as_seen, mask_on
from support.hands import CORNERS, an_empty_square, disc_move, path_of, ways

LOGO_GOLD = np.argwhere(ART.sheet("logo.txt")["logo"] == ART.pen("gold"))
MENU_GOLD = 2 * LOGO_GOLD[0] + ART.layout["pages"]["menu"]["big_logo"][::-1]
STICK_TRIES = 8
CARRYING = ("Move your L", "No room", "Block the red", "Win in", "Only one")


class Player:
    def __init__(self, amiga):
        self.amiga, self.origin = amiga, None

    def sees_menu(self):
        """Also finds where this model's picture has the screen."""
        frame = self.amiga.frame()
        gold = np.argwhere((np.array(frame) == RGB["gold"]).all(axis=2))
        if len(gold):
            top, left = gold[0] - MENU_GOLD
            self.origin = (left, top)
            return self._crop(frame).text("menu_rows", 1).startswith("[F1]")
        return False

    def find_menu(self):
        """Ends warp."""
        self.amiga.wait(self.sees_menu, "menu", seconds=120)
        self.amiga.toggle_warp()
        return self

    def _crop(self, frame):
        x, y = self.origin
        return Screen(frame.crop((x, y, x + 320, y + 200)))

    def look(self):
        return self._crop(self.amiga.frame())

    def until(self, condition, what="expected screen"):
        def look():
            screen = self.look()
            screen.picture.save(self.amiga.folder / "last.png")
            return screen if condition(screen) else None

        return self.amiga.wait(look, what)

    def until_prompt(self, *starts):
        return self.until(lambda screen: screen.prompt.startswith(starts), f"prompt {starts}")

    def until_turn_ends(self):
        """A question mark is a character that could not be read."""
        self.until(lambda s: not s.prompt.startswith("Move one") and "?" not in s.prompt)

    def press_until_row(self, key, words):
        self.amiga.key(key)
        self.until(lambda screen: any(words in line for line in screen.lines("menu_rows")), words)

    def await_turn(self, mover="B"):
        """The position once it is a person's to move in, or None if the game is over."""

        def position(screen):
            digits = screen.board.translate(
                str.maketrans(".BRo", "0123" if mover == "B" else "0213")
            )
            try:
                return screen.prompt.startswith(CARRYING) and Position.parse(digits)
            except BoardError:
                return None

        screen = self.until(lambda s: position(s) or s.board.count("x") == 4, "turn")
        return position(screen) or None


class RemoteKeyboard:
    """Plays moves. While an L hovers its corner cannot be read, so steps are counted."""

    def __init__(self, player):
        self.player, self.amiga = player, player.amiga

    def step(self, way):
        self.amiga.key(way)

    def go(self, start, goal):
        for way in ways(start, goal):
            self.step(way)
        self.player.until(lambda screen: screen.cursor == goal, f"cursor on {goal}")

    def turn(self):
        self.amiga.key("r")

    def select(self):
        self.amiga.key("Return")

    def play(self, position, move, mover="B"):
        player, cursor = self.player, CORNERS[move.other]

        def carried(screen):
            return mask_on(screen.board, mover)

        def shape_other_than(old):
            shapes = {mask for mask in CORNERS if CORNERS[mask] == cursor and mask != old}
            return carried(player.until(lambda screen: carried(screen) in shapes, "turned L"))

        self.go(CORNERS[position.mover], cursor)
        shape = shape_other_than(None)
        while shape != move.other:
            self.turn()
            shape = shape_other_than(shape)
        self.select()
        player.until_prompt("Move one disc")
        for square, prompt in zip(disc_move(position, move), ("Put", "Move one"), strict=False):
            self.go(cursor, cursor := square)
            self.select()
            player.until_prompt(prompt)
        self.go(cursor, an_empty_square(move))
        player.until(lambda screen: screen.board == as_seen(move.swapped(), mover))
        self.select()
        player.until_turn_ends()


class RemoteStepper(RemoteKeyboard):
    """Plays by steps and selects alone."""

    def skip(self):
        self.amiga.key("n")

    def select_when(self, look, goal):
        while (seen := look(self.player.look())) != goal:
            self.skip()
            self.player.until(lambda s, old=seen: look(s) not in (old, None), "step")
        self.select()

    def play(self, position, move, mover="B"):
        def carried(screen):
            mask = mask_on(screen.board, mover)
            return mask if mask in CORNERS else None

        def cursor(screen):
            return screen.cursor

        self.select_when(carried, move.other)
        for square, prompt in zip(disc_move(position, move), ("Move one", "Put"), strict=False):
            self.player.until_prompt(prompt)
            self.select_when(cursor, square)
        self.player.until_prompt("Move one")
        self.select_when(lambda s: "end" if s.board[s.cursor or 0] == "." else s.cursor, "end")
        self.player.until_turn_ends()


class RemoteJoystick(RemoteKeyboard):
    """The game samples the stick once a frame, so each state is held over two screenshots."""

    def hold(self, way, held):
        self.amiga.joystick(way, held)
        self.amiga.frame()
        self.amiga.frame()

    def step(self, way):
        self.hold(way.lower(), True)
        self.hold(way.lower(), False)

    def go(self, start, goal):
        """A busy host can hold a direction until it repeats, so go back if it has gone too far."""
        for _ in range(STICK_TRIES):
            for way in ways(start, goal):
                self.step(way)
            if self.amiga.watch(lambda: self.player.look().cursor == goal, 2):
                return
            if (start := self.player.look().cursor) is None:
                start = 0
                for way in ways(15, start):
                    self.step(way)
        raise AssertionError(f"the stick did not reach square {goal}")

    def turn(self):
        self.hold("fire", True)
        self.step("right")
        self.hold("fire", False)

    def select(self):
        """A busy host can hold fire until it goes to the buttons."""
        for _ in range(STICK_TRIES):
            self.step("fire")
            if not self.player.look().prompt.startswith("Choose a button"):
                return
            self.step("right")


class RemoteStickStepper(RemoteStepper, RemoteJoystick):
    def skip(self):
        self.hold("fire", True)
        self.step("down")
        self.hold("fire", False)


def steer_pointer(amiga, goal, colours):
    """Move the pointer's tip to a place in the frame. Its speed depends on the ROM."""

    def arrived():
        pixels = np.array(amiga.frame())
        found = np.argwhere(np.any([(pixels == colour).all(axis=2) for colour in colours], axis=0))
        down, right = np.array(goal[::-1]) - (found.min(axis=0) if len(found) else 0)
        if abs(right) <= 2 and abs(down) <= 2:
            return True
        amiga.move_mouse(*(int(np.clip(np.fix(d * 0.4), -40, 40)) for d in (right, down)))
        amiga.frame()
        return False

    amiga.wait(arrived, f"pointer at {goal}")


def click(amiga, button="left"):
    for held in (True, False):
        amiga.mouse_button(button, held)
        amiga.frame()


class RemoteMouse(RemoteKeyboard):
    def point(self, x, y):
        left, top = self.player.origin
        steer_pointer(self.amiga, (left + x, top + y), [RGB["pointer_edge"]])

    def point_at(self, square):
        x, y = square_centre(square)
        self.point(x + 4, y - 8)  # where the pointer hides nothing that is read

    def go(self, start, goal):
        if self.player.look().text("controls").startswith(("Drag over", "N: next place")):
            self.point_at(start)
            self.select()
            self.player.until(lambda screen: screen.text("controls").startswith("Right button"))
        self.point_at(goal)
        super().go(goal, goal)

    def turn(self):
        click(self.amiga, "right")

    def select(self):
        click(self.amiga)

    def choose(self, field, row):
        self.point(*field_centre(field, row))
        self.select()


class RemoteDrawer(RemoteMouse):
    """Draws the L and drags the disc."""

    def drag(self, first, *rest):
        self.point_at(first)
        self.amiga.mouse_button("left", True)
        for square in rest:
            self.amiga.frame()
            self.point_at(square)
        self.amiga.mouse_button("left", False)

    def play(self, position, move, mover="B"):
        self.drag(*path_of(move.other))
        self.player.until_prompt("Move one disc")
        if disc := disc_move(position, move):
            self.drag(*disc)
        self.player.until(lambda screen: screen.board == as_seen(move.swapped(), mover))
        self.choose("buttons", 5)
        self.player.until_turn_ends()
