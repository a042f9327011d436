from pathlib import Path

import pytest
from PIL import Image, ImageSequence

from lpeli.cli import main
from lpeli.cli._diagram import diagrams
from lpeli.harness import Screen
from lpeli.reference import START, Record, move_odds
from support.boards import BLUE_WINS, BLUNDER, as_seen
from support.games import longest_game, random_game
from support.saves import FIXTURES

SAVE = FIXTURES / "game-v1.save"
SHORT = Record(BLUE_WINS.positions)  # which red wins, as blue starts


def review(capsys, *arguments):
    assert main(["review", *map(str, arguments)]) == 0
    return capsys.readouterr().out


def test_a_mistake_is_shown_with_a_better_move(capsys):
    output = review(capsys, *SHORT.code.lower().partition("0"))
    better = min(move_odds(START, 5))
    shown = [("before", START), ("played", BLUNDER.swapped()), ("better", better.swapped())]
    drawn = diagrams([(caption, str(position)) for caption, position in shown])
    assert f"Ply 1: Blue throws away the draw.\n{drawn}\n\nRed has won.\n" in output
    assert "start       1. Blue?    2. Red\n" in output


def test_an_unfinished_game_that_red_starts(capsys):
    output = review(capsys, Record((START, BLUNDER), red_starts=True).code)
    assert "Ply 1: Red throws" in output and output.endswith("Blue can win in 1 ply.\n")


def test_files(capsys, tmp_path):
    expected = review(capsys, random_game(2, 8, level=5).code)
    assert expected.endswith("No mistakes.\n\nThe last position is drawn.\n")
    assert review(capsys, SAVE) == review(capsys, random_game(2, 4, level=5).code)  # 4 are undone
    code = random_game(2, 8, level=5).code
    (tmp_path / "my game.txt").write_text(f"{code[:9]}\r\n{code[9:]}\r\n", encoding="utf-16")
    assert review(capsys, tmp_path / "my game.txt") == expected


def test_the_longest_code(capsys):
    assert review(capsys, longest_game().code).startswith("4,096 plies.")
    assert main(["review", longest_game().code, "--gif", "never.gif"]) == 1
    assert "at most 500 plies" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        *(
            (name, f"no file {name}")
            for name in ("lost.save", "last_game_1", "ilkka-peli", "my l-peli game.txt")
        ),
        (f"l-peli {SHORT.code}1 LANGUAGE=fi", "checksum"),
        (SHORT.code + "1", "checksum"),
    ],
)
def test_errors(capsys, given, cause):
    assert main(["review", given]) == 1
    assert cause in capsys.readouterr().err


@pytest.mark.parametrize(
    "form",
    [
        "CODE={}",
        "(CODE={})",
        "l-peli {}",
        "1.Work:> l-peli {} LANGUAGE=fi",
        "game {}",
        "Try {}. 1 win!",
    ],
)
def test_a_code_is_found_in_a_pasted_line(capsys, tmp_path, form):
    line = form.format(f"{SHORT.code[:5]} {SHORT.code[5:]}")
    (tmp_path / "mail").write_text(f"Hello,\n\n{line}\nBye")
    expected = review(capsys, SHORT.code)
    assert review(capsys, line) == review(capsys, tmp_path / "mail") == expected


@pytest.mark.parametrize(
    ("contents", "cause"),
    [
        (None, "there is no file"),
        (b"", "is empty"),
        (b"Dear diary, I lost", "neither a save file nor has a game code"),
        (bytes(range(256)), "neither a save file nor has a game code"),
        (SHORT.code[:-1].encode() + b"0", "checksum"),
        (b"L-peli-save 1\nend", "holds no game"),
        (SAVE.read_bytes().replace(b"level 4", b"level 9"), "is damaged on line 4"),
        (SAVE.read_bytes().replace(b"ply 4", b"game 1EPK000SA5"), "repeats an earlier line"),
        (SAVE.read_bytes().replace(b"L-peli-save", b"Lpxli"), "is damaged on line 1"),
        (SAVE.read_bytes()[:-4], "cut short"),
    ],
)
def test_a_file_with_no_game_is_named_for_what_it_is(
    capsys, tmp_path, monkeypatch, contents, cause
):
    monkeypatch.chdir(tmp_path)
    if contents is not None:
        Path("mine").write_bytes(contents)
    assert main(["review", "mine"]) == 1
    assert cause in capsys.readouterr().err


def test_the_animation_has_a_frame_for_each_ply(capsys, tmp_path):
    record = random_game(0, 5, level=5)
    review(capsys, record.code, "--gif", tmp_path / "game.gif")
    with Image.open(tmp_path / "game.gif") as gif:
        frames = [
            f.convert("RGB").reduce(2).crop((8, 8, 328, 208)) for f in ImageSequence.Iterator(gif)
        ]
    expected = [as_seen(p, "BR"[ply % 2]) for ply, p in enumerate(record.positions)]
    assert [Screen(frame).board for frame in frames] == expected
