"""The public Emulator: time, input, starting and looking."""

import hashlib
import wave
from datetime import date

import numpy as np
import pytest
from PIL import Image, ImageSequence

from lpeli.toolchain import Emulator, ToolError, make_disk
from lpeli.toolchain.media import write_disk
from lpeli.toolchain.whole_amiga import aros_roms
from support.snippets import OPEN_DOS, OPEN_FILE, SHOW_INPUT, shell_command
from support.sources import example

KB = 1024
FOR_68020 = {"machine": "A1200", "cpu": "68020", "defines": {"X": -3}}
# Keeps what the chips say of the input in each frame, with the OS out of the way.
SAMPLE_INPUT = """
        move.w  #$4000,$dff09a
sample: move.w  #$20,$dff09c
.wait:  btst    #5,$dff01f
        beq     .wait
        move.w  $dff00a,mouse
        move.w  $dff00c,stick
        move.b  $bfe001,buttons
        move.w  $dff016,right_button
sampled:
        bra     sample
mouse:  dc.w    0
stick:  dc.w    0
right_button: dc.w 0
buttons: dc.w   0
"""
# The background's blue counts the frames.
COUNT_FRAMES = """
        move.w  #$4000,$dff09a
        move.w  #$7fff,$dff096
count:  move.w  #$20,$dff09c
.wait:  btst    #5,$dff01f
        beq     .wait
        addq.w  #1,frames
        moveq   #15,d0
        and.w   frames,d0
        move.w  d0,$dff180
        bra     count
frames: dc.w    0
"""
TONE = """
        move.l  #wave,$dff0a0
        move.l  #$00010fa0,$dff0a4      ; one word, at a period of 4,000
        move.w  #64,$dff0a8
        move.w  #$8001,$dff096
        bra     *
        section wave,data_c
wave:   dc.b    100,-100
"""
# Prints its arguments, copies four bytes from data/in to out, and returns 7.
COPY = """
main:   movem.l d0/a0,-(sp)
        movea.l 4.w,a6
        lea     dos(pc),a1
        jsr     -408(a6)        ; OldOpenLibrary
        movea.l d0,a6
        jsr     -60(a6)         ; Output
        move.l  d0,d1
        move.l  (sp)+,d3
        move.l  (sp)+,d2
        jsr     -48(a6)         ; Write
        move.l  #in,d1
        move.l  #1005,d2
        jsr     -30(a6)         ; Open
        move.l  d0,d1
        move.l  #dos,d2
        moveq   #4,d3
        jsr     -42(a6)         ; Read
        move.l  #out,d1
        move.l  #1006,d2
        jsr     -30(a6)
        move.l  d0,d4
        move.l  d0,d1
        move.l  #dos,d2
        jsr     -48(a6)
        move.l  d4,d1
        jsr     -36(a6)         ; Close
        moveq   #7,d0
        rts
dos:    dc.b    "dos.library",0
in:     dc.b    "data/in",0
out:    dc.b    "out",0
"""
READ_A_LINE = shell_command(
    f"{OPEN_DOS} move.l a3,a6\n jsr -54(a6)\n move.l d0,d1\n move.l #line,d2\n moveq #99,d3\n"
    " jmp -42(a6)\nline: ds.b 100"
)


def middle(amiga):
    return amiga.screenshot().getpixel((180, 140))


def test_a_disk_boots_and_gets_keys_and_the_joystick(amiga_program, tmp_path):
    make_disk(amiga_program(SHOW_INPUT).path, disk := tmp_path / "new/my.adf")
    before = disk.read_bytes()
    with Emulator(str(disk)) as amiga:
        amiga.wait_for(lambda picture: picture.getpixel((180, 140)) == (0, 0, 51))
        amiga.hold("down")
        assert middle(amiga) == (0, 255, 51)
        amiga.hold()
        amiga.hold_keys("Down")
        assert middle(amiga) == (255, 0, 51)
        amiga.screenshot(tmp_path / "shots/last.png")
    assert disk.read_bytes() == before and (tmp_path / "shots/last.png").is_file()
    with pytest.raises(ToolError, match="switched off"):
        amiga.run(1)


def test_input_arrives_as_the_next_frame_begins(amiga_emulator):
    amiga = amiga_emulator(SAMPLE_INPUT)
    amiga.run(5)

    def sampled():
        amiga.run_to("sampled")
        fire, left = (not amiga.read("buttons", 1)[0] & bit for bit in (0x80, 0x40))
        return (
            amiga.frame,
            amiga.word("stick") & 3,
            fire,
            left,
            not amiga.word("right_button") & 0x400,
        )

    amiga.hold("right", "fire", frames=0)
    assert sampled() == (5, 0, False, False, False)
    assert sampled() == (6, 3, True, False, False)
    amiga.hold(frames=0)
    amiga.hold_buttons("left", "right", frames=0)
    assert sampled() == (7, 0, False, True, True)

    before = np.frombuffer(amiga.read("mouse", 2), np.int8)
    amiga.move_mouse(120, -7)
    amiga.run(3)
    assert (np.frombuffer(amiga.read("mouse", 2), np.int8) - before).tolist() == [-7, 120]


