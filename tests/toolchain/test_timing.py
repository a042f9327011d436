"""Cycles where Musashi's differ from those of the 68000's manual and microcode."""

import pytest

from lpeli.toolchain import Target

RTS = 16


@pytest.mark.parametrize(
    ("instruction", "d0", "d1", "cycles"),
    [
        ("add.l d1,d0", 0, 0, 8),
        ("sub.l a0,d0", 0, 0, 8),
        ("and.l d1,d0", 0, 0, 8),
        ("or.l d1,d0", 0, 0, 8),
        ("adda.l d1,a0", 0, 0, 8),
        ("add.l (a0),d0", 0, 0, 14),
        ("adda.w #99,a0", 0, 0, 12),
        ("andi.l #99,d0", 0, 0, 16),
        ("dc.w $d07c,99", 0, 0, 8),  # add.w #99,d0, and not addi
        ("addq.w #1,a0", 0, 0, 8),
        ("btst d0,#5", 0, 0, 10),
        ("tas (a0)", 0, 0, 14),
        ("bset d1,d0", 0, 15, 6),
        ("bset d1,d0", 0, 16, 8),
        ("bclr #3,d0", 0, 0, 12),
        ("bchg #31,d0", 0, 0, 12),
        ("muls d1,d0", 1, 0, 38),
        ("muls d1,d0", 1, 0x5555, 70),
        ("muls d1,d0", 1, 0xFFFF, 40),
        ("muls (a0),d0", 1, 0, 50),
        ("divu d1,d0", 0x10000, 1, 10),
        ("divu d1,d0", 0, 1, 136),
        ("divu #1,d0", 0xFFFF, 0, 110),
        ("divu d1,d0", 0xFFFE_FFFF, 0xFFFF, 76),
        ("divs d1,d0", 0x10000, 1, 16),
        ("divs d1,d0", 0, 1, 150),
        ("divs (a0),d0", -1, 0, 160),
    ],
)
def test_an_instruction(amiga_machine, instruction, d0, d1, cycles):
    machine = amiga_machine(f" opt o-\ngo: {instruction}\n rts")
    result = machine.call("go", d0=d0, d1=d1, a0=machine.allocate(b"\0\5\0\0"))
    assert result.cycles - RTS == cycles


def test_no_cycle_is_lost_in_a_long_run(amiga_machine):
    machine = amiga_machine("go: divu #1,d1\n subq.l #1,d0\n bne go\n rts")
    rounds = 400_000
    assert machine.call("go", d0=rounds, d1=0).cycles == rounds * (140 + 8 + 10) - 2 + RTS


def test_another_cpu_is_not_corrected(amiga_machine):
    machine = amiga_machine("go: divu d1,d0\n rts", target=Target(cpu="68020"))
    assert machine.call("go", d0=0, d1=1).cycles == machine.call("go", d0=0xFFFF, d1=1).cycles
