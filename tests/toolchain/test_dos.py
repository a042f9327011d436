"""The model's dos.library on the host's files. Each program returns what it has found."""

import pytest

from lpeli.toolchain import GuardError, Target, run_program
from support.snippets import ALLOCATE, opened, returning_d7

OPEN = " move.l #name,d1\n move.l #1005,d2\n jsr -30(a6)\n move.l d0,d4\n"
CLOSE = " move.l d4,d1\n jsr -36(a6)\n"
LOCK = " move.l #name,d1\n moveq #-2,d2\n jsr -84(a6)\n move.l d0,d4\n"
UNLOCK = " move.l d4,d1\n jsr -90(a6)\n"
READ = " move.l d4,d1\n move.l a2,d2\n moveq #8,d3\n jsr -42(a6)\n"
BUFFER = f" exg a4,a6\n{ALLOCATE} exg a4,a6\n"
ERROR = " move.l d0,d7\n jsr -132(a6)\n add.l d0,d7\n"
NOT_A_PROGRAM, EXISTS, NOT_FOUND, NOT_MOUNTED = 121, 203, 205, 218
DELETE, RENAME, CREATE_DIR, LOAD_SEG, SET_COMMENT, SET_PROTECTION = -72, -78, -120, -150, -180, -186
INFO = " move.l d4,d1\n move.l #block{},d2\n jsr -114(a6)\n"


@pytest.fixture
def folder(tmp_path):
    (work := tmp_path / "work").mkdir()
    for place in (tmp_path, work):
        (place / "file").write_bytes(b"\7")
    return work


@pytest.fixture
def run(amiga_program, folder):
    def run_with_dos(body, name="file", **target):
        data = f'\nname: dc.b "{name}",0\n cnop 0,4\nblock: ds.b 264'
        source = returning_d7(opened("dos", body)) + data
        program = amiga_program(source, target=Target(**target))
        return run_program(program, folder=folder).return_code

    return run_with_dos


def by_name(offset):
    return f" move.l #name,d1\n move.l d1,d2\n jsr {offset}(a6)\n"


@pytest.mark.parametrize(
    "name", ["missing", "no/new", "/file", "../file", "./file", "df0:a", "PROGDIR:file"]
)
def test_what_is_not_there_is_not_found(run, name):
    calls = [OPEN, LOCK, *map(by_name, (DELETE, RENAME, LOAD_SEG, SET_COMMENT, SET_PROTECTION))]
    for call in calls + [by_name(CREATE_DIR)] * (name != "missing"):
        assert run(call + ERROR, name) == NOT_FOUND


@pytest.mark.parametrize("name", ["sub//file", "sub/deep///file", "sub//sub//file"])
def test_a_second_slash_means_the_parent(run, folder, name):
    (folder / "sub/deep").mkdir(parents=True)
    assert run(f"{LOCK} moveq #0,d7\n tst.l d4\n seq d7\n{UNLOCK}", name) == 0
    (folder / "sub/file").write_text("kept")
    run(OPEN.replace("1005", "1006") + CLOSE, name)
    assert [(folder / file).read_text() for file in ("file", "sub/file")] == ["", "kept"]


def test_rename_does_not_replace_a_file(run, folder):
    (folder / "old").write_text("other")
    rename = f" move.l #name,d1\n move.l #name+4,d2\n jsr {RENAME}(a6)\n{ERROR}"
    assert run(rename, 'old",0,"file') == EXISTS
    assert (folder / "file").read_bytes() == b"\7"
    run(rename, 'old",0,"new')
    assert (folder / "new").read_text() == "other"


def test_only_a_program_can_be_loaded(run):
    assert run(by_name(LOAD_SEG) + ERROR) == NOT_A_PROGRAM


def test_a_packet_that_is_not_modelled_is_named_or_refused(run):
    body = """
        move.l  #name,d1
        jsr     -174(a6)
        exg     a4,a6
        move.l  276(a6),a2
        lea     92(a2),a2
        move.l  a2,.packet+4
        move.l  d0,a0
        lea     .message(pc),a1
        jsr     -366(a6)
        move.l  a2,a0
        jsr     -384(a6)
        exg     a4,a6
        move.l  .packet+16(pc),d7
        bra     .past
.message: dc.w  0,0,0,0,0
        dc.l    .packet,0
.packet: dc.l   .message,0,27,0,0
.past:"""
    with pytest.raises(GuardError, match="DOS packet 27 is not modelled"):
        run(body)
    assert run(body, without="unmodelled_calls") == 209


def test_progdir_is_the_folder_from_kickstart_2(run):
    body = f" clr.l -(sp)\n move.l sp,a2\n{OPEN}{READ}{CLOSE} move.b (a2),d7\n addq.l #4,sp"
    assert run(body.replace("#8,d3", "#4,d3"), "PROGDIR:file", kickstart="2.0") == 7


def test_any_mode_of_lock_is_taken_for_shared(run):
    body = LOCK.replace("moveq #-2", "move.l #1005") + f" tst.l d0\n sne d7\n{UNLOCK}"
    assert run(body) == 0xFF


def test_info_tells_of_a_disk_that_can_be_written(run):
    assert run(f"{LOCK}{INFO.format('')} move.l block+8,d7\n{UNLOCK}") == 82


def test_device_proc_finds_only_what_is_mounted(run):
    call = " move.l #name,d1\n jsr -174(a6)\n"
    assert run(f"{call} tst.l d0\n sne d7", "ram:") == 0xFF
    assert run(call + ERROR, "df0:") == NOT_MOUNTED


def test_closing_nothing_is_allowed_from_kickstart_2(run):
    body = f" moveq #0,d4\n{UNLOCK}{CLOSE} moveq #7,d7"
    assert run(body, kickstart="2.0") == 7
    with pytest.raises(GuardError, match="Close of 0x0, which is not open"):
        run(body)


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (f"{BUFFER}{OPEN}{READ} tst.b (a2)\n tst.b 1(a2)", "never set, at 0x.*[19]\n"),
        (f"{BUFFER} move.l a2,d1\n jsr -192(a6)", "DateStamp was given memory that is not"),
        (f"{OPEN}{CLOSE}{CLOSE}", "Close of 0x.*, which is not open"),
        (f"{LOCK}{UNLOCK}{UNLOCK}", "UnLock of 0x.*, which is not open"),
        (f"{OPEN} jsr -36(a6)", "Close was given d1, which the OS call before it has spoilt"),
        (LOCK + INFO.format("+2"), "Info was given an address that is no multiple of 4"),
        (f"{OPEN} move.l d4,d1\n moveq #5,d3\n jsr -66(a6)", "this use of Seek .* is not modelled"),
        (LOCK + INFO.format("+2").replace("114", "108"), "ExNext was given an address that is no"),
        (" moveq #0,d1\n move.l #block,d2\n jsr -102(a6)", "Examine of lock 0, the boot disk, is"),
        (OPEN.replace("1005", "5"), "Open was given the mode 0x5"),
    ],
)
def test_a_true_fault_is_named_and_the_file_is_whole(run, tmp_path, body, cause):
    with pytest.raises(GuardError, match=cause):
        run(body)
    assert (tmp_path / "work/file").read_bytes() == b"\7"
