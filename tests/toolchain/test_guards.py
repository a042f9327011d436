"""Each guard fires on a tiny faulty program."""

import re
import subprocess

import pytest

from lpeli.toolchain import GuardError, Machine, Program, Target, ToolError, run_program
from lpeli.toolchain.assembler import vasm_command
from support.snippets import ALLOCATE, CLOSE_DOS, FREE, OPEN_DOS, OPEN_FILE, WRITE, shell_command

STRICT = Target(strict=True)


def test_a_correct_program_passes(amiga_program):
    body = f"{OPEN_DOS}{ALLOCATE} move.w #'Hi',(a2)\n{WRITE.format(2)} exg a3,a6\n{FREE}{CLOSE_DOS}"
    run = run_program(amiga_program(shell_command(body)))
    assert (run.return_code, run.output, run.stack_used) == (0, b"Hi", 12)


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (" lea dos(pc),a0\n move.w 1(a0),d0", "odd address"),
        (" move.l d0,-3(sp)", "odd address"),
        (" lea main(pc),a0\n jmp 1(a0)", "odd address"),
        (" tst.b 0.w", "read outside"),
        (" jmp $80000", "jump out"),
        (f"{ALLOCATE} clr.b 8(a2)\n{FREE}", "write outside"),
        (f"{ALLOCATE}{FREE} clr.b (a2)", "write outside"),
        (f"{ALLOCATE} tst.w (a2)\n{FREE}", "never set"),
        (" tst.w -20(sp)", "never set"),
        (f"{OPEN_DOS}{ALLOCATE}{WRITE.format(8)}", "Write was given memory that was never set"),
        (f"{OPEN_DOS}{ALLOCATE}{WRITE.format(9)}", "not the program's"),
        (" jsr -666(a6)", "CreateMsgPort is not in Kickstart 1.2"),
        (f"{OPEN_DOS} move.l a3,a6\n jsr -948(a6)", "PutStr is not in Kickstart 1.2"),
        (" sub.l a1,a1\n move.l sp,a0\n jsr -294(a6)\n tst.b (a0)", "a0=deadbeef"),
        (" sub.l a1,a1\n jsr -294(a6)\n bne .on\n illegal\n.on:", "CPU exception: illegal"),
        (" lea -4000(sp),sp\n lea 4000(sp),sp", "4000 bytes of stack"),
        (" bsr main", "4000 bytes of stack"),
        (f"{OPEN_DOS} move.l a3,a6\n lea -3000(sp),sp\n jsr -60(a6)", "bytes of stack left"),
        (ALLOCATE, "did not give back: 8 bytes of memory, from AllocMem at .*source.s:4 in main"),
        (OPEN_DOS, "did not give back: an open library, dos.library, .*source.s:4"),
        (f"{ALLOCATE} move.l a2,a1\n moveq #4,d0\n jsr -210(a6)", "matches no AllocMem"),
        (" sub.l a1,a1\n jsr -414(a6)", "not open"),
        (" moveq #-1,d0\n jsr -330(a6)", "did not give back: a signal"),
        (" jsr -612(a6)", "exec.library SumKickData is not modelled"),
        (" tst.l 20.w", "read outside"),
        (" dc.w $a123", "CPU exception: line A"),
        (
            f"{ALLOCATE} sub.l a0,a0\n move.l a2,a1\n moveq #4,d0\n jsr -624(a6)",
            "not the program's",
        ),
        (" moveq #0,d0\n divu d0,d0", "CPU exception: division by zero"),
        (".spin: bra .spin", "did not end"),
    ],
)
def test_faults_under_vamos(amiga_program, body, cause):
    path = amiga_program(shell_command(body)).path
    for target in (Target(), STRICT):
        with pytest.raises(GuardError, match=cause):
            run_program(Program(path, target=target), max_cycles=1_000_000)


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (" move.w #0,$dff180", "write outside"),
        (" lea dos(pc),a0\n clr.b (a0)", "write outside"),
        (" move.b d0,-(sp)\n move.w (sp)+,d0", "never set"),
        (" lea main(pc),a0\n tst.l -4(a0)", "read outside"),
        (" move.w #$4e75,-(sp)\n jsr (sp)\n addq.l #2,sp", "jump out"),
        (" move.l $6c.w,d0\n move.l d0,$6c.w", "read outside"),
        (" move.l sp,a0\n jsr -132(a6)\n tst.b (a0)", "a0=deadbeef"),
        (" jsr -132(a6)\n moveq #1,d0\n jsr -138(a6)\n bne .on\n illegal\n.on:", "CPU"),
        (" lea -3000(sp),sp\n jsr -132(a6)\n lea 3000(sp),sp", "bytes of stack left"),
    ],
)
def test_what_is_legal_is_a_fault_only_for_a_strict_target(amiga_program, body, cause):
    program = amiga_program(shell_command(body))
    assert run_program(program).return_code == 0
    with pytest.raises(GuardError, match=cause):
        run_program(Program(program.path, target=STRICT))


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (" lea dos(pc),a0\n move.w 1(a0),d0", "odd address"),
        (" tst.b 0.w", "read outside"),
        (" move.l #main,$dff080", "must be in chip RAM"),
        (" move.l sp,a0\n sub.l a1,a1\n jsr -294(a6)\n tst.b 1(a0)", "an OS call has spoilt"),
        (" sub.l a1,a1\n jsr -294(a6)\n jsr -534(a6)", "TypeOfMem was given a1, which .* spoilt"),
        (" clr.w $dff400", "no chip register"),
        (" tst.w -20(sp)", "never set"),
        (" lea main(pc),a0\n move.w (a0),(a0)", "over its own instruction"),
        (" move.w #$4e71,.on\n.on: illegal", "over its own instruction"),
        (" lea -5000(sp),sp\n lea 5000(sp),sp", "bytes of stack"),
        (" jsr -666(a6)\n move.l d0,a0\n jsr -672(a6)", "not in Kickstart 1.2"),
        (" jsr -612(a6)", "not modelled"),
        (ALLOCATE, "did not give back"),
        (" move.l a6,a5\n sub.l a6,a6\n jsr -132(a5)\n jsr -138(a5)", "base of exec.library in a6"),
        (OPEN_DOS + OPEN_FILE.format("prt:") + CLOSE_DOS, "PRT: is not modelled"),
        (" dc.w $49c0", "illegal instruction"),
    ],
)
def test_the_message_says_how_to_allow_it(amiga_program, body, cause):
    program = amiga_program(shell_command(body))
    with pytest.raises(GuardError, match=cause) as caught:
        run_program(program)
    remedies = re.findall(r'Target\((\w+)="?([\w.]+)', str(caught.value))
    assert remedies
    for name, value in remedies:
        target = Target(**{name: int(value) if name == "stack" else value})
        assert run_program(Program(program.path, target=target)).return_code == 0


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
def test_faults_in_a_called_routine(amiga_program, body, cause):
    path = amiga_program(f"faulty:\n{body}").path
    for target in (Target(), STRICT):
        with pytest.raises(GuardError, match=cause):
            Machine(Program(path, target=target)).call("faulty", max_cycles=1000)


