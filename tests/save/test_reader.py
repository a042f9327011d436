"""The 68000's save reader against the reference's. Quick, since `make mutants` runs these."""

import random
from dataclasses import replace
from itertools import product

import pytest

from lpeli.host import Message
from lpeli.reference import Record, all_positions
from lpeli.reference.internals import LARGEST_SAVE, puzzle_sets, write_code
from support.boards import WON
from support.games import random_game, random_terms
from support.saves import FULL, UNFINISHED, any_lines, judged, puzzle_code, text_of, verdict

LONG = random_game(4, 256, level=5).code
# No value is its default, and each that can pass a byte does.
LINES = [
    *("language Finnish", "level practice", "move-limit 20", "starter red", "hinted yes"),
    *("scores 300 65535", "former-scores 4000 500", "puzzle-points 600 700"),
    *("course win2 256 300 400", "progress win1 511 260 257", "seen 80f1", "missed 0004"),
    *("first-try yes", "lessons 0 9 31", "record auto 256 300 400", "strength 37", "counts 2"),
    *("showing game", f"game {LONG}", "ply 256", "played no", "scored yes", "ending open"),
    *("puzzle win1 300", f"puzzle-game {puzzle_code('win1', 300, 2)}", "puzzle-ply 1"),
    *(f"kept 256 yes limit {LONG}", f"kept 3 no {UNFINISHED}"),
    *("pending level players", "copies 2", "attempt returned"),
]
NEEDS = {"ply": "game", "puzzle": "puzzle-game", "puzzle-ply": "puzzle-game"}


def check(game, *lines):
    data = text_of(*lines, version=2)
    result = judged(game, data)
    assert result == verdict(data), data
    return result


def opens(game, *lines):
    return isinstance(check(game, *lines), bytes)


def test_every_line_is_taken_on_and_later_forgotten(game):
    fresh = game.save_text()
    written = check(game, *LINES).decode().splitlines()
    assert {line.split()[0] for line in {*LINES} - {*written}} == {
        *("progress", "seen"),
        *("first-try", "counts", "ending", "game", "kept"),  # which are now in the terms
    }
    assert [game.word("puzzle_tally", n) for n in range(4)] == [600, 0, 700, 0]
    assert check(game) == fresh


def test_a_turn_begins_only_if_there_is_a_game(game):
    check(game)
    assert game.ticks_to_wait == 0 and game.word("timers", 2) == 0
    check(game, f"game {UNFINISHED}", "ply 3")
    assert game.word("turn_position") == (position := game.at_ply(3))
    check(game)
    assert (game.word("turn_position"), game.mode) == (position, "person")


def test_limits_do_not_depend_on_what_the_registers_hold(game):
    def accepts(routine, text):
        return game.machine.call(routine, a0=game.machine.allocate(text + b"\0")).zero

    assert accepts("scan_16_bits", b"65535") and not accepts("scan_16_bits", b"65536")
    assert accepts("scan_puzzle", b"win4 87") and not accepts("scan_puzzle", b"win4 88")


@pytest.mark.parametrize("line", LINES, ids=lambda line: line[:16])
def test_each_value_missing_wrong_or_repeated(game, line):
    key, *values = line.split()
    needed = [other for other in LINES if other.split()[0] == NEEDS.get(key)]
    assert opens(game, *needed, line)
    assert opens(game, *needed, line, line) == (key == "kept")
    assert not opens(game, *needed, f"{line} x")
    for at in range(len(values)):
        check(game, *needed, " ".join([key, *values[:at]]))
        for wrong in ("x", "0", "9", "10", "32", "50", "51", "257", "266", "65536"):
            check(game, *needed, " ".join([key, *values[:at], wrong, *values[at + 1 :]]))


