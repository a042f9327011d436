"""Whole games: turns, scores, undo, hints, the demo and practice."""

import numpy as np
import pytest

from lpeli.harness import RGB, square_centre
from lpeli.host import TICKS_BEFORE_CHOOSING
from lpeli.reference import START, all_positions, move_odds, value_of
from lpeli.reference.internals import number_of
from support.boards import BLUNDER, as_seen, playable
from support.hands import BLUE, RED, Keyboard, Table

WON = next(p for p in all_positions() if value_of(p).plies == 1 and len(move_odds(p, 5)) > 3)


def test_the_first_starter_is_drawn_and_then_alternates(program):
    firsts = []
    for seed in range(16):
        game = Table(program, seed).begin(players=2)
        firsts.append(game.side)
        for number in range(1, 3):
            assert game.screen.board == as_seen(START)
            game.press("F1")
            assert game.side == (firsts[-1] + number) % 2
    assert 4 <= sum(firsts) <= 12


def test_the_one_to_move_has_a_brighter_name_with_arrows(game):
    game.begin(players=2, position=START)
    for names in (["►BLUE◄", "RED"], ["BLUE", "►RED◄"]):
        screen = game.screen
        assert [screen.text("blue_name"), screen.text("red_name")] == names
        for side, name in zip(("blue_name", "red_name"), names, strict=True):
            assert (screen._field(side, 0) == RGB["white"]).all(axis=2).any() == ("►" in name)
        game.play_best()
    assert game.screen.lines("facts")[0] == "Move 2"


@pytest.mark.parametrize("level", range(1, 6))
def test_the_computer_plays_at_its_level(game, level):
    game.begin(level=level)
    slips = 0
    for position in playable(61):
        game.set_position(position, RED)
        game.await_reply()
        assert game.position in move_odds(position, level)
        slips += game.position not in move_odds(position, 5)
    assert (slips > 0) == (level < 5)


def test_at_the_slow_pace_the_computer_moves_by_a_persons_steps(game):
    Keyboard(game).choose("pace")
    game.begin(position=START, side=RED)
    cursors, prompts = [game.word("cursor")], set()
    while game.position == START:
        prompts.add(game.screen.prompt)
        cursors.append(game.word("cursor"))
        game.press("Left", "r", "n")  # not the person's turn
        game.wait()
    assert all(abs(step) in (0, 1, 4) for step in np.diff(cursors))
    assert len(cursors) > 5 and prompts == {"Watch: the Amiga is moving."}


def test_at_the_usual_pace_a_move_takes_at_most_eight_tenths_of_a_second(game):
    game.begin(level=5)
    for position in playable(301):
        game.set_position(position, RED)
        game.wait()
        l_alone = game.screen.board
        assert game.position == position and l_alone != as_seen(position, "R")
        assert 90 + game.await_reply() <= 0.8 * 300


@pytest.mark.parametrize("pace", [0, 1])
@pytest.mark.parametrize("steps", [0, 1])
def test_any_select_finishes_the_computers_move(game, hand, pace, steps):
    game.set_word("pace_setting", pace)
    game.begin(level=5, position=START, side=RED)
    for _ in range(steps):
        game.wait(120)
    hand.place = square_centre(0)
    hand.select()
    assert game.position in move_odds(START, 5)
    assert (game.screen.prompt, game.sound()) == ("Move your L to a new place.", "put_down")


