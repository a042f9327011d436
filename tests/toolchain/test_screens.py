"""The model's screens and windows."""

import pytest

from lpeli.toolchain import GuardError, Target, run_program

EXEC = " exg a6,a5\n move.l 4.w,a6\n jsr {}(a6)\n exg a6,a5"
# a2 and a4 hold screens, a3 a window on the first, and d6 the window before it.
STEPS = {
    "screen": " lea screen(pc),a0\n jsr -198(a6)\n move.l d0,a2\n move.l d0,window+30",
    "second": " lea screen(pc),a0\n jsr -198(a6)\n move.l d0,a4",
    "window": " lea window(pc),a0\n jsr -204(a6)\n move.l a3,d6\n move.l d0,a3",
    "-screen": " move.l a2,a0\n jsr -66(a6)",
    "-second": " move.l a4,a0\n jsr -66(a6)",
    "-window": " move.l a3,a0\n jsr -72(a6)",
    "find_plane": " move.l 196(a2),a5",  # sc_BitMap's second
    "find_by_window": " move.l 50(a3),a0\n move.l 4(a0),a0\n move.l 12(a0),a5",
    "draw": " st 40*256-1(a5)",
    "read_port": " tst.l 86(a3)",
    "closable": " move.l #$200,window+10",
    "unclosable": " clr.l window+10",
    "other_window": " exg d6,a3",
    "port": " move.l 86(a3),d5",
    "wait": " move.l d5,a0\n move.b 15(a0),d1\n moveq #0,d0\n bset d1,d0\n" + EXEC.format(-318),
    "put_message": " move.l d5,a0\n lea plane(pc),a1\n" + EXEC.format(-366),
    "signals": " moveq #0,d1\n" + EXEC.format(-306),
    "get_message": " move.l d5,a0\n" + EXEC.format(-372),
    "find_by_message": " move.l d0,a1\n move.l 44(a1),a3\n" + EXEC.format(-378),
    "find_rast_port": " move.l 50(a3),a5",
    "look": " tst.b (a5)",
    "draw_past": " st 40*256(a5)",
    "hires": " bset #7,screen+12",
    "lace": " bset #2,screen+13",
    "deep": " move.w #9,screen+8",
    "again{": " move.w #1999,d4\nagain:",
    "}": " dbf d4,again",
    "view_port": " move.l a3,a0\n jsr -300(a6)",
    "=result": " move.l d0,d7",
    "=size": " move.l 12(a2),d7",
    "=offset": " sub.l 46(a3),d0\n move.l d0,d7",  # from WScreen
    "own_bitmap": " move.w #$40,screen+14\n move.l #bitmap,screen+28",
    "huge": " move.l #$10001000,screen+4",
}
AWAIT_CLOSING = "port wait get_message find_by_message read_port -window"
PROGRAM = """
        move.l  4.w,a6
        lea     name(pc),a1
        jsr     -408(a6)
        move.l  d0,a6
        moveq   #0,d7
{}
        move.l  a6,a1
        move.l  4.w,a6
        jsr     -414(a6)
        cmp.l   #{},d7
        sne     d0
        rts
screen: dc.w    0,0,-1,-1,2
        ds.b    30
window: ds.b    46
        dc.w    15
bitmap: dc.l    0,0,plane,plane
        ds.l    6
plane:  ds.b    40*256
name:   dc.b    "intuition.library",0"""


@pytest.fixture
def run(amiga_program):
    def run_steps(steps, d7=0, kickstart="1.2"):
        source = PROGRAM.format("\n".join(STEPS[step] for step in steps.split()), d7)
        return run_program(amiga_program(source, target=Target(kickstart=kickstart)))

    return run_steps


@pytest.mark.parametrize(
    "steps",
    [
        "screen window read_port find_by_window draw -window -screen",
        "screen second window find_plane -second draw -window -screen",
        f"closable screen window -window window {AWAIT_CLOSING} -screen",
        f"closable screen window window {AWAIT_CLOSING} other_window {AWAIT_CLOSING} -screen",
        "closable screen window unclosable window port get_message =result"
        " -window other_window -window -screen",
        "own_bitmap screen find_plane -screen draw",
        "huge screen =result",
        "deep screen =result",
        "again{ screen window view_port -window -screen }",
    ],
    ids=lambda steps: steps[:40],
)
def test_what_is_legal(run, steps):
    assert run(steps).return_code == 0


def test_a_message_to_a_window_signals_the_task(run):
    steps = "screen window port put_message signals =result get_message -window -screen"
    assert run(steps, d7=1 << 20).return_code == 0
    assert run("closable screen window signals =result -window -screen", 1 << 20).return_code == 0


@pytest.mark.parametrize(
    ("steps", "expected"),
    [
        ("screen =size -screen", 320 << 16 | 256),
        ("hires lace screen =size -screen", 640 << 16 | 512),
        ("screen window view_port =offset -window -screen", 44),
    ],
)
def test_what_a_program_finds(run, steps, expected):
    assert run(steps, d7=expected).return_code == 0
    assert run(steps, d7=expected + 1).return_code != 0


def test_kickstart_2_keeps_a_screen_that_has_a_window(run):
    assert run("screen window -screen =result -window -screen", 0, "2.0").return_code == 0
    assert run("screen -screen =result", 1, "2.0").return_code == 0
    with pytest.raises(GuardError, match="did not give back: a screen, from OpenScreen"):
        run("screen window -screen -window", kickstart="2.0")


@pytest.mark.parametrize(
    ("steps", "cause"),
    [
        ("screen window -screen", "the screen still has a window"),
        ("screen window -window", "did not give back.*OpenScreen"),
        ("screen again{ window }", "did not give back.*OpenWindow"),  # more than fit
        ("screen window -window -window", "CloseWindow of 0x.*, which is not open"),
        ("screen -screen -screen", "CloseScreen of 0x.*, which is not open"),
        ("screen -screen window", "the window's screen is not open"),
        ("screen window -window read_port", "read outside"),
        ("screen -screen find_plane", "read outside"),
        ("screen find_plane -screen draw", "write outside"),
        ("screen find_plane draw_past", "write outside"),
        ("screen window find_rast_port look -window look", "read outside"),
        ("screen window port -window get_message", "GetMsg was given memory that is not"),
        ("screen window -window view_port", "ViewPortAddress of 0x.*, which is not open"),
    ],
)
def test_what_is_not(run, steps, cause):
    with pytest.raises(GuardError, match=cause):
        run(steps)