@pytest.mark.parametrize("name", puzzle_sets())
def test_the_end_of_each_set(game, name):
    size = 8 * len(puzzle_sets()[name])
    assert opens(game, f"puzzle {name} {size - 1}", f"game {puzzle_code(name, size - 1)}")
    assert not opens(game, f"puzzle {name} {size}")
    assert not opens(game, f"progress {name} 7 {size + 1} 0")
    assert not opens(game, f"progress {name} 7 3 4")
    assert not opens(game, f"progress {name} 7 3 3", f"course {name} 0 0 0")
    assert opens(game, f"progress {name} 50595 {min(size, 300)} 1")


def test_no_line_is_taken_for_a_repeat_of_another(game):
    every = check(game, *LINES).decode().splitlines()[1:-1]
    assert opens(game, *every)


def test_the_last_of_the_seen(game):
    digits, spare_bits = divmod(sum(map(len, puzzle_sets().values())), 4)
    assert spare_bits == 1
    results = {tail: opens(game, "seen " + "1" * digits + tail) for tail in ("8", "4", "80", "")}
    assert results == {"8": True, "4": False, "80": False, "": True}
    assert opens(game, "seen 0123456789abcdef", "missed " + "0" * 63 + "F")
    assert not opens(game, "seen g")


def test_the_most_that_can_be_kept(game):
    short = f"kept 0 no {UNFINISHED}"
    assert opens(game, *[short] * 8) and not opens(game, *[short] * 9)
    halves = [f"kept 0 no {random_game(4, plies, level=5).code}" for plies in (2040, 2048, 2049)]
    assert opens(game, short, *halves[:2]) and not opens(game, short, *halves[::2])


@pytest.mark.parametrize("red_starts", [False, True])
@pytest.mark.parametrize("point", ["none", "blue", "red"])
def test_only_the_winner_holds_a_point(game, red_starts, point):
    code = replace(random_game(0, 1, level=5, start=WON), red_starts=red_starts).code
    written = check(game, f"point {point}", f"game {code}")
    assert (b"\npoint none" in written) == (point != ("blue", "red")[red_starts])
    assert b"\npoint none" in check(game, f"point {point}", f"game {code}", "ply 0")


def test_only_its_own_moves_are_the_puzzles(game):
    own = Record.from_code(puzzle_code("win1", 300))
    near = Record((all_positions()[all_positions().index(own.positions[0]) ^ 256],))
    for key in ("game", "puzzle-game"):
        for record in (own, near, replace(own, red_starts=True)):
            written = check(game, "puzzle win1 300", "ending open", f"{key} {record.code}")
            assert (b"\npuzzle win1" in written) == (record is own)
            game.call("open_puzzle_history")
            assert record is not own or not game.machine.call("can_be_drawn").zero


def test_a_puzzle_whose_moves_are_the_games_keeps_its_hint_and_its_attempt(game):
    lines = ["puzzle win1 300", f"game {puzzle_code('win1', 300)}"]
    for line in ("hinted yes", "attempt first", "attempt returned", "attempt retry"):
        assert line.encode() in check(game, *lines, line)


def test_only_an_untouched_puzzle_is_at_its_first_try(game):
    for plies, hinted in ((0, "no"), (0, "yes"), (256, "no")):
        lines = [f"puzzle-game {puzzle_code('only-move', 3, plies)}", f"hinted {hinted}"]
        assert b"attempt retry" in check(game, "puzzle only-move 3", *lines, "first-try no")
        written = check(game, "puzzle only-move 3", *lines)
        assert (b"attempt first" in written) == ((plies, hinted) == (0, "no"))


def test_the_first_and_the_last_line(game):
    for version in ("0", "1", "2", "3", "4", "2 2", "x", "257", "65536", "65537", "4294967295"):
        data = text_of(version=version)
        assert judged(game, data) == verdict(data), data
    whole = text_of()
    endings = [whole + tail for tail in (b"x", b"\n\n#x", b"\x01", b"\0")] + [whole[:-1] + b" x"]
    for data in [*endings, *(whole[:length] for length in range(len(whole)))]:
        for form in (data, data.decode().encode("utf-16"), data.decode().encode("utf-16") + b"x"):
            assert judged(game, form) == verdict(form), form


