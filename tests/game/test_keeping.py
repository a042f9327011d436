"""Nothing is thrown away: the current game and puzzle, the kept games and the scores."""

import random

import pytest

from lpeli.reference import START, Record, move_odds, value_of
from lpeli.reference.internals import Terms, write_code
from support.boards import BLUE_WINS, BLUNDER, WON, playable
from support.games import longest_game, random_game
from support.hands import Keyboard
from support.saves import read, text_of

TO_PRACTICE, TO_LEVEL_1 = ["F3"] * 5, ["F3"] * 2
ENDLESS_FOR_TWO = Terms(blue="person", red="person", draw_rule="never", rating="two-players")


def careful_game(seed, plies):
    """Each seed's starts from a position of its own, so that none goes on from another."""
    drawn = [position for position in playable(97) if value_of(position).outcome == "draw"]
    return random_game(seed, plies, level=5, start=drawn[seed]).positions


def kept(game):
    return [saved.record for saved in read(game.save_text()).kept]


def play_through(game, record):
    game.begin(players=2, position=record.positions[0], side=record.red_starts)
    for move in record.positions[1:]:
        game.play(move)
    return game


def open_earlier_games(hand):
    hand.button("Menu")
    hand.choose("Earlier")


@pytest.mark.parametrize("restart", [False, True])
def test_the_game_and_the_puzzle_wait_for_each_other(game, restart):
    record = random_game(0, 3, level=5)
    play_through(game, record).press("Del", *TO_PRACTICE, "Esc")
    puzzle = game.position
    game.press("h", "Return")
    for _ in range(2):
        game = game.restarted() if restart else game
        game.press(*TO_LEVEL_1, "Esc")
        assert game.position == record.positions[2]
        game.press("f", "Del", *TO_PRACTICE)
        game = game.restarted() if restart else game
        game.press("Esc")
        assert game.position == puzzle
    game.play_best()
    assert (game.screen.prompt, kept(game)) == ("Solved with a hint, so no point.", [])


def test_a_hint_in_the_game_does_not_spoil_the_puzzle(game):
    game.begin(level=6).begin(players=2).press("h", *TO_PRACTICE, "Esc")
    game.play_best()
    assert game.screen.scores == (1, 0)


def test_a_review_or_a_stopped_mistake_is_not_what_waits(game):
    game.set_word("coach_setting", 1)
    game.begin(players=2, position=START).play(BLUNDER)
    game.press(*TO_PRACTICE, "Esc", *TO_LEVEL_1, "Esc")
    assert game.position == START
    game.play_best()
    reached = game.position
    game.press("v", "Left", *TO_PRACTICE, "Esc", *TO_LEVEL_1, "Esc")
    assert game.position == reached


def test_puzzle_points_and_game_scores_are_apart(game):
    game.begin(position=WON).play_best()
    game.press(*TO_PRACTICE, "Esc")
    for points in range(2):
        assert game.screen.scores == (points, 0)
        game.play_best()
        game.let_the_ending_sink_in().press("Return")
    game.press(*TO_LEVEL_1, "Esc")
    assert game.screen.scores == (1, 0)
    game.press("Del", *TO_PRACTICE, "Esc")
    assert (game.screen.scores, read(game.save_text()).scores) == ((2, 0), (0, 0))


@pytest.mark.parametrize("leave", ["F1", "Return", "code"])
def test_a_game_that_is_left_is_kept_with_its_point(game, leave):
    play_through(game, BLUE_WINS).let_the_ending_sink_in()
    game.take_over(random_game(0, 3, level=5)) if leave == "code" else game.press(leave)
    assert (kept(game), game.screen.scores) == ([BLUE_WINS], (1, 0))


def test_demos_and_untouched_games_push_nothing_out(game):
    play_through(game, BLUE_WINS).begin(players=0)
    game.wait_until(lambda: game.word("demo_tally") == 2)
    for _ in range(3):
        game.begin(players=1).wait(3000)
        game = game.restarted()
    assert kept(game) == [BLUE_WINS]


def test_the_page_of_earlier_games(game, hand):
    records = [BLUE_WINS, random_game(0, 5, level=5), Record(BLUE_WINS.positions)]
    for record in records:
        play_through(game, record)
    current = play_through(game, random_game(2, 2, level=5)).position
    open_earlier_games(hand)
    rows = [
        "Friend Red won 1",
        "Friend Unfinished 3",
        "Friend Blue won 1",
        *["-"] * 5,
        "[Esc] Back",
    ]
    assert game.screen.lines("menu_rows")[:9] == rows
    hand.choose_row(5)
    assert (game.sound(), game.page) == ("refuse", "menu")
    hand.choose("Unfinished")
    assert (game.position, game.screen.text("facts")) == (records[1].positions[-1], "Move 3")
    hand.play(min(move_odds(game.position, 5)))
    open_earlier_games(hand)
    hand.choose_row(0)
    assert (game.position, game.scores) == (current, (1, 1))
    assert [len(record.positions) for record in kept(game)] == [3, 3, 3]


def test_a_kept_win_does_not_score_again(game):
    game = play_through(game, BLUE_WINS).begin(players=2).restarted()
    Keyboard(game).choose("Earlier")
    game.press("Return", "Return", "Del")
    game.play_best()
    assert (game.screen.text("title"), game.screen.scores) == ("★ BLUE WINS! ★", (1, 0))


