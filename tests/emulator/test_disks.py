"""Saving on real AmigaDOS file systems."""

import shutil
from contextlib import suppress
from datetime import date

from amitools.fs.FSError import FSError

from lpeli.reference import START, move_odds
from lpeli.toolchain.media import add_file, make_disk, write_disk
from support.emulated_player import EmulatedKeyboard
from support.hands import SAVE_FROM_MENU

MISSING = "Not saved: put the game's disk back in."
BITMAP_FLAG = 880 * 512 + 312  # in the root block, which is the last thing that a save writes


def choose_save(player):
    player.amiga.press(*SAVE_FROM_MENU)


def test_save_reboot_and_resume(boot, disk):
    player = boot(disk, floppy_drive_speed=100).find_menu()  # a real drive's
    player.press_until_row("F4", "Players 2")
    player.amiga.press("F1")
    screen = player.until(lambda screen: "RED" in screen.text("red_name"))
    first, second = "RB" if "►" in screen.text("red_name") else "BR"
    start = player.await_turn(first)
    EmulatedKeyboard(player).play(start, move := min(move_odds(start, 5)), first)
    choose_save(player)
    player.until_prompt("Saved.")
    assert player.amiga.disk.read_bytes()[BITMAP_FLAG] == 0xFF

    shutil.copy(player.amiga.disk, disk)  # the power goes as soon as it has said so
    player = boot(disk, floppy_drive_speed=100).find_menu()
    player.amiga.press("Return")
    assert player.await_turn(second) == move
    player.amiga.press("Del")
    player.until(lambda screen: ("►" in screen.text("red_name")) == (first == "R"))
    assert player.await_turn(first) in (START, START.swapped())
    player.press_until_row("F3", "Level 2")
    choose_save(player)
    player.until_prompt("Saved.")
    assert b"\nlevel 2\n" in player.amiga.read_file("l-peli.save")
    assert player.amiga.read_file("l-peli.new") is None


def test_a_save_waits_for_the_games_own_disk(boot, disk, tmp_path):
    write_disk(
        other := tmp_path / "other.adf", "Other", {"mine": b"mine"}, b"boot", date(2000, 1, 1)
    )
    player = boot(disk).find_menu()
    amiga, copies = player.amiga, {}
    player.press_until_row("F3", "Level 2")
    for inserted, prompt in ((None, MISSING), (other, MISSING), (amiga.disk, "Saved.")):
        copies[inserted] = amiga.change_disk(inserted)
        choose_save(player)
        player.until_prompt(prompt)
        player.press_until_row("F4", "Players")
        player.until_prompt("0: a demo")
    assert copies[other].read_bytes() == other.read_bytes()
    assert b"\nlevel 2\n" in player.amiga.read_file("l-peli.save")


def test_a_full_disk_gives_a_message_and_play_goes_on(boot, disk):
    for power in range(19, -1, -1):
        with suppress(FSError):
            add_file(disk, f"filler{power}", bytes(2**power))
    player = boot(disk).find_menu()
    choose_save(player)
    player.until_prompt("Not saved: the disk is full.")
    player.amiga.press("F1")
    assert player.await_turn()


def test_a_protected_drive_and_then_a_program_in_a_drawer(boot, executable, tmp_path):
    (drawer := tmp_path / "Work/Games").mkdir(parents=True)
    shutil.copy(executable, drawer)
    make_disk(
        executable, disk := tmp_path / "a.adf", {"s/startup-sequence": b"Work:Games/l-peli\n"}
    )
    player = boot(disk, hard_drive_0=drawer.parent, hard_drive_0_read_only=1).find_menu()
    player.press_until_row("F3", "Level 2")
    player.until_prompt("Not saved: the disk is write-protected.")
    player.amiga.press("F10")
    player.until(lambda screen: screen.text("controls") == "Quit again to leave without saving")

    player = boot(disk, hard_drive_0=drawer.parent).find_menu()
    player.press_until_row("F3", "Level 2")
    player.amiga.run_until((save := drawer / "l-peli.save").exists)
    player.amiga.wait(1)

    save.write_bytes(b"someone else's")
    player.amiga.press("F3")
    player.until_prompt("Not saved: l-peli.save changed.")
    save.unlink()
    choose_save(player)
    player.until_prompt("Saved.")
    assert b"\nlevel 3\n" in save.read_bytes()
