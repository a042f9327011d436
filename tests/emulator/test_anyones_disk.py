"""The public Emulator, on a program that shows its input as the screen's colour."""

from lpeli.toolchain import Emulator, make_disk

SOURCE = """
        move.w  #$4000,$dff09a          ; no interrupts, so the last key stays in the CIA
        move.w  #$7fff,$dff096
.show:  moveq   #3,d0
        cmp.b   #$fd,$bfec01            ; the key 1 going down
        beq     .key
        cmp.b   #$fc,$bfec01            ; or up
        bne     .fire
.key:   or.w    #$f00,d0
.fire:  btst    #7,$bfe001
        bne     .set
        or.w    #$0f0,d0
.set:   move.w  d0,$dff180
        bra     .show
"""


def test_it_boots_and_gets_keys_and_the_joystick(amiga_program, tmp_path):
    def until(colour):
        amiga.wait_for(lambda picture: picture.getpixel((180, 140)) == colour)

    make_disk(amiga_program(SOURCE).path, disk := tmp_path / "new/my.adf")
    before = disk.read_bytes()
    with Emulator(str(disk)) as amiga:
        until((0, 0, 51))
        amiga.hold("fire")
        until((0, 255, 51))
        amiga.hold()
        amiga.type("1")
        until((255, 0, 51))
        amiga.screenshot(tmp_path / "shots/last.png")
    assert disk.read_bytes() == before and (tmp_path / "shots/last.png").is_file()
