"""Finding a game in what a person gives: a code, a pasted line, or a file with either or a save."""

import io
import os
import re
from contextlib import suppress
from pathlib import Path

from lpeli.pipeline import SOURCES, Art, Menus
from lpeli.reference import CodeError, Record
from lpeli.reference.internals import SaveFileError, read_save
from lpeli.toolchain import ToolError

from ._input import LARGEST_FILE, read_text

_MOST_STARTS, _MOST_WORDS_AFTER = 12, 12  # in looking for a code among other words


def find_game(given: str) -> Record:
    if os.path.exists(given):  # noqa: PTH110 (Path.exists raises on a long code)
        return _game_in_file(Path(given))
    if record := _code_within(given):
        return record
    return _mistyped(given, f"there is no file {given[:200]}, and that is not a game code")


def _mistyped(text: str, otherwise: str) -> Record:
    """Raises CodeError for what was meant as a code, and else ToolError."""
    words = re.sub(r"(?i)\blanguage[\s=]+\w+", "", text)
    code = re.sub(r"(?is)^.*\b(l-peli|code|game)[\s=:]+", "", words).strip("\"'() ")
    if re.fullmatch(r"[12][A-Za-z0-9\s-]{4,}", code):
        return Record.from_code(code)
    raise ToolError(otherwise)


def _game_in_file(path: Path) -> Record:
    with path.open("rb") as file:
        data = file.read(LARGEST_FILE + 1)
    text = read_text(io.BytesIO(data), str(path))
    lines = [
        line for line in (line.partition("#")[0].strip() for line in text.splitlines()) if line
    ]
    if not lines:
        raise ToolError(f"{path} is empty")
    if any(re.match(r"(?i)l-?peli\W*save|ply[\s=]+\d+$", line) for line in lines):
        return _game_in_save(path, data)
    for candidate in [" ".join(lines), *lines]:
        if record := _code_within(candidate):
            return record
    return _mistyped(" ".join(lines), f"{path} is neither a save file nor has a game code in it")


def _game_in_save(path: Path, data: bytes) -> Record:
    """The current game, or failing that the puzzle, without the moves that have been undone."""
    menus = Menus(Art(SOURCES / "gen/art"))
    try:
        save = read_save(data, menus.settings, menus.save_version())
    except SaveFileError as error:
        raise ToolError(f"{path} {error}") from error
    if not (game := save.game or save.puzzle_game):
        raise ToolError(f"{path} holds no game")
    return game.played_part


def _code_within(text: str) -> Record | None:
    """Any run of words that is a code: its checksum tells."""
    words = re.findall(r"[^\W_]+", text)
    for first in [n for n, word in enumerate(words) if word[0] in "12IiLl"][:_MOST_STARTS]:
        for spare in range(min(_MOST_WORDS_AFTER, len(words) - first - 1) + 1):
            with suppress(CodeError):
                return Record.from_code("".join(words[first : len(words) - spare]))
    return None
