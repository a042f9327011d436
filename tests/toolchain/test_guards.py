"""Each guard fires on a tiny faulty program."""

import subprocess

import pytest

from lpeli.toolchain import GuardError, Machine, Program, ToolError, run_program
from lpeli.toolchain.assembler import vasm_command

ALLOCATE = " moveq #8,d0\n moveq #0,d1\n jsr -198(a6)\n move.l d0,a2\n"
FREE = " move.l a2,a1\n moveq #8,d0\n jsr -210(a6)\n"
OPEN_DOS = " lea dos(pc),a1\n moveq #33,d0\n jsr -552(a6)\n move.l d0,a3\n"
CLOSE_DOS = " move.l a3,a1\n jsr -414(a6)\n"
WRITE = " exg a3,a6\n jsr -60(a6)\n move.l d0,d1\n move.l a2,d2\n moveq #{},d3\n jsr -48(a6)\n"


def shell_command(body):
    return f'main: move.l 4.w,a6\n{body}\n moveq #0,d0\n rts\ndos: dc.b "dos.library",0'


def test_a_correct_program_passes(assembled):
    body = f"{OPEN_DOS}{ALLOCATE} move.w #'Hi',(a2)\n{WRITE.format(2)} exg a3,a6\n{FREE}{CLOSE_DOS}"
    run = run_program(assembled(shell_command(body)))
    assert (run.return_code, run.output, run.stack_used) == (0, b"Hi", 12)


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (" lea dos(pc),a0\n move.w 1(a0),d0", "odd address"),
        (" move.l d0,-3(sp)", "odd address"),
        (" lea main(pc),a0\n jmp 1(a0)", "odd address"),
        (" tst.b 0.w", "read outside"),
        (" move.w #0,$dff180", "write outside"),
        (" lea main(pc),a0\n clr.b (a0)", "write outside"),
        (" jmp $80000", "jump out"),
        (f"{ALLOCATE} clr.b 8(a2)\n{FREE}", "write outside"),
        (f"{ALLOCATE}{FREE} clr.b (a2)", "write outside"),
        (f"{ALLOCATE} tst.w (a2)\n{FREE}", "never set"),
        (" tst.w -20(sp)", "never set"),
        (f"{OPEN_DOS}{ALLOCATE}{WRITE.format(8)}", "Write was given memory that was never set"),
        (f"{OPEN_DOS}{ALLOCATE}{WRITE.format(9)}", "not the program's"),
        (" jsr -666(a6)", "CreateMsgPort is not in Kickstart 1.2"),
        (f"{OPEN_DOS} move.l a3,a6\n jsr -948(a6)", "PutStr is not in Kickstart 1.2"),
        (" move.l sp,a0\n jsr -132(a6)\n tst.b (a0)", "a0=deadbeef"),
        (f"{ALLOCATE} jsr -132(a6)\n moveq #1,d0\n jsr -138(a6)\n bne .on\n illegal\n.on:", "CPU"),
        (" lea -4000(sp),sp\n lea 4000(sp),sp", "4000 bytes of stack"),
        (" bsr main", "4000 bytes of stack"),
        (" lea -3000(sp),sp\n jsr -132(a6)", "bytes of stack left"),
        (ALLOCATE, "did not give back: 8 bytes"),
        (OPEN_DOS, "did not give back: an open library"),
        (f"{ALLOCATE} move.l a2,a1\n moveq #4,d0\n jsr -210(a6)", "matches no AllocMem"),
        (" sub.l a1,a1\n jsr -414(a6)", "not open"),
        (" moveq #-1,d0\n jsr -330(a6)", "vamos complained"),
        (" moveq #0,d0\n divu d0,d0", "CPU exception"),
        (".spin: bra .spin", "did not end"),
    ],
)
def test_faults_under_vamos(assembled, body, cause):
    with pytest.raises(GuardError, match=cause):
        run_program(assembled(shell_command(body)), max_cycles=1_000_000)


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (" moveq #0,d2\n rts", "did not preserve d2"),
        (" move.l (sp),-(sp)\n rts", "stack pointer"),
        (" tst.b (a0)\n rts", "read outside"),
        (" illegal", "CPU exception"),
        (" bra faulty", "did not return"),
    ],
)
def test_faults_in_a_called_routine(assembled, body, cause):
    with pytest.raises(GuardError, match=cause):
        Machine(assembled(f"faulty:\n{body}")).call("faulty", max_cycles=1000)


def test_a_fault_names_the_source_line_and_routine(assembled):
    program = assembled("outer: bsr inner\n rts\ninner: moveq #7,d1\n move.w 1(sp),d0\n rts")
    with pytest.raises(GuardError) as caught:
        Machine(program).call("outer")
    for part in ("tiny.s:4 in inner", "d1=00000007", "moveq", "tiny.s:1 in outer"):
        assert part in str(caught.value)


def test_a_call_returns_registers_flags_and_cycles(assembled):
    machine = Machine(assembled("subtract: sub.w d1,d0\n rts"))
    result = machine.call("subtract", d0=2, d1=3)
    assert (result["d0"], result.negative, result.zero, result.cycles) == (0xFFFF, True, False, 20)
    with pytest.raises(ToolError, match="no label add"):
        machine.call("add")
    with pytest.raises(ToolError, match="no such register: d8"):
        machine.call("subtract", d8=1)


def test_only_the_newest_machine_works(assembled):
    program = assembled("nothing: rts")
    old, new = Machine(program), Machine(program)
    with pytest.raises(ToolError, match="replaced"):
        old.call("nothing")
    del old
    assert new.call("nothing").cycles == 16


def test_new_hunk_types_are_refused(tmp_path):
    (tmp_path / "new.s").write_text("here: dc.l here\n")
    subprocess.run([*vasm_command(), "-Fhunkexe", "-o", "new", "new.s"], cwd=tmp_path, check=True)
    with pytest.raises(ToolError, match="too new for Kickstart 1"):
        Program(tmp_path / "new")
