"""Save texts, and what the reference makes of them."""

from functools import cache
from pathlib import Path

from lpeli.harness import ART
from lpeli.pipeline import Menus
from lpeli.reference.internals import SaveFileError, read_save

FIXTURES = Path(__file__).parents[1] / "fixtures"
REFUSALS = {
    "damaged": "l-peli.save is damaged on line {}.",
    "repeated": "l-peli.save: line {} is a repeat.",
    "short": "l-peli.save is cut short: no end line.",
    "large": "l-peli.save is too large: over 48 KB.",
    "newer": "l-peli.save is from a newer version.",
}


@cache
def _form():
    menus = Menus(ART)
    return menus.settings, menus.save_version()


def read(data):
    return read_save(data, *_form())


def text_of(*lines, version=1):
    return "\n".join([f"L-peli-save {version}", *lines, "end\n"]).encode()


def hex_of(numbers):
    bits = "".join("01"[n in numbers] for n in range(max(numbers) // 8 * 8 + 8))
    return int(bits, 2).to_bytes(len(bits) // 8).hex().upper().removesuffix("0")


def verdict(data):
    """The game's words for a refusal, or else the text that it is to write back."""
    try:
        save = read(data)
    except SaveFileError as error:
        return REFUSALS[error.kind].format(error.line)
    answer = ("no", "yes")
    lines = [*save.settings.items(), ("starter", save.starter), ("point", save.point)]
    lines += [("hinted", answer[save.hinted]), ("scores", *save.scores)]
    lines += [("former-scores", *save.former_scores), ("puzzle-points", *save.puzzle_points)]
    lines += [("course", name, *counts) for name, counts in save.course.items()]
    lines += [(key, hex_of(bits)) for key in ("seen", "missed") if (bits := getattr(save, key))]
    lines += [("first-try", answer[save.first_try])]
    lines += [("lessons", *sorted(save.lessons))] if save.lessons else []
    lines += [("record", name, *counts) for name, counts in save.record.items()]
    lines += [("strength", save.strength), ("counts", save.counts), ("showing", save.showing)]
    if game := save.game:
        lines += [("game", game.record.code), ("ply", game.ply)]
        lines += [("played", answer[save.played]), ("scored", answer[save.scored])]
        lines += [("ending", save.ending)]
    if game := save.puzzle_game:
        lines += [("puzzle", *save.puzzle), ("puzzle-game", game.record.code)]
        lines += [("puzzle-ply", game.ply)]
    for game in save.kept:
        ending = {game.ending} - {"none"}
        lines += [("kept", game.ply, answer[game.scored], *ending, game.record.code)]
    return text_of(*(" ".join(map(str, line)) for line in lines), version=_form()[1])
