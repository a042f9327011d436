"""The model's screens and windows."""

import pytest

from lpeli.toolchain import GuardError, run_program

# a2 and a4 hold screens, and a3 a window on the first.
STEPS = {
    "screen": " lea screen(pc),a0\n jsr -198(a6)\n move.l d0,a2\n move.l d0,window+30",
    "second": " lea screen(pc),a0\n jsr -198(a6)\n move.l d0,a4",
    "window": " lea window(pc),a0\n jsr -204(a6)\n move.l d0,a3",
    "-screen": " move.l a2,a0\n jsr -66(a6)",
    "-second": " move.l a4,a0\n jsr -66(a6)",
    "-window": " move.l a3,a0\n jsr -72(a6)",
    "find_plane": " move.l 196(a2),a5",  # sc_BitMap's second
    "find_by_window": " move.l 50(a3),a0\n move.l 4(a0),a0\n move.l 12(a0),a5",
    "draw": " st 40*256-1(a5)",
    "read_port": " tst.l 86(a3)",
    "closable": " move.l #$200,window+10",
    "find_by_message": " move.l 86(a3),a0\n exg a6,a5\n move.l 4.w,a6\n jsr -372(a6)\n"
    " move.l d0,a1\n move.l 44(a1),a3\n jsr -378(a6)\n exg a6,a5",
    "own_bitmap": " move.w #$40,screen+14\n move.l #bitmap,screen+28",
    "huge": " move.l #$10001000,screen+4",
    "fails": " move.l a2,d0\n beq .failed\n illegal\n.failed:",
}
PROGRAM = """
        move.l  4.w,a6
        lea     name(pc),a1
        jsr     -408(a6)
        move.l  d0,a6
{}
        move.l  a6,a1
        move.l  4.w,a6
        jsr     -414(a6)
        moveq   #0,d0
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
    def run_steps(steps):
        return run_program(amiga_program(PROGRAM.format("\n".join(map(STEPS.get, steps.split())))))

    return run_steps


@pytest.mark.parametrize(
    "steps",
    [
        "screen window read_port find_by_window draw -window -screen",
        "screen second window find_plane -second draw -window -screen",
        "closable screen window -window window find_by_message read_port -window -screen",
        "own_bitmap screen find_plane -screen draw",
        "huge screen fails",
        "screen -screen " * 60,
    ],
    ids=lambda steps: steps[:40],
)
def test_what_is_legal(run, steps):
    assert run(steps).return_code == 0


@pytest.mark.parametrize(
    ("steps", "cause"),
    [
        ("screen window -screen", "the screen still has a window"),
        ("screen window -window", "did not give back.*OpenScreen"),
        ("screen window -window -window", "CloseWindow of 0x.*, which is not open"),
        ("screen -screen -screen", "CloseScreen of 0x.*, which is not open"),
        ("screen -screen window", "the window's screen is not open"),
        ("screen window -window read_port", "read outside"),
        ("screen -screen find_plane", "read outside"),
        ("screen find_plane -screen draw", "write outside"),
    ],
)
def test_what_is_not(run, steps, cause):
    with pytest.raises(GuardError, match=cause):
        run(steps)
