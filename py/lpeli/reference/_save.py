"""Save files of every format, read as the game reads them. See docs/formats.md."""

import codecs
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Protocol

from ._auto import FIRST_STRENGTH, STRENGTHS
from ._graph import position_at
from ._puzzles import puzzle_sets, shuffled_puzzle
from ._record import CodeError, Record

KEPT_GAMES, KEPT_PLIES = 8, 4096
MOST_LESSONS = 32
LARGEST_SAVE = 48 * 1024  # the longest text that the game writes, as UTF-16
_LARGEST_COUNT = 65535
_SIDES, _ANSWERS = ("none", "blue", "red"), ("no", "yes")
_ENDINGS = ("none", "open", "repetition", "limit")
_OPPONENTS = ("1", "2", "3", "4", "5", "auto")
_CHOICES = {
    "starter": _SIDES,
    "point": _SIDES,
    "counts": ("no", *_OPPONENTS, "done"),
    "showing": ("game", "puzzle"),
    "ending": _ENDINGS,
}
_BLANK = r"[\x02-\x20\xa0\xc2]"  # with both bytes of UTF-8's no-break space


class SaveFileError(ValueError):
    """The game would refuse the file. `kind` is damaged, repeated, short, large or newer."""

    def __init__(self, kind: str, line: int = 0) -> None:
        self.kind, self.line = kind, line
        super().__init__(
            {
                "damaged": f"is damaged on line {line}",
                "repeated": f"repeats an earlier line on line {line}",
                "short": "is cut short: it has no end line",
                "large": f"is too large: over {LARGEST_SAVE // 1024} KB",
                "newer": "is from a newer version",
            }[kind]
        )


class SettingForm(Protocol):
    @property
    def default(self) -> str: ...

    @property
    def words(self) -> Mapping[str, str]:
        """The value that each word names."""


@dataclass
class SavedGame:
    record: Record
    ply: int  # how many of its plies are on the board
    scored: bool = False
    ending: str = "none"

    @property
    def played_part(self) -> Record:
        return Record(self.record.positions[: self.ply + 1], self.record.red_starts)


@dataclass
class Save:
    settings: dict[str, str]
    starter: str = "none"
    point: str = "none"
    hinted: bool = False
    scores: tuple[int, int] = (0, 0)
    former_scores: tuple[int, int] = (0, 0)
    puzzle_points: tuple[int, int] = (0, 0)  # now, and before a reset
    course: dict[str, tuple[int, ...]] = field(default_factory=dict)  # first tries, streak, best
    seen: set[int] = field(default_factory=set)  # distinct positions, counted through all the sets
    missed: set[int] = field(default_factory=set)
    first_try: bool | None = None
    lessons: set[int] = field(default_factory=set)
    record: dict[str, tuple[int, ...]] = field(default_factory=dict)  # won, drawn, lost
    strength: int = FIRST_STRENGTH
    counts: str = "no"
    showing: str = ""
    ending: str = "none"
    game: SavedGame | None = None
    played: bool = True
    scored: bool = False
    puzzle: tuple[str, int] | None = None
    puzzle_game: SavedGame | None = None
    kept: list[SavedGame] = field(default_factory=list)  # oldest first


class _Damage(Exception):
    pass


class _Line:
    """What is left of a line."""

    def __init__(self, text: str) -> None:
        self.rest = text

    def word(self) -> str:
        word, self.rest = re.fullmatch(r" *([^ =]*)(.*)", self.rest, re.DOTALL).groups()  # type: ignore[union-attr]
        return word.lower()

    def choice(self, words: Sequence[str]) -> str:
        by_word = {word.lower(): word for word in words}
        if (word := self.word()) not in by_word:
            raise _Damage
        return by_word[word]

    def answer(self) -> bool:
        return self.choice(_ANSWERS) == "yes"

    def number(self, largest: int = _LARGEST_COUNT) -> int:
        found = re.fullmatch(r"0*([0-9]{1,10})", self.word())
        if not found or int(found[1]) > largest:
            raise _Damage
        return int(found[1])

    def bits(self, count: int) -> set[int]:
        """Hexadecimal digits, whose first bit is number 0."""
        if not re.fullmatch(rf"[0-9a-f]{{1,{-(-count // 4)}}}", word := self.word()):
            raise _Damage
        digits = f"{int(word, 16):0{4 * len(word)}b}"
        if "1" in digits[count:]:
            raise _Damage
        return {number for number, digit in enumerate(digits) if digit == "1"}

    def game(self) -> SavedGame:
        code, self.rest = self.rest, ""
        try:
            record = Record.from_code(code if code.isascii() else "?")
        except CodeError:
            raise _Damage from None
        return SavedGame(record, len(record.positions) - 1)

    def end(self) -> None:
        if self.rest.strip(" "):
            raise _Damage