@pytest.mark.parametrize(("pace", "least", "most"), [(0, 2, 4), (1, 8, 25)])
def test_animation_takes_as_long_at_50_and_60_hz(program, pace, least, most):
    seconds = []
    for hertz in (50, 60):
        game, frames = Table(program), 0
        game.set_word("pace_setting", pace)
        game.begin(players=0, level=5)
        while game.word("history_ply") < 5:
            game.wait(300 // hertz)
            frames += 1
        seconds.append(frames / hertz)
    assert seconds[0] == seconds[1] and least < seconds[0] < most


def test_esc_and_f10_answer_during_the_computers_move(game):
    game.begin(position=START, side=RED)
    game.wait()
    game.press("Esc")
    assert game.screen.text("menu_rows") == "[Esc] Continue"
    assert game.ticks_to_wait == 0
    game.wait(30000)
    game.press("Esc")
    assert game.position == START
    game.wait()
    game.press("F10")
    assert game.has_quit


def test_a_win_scores_and_undo_takes_the_point_back(game, hand):
    game.begin(position=WON)
    hand.play(min(move_odds(WON, 5)))
    screen = game.screen
    assert (screen.text("title"), screen.scores, game.sound()) == ("★ YOU WIN! ★", (1, 0), "win")
    assert screen.board.count("x") == 4
    hand.button("Undo")
    assert (game.position, game.screen.scores) == (WON, (0, 0))
    hand.button("Redo")
    assert game.screen.scores == (1, 0)
    game.let_the_ending_sink_in()
    hand.select_at(0)
    assert (game.screen.board, game.screen.scores) == (as_seen(START), (1, 0))


def test_undo_after_a_lost_game(game):
    game.begin(level=5, position=START).play(BLUNDER)
    game.await_reply()
    assert (game.screen.text("title"), game.screen.scores) == ("THE AMIGA WINS", (0, 1))
    assert game.sound() == "lose"
    game.press("Del")
    assert (game.position, game.screen.scores) == (START, (0, 0))


def test_reset_scores_stay_at_zero_through_undo(game):
    game.begin(players=2, position=WON, side=RED).play_best()
    assert game.screen.text("title") == "★ RED WINS ★"
    game.press("Esc", "F2", "Esc", "Del")
    assert game.screen.scores == (0, 0)


def test_a_full_score_stays_full(game):
    game.set_word("game_tally", 65535)
    game.begin(position=WON).play_best()
    game.press("Del")
    assert game.screen.scores == (65535, 0)


def test_undo_and_redo_pass_over_the_computers_turns(game):
    game.begin(level=5, position=START, side=RED).await_reply()
    turns = [game.position]
    for _ in range(3):
        game.play_best()
        game.await_reply()
        turns.append(game.position)
    for key, order in (("Del", [2, 1, 0, 0]), ("f", [1, 2, 3, 3])):
        for turn in order:
            game.press(key)
            assert (game.position, game.side) == (turns[turn], BLUE)
        assert game.sound() == "refuse"
    game.press("Del", "Del")
    game.play_best()
    game.press("f")
    assert game.word("history_length") == game.word("history_ply") == 4


def test_undo_first_takes_back_a_half_made_move(game):
    game.begin(players=2, position=START).play_best()
    position = game.position
    Keyboard(game).carry_to(position.moves()[0].other)
    game.press("Return", "Del")
    assert game.screen.board == as_seen(position, "R")
    game.press("Del")
    assert game.position == START


def test_a_hint_shows_a_perfect_move_and_takes_it_back(game, hand):
    game.begin(position=WON)
    hand.button("Hint")
    boards = []
    while "hint" in game.screen.prompt:
        boards.append(game.screen.board)
        game.wait()
    assert boards[-1] in [as_seen(move, "R") for move in move_odds(WON, 5)]
    assert (game.screen.board, game.word("history_length")) == (as_seen(WON), 0)


@pytest.mark.parametrize("key", ["Return", "Del"])
def test_a_hint_can_be_cut_short(game, key):
    game.begin(position=START).press("Help", "Left")
    assert "hint" in game.screen.prompt
    game.press(key)
    assert game.screen.prompt == "Make the move that the outline shows."


def test_the_demo_starts_game_after_game(game):
    game.begin(players=0)
    game.wait_until(lambda: game.word("demo_tally") + game.word("demo_tally", 1) == 3)
    assert (sum(game.screen.scores), game.scores) == (3, (0, 0))
    assert game.screen.text("blue_name").strip("►◄") == "AMIGA"
    ply = game.word("history_ply")
    game.press("Del")
    assert game.word("history_ply") == ply - 1


def test_the_perfect_demo_outlasts_the_history(game):
    game.begin(players=0, level=5)
    played, first_side = [number_of(game.position)], game.side
    for _ in range(8300):
        played.append(game.call("choose_hint", d0=played[-1]))
        game.call("commit_move", d0=played[-1])
    game.await_reply()
    assert game.screen.lines("facts")[0] == "Move 4151"
    game.press("F4", "F4", "Esc")
    for ply in range(8300, 8300 - 4096, -1):
        game.press("Del")
        assert (number_of(game.position), game.side) == (played[ply], (first_side + ply) % 2)
    game.sound()
    game.press("Del")
    assert game.sound() == "refuse"


def test_any_block_solves_a_puzzle_and_a_new_one_comes(game):
    game.begin(level=6)
    numbers = set()
    for solved in range(1, 30):
        puzzle = game.position
        numbers.add(game.screen.lines("facts")[1])
        solutions = sorted(move_odds(puzzle, 5))
        assert value_of(puzzle).plies == 1
        game.play(solutions[solved % len(solutions)])
        assert (game.screen.text("title"), game.screen.scores) == ("★ SOLVED ★", (solved, 0))
        game.await_reply()
    assert len(numbers) == 29


def test_after_a_miss_undo_tries_again_and_select_goes_on(game, hand):
    game.begin(level=6)
    puzzle = game.position
    miss = next(move for move in puzzle.moves() if move.moves())
    for _ in range(2):
        assert game.position == puzzle
        hand.play(miss)
        game.wait_until(lambda: "try again" in game.screen.text("controls"))
        game.wait(30000)
        hand.button("Undo")
    hand.play(miss)
    game.wait_until(lambda: "try again" in game.screen.text("controls"))
    hand.select_at(0)
    assert game.position not in (puzzle, miss) and value_of(game.position).plies == 1
    assert game.screen.scores == (0, 0)


def test_the_demo_pits_two_saved_styles_against_each_other(game, hand):
    for row in ("Players", "Players", "Style", "Blue style", "Blue style"):
        hand.choose(row)
    game = game.restarted().begin(players=0, level=5)
    names = [game.screen.text(side).strip("►◄") for side in ("blue_name", "red_name")]
    assert names == ["TRICKY", "INSTINCT"]
    for _ in range(20):
        allowed = move_odds(game.position, 5, ["tricky", "field"][game.side])
        game.await_reply()
        assert game.position in allowed


@pytest.mark.parametrize("style", ["plain", "tricky"])
def test_the_reply_is_chosen_in_a_step_of_its_own(game, style):
    game.load_save(f"L-peli-save 2\nstyle {style}\nend".encode())
    game.begin(level=5, position=START).play_best()
    assert (game.word("shown_move"), game.ticks_to_wait) == (-1, TICKS_BEFORE_CHOOSING)
    before = game.screen.picture
    game.wait(TICKS_BEFORE_CHOOSING)
    assert game.word("shown_move") in map(number_of, move_odds(game.position, 5, style))
    assert game.screen.picture == before