def test_the_largest_file_and_a_late_line(game):
    largest = text_of("sound off").ljust(LARGEST_SAVE)
    assert judged(game, largest) == verdict(text_of("sound off"))
    assert "too large" in judged(game, largest + b" ")
    text = game.machine.allocate(text_of() + bytes(2))
    assert game.call("load_save", a0=text, d0=65536 + len(text_of())) == Message.LARGE_SAVE
    assert check(game, *[""] * 300, "x") == "l-peli.save is damaged on line 302."


@pytest.mark.parametrize("encoding", ["latin-1", "utf-16-le", "utf-16-be"])
def test_each_character_between_two_words(game, encoding):
    low = [*range(4), 9, 10, 11, 13, 14, *b' !"#$?@=\x9f\xa0\xa1\xc2\xc3\xff']
    is_wide = encoding != "latin-1"
    for number in [*low, *(0x100 + number for number in low if is_wide)]:
        for line in ("sound{}off", "sound off#{}\nx", "sound off\r{}\nx"):
            text = "\ufeff" * is_wide + text_of(line.format(chr(number))).decode()
            assert judged(game, data := text.encode(encoding)) == verdict(data), data


def test_half_a_byte_order_mark_is_none(game):
    text = text_of().decode()
    for mark, encoding in ((b"\0\xff", "be"), (b"\0\xfe", "le"), (b"\xfe\xfe", "le")):
        data = mark + text.encode(f"utf-16-{encoding}")
        assert judged(game, data) == verdict(data) == "l-peli.save is damaged on line 1."


def test_lines_that_disagree(game):
    rng = random.Random(5)
    assert 10 < sum(opens(game, *any_lines(rng)) for _ in range(50)) < 45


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


def test_a_second_game_is_refused_by_its_line(game):
    data = text_of(f"game {UNFINISHED}", "ply 2", f"game {puzzle_code('win1', 5)}")
    assert judged(game, data) == verdict(data) == "l-peli.save: line 4 is a repeat."


@pytest.mark.parametrize("counts", ["no", "1", "auto", "done"])
def test_the_terms_of_an_old_current_game(game, counts):
    won = random_game(0, 1, level=5, start=WON).code
    games = [[f"game {UNFINISHED}", f"ending {ending}"] for ending in ("none", "open", "limit")]
    games += [[f"game {won}"], [f"game {won}", "ply 0"]]
    for lines, level, players, played in product(games, ["3", "practice"], "012", ["no", "yes"]):
        settings = [f"level {level}", f"players {players}", "style tricky", "move-limit 50"]
        assert opens(game, *lines, *settings, f"counts {counts}", f"played {played}")


def test_terms_in_a_code_outrank_the_old_lines(game):
    rng = random.Random(2)
    for _ in range(20):
        code = write_code(Record.from_code(UNFINISHED), random_terms(rng))
        typed = f"{code[:5].lower()}-{code[5:9]} {code[9:]}".replace("0", "O")
        written = check(
            game, f"game {typed}", "counts 2", "ending limit", f"kept 1 no open {typed}"
        )
        assert written.count(f" {code}\n".encode()) == 2


@pytest.mark.parametrize("version", [2, 3])
def test_what_is_on_the_board(game, version):
    for showing, level, players in product(["", "game", "puzzle", "demo"], ["1", "practice"], "01"):
        lines = [f"level {level}", f"players {players}", *[f"showing {showing}"] * bool(showing)]
        assert judged(game, data := text_of(*lines, version=version)) == verdict(data), data


def test_an_untried_puzzle_that_was_missed_has_returned(game):
    lines = ["puzzle win1 9", f"puzzle-game {puzzle_code('win1', 9)}"]
    for missed, attempt in (("4", "returned"), ("8", "first")):
        assert f"attempt {attempt}".encode() in check(game, *lines, f"missed {missed}")
    assert b"attempt first" in check(game, *lines, "hinted yes", "first-try yes")
