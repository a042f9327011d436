"""The coach and the review."""

import random

import pytest

from lpeli.harness import FIELDS, square_centre
from lpeli.reference import START, Record, all_positions, move_odds, value_of
from support.boards import as_seen
from support.games import random_game
from support.hands import RED, Keyboard, Table, disc_move

BLUNDER = next(move for move in START.moves() if value_of(move).plies == 5)


@pytest.fixture
def coached(game):
    game.set_word("coach_setting", 1)
    return game.begin(level=5, position=START)


def sample(count):
    """Positions of every value."""
    by_value = {}
    for position in random.Random(5).sample(all_positions(), 4000):
        by_value.setdefault(str(value_of(position)), []).append(position)
    return [p for group in by_value.values() for p in group[:count] if p.moves()]


def in_words(outcome, plies):
    if outcome == "draw":
        return ["An even", "position"]
    return [f"A {outcome}", f"in {(plies + 1) // 2}"]


def watch_refutation(game):
    game.wait_until(lambda: game.has_stopped)
    return game.screen


def test_the_coach_is_off_until_chosen(game, hand):
    game.begin(players=2, position=START).play(BLUNDER)
    assert game.screen.text("advice") == "GOAL" and game.screen.prompt.startswith("Move your L")
    hand.button("Menu")
    hand.choose("Coach")
    hand.choose("Back")
    hand.choose("Continue")
    assert game.screen.lines("advice")[:3] == ["COACH", "A win", "in 3"]


def test_the_value_and_how_many_moves_keep_it(coached):
    for position in sample(6):
        coached.set_position(position)
        value, after = value_of(position), [value_of(move) for move in position.moves()]
        keeping, verb = {
            "win": (sum(v.outcome == "loss" for v in after), "win"),
            "draw": (after.count(value), "are safe"),
            "loss": (len(move_odds(position, 5)), "hold out"),
        }[value.outcome]
        lines = coached.screen.lines("advice")
        assert lines[1:3] == in_words(value.outcome, value.plies)
        assert lines[4:] == ["MOVES", f"{keeping} of {len(after)}", verb]


def test_what_the_move_in_the_making_would_lead_to(coached):
    def expected(move):
        value = value_of(move)
        outcome = {"win": "loss", "loss": "win", "draw": "draw"}[value.outcome]
        return ["THIS MOVE", *in_words(outcome, (value.plies or 0) + 1)]

    hand, rng = Keyboard(coached), random.Random(6)
    for position in sample(4):
        for move in (min(move_odds(position, 5)), rng.choice(position.moves())):
            coached.set_position(position)
            assert coached.screen.lines("preview") == ["", "", ""]
            hand.carry_to(move.other)
            l_alone = type(move)(move.mover, move.other, position.discs)
            assert coached.screen.lines("preview") == expected(l_alone)
            hand.select()
            for square in disc_move(position, move):
                hand.go_to(square)
                held = coached.screen.lines("preview")
                hand.select()
            assert coached.screen.lines("preview") == expected(move)
            assert move == l_alone or held == expected(move)


def test_a_held_disc_over_a_piece_leads_nowhere(coached):
    coached.press("r", "Return", "Left", "Left", "Return", "Right", "Down")
    assert coached.screen.lines("preview") == ["", "", ""]


def test_a_mistake_is_punished_then_retried_then_answered(coached, hand):
    for offer in ("try again", "the answer"):
        hand.play(BLUNDER)
        screen = watch_refutation(coached)
        assert screen.prompt == "That throws away the draw. The reply:"
        assert offer in screen.text("controls")
        assert screen.board in [as_seen(reply) for reply in move_odds(BLUNDER, 5)]
        hand.select_at(0)
        assert coached.position == START
        assert ("hint" in coached.screen.prompt) == (offer == "the answer")
    assert all_positions()[coached.word("shown_move")] in move_odds(START, 5)


def test_a_mistake_can_be_undone_or_kept(coached, hand):
    hand.play(BLUNDER)
    coached.press("Left")
    hand.button("Undo")
    assert coached.position == START
    hand.play(BLUNDER)
    hand.button("Redo")
    coached.await_reply()
    assert coached.position in move_odds(BLUNDER, 5)


