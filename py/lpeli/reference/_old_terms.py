"""The terms of the games in save formats 1 and 2, which have few. See docs/formats.md."""

from collections.abc import Mapping
from dataclasses import replace

from ._terms import OPPONENTS, Terms

OLD_ENDINGS = ("none", "open", "repetition", "limit")


def terms_of_kept_game(ending: str, has_result: bool) -> Terms:
    """It could not count for the record any more, though a finished one may have."""
    terms = Terms(draw_rule="never") if ending == "none" else Terms(ending=ending)
    return terms if has_result else replace(terms, rating="old-save")


def terms_of_current_game(
    settings: Mapping[str, str], ending: str, counts: str, is_played: bool, is_over: bool
) -> Terms:
    """An unfinished game was to go on by the settings. They may have changed since an ending."""
    terms = terms_of_kept_game(ending, has_result=False)
    if is_over:
        return replace(terms, rating="counted") if counts == "done" else terms
    if ending != "none":
        terms = replace(terms, draw_rule=settings["move-limit"].replace("none", "repetition"))
    level, players = settings["level"], settings["players"]
    if counts in OPPONENTS and (is_played or players == "1"):
        terms, players = replace(terms, rating="rated"), "1"
        level = counts if is_played or level == "practice" else level
    if players == "2":
        return replace(terms, blue="person", red="person", rating="two-players")
    if players == "1" and level != "practice":
        style = settings["style"]
        return replace(terms, blue="person", red="computer", red_level=level, red_style=style)
    return terms