def _lines(data: bytes) -> list[tuple[int, _Line]]:
    """Those that are not blank, by number, without their comments."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        text = data[: len(data) // 2 * 2].decode("utf-16", "surrogatepass")
    else:
        text = data.removeprefix(codecs.BOM_UTF8).decode("latin-1")
    lines = (re.sub(_BLANK, " ", line.partition("#")[0]) for line in re.split(r"\r\n?|\n", text))
    plain = (re.sub(r"[^\x00-\xff]", "?", line) for line in lines)
    return [(number, _Line(line)) for number, line in enumerate(plain, 1) if line.strip(" ")]


def read_save(data: bytes, settings: Mapping[str, SettingForm], version: int) -> Save:
    """Read a file as the game whose settings and format these are. Raises SaveFileError."""
    if len(data) > LARGEST_SAVE:
        raise SaveFileError("large")
    save = Save({key: setting.default for key, setting in settings.items()})
    save.course = dict.fromkeys(puzzle_sets(), (0, 0, 0))
    save.record = dict.fromkeys(_OPPONENTS, (0, 0, 0))
    seen: set[str] = set()
    for index, (number, line) in enumerate(_lines(data)):
        try:
            if index == 0:
                _read_heading(line, version)
            elif "end" in seen:
                raise _Damage
            else:
                _read_line(save, settings, line, seen, number)
            line.end()
        except _Damage:
            raise SaveFileError("damaged", number) from None
    if "end" not in seen:
        raise SaveFileError("short")
    save.showing = save.showing or ("puzzle" if save.settings["level"] == "practice" else "game")
    _find_puzzle(save)
    if save.first_try is None or not save.puzzle_game:
        save.first_try = not save.hinted and _is_untouched(save)
    _check_point(save)
    return save


def _read_heading(line: _Line, version: int) -> None:
    line.choice(["L-peli-save"])
    found = line.number(2**32 - 1)
    line.end()
    if found == 0:
        raise _Damage
    if found > version:
        raise SaveFileError("newer")


def _read_line(
    save: Save, settings: Mapping[str, SettingForm], line: _Line, seen: set[str], number: int
) -> None:
    key = once = line.word()
    sets = tuple(puzzle_sets())
    if key != "end":
        line.rest = line.rest.lstrip(" ").removeprefix("=")
    if names := {"progress": sets, "course": sets, "record": _OPPONENTS}.get(key):
        once = f"{key == 'record'} {(name := line.choice(names))}"
    if once in seen and key != "kept":
        raise SaveFileError("repeated", number)
    seen.add(once)

    attribute = key.replace("-", "_")
    match key:
        case _ if key in settings:
            save.settings[key] = settings[key].words[line.choice(list(settings[key].words))]
        case _ if key in _CHOICES:
            setattr(save, key, line.choice(_CHOICES[key]))
        case "record":
            save.record[name] = (line.number(), line.number(), line.number())
        case "strength":
            save.strength = line.number()
            if save.strength not in STRENGTHS:
                raise _Damage
        case "hinted" | "played" | "scored" | "first-try":
            setattr(save, attribute, line.answer())
        case "scores" | "former-scores" | "puzzle-points":
            setattr(save, attribute, (line.number(), line.number()))
        case "progress":
            shuffle, drawn = line.number(), line.number(_set_size(name))
            save.course[name] = (line.number(drawn), 0, 0)
            start = sum(map(_set_size, sets[: sets.index(name)]))
            numbers = (shuffled_puzzle(n, _set_size(name), shuffle) for n in range(drawn))
            save.seen |= {(start + number) // 8 for number in numbers}
        case "course":
            save.course[name] = (line.number(), line.number(), line.number())
        case "seen" | "missed":
            getattr(save, key).update(line.bits(sum(map(_set_size, sets)) // 8))
        case "lessons":
            while line.rest.strip(" "):
                save.lessons.add(line.number(MOST_LESSONS - 1))
        case "game" | "puzzle-game":
            setattr(save, attribute, line.game())
        case "ply" | "puzzle-ply":
            game = save.game if key == "ply" else save.puzzle_game
            ply = line.number(len(game.record.positions) - 1 if game else 0)
            if game:
                game.ply = ply
        case "puzzle":
            name = line.choice(list(puzzle_sets()))
            save.puzzle = (name, line.number(_set_size(name) - 1))
        case "kept":
            _read_kept(save, line)
        case "end":
            pass
        case _:
            raise _Damage


def _set_size(name: str) -> int:
    return 8 * len(puzzle_sets()[name])


def _read_kept(save: Save, line: _Line) -> None:
    ply, scored = line.number(), line.answer()
    ending = line.word() if _Line(line.rest).word() in _ENDINGS else "none"
    game = line.game()
    save.kept.append(SavedGame(game.record, ply, scored, ending))
    plies = sum(len(kept.record.positions) - 1 for kept in save.kept)
    if ply > game.ply or len(save.kept) > KEPT_GAMES or plies > KEPT_PLIES:
        raise _Damage


def _find_puzzle(save: Save) -> None:
    """Format 1 has the puzzle's moves as the game. Moves that start elsewhere are not it."""
    moves = save.puzzle_game or save.game
    if save.puzzle and moves and not moves.record.red_starts:
        name, number = save.puzzle
        if moves.record.positions[0] == position_at(
            8 * puzzle_sets()[name][number // 8] + number % 8
        ):
            save.game, save.puzzle_game = (save.game if save.puzzle_game else None), moves
            return
    save.puzzle, save.puzzle_game, save.hinted = None, None, False


def _is_untouched(save: Save) -> bool:
    return save.puzzle_game is not None and len(save.puzzle_game.record.positions) == 1


def _check_point(save: Save) -> None:
    """Only the winner of the position on the board can hold a point."""
    game = save.game
    if not game or game.record.positions[game.ply].moves():
        save.point = "none"
    elif save.point != ("red", "blue")[(game.record.red_starts + game.ply) % 2]:
        save.point, save.scored = "none", True
