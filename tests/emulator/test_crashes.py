"""Crashes and hangs on a whole Amiga, and FS-UAE's own failures."""

import os
import signal
import subprocess
import sys
import time
from contextlib import suppress
from datetime import date
from pathlib import Path

import pytest

from lpeli.cli import main
from lpeli.toolchain import Emulator, GuardError, ToolError, assemble, make_disk
from lpeli.toolchain.media import write_disk
from support.snippets import ALLOCATE, FREE, shell_command

FAULTS = {
    "illegal": "illegal instruction",
    "divu d0,d1": "division by zero",
    "move.w d0,1(a0)": "address error at 0x1",
    "stop #$2000": "privileged instruction",
    "trap #3": "trap #3 with no handler",
    "dc.w $f123": "line F instruction",
    "jsr -108(a6)": r"alert \$00001994",
}
SOURCE = """start: move.l 4.w,a6
 moveq #0,d0
 move.l d0,a0
 move.l #$1994,d7
 bsr deep
 rts
deep: {}
 nop
 rts"""


@pytest.mark.parametrize("fault", FAULTS)
def test_a_crash_is_named_with_its_line(amiga_emulator, fault):
    amiga = amiga_emulator(SOURCE.format(fault))
    report = rf"crashed: {FAULTS[fault]}\nat \S*source.s:7 in deep: .*\ncalled from \S*source.s:5 "
    for _ in range(2):  # and it does not run on
        with pytest.raises(GuardError, match=report + r"(?s:.*)d7=00001994"):
            amiga.run(3)


def test_a_crash_in_an_interrupt_on_each_machine(each_amiga):
    source = """ move.l 4.w,a6\n moveq #5,d0\n lea server,a1\n jsr -168(a6)\n bra *
blank: moveq #0,d0\n divu d0,d1\n rts\nserver: dc.l 0,0\n dc.b 2,0\n dc.l 0,0,blank"""
    with pytest.raises(GuardError, match=r"division by zero\nat \S*source.s:7 in blank"):
        each_amiga(source).run(5)


def test_a_wild_jump_names_the_call(amiga_emulator):
    with pytest.raises(GuardError, match=r"outside the hunks.*\ncalled from \S*source.s:2"):
        amiga_emulator("start: move.w #$4afc,$70000\n jsr $70000\n rts").run(3)


def test_an_alert_in_the_os_names_the_programs_call(amiga_emulator):
    source = shell_command(ALLOCATE + FREE + FREE)
    with pytest.raises(GuardError, match=r"alert \$01000009\nin the OS.*\ncalled from .*-210.*\n "):
        amiga_emulator(source).run(5)


def test_what_a_program_handles_is_no_crash(each_amiga):
    source = """ move.l 4.w,a6\n lea super(pc),a5\n jsr -30(a6)\n move.l 276(a6),a0
 move.l #handler,50(a0)\n trap #1\n rts
super: rte
handler: move.l (sp)+,d0\n rte"""
    assert each_amiga(source).run_to_end() == 33


def test_a_halted_cpu(amiga_emulator):
    source = " move.l 4.w,a6\n lea .s(pc),a5\n jsr -30(a6)\n.s: move.w #1,sp\n pea 0"
    with pytest.raises(GuardError, match="the CPU has halted"):
        amiga_emulator(source).run(3)


@pytest.mark.parametrize("machine", ["A500", "A4000-RTG"])
@pytest.mark.parametrize(
    ("body", "where"),
    [
        ("bra deep", r"at \S*source.s:7 in deep"),
        ("jsr -318(a6)", r"in the OS.*\ncalled from \S*source.s:7 in deep"),
    ],
)
def test_a_hang_says_where_the_program_is(amiga_emulator, machine, body, where):
    with pytest.raises(ToolError, match=rf"not ended in 0.2 s of the Amiga's time\n{where}"):
        amiga_emulator(SOURCE.format(body), machine=machine).run_to_end(0.2)


def test_lpeli_tool_boot_fails_on_a_crash_from_a_disk(amiga_program, tmp_path, capsys):
    program = amiga_program(SOURCE.format("illegal"), keep_symbols=False).path
    make_disk(program, f"{program}.adf")
    (tmp_path / "script").write_text("wait 5")
    assert main(["tool", "boot", f"{program}.adf", str(tmp_path / "script")]) == 1
    assert "illegal instruction\nat program1/source.s:7 in deep" in capsys.readouterr().err


def test_a_disk_with_no_dos_starts_at_power_on_and_its_crash_is_caught(tmp_path):
    (tmp_path / "boot.s").write_text(" moveq #0,d0\n divu d0,d0\n")
    assemble(tmp_path / "boot.s", tmp_path / "boot", raw=True)
    write_disk(disk := tmp_path / "a.adf", "A", {}, (tmp_path / "boot").read_bytes(), date.today())
    with Emulator(disk) as amiga:
        amiga.run(10)
        with pytest.raises(GuardError, match=r"division by zero\nat 0x\w+: DIVU"):
            amiga.wait(20)


@pytest.mark.parametrize(
    ("script", "words"),
    [
        (None, "FS-UAE is not installed"),
        ("echo 9.9", "FS-UAE 3.1.66 is needed, and .* is 9.9$"),
        ('[ "$1" = --version ] && echo 3.1.66 || echo no luck >&2', "has ended: no luck$"),
    ],
)
def test_a_missing_unknown_or_failing_fs_uae_gets_one_line(
    amiga_program, tmp_path, monkeypatch, script, words
):
    program = amiga_program(" rts")
    with Emulator(program):
        pass  # so that nothing needs to be made with the PATH below
    if script:
        (tmp_path / "fs-uae").write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / "fs-uae").chmod(0o755)
    (rom := tmp_path / "a.rom").write_bytes(bytes(2**18))
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(ToolError, match=words), Emulator(program, rom=rom):
        pass


def processes_in(folder):
    """Those that are running, and have it in their command line."""
    found = []
    for command in Path("/proc").glob("[0-9]*/cmdline"):
        with suppress(OSError):  # it has just ended
            found += [command.parent.name] * (bytes(folder) in command.read_bytes())
    return found


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGKILL])
def test_no_process_outlives_its_host(amiga_program, tmp_path, how):
    script = (
        "import signal, sys; from lpeli.toolchain import *\n"
        "signal.signal(signal.SIGINT, signal.default_int_handler)\n"
        "with Emulator(Program(sys.argv[1])) as amiga: print(flush=True); amiga.wait(600)"
    )
    (scratch := tmp_path / "scratch").mkdir()
    command = [sys.executable, "-c", script, amiga_program(" bra *").path]
    options = {"stderr": subprocess.DEVNULL, "env": os.environ | {"TMPDIR": str(scratch)}}
    with subprocess.Popen(command, stdout=subprocess.PIPE, **options) as host:
        host.stdout.readline()
        emulators = processes_in(scratch)
        host.send_signal(how)
    assert len(emulators) == 1 and host.returncode == -how
    give_up = time.monotonic() + 60
    while processes_in(scratch):
        assert time.monotonic() < give_up
        time.sleep(0.05)
