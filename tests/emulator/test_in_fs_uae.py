"""The shipped disk in a whole emulated Amiga."""

import numpy as np
import pytest

from lpeli.cli.run import CONTROLS
from lpeli.harness import RGB
from lpeli.reference import START, move_odds, value_of
from support.boards import as_seen
from support.games import random_game
from support.hands import keys_to
from support.remote_player import (
    RemoteDrawer,
    RemoteJoystick,
    RemoteKeyboard,
    RemoteMouse,
    RemoteStepper,
    RemoteStickStepper,
)

MODELS = {
    "A500 PAL": {},
    "A500 NTSC": {"ntsc_mode": 1},
    "A1200": {"amiga_model": "A1200", "chip_memory": 2048, "slow_memory": 0, "fast_memory": 1024},
    "A500 256K chip": {"chip_memory": 256},
}


def has_left_the_game(amiga):
    """The picture is not blank, and has none of the game's colours."""
    colours = {colour for _, colour in amiga.frame().getcolors()}
    return len(colours) > 2 and not colours & {RGB["gold"], RGB["background"]}


def solve_a_puzzle(player, hand):
    for level in ("2", "3", "4", "5", "Practice"):
        player.press_until_row("F3", f"Level {level}")
    player.amiga.key("F1")
    puzzle = player.await_turn()
    assert value_of(puzzle).plies == 1
    hand(player).play(puzzle, min(move_odds(puzzle, 5)))
    player.until(lambda screen: screen.text("blue_score") == "1", "point")
    player.until(lambda screen: screen.board.count("R") == 4, "next puzzle")
    return puzzle


@pytest.mark.parametrize(
    ("model", "hand"),
    list(zip(MODELS, [RemoteMouse, RemoteJoystick, RemoteKeyboard, RemoteKeyboard], strict=True)),
)
def test_solve_a_puzzle_and_quit(boot, disk, model, hand):
    player = boot(floppy_drive_0=disk, **MODELS[model]).find_menu()
    assert player.look().text("controls") == "↑↓ choose, Return selects"  # the last line is seen
    solve_a_puzzle(player, hand)
    player.amiga.key("F10")
    player.amiga.wait(lambda: has_left_the_game(player.amiga), "Shell")


def test_the_first_lesson_and_a_typed_code(boot, disk):
    """Most digit keys work the emulator, so the code has none of them, and L stands for 1."""
    records = (random_game(seed, 6, level=5) for seed in range(0, 999, 2))
    record = next(record for record in records if not set(record.code) & set("234579"))
    player = boot(floppy_drive_0=disk).find_menu()

    def press(*keys, until):
        for key in keys:
            player.amiga.key(key)
        player.until_prompt(until)

    press("Return", until="Move your L")
    press("Return", until="You have the blue L")
    press("Return", "Return", "Return", until="Move your L to a new place")
    press("n", "Return", until="Small squares")
    press("Esc", *keys_to("games", "type_code"), until="Open a friend's game")
    press("Return", until="Type the game's code")
    press(*record.code.lower().replace("1", "l"), "Return", until="Just looking")
    assert player.look().board == as_seen(record.positions[-1])


@pytest.mark.parametrize("hand", [RemoteStepper, RemoteStickStepper, RemoteDrawer])
def test_a_whole_game_with_sound(boot, disk, tmp_path, hand):
    """A good move and then the worst ones, against level 5."""
    player = boot(floppy_drive_0=disk).find_menu()
    for level in "2345":
        player.press_until_row("F3", f"Level {level}")
    player.amiga.key("F1")
    position, turns = player.await_turn(), 0
    assert position == START or position in move_odds(START.swapped(), 5)
    while position:
        losing = [move for move in position.moves() if value_of(move).plies == 1]
        move = min(losing if losing and turns >= 1 else move_odds(position, 5))
        hand(player).play(position, move)
        position, turns = player.await_turn(), turns + 1
        assert position is None or position in move_odds(move, 5)

    endings = [as_seen(end).replace("B", "x") for end in move_odds(move, 5)]
    screen = player.until(lambda s: s.text("title") == "THE AMIGA WINS" and s.board in endings)
    assert (screen.scores, screen.text("advice", 3)) == ((0, 1), "Lost 1")

    def last_note_was_heard():
        stereo = (tmp_path / "amiga/sound.wav").read_bytes()[68:]
        mono = np.frombuffer(stereo[: len(stereo) // 4 * 4], "<i2").reshape(-1, 2).sum(axis=1)
        windows = mono[: len(mono) // 4410 * 4410].reshape(-1, 4410)  # a tenth of a second each
        pitches = 10 * np.abs(np.fft.rfft(windows))[:, 1:].argmax(axis=1) + 10
        return (abs(pitches[windows.std(axis=1) > 300] - 262) < 12).any()

    player.amiga.wait(last_note_was_heard, "tune of defeat")


def test_the_controls_of_lpeli_run(boot, disk):
    player = boot(floppy_drive_0=disk, joystick_port_1="keyboard", **CONTROLS).find_menu()
    player.amiga.key("Down")
    screen = player.until(lambda screen: screen.lit_row("menu_rows") == 6)
    assert "Return" in screen.text("controls")
    player.amiga._xdotool("keydown", "s")
    player.until(
        lambda screen: screen.lit_row("menu_rows") != 6 and "fire" in screen.text("controls")
    )
