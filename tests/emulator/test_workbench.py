import os
from pathlib import Path

import pytest

from lpeli.pipeline import write_game_disk, write_release
from lpeli.toolchain import assemble
from lpeli.toolchain.media import read_file
from support.emulated_desktop import await_icon, open_icon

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

    player = boot(disk, chip_memory=1024)
    amiga = player.amiga
    open_icon(amiga, "disk")
    open_icon(amiga, "drawer")
    await_icon(amiga, "document")
    await_icon(amiga, "program")
    amiga.wait(3)  # icons are still being drawn

    def desktop():
        return amiga.screenshot().crop((100, 62, 330, 136))  # the documents; frames get redrawn

    before = desktop()
    open_icon(amiga, "program")
    assert player.find_menu().look().text("menu_rows", 1) == "[Esc] Pelaa"
    player.press_until_row("F3", "Taso 2")
    amiga.press("F10")
    amiga.run_until(lambda: desktop() == before)
    assert b"\nlevel 2\n" in amiga.read_file("L-peli/l-peli.save")
