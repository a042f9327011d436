"""The 68000's reader against the reference's, and against its own writer."""

import random

import pytest

from lpeli.harness import random_events
from lpeli.reference import Record, move_odds
from lpeli.reference.internals import position_at, puzzle_sets
from support.games import longest_game, random_game
from support.hands import Table
from support.saves import FIXTURES, read, text_of, verdict

FULL = (FIXTURES / "everything-v2.save").read_bytes()
UNFINISHED = random_game(2, 8, level=5).code


def judged(game, data):
    return game.restore_text(data) or game.save_text()


def puzzle_code(name, number, plies=0):
    start = position_at(8 * puzzle_sets()[name][number // 8] + number % 8)
    return Record(random_game(0, plies, level=5, start=start).positions).code


def any_lines(rng):
    """Each line makes sense, but together they need not."""
    name = rng.choice(["win1", "win2", "only-move"])
    number = rng.randrange(3)

    def code():
        own = puzzle_code(name, rng.choice([number, number, 7]), rng.randrange(4))
        return rng.choice([own, random_game(rng.randrange(40), rng.randrange(12)).code])

    def count():
        return rng.choice([0, 0, 1, 2, 3, 216, 65535])

    def answer():
        return rng.choice(["yes", "no"])

    def ending():
        return rng.choice(["", "none", "open", "repetition", "limit"])

    def bits():
        return rng.choice(["0", "f" * 260 + "8", rng.randbytes(99).hex()] * 9 + ["F" * 261, "g"])

    def side():
        return rng.choice(["none", "blue", "red"])

    lines = [
        *(f"{key} {answer()}" for key in ("hinted", "played", "scored", "first-try")),
        *(f"{key} {count()} {count()}" for key in ("scores", "former-scores", "puzzle-points")),
        *(f"{key} {side()}" for key in ("point", "starter")),
        f"level {rng.choice(['1', '5', 'practice', 'auto'])}",
        f"record {rng.choice(['1', '5', 'auto'])} {count()} {count()} {count()}",
        f"strength {rng.choice([10, 27, 50] * 6 + [9, 51])}",
        f"counts {rng.choice(['no', '1', '5', 'auto'])}",
        f"showing {rng.choice(['game', 'puzzle'])}",
        f"ending {ending() or 'open'}",
        f"players {rng.randrange(3)}",
        f"puzzles {name}",
        f"progress {name} {count()} {rng.choice([0, 5, 216])} {rng.choice([0, 0, 0, 5])}",
        f"course {rng.choice(['win3', 'win5'] * 9 + [name])} {count()} {count()} {count()}",
        f"seen {bits()}",
        f"missed {bits()}",
        f"lessons {rng.choice(['', '0', '7 0 2', '31 1 1'] * 5 + ['32'])}",
        f"game {code()}",
        f"ply {rng.choice([0, 0, 1, 2])}",
        f"puzzle {name} {number}",
        f"puzzle-game {code()}",
        f"puzzle-ply {rng.choice([0, 0, 1])}",
        *(
            f"kept {rng.choice([0] * 9 + [2])} {answer()} {ending()} {code()}"
            for _ in range(rng.randrange(13))
        ),
    ]
    lines = [line for line in lines if rng.random() < 0.7]
    lines += rng.sample(lines, rng.random() < 0.1)
    return rng.sample(lines, len(lines)) if rng.random() < 0.3 else lines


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


@pytest.mark.parametrize(
    "resave",
    [
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r").encode(),
        lambda text: text.upper().rstrip().encode(),
        lambda text: text.lower().encode("utf-16"),
        lambda text: ("\ufeff" + text).encode("utf-16-be"),
        lambda text: ("\n# mine\n" + text.replace("\n", " \t\n\n  ").replace(" ", "  ")).encode(),
        lambda text: text.replace(" ", "\xa0").encode(),
        lambda text: text.replace(" ", "\xa0").encode("cp1252"),
        lambda text: text.replace("level ", "level = ").replace("ply ", "ply=").encode(),
        lambda text: text.replace("\n", " # note\n").encode(),
        lambda text: text.replace("\n", "#\n").encode(),
        lambda text: ("# Ko\u010dka \u010a \U0001f600\n" + text).encode("utf-16"),
        lambda text: ("# Tänään\u2019s game \u2026\n" + text).encode("cp1252"),
        lambda text: text.replace("language Finnish", "language Suomi").encode(),
        lambda text: text.encode() + b"\x1a",
    ],
)
def test_a_file_edited_on_a_pc_loads_the_same(game, resave):
    edited = resave(FULL.decode())
    assert judged(game, edited) == verdict(edited) == verdict(FULL) == judged(game, FULL)


def test_the_most_that_a_file_can_hold_fits_even_as_utf_16(game):
    longest, other = longest_game().code, random_game(1, 4096, level=5).code
    lines = [f"game {other}", "puzzle only-move 0", f"kept 0 no {longest}"]
    data = judged(game, text_of(*lines, f"puzzle-game {puzzle_code('only-move', 0, 4096)}"))
    assert len(data) > 12_000 and len(data) <= game.call("save_size")
    assert judged(game, data.decode().replace("\n", "\r\n").encode("utf-16")) == data
    too_much = text_of(f"kept 0 no {longest}", f"kept 0 no {UNFINISHED}")
    assert judged(game, too_much) == verdict(too_much) == "l-peli.save is damaged on line 3."


def test_a_second_game_is_refused_by_its_line(game):
    data = text_of(f"game {UNFINISHED}", "ply 2", f"game {puzzle_code('win1', 5)}")
    assert judged(game, data) == verdict(data) == "l-peli.save: line 4 is a repeat."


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
