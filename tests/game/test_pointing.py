"""The mouse, and a finger: drawing, dragging and carrying."""

import random

import pytest

from lpeli.harness import square_centre
from lpeli.host import Entry
from lpeli.reference import START, Position
from lpeli.reference.internals import squares_of
from support.boards import as_seen, playable
from support.hands import CORNERS, Finger, Mouse, an_empty_square, disc_move, path_of

DOWN_THE_SIDE = Position.parse("3001 0201 0211 0223").swapped()
CARRY, DISCS = "Move your L to a new place.", "Move one disc, or end your turn."


@pytest.fixture
def game(game):
    return game.begin(players=2, position=START)


@pytest.fixture
def finger(game):
    return Finger(game)


def sample(count):
    rng = random.Random(7)
    positions = rng.sample(playable(5), count)
    return [(position, rng.choice(position.moves())) for position in positions]


def test_moving_the_pointer_disturbs_nothing(game):
    for square in range(16):
        game.point(*square_centre(square))
        assert (game.screen.board, game.screen.prompt) == (as_seen(START), CARRY)


@pytest.mark.parametrize("way", [1, -1])
def test_drawing_every_place_from_either_end(game, finger, way):
    for position, _ in sample(60):
        for move in position.moves()[::13]:
            game.set_position(position)
            finger.drag(*path_of(move.other)[::way])
            finger.button("Turn")  # which is now Done
            assert game.position == move


def test_whole_moves_by_dragging(game, finger):
    for position, move in sample(200):
        game.set_position(position)
        finger.play(move)
        assert game.position == move


def test_carrying_with_one_button_and_no_hovering(game, finger):
    for position, move in sample(100):
        game.set_position(position)
        finger.select_at(squares_of(position.mover)[1])
        if game.word("cursor") != CORNERS[move.other]:
            finger.select_at(CORNERS[move.other])
        finger.carry_to(move.other)
        for square in [CORNERS[move.other], *disc_move(position, move), an_empty_square(move)]:
            finger.select_at(square)
        assert game.position == move


@pytest.mark.parametrize(
    "squares",
    [[3, 7, 10], [3, 11, 10], [3, 7, 6, 7, 11, 10], [3, 7, 11, 15, 11, 10], [3, 7, 11, 10, 6]],
    ids=["cut corner", "skipped square", "rubbed out", "over a disc", "too far"],
)
def test_an_unsteady_hand(game, finger, squares):
    finger.drag(*squares)
    assert game.screen.board == as_seen(DOWN_THE_SIDE, "R")


def test_brushing_a_neighbour_or_leaving_the_board_does_not_count(game):
    (x, y), rest = square_centre(7), map(square_centre, (11, 10))
    game.drag(square_centre(3), (x - 19, y), (x + 60, y), (x, y + 13), *rest, (10, 100))
    assert (game.screen.board, game.page) == (as_seen(DOWN_THE_SIDE, "R"), "board")


@pytest.mark.parametrize(
    ("squares", "notice"),
    [
        ([3, 7], "An L is three"),
        ([3, 7, 11], "An L is three"),
        ([2, 3, 7, 6], "An L is three"),
        ([1, 2, 6, 10], "Your L must go somewhere new."),
        ([12, 8, 4, 5], "Another piece"),
        ([5, 4], "Another piece"),
        ([0, 4], "Move your L first"),
        ([7], "Press and hold"),
    ],
)
def test_what_is_no_move_is_named_and_changes_nothing(game, finger, squares, notice):
    finger.drag(*squares)
    assert game.screen.prompt.startswith(notice) and game.screen.board == as_seen(START)


def test_the_dots_show_where_a_drawing_can_go_on(game):
    game.point(*square_centre(7))
    assert game.screen.marked("fits", "black") == {3, 7, 11}
    game.mouse_down(*square_centre(11))
    game.point(*square_centre(10))
    screen = game.screen
    assert screen.marked("drawn", "white") == {10, 11}
    assert screen.marked("fits", "black") == {3, 7}


def test_a_disc_dropped_on_a_piece_goes_back(game, finger):
    finger.drag(3, 7, 11, 10)
    finger.drag(0, 4, 5)
    assert (game.sound(), game.screen.prompt) == ("refuse", DISCS)
    assert game.screen.board == as_seen(DOWN_THE_SIDE, "R")


def test_drawing_again_starts_over_and_a_failed_drawing_does_not(game, finger):
    finger.drag(3, 7, 11, 10)
    finger.drag(0, 4)
    finger.drag(8, 12)
    assert game.screen.board == "...BoR.B.RBB.RRo"
    finger.drag(2, 3, 7, 11)
    assert game.screen.board == "o.BB.R.B.R.B.RRo"


def test_an_l_that_is_put_back_rests_again(game):
    Mouse(game).select_at(2)
    game.point(*square_centre(11))
    assert game.screen.board == as_seen(START)


def test_a_key_ends_a_drag(game):
    game.mouse_down(*square_centre(3))
    for square in (7, 11, 10):
        game.point(*square_centre(square))
    game.press("Esc")
    game.mouse_up(*square_centre(10))
    game.press("Esc")
    assert (game.screen.board, game.screen.prompt) == (as_seen(START), CARRY)


def test_a_drag_draws_even_when_the_l_has_been_picked_up(game, finger):
    finger.select_at(2)
    finger.drag(3, 7, 11, 10)
    assert (game.screen.board, game.screen.prompt) == (as_seen(DOWN_THE_SIDE, "R"), DISCS)


def test_a_right_click_in_the_menu_picks_nothing_up(game):
    game.press("Esc")
    game.click(0, 0, "right")
    game.press("Esc")
    game.point(*square_centre(11))
    assert game.screen.board == as_seen(START)


@pytest.mark.parametrize(("x", "lands_on"), [(97, 12), (90, 0)])
def test_a_disc_lands_exactly_where_it_is_let_go_or_else_goes_back(game, finger, x, lands_on):
    finger.drag(3, 7, 11, 10)
    game.drag(*map(square_centre, (0, 4, 8)), (x, square_centre(12)[1]))
    assert game.screen.board.index("o") == lands_on


def test_a_drag_ends_when_the_host_has_lost_the_input(game):
    game.mouse_down(*square_centre(3))
    game.enter(Entry.JOYSTICK_LOST)
    game.point(*square_centre(7))
    assert not game.screen.marked("drawn", "white")
