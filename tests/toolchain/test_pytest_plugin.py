"""The plugin, in a project of somebody else's."""

import subprocess
import sys

import pytest

SOURCE = "half: tst.w d0\n bmi .odd\n lsr.w #1,d0\n rts\n.odd: move.w 1(sp),d0\n rts\n"
TESTS = """
def test_even(amiga_machine):
    assert amiga_machine("half.s").call("half", d0=8).word("d0") == 4

def test_fault(amiga_machine):
    amiga_machine("half.s").call("half", d0=-8)
"""


@pytest.fixture
def pytest_there(tmp_path):
    (folder := tmp_path / "oma työ").mkdir()
    (folder / "half.s").write_text(SOURCE)
    (folder / "test_half.py").write_text(TESTS)

    def run(*options, typed=""):
        command = [sys.executable, "-m", "pytest", *options]
        return subprocess.run(command, cwd=folder, input=typed, capture_output=True, text=True)

    run.folder = folder
    return run


def test_coverage_is_merged_from_every_process(pytest_there):
    output = pytest_there("-n2", "--lcov68k", "out/68k.lcov").stdout
    assert "1 failed, 1 passed" in output and "83.3%" in output
    lcov = (pytest_there.folder / "out/68k.lcov").read_text()
    assert lcov.startswith("SF:half.s\nDA:1,2\nDA:2,2\nDA:3,1\nDA:4,1\nDA:5,1\nDA:6,0\n")


def test_the_coverage_does_not_replace_a_test(pytest_there):
    assert "would replace" in pytest_there("--lcov68k", "test_half.py").stderr
    assert (pytest_there.folder / "test_half.py").read_text() == TESTS


def test_a_failing_test_drops_into_the_prompt(pytest_there):
    output = pytest_there("--pdb68k", typed="list\nc\n").stdout
    assert "5 -> .odd: move.w 1(sp),d0" in output and "1 failed, 1 passed" in output


def test_a_fault_is_prompted_for_once_beside_a_breakpoint(pytest_there):
    options = ["-k", "fault", "--pdb68k", "--break68k", "half"]
    assert pytest_there(*options, typed="c\nc\nc\n").stdout.count("(68k) ") == 2


def test_a_breakpoint_stops_a_test(pytest_there):
    options = ["-k", "even", "--break68k", "half.s:3", "--break68k", "nowhere"]
    output = pytest_there(*options, typed="set d0 6\nc\n").stdout
    assert "assert 3 == 4" in output and "no program had nowhere" in output
