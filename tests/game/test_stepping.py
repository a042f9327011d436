"""Stepping through places, discs and squares, and the marks that show the way."""

import random

import pytest

from lpeli.measure import inputs_a_move
from lpeli.reference import START, all_positions, move_odds
from lpeli.reference.internals import PLACEMENTS, squares_of
from support.boards import playable
from support.hands import CORNERS, RED, Joystick, Keyboard, disc_move

SAMPLE = random.Random(2).sample(playable(3), 60)


@pytest.fixture
def game(game):
    return game.begin(players=2, position=START)


@pytest.fixture(params=[Keyboard, Joystick])
def hand(request, game):
    return request.param(game)


def places(position):
    return {move.other for move in position.moves()}


def dots(game):
    screen = game.screen
    return screen.marked("fits", "black") | screen.marked("fits", "white")


def test_steps_go_round_exactly_the_legal_places_both_ways(game, hand):
    for position in SAMPLE:
        game.set_position(position)
        rounds = {}
        for way in (1, -1):
            rounds[way] = []
            for _ in places(position):
                hand.skip(way)
                rounds[way].append(PLACEMENTS[game.byte("carried")])
        assert set(rounds[1]) == places(position)
        assert rounds[-1] == rounds[1][-2::-1] + rounds[1][-1:]


def test_a_step_goes_on_from_where_the_l_has_been_carried(game):
    game.press("Left", "Down", "Down", "n")
    assert game.screen.cursor == 10
    game.press("Right", "Down", "n")
    assert game.screen.cursor == 2


def test_any_move_by_steps_and_selects_alone(game, hand):
    def step_until(condition):
        for _ in range(18):
            if condition():
                return hand.select()
            hand.skip(way)
        raise AssertionError("stepped round in vain")

    rng = random.Random(1)
    for position in SAMPLE * 3:
        move, way = rng.choice(position.moves()), rng.choice([1, -1])
        game.set_position(position)
        step_until(lambda move=move: PLACEMENTS[game.byte("carried")] == move.other)
        for square in disc_move(position, move):
            step_until(lambda square=square: game.word("cursor") == square)
        step_until(lambda move=move: str(move)[game.word("cursor")] == "0")
        assert game.position == move


def test_after_carrying_as_in_1994_the_cursor_stays_where_it_is(game):
    game.press("n", "b", "r", "r", "Left", "Right", "Return")
    assert game.screen.cursor == CORNERS[PLACEMENTS[game.byte("carried")]]


def test_the_counted_inputs_are_those_of_the_shortest_stepping(program):
    """At the start, worked out from five places, two discs and seven squares."""
    keyboard, joystick = inputs_a_move(program, [START])
    to_place, to_square = (1 + 1 + 2 + 2 + 3) / 5, (0 + 1 + 2 + 3 + 3 + 2) / 6
    with_disc = to_place + 1 + 0.5 + 1 + to_square
    assert keyboard == pytest.approx((to_place + 1 + 12 * (with_disc + 1)) / 13)
    assert joystick == pytest.approx((to_place + 3 + 12 * (with_disc + 2)) / 13)


def test_the_dots_are_where_the_corner_can_go(game):
    for position in SAMPLE:
        game.set_position(position)
        corners = {CORNERS[mask] for mask in places(position)}
        assert dots(game) == corners - {CORNERS[position.mover]}  # which has the grip
    game.press("n", "Return")
    assert not dots(game)


def test_the_last_move_stays_marked(game):
    for position, (side, colour) in zip(SAMPLE, [(0, "blue"), (RED, "red")] * 30, strict=True):
        game.set_position(position, side)
        assert not game.screen.marked("left", colour)
        game.play(move := position.moves()[len(str(position).strip("0")) % 13])
        game.wait(3000)
        if move.moves():
            screen, seen = game.screen, ~move.other
            assert screen.marked("ring", colour) == {
                *squares_of((position.discs ^ move.discs) & seen)
            }
            assert screen.marked("left", colour) == {
                *squares_of(position.mover & seen & ~move.discs)
            }


def test_a_hint_stays_marked_until_the_turn_is_over(game):
    def hinted():
        parts = ["n", "e", "s", "w", "ns", "ew", "ne", "es", "sw", "nw"]
        game.press("n", "Return", "Del")  # which sends the pieces back
        game.press("Return")
        shown = game.screen
        marks = (shown.marked(f"ghost_{p}", "white") for p in parts)
        return set().union(*marks)

    game.press("h", "Return")
    hint = all_positions()[game.word("hinted_move")]
    assert hint in move_odds(START, 5)
    for _ in range(2):
        covered = {CORNERS[mask] for mask in places(START)}
        assert hinted() | covered == {*squares_of(hint.other)} | covered
        assert game.screen.marked("ring", "white") >= {*squares_of(START.discs & ~hint.discs)}
        game.press("h")
        game.wait_until(lambda: game.has_stopped)
    game.play(hint)
    assert not hinted()
