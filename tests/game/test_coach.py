"""The coach: its panel, its marks and its refutations."""

import random

import pytest

from lpeli.reference import START, all_positions, move_odds, value_of
from lpeli.reference.internals import PLACEMENTS, squares_of
from support.boards import SLOW_BLUNDER, as_seen, places
from support.hands import CORNERS, Keyboard, Table, disc_move, press_labelled
from support.marks import signs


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
        return ["Even", "play"]
    return [f"A {outcome}", f"in {(plies + 1) // 2}"]


def grade(move):
    """How good a move is for its maker, in an order."""
    value = value_of(move)
    return {"win": (0, value.plies), "draw": (1, 0), "loss": (2, -(value.plies or 0))}[
        value.outcome
    ]


def verdict(game):
    return game.screen.lines("advice")[4:]


def best_by_square(moves, squares):
    return {s: grade(move)[0] for move in sorted(moves, key=grade) for s in squares(move)}


def watch_refutation(game):
    game.wait_until(lambda: game.has_stopped)
    return game.screen


def test_the_coach_is_off_until_chosen(game, hand):
    game.begin(players=2, position=START).play(SLOW_BLUNDER)
    assert game.screen.text("advice", 4) == "GOAL" and game.screen.prompt.startswith("Move your L")
    hand.button("Menu")
    hand.choose("Coach")
    hand.choose("Back")
    hand.choose("Continue")
    assert game.screen.lines("advice")[4:] == ["WINNING", "Red", "in 3 moves"]


def test_the_places_of_each_l_and_who_is_winning(coached):
    for position in sample(6):
        coached.set_position(position)
        value, lines = value_of(position), coached.screen.lines("advice")
        assert lines[1:3] == [f"Blue {places(position)}", f"Red {places(position.swapped())}"]
        assert lines[5] == {"win": "Blue", "loss": "Red", "draw": "Nobody"}[value.outcome]
        assert lines[6][:4] == (f"in {(value.plies + 1) // 2}" if value.plies else "")


def test_each_corner_is_marked_with_its_best_result_once_the_l_has_moved(coached):
    for position in sample(8):
        coached.set_position(position)
        assert list(signs(coached.screen).values()) == [max(map(grade, position.moves()))[0]]
        coached.press("n")
        carried = [m for m in position.moves() if m.other == PLACEMENTS[coached.byte("carried")]]
        expected = best_by_square(position.moves(), lambda move: [CORNERS[move.other]])
        expected |= best_by_square(carried, lambda move: [CORNERS[move.other]])
        assert signs(coached.screen) == expected


def test_each_disc_and_then_each_of_its_squares_is_marked(coached):
    hand, rng = Keyboard(coached), random.Random(7)
    for position in sample(5):
        place = rng.choice(position.moves()).other
        coached.set_position(position)
        hand.carry_to(place)
        hand.select()
        by_disc = {}
        for disc in squares_of(position.discs):
            stays = position.discs & ~(1 << disc)
            moves = [m for m in position.moves() if m.other == place and m.discs & stays]
            by_disc[disc] = best_by_square(moves, lambda m, s=stays: squares_of(m.discs & ~s))
        assert signs(coached.screen) == {
            disc: max(marks.values()) for disc, marks in by_disc.items()
        }
        hand.select_at(disc := rng.choice(list(by_disc)))
        assert signs(coached.screen) == by_disc[disc]
        hand.select_at(square := rng.choice([s for s in by_disc[disc] if s != disc]))
        assert signs(coached.screen)[square] == by_disc[disc][square]
        can_do_better = by_disc[disc][square] < max(max(m.values()) for m in by_disc.values())
        assert ("move a disc marked" in coached.screen.prompt) == can_do_better


def test_what_the_move_in_the_making_would_lead_to(coached):
    def expected(move):
        value = value_of(move)
        outcome = {"win": "loss", "loss": "win", "draw": "draw"}[value.outcome]
        return ["THIS MOVE", *in_words(outcome, (value.plies or 0) + 1)]

    hand, rng = Keyboard(coached), random.Random(6)
    for position in sample(4):
        for move in (min(move_odds(position, 5)), rng.choice(position.moves())):
            coached.set_position(position)
            assert verdict(coached)[0] == "WINNING"
            hand.carry_to(move.other)
            l_alone = type(move)(move.mover, move.other, position.discs)
            best = max((m for m in position.moves() if m.other == move.other), key=grade)
            assert verdict(coached) == ["AT BEST", *expected(best)[1:]]
            assert coached.screen.text("advice", 2) == f"Red {places(l_alone)}"
            hand.select()
            assert verdict(coached) == ["AT BEST", *expected(best)[1:]]
            for square in disc_move(position, move):
                hand.go_to(square)
                held = verdict(coached)
                hand.select()
            assert move == l_alone or held == verdict(coached) == expected(move)
            counts = [f"Blue {places(move.swapped())}", f"Red {places(move)}"]
            assert coached.screen.lines("advice")[1:3] == counts


def test_a_held_disc_over_a_piece_makes_no_move_to_judge(coached):
    coached.press("r", "Return", "Left", "Left", "Return", "Right", "Down")
    assert verdict(coached)[0] == "AT BEST"


def test_a_mistake_is_punished_then_retried_then_answered(coached, hand):
    for offer in ("try again", "the answer"):
        hand.play(SLOW_BLUNDER)
        screen = watch_refutation(coached)
        assert screen.prompt == "That throws away the draw. The reply:"
        assert screen.board in [as_seen(reply) for reply in move_odds(SLOW_BLUNDER, 5)]
        coached.press(*"n" * 4)
        assert offer in coached.screen.text("controls")
        hand.select_at(0)
        assert coached.position == START
        assert ("hint" in coached.screen.prompt) == (offer == "the answer")
    assert all_positions()[coached.word("shown_move")] in move_odds(START, 5)


def test_the_whole_refutation_can_be_stepped_through(coached, hand):
    hand.play(SLOW_BLUNDER)
    boards, position = [watch_refutation(coached).board], SLOW_BLUNDER
    assert coached.screen.text("controls").startswith("Why: see more")
    for _ in range(4):
        press_labelled(hand, "Why")
        boards.append(coached.screen.board)
        assert coached.screen.text("advice", 5) == "Red"
    for ply, board in enumerate(boards):
        best = {as_seen(move, "BR"[ply % 2]): move for move in move_odds(position, 5)}
        position = best[board.replace("x", "B")]
    assert (position.moves(), coached.screen.prompt) == ([], "The trap has closed.")
    for board in reversed(boards[:-1]):
        press_labelled(hand, "Back")
        assert coached.screen.board == board
    assert (coached.word("history_length"), coached.scores) == (1, (0, 0))


def test_a_mistake_can_be_undone_or_kept(coached, hand):
    hand.play(SLOW_BLUNDER)
    coached.press("Left")
    hand.button("Undo")
    assert coached.position == START
    hand.play(SLOW_BLUNDER)
    hand.button("Redo")
    coached.await_reply()
    assert coached.position in move_odds(SLOW_BLUNDER, 5)


def test_only_redo_lets_a_mistake_stand(coached, program):
    coached.play(SLOW_BLUNDER)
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