@pytest.mark.parametrize("padding", ["", " nop\n"])
@pytest.mark.parametrize(
    "source",
    [
        " moveq #0,d0",
        " move.l 4.w,a6\n jsr -132(a6)\n jsr -138(a6)",
        " bra .on\n.f: rts\n.on: bsr .f",
    ],
)
def test_a_missing_rts_is_named(amiga_program, padding, source):
    with pytest.raises(GuardError, match="run off the end of its code"):
        run_program(amiga_program(padding + source))


@pytest.mark.parametrize(
    ("source", "cause"),
    [(" move.w .end(pc),d0\n.end:", "read outside"), (" illegal", "illegal")],
)
def test_no_advice_is_given_that_cannot_help(amiga_program, source, cause):
    with pytest.raises(GuardError, match=cause) as caught:
        run_program(amiga_program(source))
    assert "rts missing" not in str(caught.value) and "--cpu" not in str(caught.value)


def test_changes_can_be_a_register_list(amiga_machine):
    machine = amiga_machine("go: moveq #0,d3\n suba.l a2,a2\n rts")
    assert machine.call("go", changes="d2-d4/A2")["d3"] == machine.call("go", changes="d3-a2")["a2"]
    with pytest.raises(GuardError, match=r"(?s)preserve d3.*changes=\['d0', 'd1', 'a2', 'd3'\]"):
        machine.call("go", changes="d0-1 a2")
    for right in ("d2..d4, a2", "d2 \N{EN DASH} d4/a2", ["D2-D4", "a2", "ccr"]):
        assert machine.call("go", changes=right)["d3"] == 0
    for wrong in ("all", "d2-d8", "d3-d2"):
        with pytest.raises(ToolError, match=f"{wrong} is not a list of registers"):
            machine.call("go", changes=wrong)


@pytest.mark.parametrize(
    ("misuse", "cause"),
    [
        (" jsr -36(a3)\n move.l d4,d1\n jsr -36(a3)", "Close of 0x.*, which is not open"),
        (
            " jsr -36(a3)\n move.l d4,d1\n moveq #0,d3\n jsr -48(a3)",
            "Write was given the handle 0x.*, which is not open",
        ),
        (" jsr -60(a3)\n move.l d0,d1\n jsr -36(a3)", "did not give back: the open file CON:"),
    ],
)
def test_a_console_is_closed_like_any_file(amiga_program, misuse, cause):
    opening = f"{OPEN_DOS}{OPEN_FILE.format('CON:')} move.l d0,d4\n move.l d0,d1\n"
    with pytest.raises(GuardError, match=cause):
        run_program(amiga_program(shell_command(f"{opening}{misuse}\n{CLOSE_DOS}")))


