"""The debugger's prompt and the timing of code, on a whole Amiga."""

import io
import re
import subprocess
import sys

import pytest

from lpeli.toolchain import Debugger, GuardError
from support.sources import example

DEMO = example("demo.s")
# Reads chip RAM 1,000 times in the middle of the picture, with so many bitplanes on.
CONTENDED = """
        lea     $dff000,a6
        move.w  #$4000,$9a(a6)
        move.w  #$7fff,$96(a6)
        move.l  #$2c81f4c1,$8e(a6)
        move.l  #$003800d0,$92(a6)
        move.w  #{planes}<<12|$200,$100(a6)
        move.w  #$8300,$96(a6)
frame:  cmpi.b  #$40,6(a6)
        bne     frame
first:  move.w  #{reads}-1,d0
.read:  move.w  $1000.w,d1
        dbf     d0,.read
last:   bra     frame
"""


def line_of(text):
    return next(number for number, line in enumerate(DEMO.splitlines(), 1) if text in line)


@pytest.fixture
def session(amiga_emulator):
    """What the prompt says to some commands, and the lines at which it stops."""

    def talk(commands, source=DEMO, frames=12, **options):
        with Debugger(commands.split(", "), output=(said := io.StringIO())):
            amiga_emulator(source, **options).run(frames)
        stops = re.findall(r"(?m)^\S+:(\d+) in (?!.*has written)", said.getvalue())
        return said.getvalue(), list(map(int, stops))

    return talk


@pytest.mark.parametrize("machine", ["A500", "A4000-RTG"])
def test_a_breakpoint_steps_and_a_watch_inside_an_interrupt(session, machine):
    commands = (
        "break vblank, continue, step, set d0 5, print d0, clear, watch ticks, c, x ticks 2, r"
    )
    said, stops = session(f"{commands}, clear", machine=machine)
    vblank = line_of("vblank:")
    assert stops == [line_of("start:"), vblank, vblank + 1, vblank + 1]
    assert "$5 = 5" in said and "addq.w #1,ticks has written to" in said and "  0002 " in said
    assert re.search(r"flags=.{5} frame=\d line=\d", said)


def test_steps_pass_over_the_os_and_over_interrupts(session):
    call = line_of("AddIntServer")
    assert session(f"b {call}, c, s, s, n, clear")[1][1:] == [call, call + 1, call + 2, call + 3]
    steps = session(f"b {line_of('.wait:')}, c, clear" + ", s" * 12_000, frames=20)[1][1:]
    assert line_of("vblank:") not in steps
    assert line_of("draw:") in steps  # so an interrupt has come


def test_a_custom_register_can_be_watched(session):
    said, stops = session("watch $dff058, c, x $dff040 2, clear")
    assert stops[1] == line_of(".blit:") and "has written to 0xdff058" in said and " 0100 " in said


def test_next_finish_and_where(session):
    source = "start: bsr one\n bsr one\n bra *\none: bsr two\n rts\ntwo: nop\n rts"
    assert session("n, s, s, where, finish, finish", source)[1] == [1, 2, 4, 6, 2, 4, 6, 5, 3]


def test_a_breakpoint_holds_in_each_cpu_of_a_test(amiga_emulator, amiga_machine):
    source = "go: nop\nhere: rts"
    with Debugger([], breakpoints="here", output=(said := io.StringIO())):
        guarded, first = amiga_machine(source), amiga_emulator(source)
        second = amiga_emulator(source, machine="A1200")
        guarded.call("go")
        first.run(1)
        second.run(1)
    assert said.getvalue().count("in here") == 3


def test_quit_stops_the_run(session):
    with pytest.raises(GuardError, match="stopped in the debugger"):
        session("quit")


def test_the_prompt_opens_at_a_crash(amiga_emulator):
    with Debugger(["c", "print d1"], output=(said := io.StringIO())), pytest.raises(GuardError):
        amiga_emulator(" moveq #9,d1\n illegal").run(2)
    assert re.search(
        r"illegal instruction\n\S+:2, outside|illegal instruction\n.*illegal\n\$9 = 9",
        said.getvalue(),
    )


def test_pytest_has_the_prompt_and_accepts_pictures(tmp_path):
    (tmp_path / "demo.s").write_text(DEMO)
    (tmp_path / "test_it.py").write_text(
        "def test_it(amiga_emulator):\n"
        "    (amiga := amiga_emulator('demo.s')).run(30)\n"
        "    amiga.expect_picture('a.png')\n"
        "    assert amiga.word('ticks') == 0\n"
    )
    command = [
        sys.executable,
        "-m",
        "pytest",
        "--accept-pictures",
        "--pdb68k",
        "--break68k",
        "draw",
    ]
    typed = "clear\ncontinue\nx ticks 2\n"
    said = subprocess.run(command, cwd=tmp_path, input=typed, capture_output=True, text=True).stdout
    assert "in draw: draw:" in said and "  001d " in said and "1 failed" in said
    assert (tmp_path / "a.png").is_file()


def test_bitplanes_slow_the_cpu_down(amiga_emulator):
    def lines(planes):
        amiga = amiga_emulator(CONTENDED.format(planes=planes, reads=1000))
        amiga.run(2)
        return amiga.time_between("first", "last").lines

    free = lines(0)
    assert free == pytest.approx(1000 * (12 + 10) / 454, rel=0.02)  # the 68000's own cycles
    assert lines(6) > 1.05 * free


def test_a_dropped_frame_is_seen(amiga_emulator):
    amiga = amiga_emulator(CONTENDED.format(planes=0, reads=8000))
    span = amiga.time_between("first", "first")
    assert span.frames == 2 and span.lines == pytest.approx(2 * 313, abs=1)


def test_the_demo_drops_no_frame(each_amiga):
    amiga = each_amiga(DEMO)
    amiga.run(20)
    assert {amiga.time_between("draw", "draw").frames for _ in range(10)} == {1}
