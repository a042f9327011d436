"""Stepping through places, discs and squares, and the marks that show the way."""

import random

import pytest

from lpeli.measure import inputs_a_move
from lpeli.reference import START
from lpeli.reference.internals import PLACEMENTS
from support.boards import playable
from support.hands import CORNERS, Joystick, Keyboard, disc_move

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


def test_the_dots_come_with_the_first_step_and_are_where_the_corner_can_go(game):
    for position in SAMPLE:
        game.set_position(position)
        assert not dots(game)
        game.press("n")
        corners = {CORNERS[mask] for mask in places(position)}
        assert dots(game) == corners - {game.word("cursor")}  # which has the grip
    game.press("Return")
    assert not dots(game)