@pytest.mark.parametrize("library", ["graphics", "intuition"])
def test_a_call_needs_its_base_in_a6_and_is_made_if_that_is_allowed(amiga_machine, library):
    call, result = {"graphics": (-384, 3), "intuition": (-198, 0)}[library]  # VBeamPos, OpenScreen
    source = f"""
go:     lea     name(pc),a1
        jsr     -408(a6)
        move.l  d0,a1
        lea     deep(pc),a0
        move.w  #3*454/10,d0
.lines: dbra    d0,.lines
        jmp     {call}(a1)
deep:   dcb.w   16,99
name:   dc.b    "{library}.library",0"""
    machine = amiga_machine(source)
    with pytest.raises(GuardError, match=f"without the base of {library}.library"):
        machine.call("go", a6=int.from_bytes(machine.read(4, 4)))
    machine = amiga_machine(source, target=Target(without="register_convention"))
    assert machine.call("go", a6=int.from_bytes(machine.read(4, 4)))["d0"] == result


def test_constant_data_cannot_be_written(amiga_machine):
    source = "go: st flag\n rts\n section d,data\nflag: dc.w 0"
    machine = amiga_machine(source)
    machine.call("go")
    assert machine.read("flag", 1) == b"\xff"
    with pytest.raises(GuardError, match="write outside"):
        amiga_machine(source, constant_data=True).call("go")


def test_arguments_are_not_taken_a_letter_at_a_time(amiga_program):
    with pytest.raises(ToolError, match=r"a list, such as \['a', 'bc'\]"):
        run_program(amiga_program(" rts"), "a bc")


def test_a_wrong_kind_of_argument_is_named(amiga_program):
    program = amiga_program(" rts")
    for use in (run_program, Machine):
        with pytest.raises(ToolError, match=r"make one with Program\(path\)"):
            use(str(program.path))
        with pytest.raises(ToolError, match="is not a Chips"):
            use(program, chips={0xBFE001: 0})
    with pytest.raises(ToolError, match="cannot allocate -4 bytes"):
        Machine(program).allocate(-4)


def test_a_fault_names_the_source_line_and_routine(amiga_program):
    program = amiga_program("outer: bsr inner\n rts\ninner: moveq #7,d1\n move.w 1(sp),d0\n rts")
    with pytest.raises(GuardError) as caught:
        Machine(program).call("outer")
    for part in ("source.s:4 in inner", "d1=00000007", "moveq", "source.s:1 in outer"):
        assert part in str(caught.value)


def test_a_call_returns_registers_flags_and_cycles(amiga_program):
    machine = Machine(amiga_program("subtract: sub.w d1,d0\n rts"))
    result = machine.call("subtract", d0=2, d1=3)
    assert (result["d0"], result.negative, result.zero, result.cycles) == (0xFFFF, True, False, 20)
    result = machine.call("subtract", d0=0x8000, d1=1)
    assert (result.overflow, result.carry, result.extend) == (True, False, False)
    assert (result := machine.call("subtract", d0=0, d1=1)).carry and result.extend
    with pytest.raises(ToolError, match="no label add"):
        machine.call("add")
    with pytest.raises(ToolError, match="no such register: d8"):
        machine.call("subtract", d8=1)


@pytest.mark.parametrize("address", [-2, 2**20 - 1, 0xDFF000])
def test_a_test_cannot_reach_past_the_ram(amiga_machine, address):
    machine = amiga_machine(" rts")
    for reach in (lambda: machine.read(address, 2), lambda: machine.write(address, b"12")):
        with pytest.raises(ToolError, match="not all in the RAM"):
            reach()


def test_only_the_newest_machine_works(amiga_program):
    program = amiga_program("nothing: rts")
    old, new = Machine(program), Machine(program)
    with pytest.raises(ToolError, match="replaced"):
        old.call("nothing")
    del old
    assert new.call("nothing").cycles == 16


def test_new_hunk_types_are_refused(tmp_path):
    (tmp_path / "new.s").write_text("here: dc.l here\n")
    subprocess.run([*vasm_command(), "-Fhunkexe", "-o", "new", "new.s"], cwd=tmp_path, check=True)
    with pytest.raises(ToolError, match=r'short relocations, too new for Kickstart 1.*"2.0"'):
        Program(tmp_path / "new")
    machine = Machine(Program(tmp_path / "new", target=Target(kickstart="2.0")))
    assert machine.read("here", 4) == machine.address_of("here").to_bytes(4)


@pytest.mark.parametrize("routine", ["bra .put", "nop\n bra .put", "rts"])
def test_the_cycles_run_out_in_code_that_the_os_calls(amiga_program, routine):
    call = " lea dos(pc),a0\n lea .put(pc),a2\n move.l sp,a1\n jsr -522(a6)\n"
    body = f"{call} bra main\n.put: {routine}"
    with pytest.raises(GuardError, match="did not end within 100000 cycles"):
        run_program(amiga_program(shell_command(body)), max_cycles=100_000)


def test_calls_from_the_os_do_not_use_up_the_cycles(amiga_machine):
    source = """
go:     move.w  #99,d2
.again: lea     text(pc),a0
        move.l  sp,a1
        lea     .put(pc),a2
        move.l  4.w,a6
        jsr     -522(a6)
        dbra    d2,.again
.put:   rts
text:   dc.b    "ab",0"""
    result = amiga_machine(source).call("go", changes="d0-a6", max_cycles=50_000)
    assert result.word("d2") == 0xFFFF
