"""What a link carries, and which games give way to it."""

import pytest

from lpeli.host import Link
from lpeli.reference import CodeError, Record
from support.games import random_game
from support.hands import Keyboard
from support.saves import FIXTURES, read

GAME, OTHER = random_game(1, 30, level=5), random_game(2, 6, level=5)


def start_of(game, plies):
    return Record(game.positions[: plies + 1], game.red_starts)


def games(game):
    save = read(game.save_text())
    return [kept.record for kept in save.kept], save.game.record


def test_a_game_ends_where_play_has_come_to_and_a_position_is_the_one_on_show(game):
    assert game.link() == game.link(Link.POSITION) == ("", False)
    game.begin(players=2).load(GAME.code).press("Return", "Del", "Del", "v", "Left")
    assert game.link() == (start_of(GAME, 28).code, True)
    assert game.link(Link.POSITION)[0] == Record(GAME.positions[27:28], red_starts=False).code


def test_a_lesson_has_only_a_position_and_a_set_up_nothing(game):
    Keyboard(game).choose("Next lesson")
    assert game.link()[0] == "" and game.link(Link.POSITION)[0] == Record((game.position,)).code
    game.press("Esc")
    Keyboard(game).choose("Study board")
    assert game.link()[0] == game.link(Link.POSITION)[0] == ""


@pytest.mark.parametrize("number", [0, 6144, 8327])
def test_a_puzzle_goes_by_its_number_and_the_game_waits(game, number):
    game.load(GAME.code).open_link(f"p{number}")
    assert game.link() == (f"P{number}", False) and games(game) == ([], GAME)
    assert game.screen.text("facts", 1) == f"no. {number}"


def test_games_by_links_do_not_push_out_the_others(game):
    own = [random_game(seed, 7, level=5) for seed in range(10, 17)]
    for record in own:
        game.load(record.code)
    for plies in (1, 3, 5):
        for record in (GAME, OTHER):
            game.open_link(start_of(record, plies).code, for_two=True)
            game.play(record.positions[plies + 1])
    assert games(game) == ([*own, start_of(GAME, 6)], start_of(OTHER, 6))
    assert (game.mode, game.word("people")) == ("person", 2)


def test_games_that_are_only_looked_at_are_not_kept(game):
    game.load(GAME.code)
    was_kept = [game.open_link(random_game(seed, 7, level=5).code) for seed in range(10, 20)]
    assert games(game)[0] == [GAME] and was_kept == [True] + [False] * 9


def test_a_reply_is_kept_as_the_game_that_it_replaces_was(game):
    game.load(start_of(GAME, 3).code)
    assert not game.open_link(start_of(GAME, 4).code)
    assert game.open_link(OTHER.code) and not game.open_link(GAME.code)
    assert game.open_link("P0") is False and game.open_link(OTHER.code)
    assert games(game) == ([GAME], OTHER)


def test_an_old_link_keeps_the_longer_game(game):
    game.load(GAME.code).open_link(start_of(GAME, 3).code)
    assert games(game) == ([GAME], start_of(GAME, 3))


def test_ones_own_link_changes_nothing(game):
    game.begin().set_position(GAME.positions[0])
    game.play_best()
    game.await_reply()
    before = game.save_text()
    game.open_link(game.link()[0])
    assert game.save_text() == before and game.mode == "person"


@pytest.mark.parametrize("text", ["", "P", "P8328", "P-1", "P1x", "1U", GAME.code[:-1]])
def test_a_bad_link_changes_nothing_and_is_told_in_the_players_language(game, text):
    game.load(OTHER.code).set_word("language_setting", 1)
    before = game.save_text()
    with pytest.raises(CodeError, match="ä"):
        game.open_link(text, for_two=True)
    assert game.save_text() == before


@pytest.mark.parametrize("line", (FIXTURES / "links-v1.txt").read_text().splitlines())
def test_version_1_links_open_for_ever(game, line):
    link, board = line.split()
    query, _, text = link.partition("#")
    game.open_link(text, for_two=query == "?two")
    assert str(game.position) == board and game.link() == (text, query == "?two")
