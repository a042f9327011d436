import io
import shutil
import sys
from pathlib import Path

import pytest
from PIL import Image, ImageSequence

from lpeli.cli import main
from lpeli.harness import Screen
from lpeli.reference import START
from support.boards import as_seen
from support.saves import FIXTURES

SAVE = FIXTURES / "game-v1.save"


@pytest.fixture
def drive(tmp_path, monkeypatch, capsys):
    """Gives the exit status, the output's lines with single spaces, and the errors."""
    monkeypatch.chdir(tmp_path)

    def run(script, *options, encoding="utf-8"):
        Path("script").write_bytes(script.encode(encoding))
        status = main(["drive", "script", *options])
        output, errors = capsys.readouterr()
        return status, [" ".join(line.split()) for line in output.splitlines()], errors

    return run


def test_the_words_of_the_menu(drive):
    status, lines, _ = drive("# two players\r\n f4 \r\n\r\nDOWN", encoding="utf-16")
    assert (status, lines[3:5]) == (0, ["menu_rows [F4] Players 2", "menu_rows > Learn"])
    assert lines[-2] == "prompt Lessons, the coach and a study board."


def test_the_board_and_its_picture(drive):
    _, lines, _ = drive("F4\nF1\nclick 10, 20 right\nDel\nh\nReturn", "--picture", "last.PNG")
    board = "".join(line[6:].replace(" ", "") for line in lines if line.startswith("board"))
    assert board == Screen(Image.open("last.PNG")).board == as_seen(START)
    assert "prompt Make the move that the outline shows." in lines


def test_a_drag(drive):
    _, lines, _ = drive("F4\nF1\nF1\npress 208 46\npoint 208 78\npoint 208,110\nrelease 176 110")
    assert "prompt Move one disc, end your turn, or Undo." in lines


def test_a_film_has_the_whole_run_at_its_pace(drive):
    assert drive("F4\nF4\nF1\nwait\nwait", "--picture", "run.gif")[0] == 0
    with Image.open("run.gif") as gif:
        times = [frame.info["duration"] for frame in ImageSequence.Iterator(gif)]
    assert times[:4] == [500, 500, 500, 300] and times[-1] >= 2000


def test_a_save_carries_one_run_into_the_next(drive):
    drive("F3", "--save", "my.save")
    assert "menu_rows > [F3] Level 3" in drive("F3", "--save", "my.save")[1]
    assert b"\nlevel 3\n" in Path("my.save").read_bytes()
    assert sorted(path.name for path in Path().iterdir()) == ["my.save", "script"]


def test_as_in_quitting_an_unchanged_state_is_not_written(drive):
    shutil.copy(SAVE, "my.save")
    assert "facts Vuoro 3" in drive("Esc", "--save", "my.save")[1]
    assert Path("my.save").read_bytes() == SAVE.read_bytes()


def test_the_script_can_save_and_quit(drive):
    _, lines, errors = drive("F3\nF10\nF3", "--save", "my.save")
    assert "menu_rows > [F3] Level 2" in lines and errors == "The game quit after event 2 of 3.\n"
    assert b"\nlevel 2\n" in Path("my.save").read_bytes()


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"L-peli-save 1\nlevel 9\nend", "damaged on line 2"),
        (b"L-peli-save 7\nend", "newer version"),
        (b"", "cut short"),
        (bytes(100_000), "too large"),
    ],
    ids=["damaged", "newer", "empty", "large"],
)
def test_a_refused_save_stays_untouched(drive, data, cause):
    Path("my.save").write_bytes(data)
    status, _, errors = drive("F3", "--save", "my.save")
    assert (status, Path("my.save").read_bytes()) == (1, data) and cause in errors


@pytest.mark.parametrize(
    ("script", "options", "cause"),
    [
        ("F3\nF10\njump", ["--save", "my.save"], "script:3: not a key"),
        ("click 5", [], "script:1: not a key"),
        ("F3", ["--save", "my.save", "--picture", "no/a.png"], "no folder no"),
        ("wait\n" * 2001, ["--picture", "a.gif"], "at most 2,000 events"),
    ],
    ids=["word", "click", "folder", "long film"],
)
def test_a_mistake_is_named_before_anything_happens(drive, script, options, cause):
    status, _, errors = drive(script, *options)
    assert (status, list(Path().iterdir())) == (1, [Path("script")]) and cause in errors


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_empty_script_shows_the_menu(drive, encoding, caplog):
    status, lines, errors = drive("", encoding=encoding)
    assert (status, lines[0], errors, caplog.text) == (0, "menu_rows > How to play", "", "")


def test_a_script_on_standard_input(monkeypatch, capsys):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(b"Up\n")))
    assert main(["drive", "-"]) == 0
    assert "Leave the game." in capsys.readouterr().out
