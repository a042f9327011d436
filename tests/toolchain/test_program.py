"""An executable is read once, and a damaged one is refused before anything runs it."""

import struct

import pytest

from lpeli.toolchain import Machine, Program, ToolError, run_program

SOURCE = """
start:  lea     table,a0
        rts
        section tables,data
table:  dc.l    start,room
        section variables,bss
room:   ds.l    4
"""
# Longs from the start of that program's file.
COUNT, FIRST, LAST, CODE_ROOM, BSS_ROOM, CODE_SIZE = 2, 3, 4, 5, 7, 9
RELOCATIONS, TARGET, OFFSET = 13, 14, 15


@pytest.fixture
def whole(amiga_program):
    return amiga_program(SOURCE, keep_symbols=False).path.read_bytes()


def test_every_truncation_is_refused(whole, tmp_path):
    for length in range(len(whole)):
        (tmp_path / "cut").write_bytes(whole[:length])
        with pytest.raises(ToolError, match="is damaged" if length >= 4 else "not an Amiga"):
            Program(tmp_path / "cut")


@pytest.mark.parametrize("value", [0x40_0000, 0x3FFF_FFFF, 0xFFFF_FFFF])
@pytest.mark.parametrize(
    "index", [COUNT, FIRST, LAST, CODE_ROOM, BSS_ROOM, CODE_SIZE, RELOCATIONS, TARGET, OFFSET]
)
def test_a_wild_size_or_count_is_refused(whole, tmp_path, index, value):
    data = bytearray(whole)
    struct.pack_into(">L", data, 4 * index, value)
    (tmp_path / "wild").write_bytes(data)
    with pytest.raises(ToolError, match="is damaged"):
        Program(tmp_path / "wild")


def test_a_hunk_must_fit_the_room_that_the_header_gives_it(whole, tmp_path):
    data = bytearray(whole)
    struct.pack_into(">L", data, 4 * CODE_ROOM, 1)
    (tmp_path / "tight").write_bytes(data)
    with pytest.raises(ToolError, match="hunk 0 is larger than its header says"):
        Program(tmp_path / "tight")


def test_a_compilers_flags_are_no_part_of_a_line_number(amiga_program):
    path = amiga_program("\n" * 76 + " rts", keep_symbols=True).path
    path.write_bytes(path.read_bytes().replace(b"\0\0\0\x4d", b"\x08\0\0\x4d"))
    assert b"\x08\0\0\x4d" in path.read_bytes()
    assert [line for *_, line in Program(path).lines] == [77]


def test_a_program_outlives_its_file(amiga_program):
    one, two = (amiga_program(f"start: moveq #{number},d0\n rts") for number in (1, 2))
    one.path.write_bytes(two.path.read_bytes())
    two.path.unlink()
    assert [Machine(program).call("start").word("d0") for program in (one, two)] == [1, 2]
    assert [run_program(program).return_code for program in (one, two)] == [1, 2]