def test_only_redo_lets_a_mistake_stand(coached, program):
    coached.play(BLUNDER)
    saved = coached.save_text()
    coached.press("v", "v")
    assert coached.position == START
    resumed = Table(program)
    assert (resumed.restore_text(saved), resumed.position) == (None, START)


def test_the_coach_objects_exactly_when_the_outcome_gets_worse(coached):
    order = ["loss", "draw", "win"]
    for position in sample(8):
        had = value_of(position).outcome
        for move in {value_of(move).outcome: move for move in position.moves()}.values():
            coached.set_position(position)
            coached.play(move)
            is_worse = order[::-1].index(value_of(move).outcome) < order.index(had)
            assert (f"throws away the {had}" in coached.screen.prompt) == is_worse


def lost_game():
    """Blue throws away the draw at ply 5, and red makes no mistake."""
    positions = list(random_game(0, 4, level=5).positions)
    positions.append(max(positions[-1].moves(), key=lambda move: value_of(move).plies or 0))
    return Record((*positions, *random_game(0, 20, level=5, start=positions[-1]).positions[1:]))


def test_review_steps_jumps_and_plays_on(game, hand):
    positions = lost_game().positions
    game.begin(players=2, position=START)
    for move in positions[1:]:
        game.play(move)
    hand.button("Review")
    hand.button("Hint")
    assert (game.position, game.screen.prompt) == (
        positions[5],
        "This is the move that lost the game.",
    )
    hand.button("Undo")
    hand.button("Redo")
    assert game.screen.prompt == "This move threw away the draw."
    hand.button("Review")
    assert (game.position, game.screen.scores) == (positions[-1], (0, 1))
    for name in ("Review", "Hint", "Undo"):
        hand.button(name)
    assert (game.screen.board, game.screen.scores) == (as_seen(positions[4]), (0, 1))
    hand.place = square_centre(0)
    hand.select()
    assert (game.position, game.screen.scores) == (positions[4], (0, 1))
    hand.play(min(move_odds(positions[4], 5)))
    assert game.word("history_length") == 5


@pytest.mark.parametrize("record", [random_game(3, 90, level=3), random_game(6, 90, level=4)])
def test_the_strip_shows_the_value_at_every_ply(game, record):
    def bar(ply):
        value = value_of(record.positions[ply])
        if value.plies is None:
            return 0
        red_leads = (record.red_starts + ply + (value.outcome == "loss")) % 2
        return 1 + 2 * red_leads + (value.plies <= 3)

    game.load(record.code)
    plies = range(len(record.positions))
    for ply in reversed(plies):
        marked = ["[at0]", "[atu]", "[atU]", "[atd]", "[atD]"][bar(ply)]
        shown = [marked if n == ply else "─▴▲▾▼"[bar(n)] for n in plies[ply // 40 * 40 :][:40]]
        assert game.screen.text("strip") == "".join(shown)
        assert game.position == record.positions[ply]
        game.press("Left")
    assert game.sound() == "refuse" and len(plies) > 10


def test_a_click_on_the_strip_goes_to_that_ply(game):
    record = random_game(2, 50, level=5)
    game.load(record.code)
    for x, ply in ((20, 42), (300, 42), (0, 40)):
        game.click(x, FIELDS["strip"]["y"] + 4)
        assert game.position == record.positions[ply]
    game.click(300, 100)  # beside the board: not "play on"
    game.press("Right", "Up", "r")
    game.press("Down")
    assert (game.word("history_ply"), game.screen.prompt) == (41, "No move has lost this game.")


def test_a_game_lost_from_its_start_has_no_losing_move(game):
    game.load(random_game(0, 20, level=5, start=BLUNDER).code).press("h")
    assert game.screen.prompt == "No move has lost this game."
    game.press("Return")
    assert (game.screen.text("title"), game.screen.scores) == ("★ YOU WIN! ★", (0, 0))


def test_playing_on_lets_the_computer_move(game):
    game.load(random_game(2, 6, level=5).code).press("Left", "Return")
    assert game.side == RED
    game.await_reply()
    assert game.word("history_length") == 6
