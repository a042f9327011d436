import os
from pathlib import Path

import pytest

from lpeli.pipeline import write_game_disk, write_release
from lpeli.toolchain import assemble
from lpeli.toolchain.media import read_file
from support.remote_desktop import await_icon, find_icon, open_icon

pytestmark = pytest.mark.skipif("KICKSTART" in os.environ, reason="only AROS has a desktop in ROM")


def test_unpack_double_click_save_and_find_the_desktop_unchanged(boot, unpack, tmp_path):
    write_release(tmp_path / "dist", "")
    assemble(Path(__file__).with_name("load_workbench.s"), tmp_path / "desktop")
    files = unpack((tmp_path / "dist/l-peli.lha").read_bytes()) | {
        "Disk.info": read_file(tmp_path / "dist/l-peli.adf", "Disk.info"),
        "desktop": (tmp_path / "desktop").read_bytes(),
        "s/startup-sequence": b"desktop\nEndCLI\n",
    }
    icon = files["L-peli/l-peli.info"]
    files["L-peli/l-peli.info"] = icon.replace(b"(LANGUAGE=Suomi)", b"LANGUAGE = Suomi")
    write_game_disk(disk := tmp_path / "desktop.adf", files)

    player = boot(floppy_drive_0=disk, chip_memory=1024)
    amiga = player.amiga
    drawer = open_icon(amiga, await_icon(amiga, "disk"), lambda: find_icon(amiga, "drawer"))
    open_icon(amiga, drawer, lambda: find_icon(amiga, "document"))
    program = await_icon(amiga, "program")

    def desktop():
        return amiga.frame().crop((100, 62, 330, 136))  # the documents; frames get redrawn

    before = desktop()

    def has_changed():
        return desktop() != before

    while amiga.watch(has_changed, 2):  # icons are still being drawn
        before = desktop()
    open_icon(amiga, program, player.sees_menu)
    assert player.find_menu().look().text("menu_rows", 1) == "[F1] Uusi peli"
    player.press_until_row("F3", "Taso 2")
    amiga.key("F10")
    amiga.wait(lambda: not has_changed(), "unchanged desktop")
    boot.switch_off()
    assert b"\nlevel 2\n" in read_file(disk, "L-peli/l-peli.save")