def test_which_games_give_way(game):
    """Against a list, with games up to the longest."""
    rng, expected, current = random.Random(1), [], None
    lengths = [2, 3, 8] * 14 + [1500, 1501, 2000, 4000]
    for seed, plies in enumerate(rng.sample(lengths, len(lengths))):
        if expected and seed % 3 == 0:
            taken = expected.pop(-1 - (row := rng.randrange(len(expected))))
            open_earlier_games(Keyboard(game))
            Keyboard(game).choose_row(row)
            game.play_best()
            taken = Record((*taken.positions, game.position), taken.red_starts)
        else:
            taken = Record(careful_game(seed, plies))
            game.open_link(write_code(Record(taken.positions[:-1]), ENDLESS_FOR_TWO))
            game.play(taken.positions[-1])
        expected, current = [*expected, current][-8:] if current else expected, taken
        while sum(len(record.positions) - 1 for record in expected) > 4096:
            del expected[0]
        assert (game.word("kept_count"), game.position) == (len(expected), taken.positions[-1])
    assert kept(game) == expected


def test_a_game_that_has_outgrown_the_history_is_kept_by_its_end(game):
    game.load_save(text_of("players 2", f"game {longest_game().code}"))
    for _ in range(3):
        game.call("commit_move", d0=game.call("choose_hint", d0=game.call("current_position")))
    whole = read(game.save_text()).game.record
    game.press("F1")
    assert kept(game) == [whole] and whole.positions[0] == longest_game().positions[3]


def test_opening_a_code_leaves_the_level(game):
    puzzle = game.begin(level=6).position
    game.load(random_game(0, 4, level=5).code).press("Return", "Esc", "Esc")
    assert game.screen.lines("facts")[:2] == ["Move 3", "Level 5"]
    save = read(game.save_text())
    assert (save.settings["level"], save.puzzle_game.record.positions) == ("practice", (puzzle,))


def test_studying_a_won_game_keeps_the_game_and_its_one_point(game):
    play_through(game, BLUE_WINS).press("v", "Up", "Return", "f")
    assert (game.position, game.screen.scores) == (BLUNDER, (1, 0))
    game = game.restarted()
    game.press("Esc")
    game.play(max(move_odds(BLUNDER, 5)))
    assert (game.screen.scores, kept(game)) == ((1, 0), [BLUE_WINS])


@pytest.mark.parametrize(
    ("record", "undone", "is_kept"),
    [(BLUE_WINS, 1, True), (random_game(0, 8, level=5), 3, True), (random_game(0, 8, 5), 2, False)],
)
def test_a_move_that_replaces_an_ending_or_more_than_a_turn(game, record, undone, is_kept):
    play_through(game, record).press(*["Del"] * undone)
    game.play(next(move for move in game.position.moves() if move not in record.positions))
    assert kept(game) == [record] * is_kept


def test_studying_one_game_leaves_the_others(game):
    others = [random_game(seed, 2, level=5) for seed in range(5)]
    for record in others:
        game.take_over(record)
    play_through(game, BLUE_WINS)
    for move in [move for move in BLUNDER.moves() if value_of(move).outcome == "draw"][:9]:
        game.press("v", *["Left"] * (game.word("history_ply") - 1), "Return", "f")
        for position in random_game(0, 2, level=5, start=move).positions:
            game.play(position)
    assert len(kept(game)) == 8 and kept(game)[:6] == [*others, BLUE_WINS]


@pytest.mark.parametrize(("level", "scores"), [("1", (3, 12)), ("practice", (7, 0))])
def test_a_reset_can_be_undone_even_after_a_restart(game, hand, level, scores):
    game.load_save(data := text_of(f"level {level}", "scores 3 12", "puzzle-points 7 0"))
    hand.choose("Reset scores")
    assert game.screen.prompt == "Scores reset. Choose again to undo."
    game.load_save(game.save_text())
    hand.choose("[F2] Undo reset")
    assert game.screen.prompt == "Set the scores, {}-{}, to zero.".format(*scores)
    assert read(game.save_text()) == read(data)


def test_a_reset_can_be_undone_after_more_points(game, hand):
    game.load_save(text_of("scores 30 12"))
    game.press("F2")
    play_through(game, BLUE_WINS).press("Esc")
    hand.choose("Games")
    hand.choose("Undo reset")
    assert game.scores == (31, 12) and "Undo reset" not in game.screen.lines("menu_rows")


def test_a_reset_and_its_undoing_leave_a_won_point_alone(game):
    play_through(game, BLUE_WINS).press("F2", "Esc", "Del", "F2", "Esc", "f")
    assert game.screen.scores == (1, 0)


@pytest.mark.parametrize("restarts", [False, True])
def test_one_game_won_in_four_ways_is_kept_four_times(game, restarts):
    position = next(p for p in START.moves() if value_of(p).plies == 1 and len(move_odds(p, 5)) > 3)
    games = [Record((START, position, win)) for win in sorted(move_odds(position, 5))[:4]]
    play_through(game, games[0])
    for record in games[1:]:
        if restarts:
            game = game.restarted()
            game.press("Esc")
        game.press("Del")
        game.play(record.positions[-1])
    game.press("F1")
    assert (kept(game), game.scores) == (games, (0, 1))
