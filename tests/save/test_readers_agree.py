"""The 68000's reader on random files, and against its own writer after random play."""

import random

import pytest

from lpeli.harness import random_events
from lpeli.reference import move_odds
from support.games import longest_game, random_game
from support.hands import Table
from support.saves import FULL, UNFINISHED, any_lines, judged, puzzle_code, read, text_of, verdict


@pytest.mark.parametrize("seed", range(2))
def test_inconsistent_files_and_whatever_is_played_from_them(program, seed):
    rng, opened = random.Random(seed), 0
    game = Table(program, seed)
    for round_ in range(250):
        data = text_of(*any_lines(rng), version=rng.choice([1, 2]))
        result = judged(game, data)
        assert result == verdict(data), data
        if isinstance(result, bytes):
            opened += 1
            game.press("Esc")
            if "Watch" not in game.screen.prompt and game.position.moves():
                game.press("Del", "f")
            for _ in random_events(game, round_, 40):
                game.redraw()
            written = game.save_text()
            assert judged(game, written) == verdict(written) == written, data
    assert 80 < opened < 220


@pytest.mark.parametrize("seed", range(3))
def test_the_game_never_writes_a_file_that_it_would_refuse(program, seed):
    game, written = Table(program, seed), set()
    for count, _ in enumerate(random_events(game, seed + 20, 9000)):
        if count % 30 == 0:
            written.add(text := game.save_text())
            assert len(text) <= game.call("save_size")
    for text in written:
        assert judged(game, text) == verdict(text) == text
    assert len(written) > 100 and max(text.count(b"\nkept") for text in written) > 1


def test_damaged_files(game):
    rng, refused = random.Random(8), 0
    for _ in range(700):
        data = bytearray(rng.choice([FULL, FULL, FULL.decode().encode("utf-16")]))
        for _ in range(rng.choice([1, 1, 2])):
            at, new = (
                rng.randrange(len(data)),
                rng.choice([rng.randrange(256), *b"1 =#\n\r\0-\xa0"]),
            )
            data[at : at + rng.randrange(2)] = [new] * rng.choice([0, 1, 1, 2])
        result = judged(game, bytes(data))
        assert result == verdict(bytes(data)), data
        refused += isinstance(result, str)
    assert 400 < refused < 680


def test_the_most_that_a_file_can_hold_fits_even_as_utf_16(game):
    longest, other = longest_game().code, random_game(1, 4096, level=5).code
    lines = [f"game {other}", "puzzle only-move 0", f"kept 0 no {longest}"]
    data = judged(game, text_of(*lines, f"puzzle-game {puzzle_code('only-move', 0, 4096)}"))
    assert len(data) > 12_000 and len(data) <= game.call("save_size")
    assert judged(game, data.decode().replace("\n", "\r\n").encode("utf-16")) == data
    too_much = text_of(f"kept 0 no {longest}", f"kept 0 no {UNFINISHED}")
    assert judged(game, too_much) == verdict(too_much) == "l-peli.save is damaged on line 3."


def test_a_puzzle_without_its_progress_can_be_solved_and_saved(game):
    game.load_save(text_of("level practice", f"game {puzzle_code('win1', 5)}", "puzzle win1 5"))
    game.press("Esc")
    game.play_best()
    assert read(game.save_text()).course["win1"] == (1, 1, 1)


def test_a_point_without_a_win_is_not_taken_back(game):
    game.load_save(text_of("point red", "scores 3 12", f"game {UNFINISHED}", "ply 4"))
    game.press("Esc")
    game.play(min(move_odds(game.position, 5)))
    assert game.screen.scores == (3, 12)


def test_another_game_is_never_shown_as_the_puzzle(game):
    game.load_save(text_of("level practice", f"game {UNFINISHED}", "puzzle win1 5"))
    save = read(game.save_text())
    assert (save.puzzle, save.game.record.code) == (None, UNFINISHED)
