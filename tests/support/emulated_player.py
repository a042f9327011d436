"""A person at an emulated Amiga, who does one thing and then looks until the screen answers."""

import numpy as np

from lpeli.harness import ART, RGB, Screen, field_centre, square_centre
from lpeli.reference import BoardError, Position
from lpeli.toolchain import ToolError
from support.boards import as_seen, mask_on
from support.hands import CORNERS, an_empty_square, disc_move, path_of, ways

LOGO_GOLD = np.argwhere(ART.sheet("logo.txt")["logo"] == ART.pen("gold"))
MENU_GOLD = 2 * LOGO_GOLD[0] + ART.layout["pages"]["menu"]["big_logo"][::-1]
ENDING_A_TURN = ("Move one", "Now end")
CARRYING = ("Move your L", "No room", "Block the red", "Win in", "Only one")


class Player:
    def __init__(self, amiga):
        self.amiga, self.origin = amiga, None

    def sees_menu(self):
        """Also finds where this machine's picture has the screen."""
        picture = self.amiga.screenshot()
        if RGB["gold"] not in {colour for _, colour in picture.getcolors(1 << 16)}:
            return False
        top, left = np.argwhere((np.array(picture) == RGB["gold"]).all(axis=2))[0] - MENU_GOLD
        self.origin = (left, top)
        return self.look().text("tagline").endswith(" L")

    def find_menu(self):
        self.amiga.run_until(self.sees_menu, 60)
        self.until(lambda screen: screen.text("controls"))  # the last line to be drawn
        return self

    def look(self):
        x, y = self.origin
        return Screen(self.amiga.screenshot().crop((x, y, x + 320, y + 200)))

    def until(self, condition):
        """A picture that is still being drawn is passed over."""
        pictures = [None, None]

        def finished_screen():
            pictures[:] = [*pictures[-2:], self.amiga.screenshot()]
            is_new = pictures[0] != pictures[1] == pictures[2]
            return is_new and condition(screen := self.look()) and screen

        try:
            return self.amiga.run_until(finished_screen)
        except ToolError as error:
            error.add_note(f"The screen says: {self.look().prompt}")
            raise

    def until_prompt(self, *starts):
        return self.until(lambda screen: screen.prompt.startswith(starts))

    def until_turn_ends(self):
        """A question mark is a character that could not be read."""
        self.until(lambda s: not s.prompt.startswith(ENDING_A_TURN) and "?" not in s.prompt)

    def press_until_row(self, key, words):
        self.amiga.press(key)
        self.until(lambda screen: any(words in line for line in screen.lines("menu_rows")))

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

        screen = self.until(lambda s: position(s) or s.board.count("x") == 4)
        return position(screen) or None


class EmulatedKeyboard:
    """Plays moves. While an L hovers its corner cannot be read, so steps are counted."""

    def __init__(self, player):
        self.player, self.amiga = player, player.amiga

    def step(self, way):
        self.amiga.press(way)

    def go(self, start, goal):
        for way in ways(start, goal):
            self.step(way)
        self.player.until(lambda screen: screen.cursor == goal)

    def turn(self):
        self.amiga.press("r")

    def select(self):
        self.amiga.press("Return")

    def play(self, position, move, mover="B"):
        player, cursor = self.player, CORNERS[move.other]

        def carried(screen):
            return mask_on(screen.board, mover)

        def shape_other_than(old):
            shapes = {mask for mask in CORNERS if CORNERS[mask] == cursor and mask != old}
            return carried(player.until(lambda screen: carried(screen) in shapes))

        self.go(CORNERS[position.mover], cursor)
        shape = shape_other_than(None)
        while shape != move.other:
            self.turn()
            shape = shape_other_than(shape)
        self.select()
        player.until_prompt("Move one disc")
        for square, prompt in zip(disc_move(position, move), ("Put", "Now end"), strict=False):
            self.go(cursor, cursor := square)
            self.select()
            player.until_prompt(prompt)
        self.go(cursor, an_empty_square(move))
        player.until(lambda screen: screen.board == as_seen(move.swapped(), mover))
        self.select()
        player.until_turn_ends()


class EmulatedStepper(EmulatedKeyboard):
    """Plays by steps and selects alone."""

    def skip(self):
        self.amiga.press("n")

    def select_when(self, look, goal):
        while (seen := look(self.player.look())) != goal:
            self.skip()
            self.player.until(lambda s, old=seen: look(s) not in (old, None))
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
        self.player.until_prompt(*ENDING_A_TURN)
        self.select_when(lambda s: "end" if s.board[s.cursor or 0] == "." else s.cursor, "end")
        self.player.until_turn_ends()


class EmulatedJoystick(EmulatedKeyboard):
    def step(self, way):
        self.amiga.hold(way.lower(), frames=3)
        self.amiga.hold(frames=3)

    def with_fire(self, way):
        for held in (["fire"], ["fire", way], ["fire"], []):
            self.amiga.hold(*held, frames=3)

    def turn(self):
        self.with_fire("right")

    def select(self):
        self.step("fire")


class EmulatedStickStepper(EmulatedStepper, EmulatedJoystick):
    def skip(self):
        self.with_fire("down")


def steer_pointer(amiga, goal, colours):
    """Move the pointer's tip to a place in the picture. Its speed depends on the ROM."""

    def has_arrived():
        pixels = np.array(amiga.screenshot())
        found = np.argwhere(np.any([(pixels == colour).all(axis=2) for colour in colours], axis=0))
        down, right = np.array(goal[::-1]) - (found.min(axis=0) if len(found) else 0)
        if abs(right) <= 2 and abs(down) <= 2:
            return True
        amiga.move_mouse(*(int(np.clip(np.fix(d * 0.4), -40, 40)) for d in (right, down)))
        amiga.run(3)
        return False

    amiga.run_until(has_arrived)


class EmulatedMouse(EmulatedKeyboard):
    def point(self, x, y):
        left, top = self.player.origin
        steer_pointer(self.amiga, (left + x, top + y), [RGB["pointer_edge"]])

    def point_at(self, square):
        x, y = square_centre(square)
        self.point(x + 4, y - 8)  # where the pointer hides nothing that is read

    def go(self, start, goal):
        if self.player.look().text("controls").startswith(("Hold the", "N: next place")):
            self.point_at(start)
            self.select()
            self.player.until(lambda screen: screen.text("controls").startswith("Right button"))
        self.point_at(goal)
        self.amiga.run(3)

    def turn(self):
        self.amiga.click("right")

    def select(self):
        self.amiga.click()

    def choose(self, field, row):
        self.point(*field_centre(field, row))
        self.select()


class EmulatedDrawer(EmulatedMouse):
    """Draws the L and drags the disc."""

    def drag(self, first, *rest):
        self.point_at(first)
        self.amiga.hold_buttons("left")
        for square in rest:
            self.point_at(square)
        self.amiga.hold_buttons()

    def play(self, position, move, mover="B"):
        self.drag(*path_of(move.other))
        self.player.until_prompt("Move one disc")
        if disc := disc_move(position, move):
            self.drag(*disc)
        self.player.until(lambda screen: screen.board == as_seen(move.swapped(), mover))
        self.choose("buttons", 5)
        self.player.until_turn_ends()