def test_every_character_can_be_typed(amiga_emulator):
    amiga = amiga_emulator(READ_A_LINE)
    text = bytes(range(32, 127)) + b"\n"
    amiga.type(text.decode())
    assert amiga.read("line", amiga.run_to_end()) == text
    with pytest.raises(ToolError, match="has no 'ä'"):
        amiga.type("ä")
    with pytest.raises(ToolError, match="F11 is no key"):
        amiga.press("F11")


@pytest.mark.parametrize(("machine", "rate"), [("A500", 50), ("a500-ntsc", 60)])
def test_the_picture_is_the_last_finished_frame_and_seconds_are_the_amigas(
    amiga_emulator, machine, rate
):
    amiga = amiga_emulator(COUNT_FRAMES, machine=machine)
    amiga.wait(1)
    assert amiga.frame == rate
    for _ in range(20):
        amiga.run(1)
        assert amiga.word("frames") == amiga.frame - 1
        assert middle(amiga) == (0, 0, 17 * (amiga.word("frames") % 16))
        assert amiga.custom_registers["COLOR00"] == amiga.word("frames") % 16
    assert amiga.word(0xDFF180) == amiga.custom_registers["COLOR00"]
    with pytest.raises(ToolError, match="give bytes"):
        amiga.write("frames", 5)
    amiga.write("frames", b"\1\0")
    assert amiga.run_until(lambda: amiga.word("frames") == 0x103 and amiga.frame) == rate + 23


def test_runs_are_the_same_however_they_are_looked_at_and_whoever_booted(
    program, tmp_path, monkeypatch
):
    def run(step):
        with Emulator(program) as amiga:
            for _ in range(0, 120, step):
                amiga.run(step)
                amiga.screenshot(), amiga.custom_registers, amiga.read(0, 4)
            amiga.press("F4", "F1")
            amiga.run(20)
            amiga.press("n", "Return")
            assert amiga.sound().any()
            parts = amiga.read(0, 512 * KB), amiga.read(0xC00000, 1536 * KB), amiga.sound()
            return [hashlib.sha1(part).digest() for part in (*parts, amiga.screenshot().tobytes())]

    usual = run(120)
    booted_anew = "lpeli.toolchain.whole_amiga._boot.cached"
    monkeypatch.setattr(booted_anew, lambda name, fill: fill(tmp_path) or tmp_path)
    assert run(1) == usual


