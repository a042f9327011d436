"""Saving on real AmigaDOS file systems."""

from contextlib import suppress
from datetime import date
from pathlib import Path

from amitools.fs.FSError import FSError

from lpeli.reference import START, move_odds
from lpeli.toolchain.media import add_file, read_file, write_disk
from support.hands import SAVE_FROM_MENU
from support.remote_player import RemoteKeyboard

MISSING = "Not saved: put the game's disk back in."
BITMAP_FLAG = 880 * 512 + 312  # in the root block, which is the last thing that a save writes


def choose_save(player):
    for key in SAVE_FROM_MENU:
        player.amiga.key(key)


def test_save_reboot_and_resume(boot, disk):
    drive = {"floppy_drive_0": disk, "floppy_drive_speed": 100}  # a real one's
    player = boot(**drive).find_menu()
    player.press_until_row("F4", "Players 2")
    player.amiga.key("F1")
    screen = player.until(lambda screen: "RED" in screen.text("red_name"))
    first, second = "RB" if "►" in screen.text("red_name") else "BR"
    start = player.await_turn(first)
    RemoteKeyboard(player).play(start, move := min(move_odds(start, 5)), first)
    choose_save(player)
    player.until_prompt("Saved.")
    assert Path(disk).read_bytes()[BITMAP_FLAG] == 0xFF

    player = boot(**drive).find_menu()  # the power goes as soon as it has said so
    player.amiga.key("Return")
    assert player.await_turn(second) == move
    player.amiga.key("Del")
    player.until(lambda screen: ("►" in screen.text("red_name")) == (first == "R"))
    assert player.await_turn(first) in (START, START.swapped())
    player.press_until_row("F3", "Level 2")
    choose_save(player)
    player.until_prompt("Saved.")
    boot.switch_off()
    assert b"\nlevel 2\n" in read_file(Path(disk), "l-peli.save")
    assert read_file(Path(disk), "l-peli.new") is None


def test_a_save_waits_for_the_games_own_disk(boot, disk, tmp_path):
    write_disk(
        other := tmp_path / "other.adf", "Other", {"mine": b"mine"}, b"boot", date(2000, 1, 1)
    )
    before = other.read_bytes()
    player = boot(
        floppy_drive_0=disk,
        floppy_image_0=disk,
        floppy_image_1=other,
        keyboard_key_q="action_eject_floppy_0",
        keyboard_key_w="action_drive_0_insert_floppy_0",
        keyboard_key_e="action_drive_0_insert_floppy_1",
    ).find_menu()
    player.press_until_row("F3", "Level 2")
    for key, prompt in (("q", MISSING), ("e", MISSING), ("w", "Saved.")):
        player.amiga.key(key)
        player.amiga.toggle_warp()
        player.amiga.watch(lambda: None, 2)  # a change of disks takes the Amiga two seconds
        player.amiga.toggle_warp()
        choose_save(player)
        player.until_prompt(prompt)
        player.press_until_row("F4", "Players")
        player.until_prompt("0: a demo")
    boot.switch_off()
    assert other.read_bytes() == before
    assert b"\nlevel 2\n" in read_file(Path(disk), "l-peli.save")


def test_a_full_disk_gives_a_message_and_play_goes_on(boot, disk):
    disk = Path(disk)
    for power in range(19, -1, -1):
        with suppress(FSError):
            add_file(disk, f"filler{power}", bytes(2**power))
    player = boot(floppy_drive_0=disk).find_menu()
    choose_save(player)
    player.until_prompt("Not saved: the disk is full.")
    player.amiga.key("F1")
    assert player.await_turn()


def test_a_protected_drive_and_then_a_program_in_a_drawer(boot, executable, tmp_path):
    drive = tmp_path / "Work"
    for name, data in {
        "Games/l-peli": executable.read_bytes(),
        "s/startup-sequence": b"Games/l-peli\n",
    }.items():
        (drive / name).parent.mkdir(parents=True)
        (drive / name).write_bytes(data)
    player = boot(hard_drive_0=drive, hard_drive_0_read_only=1).find_menu()
    player.press_until_row("F3", "Level 2")
    player.until_prompt("Not saved: the disk is write-protected.")
    player.amiga.key("F10")
    player.until(lambda screen: screen.text("controls") == "Quit again to leave without saving")

    player = boot(hard_drive_0=drive).find_menu()
    player.press_until_row("F3", "Level 2")
    player.amiga.wait((drive / "Games/l-peli.save").exists, "save file")

    save = drive / "Games/l-peli.save"
    save.write_bytes(b"someone else's")
    player.amiga.key("F3")
    player.until_prompt("Not saved: l-peli.save changed.")
    save.unlink()
    choose_save(player)
    player.until_prompt("Saved.")
    assert b"\nlevel 3\n" in save.read_bytes()