def test_a_program_gets_arguments_and_files_on_each_machine(each_amiga):
    amiga = each_amiga(COPY, arguments=["one", "two words"], files={"data/in": b"1994"})
    assert (amiga.frame, amiga.registers["pc"]) == (0, amiga.address_of("main"))
    assert amiga.run_to_end() == 7
    assert amiga.output == b'one "two words"\n'
    assert (amiga.read_file("OUT"), amiga.read_file("none")) == (b"1994", None)

    ram, node = [], amiga.long(amiga.long(4) + 322)  # exec's list of memory
    while amiga.long(node):
        if (
            size := -(-(amiga.long(node + 24) - node) // (64 * KB))
            * 64
            * (amiga.word(node + 14) & 1)
        ):
            ram.append(size)
        node = amiga.long(node)
    stated = {"A1200": [2048], "A4000-RTG": [8192, 2048]}.get(amiga.machine, [1536, 512])
    assert ram == stated
    assert amiga.screenshot().size == ((640, 480) if "RTG" in amiga.machine else (376, 290))


def test_a_rom_that_cannot_boot_a_hard_drive_gets_a_floppy(amiga_emulator, monkeypatch):
    monkeypatch.setattr("lpeli.toolchain.whole_amiga._machines.boots_hard_drives", lambda _: False)
    rom, extension = aros_roms()
    options = {"machine": "A1200", "rom": rom, "kickstart_ext_file": extension}
    amiga = amiga_emulator(COPY, files={"data/in": b"1994"}, **options)
    assert amiga.run_to_end() == 7 and amiga.disk.exists()
    amiga.wait(3)
    assert (amiga.output, amiga.read_file("out")) == (b"\n", b"1994")


@pytest.mark.parametrize("frames", [70, 100])
def test_a_changed_disk_gets_the_write_whenever_it_is_changed(
    amiga_emulator, amiga_program, tmp_path, frames
):
    source = shell_command(
        f"{OPEN_DOS}.wait: btst #7,$bfe001\n bne .wait\n{OPEN_FILE.format('df0:out')}"
        " move.l d0,d1\n exg a3,a6\n jsr -36(a6)"
    )
    make_disk(amiga_program(source).path, boot := tmp_path / "boot.adf")
    write_disk(other := tmp_path / "other.adf", "Data", {"mine": b"kept"}, b"", date(2000, 1, 1))
    amiga = amiga_emulator(boot, machine="A1200")
    amiga.run(frames)
    copy = amiga.change_disk(other)
    amiga.hold("fire")
    amiga.wait(4)
    assert (amiga.read_file("df0:out"), amiga.read_file("mine")) == (b"", b"kept")
    assert amiga.change_disk(boot) == amiga.disk and amiga.read_file("out") is None
    assert amiga.change_disk(other) == copy and amiga.read_file("out") == b""


def test_what_cannot_start_is_told(amiga_program, tmp_path):
    small = amiga_program(" rts")
    (tmp_path / "short.rom").write_bytes(bytes(99))
    for what, options, words in [
        (small, {"machine": "A600"}, "one of A500, A500-NTSC, A1200, A4000-RTG, not A600"),
        (small, {"rom": tmp_path / "none.rom"}, "no Kickstart ROM at"),
        (small, {"rom": tmp_path / "short.rom"}, "too small"),
        (small, {"files": {"../out": b""}}, "cannot be a file's name"),
        (small, {"files": {"SOURCE": b""}}, "two files would be called"),
        (small, {"arguments": "a b"}, "must be a list"),
        (small, {"model": "A1200"}, "did you mean machine"),
        (small, {"argument": ["a"]}, "did you mean arguments"),
        (tmp_path / "short.rom", {}, "not an ADF"),
        (tmp_path / "none", {}, "no such file"),
        ("demo.s", {}, "assemble it first"),
        (amiga_program(" rts\n bss\n ds.b 3000000"), {}, "not enough memory"),
    ]:
        with pytest.raises(ToolError, match=words), Emulator(what, **options):
            pass


def test_sound(amiga_emulator, tmp_path):
    amiga = amiga_emulator(TONE)
    amiga.wait(1.2)
    left, right = amiga.sound(tmp_path / "a.wav")[-44_100:].T
    assert np.abs(np.fft.rfft(left))[1:].argmax() + 1 == pytest.approx(3_546_895 / 8000, abs=1)
    assert left.any() and not right.any()
    with wave.open(str(tmp_path / "a.wav")) as file:
        assert file.getnframes() / file.getframerate() == pytest.approx(1.2, abs=0.03)


def test_stopping_leaves_no_mark_in_the_sound(amiga_emulator):
    whole, stepped = amiga_emulator(TONE), amiga_emulator(TONE)
    whole.run(20)
    for _ in range(20):
        stepped.run(1)
    assert np.array_equal(whole.sound(), stepped.sound()) and whole.sound()[4410:, 0].any()


def test_the_fixture_takes_the_assemblers_options_and_an_executable(amiga_emulator, amiga_program):
    amiga = amiga_emulator("go: moveq #X,d0\n extb.l d0\n rts\nnever: rts", **FOR_68020)
    with pytest.raises(ToolError, match=r"come to never: the program has ended, .* code -3"):
        amiga.run_to("never")
    assert amiga.frame <= 25
    assert amiga_emulator(str(amiga_program(" moveq #4,d0\n rts").path)).run_to_end() == 4


def test_a_stored_picture(amiga_emulator, tmp_path):
    amiga = amiga_emulator(example("demo.s"))
    amiga.picture_folder = tmp_path
    amiga.run(30)
    with pytest.raises(ToolError, match=r"no stored picture(?s:.*)--accept-pictures"):
        amiga.expect_picture("shots/a.png")
    (tmp_path / "shots/a.new.png").rename(tmp_path / "shots/a.png")
    amiga.expect_picture("shots/a.png")

    amiga.run(1)
    with pytest.raises(ToolError, match="64 pixels differ"):
        amiga.expect_picture("shots/a.png")
    assert (64, (255, 0, 255)) in Image.open(tmp_path / "shots/a.diff.png").getcolors()
    amiga.accepts_pictures = True
    amiga.expect_picture("shots/a.png")
    assert [path.name for path in (tmp_path / "shots").iterdir()] == ["a.png"]
    assert Image.open(tmp_path / "shots/a.png").tobytes() == amiga.screenshot().tobytes()


def test_a_film_has_each_frame_for_its_time(amiga_emulator, tmp_path):
    amiga = amiga_emulator(COUNT_FRAMES)
    amiga.run(3)
    with amiga.filming(tmp_path / "a.gif"):
        amiga.run(4)
    frames = [
        (frame.convert("RGB").getpixel((180, 140))[2] // 17, frame.info["duration"])
        for frame in ImageSequence.Iterator(Image.open(tmp_path / "a.gif"))
    ]
    assert frames == [(count, 20) for count in range(2, 7)]
