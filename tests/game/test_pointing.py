"""The mouse, and a finger: drawing, dragging and carrying."""

import random
from itertools import permutations

import pytest

from lpeli.harness import square_centre
from lpeli.host import Entry
from lpeli.reference import START, Position
from lpeli.reference.internals import PLACEMENTS, squares_of
from support.boards import as_seen, playable
from support.hands import (
    CORNERS,
    Finger,
    Mouse,
    an_empty_square,
    disc_move,
    path_of,
    press_labelled,
    ways,
)
from support.marks import marked

DOWN_THE_SIDE = Position.parse("3001 0201 0211 0223").swapped()
CARRY, DISCS = "Move your L to a new place.", "Move one disc, end your turn, or Undo."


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


def test_carrying_with_one_button_and_no_hovering(game):
    def click(*squares):
        for square in squares:
            game.click(*square_centre(square))

    for position, move in sample(100):
        game.set_position(position)
        click(*dict.fromkeys([CORNERS[position.mover], CORNERS[move.other]]))
        while PLACEMENTS[game.byte("carried")] != move.other:
            Mouse(game).button("Turn")
        click(CORNERS[move.other], *disc_move(position, move), an_empty_square(move))
        assert game.position == move


def test_tapping_the_four_squares_in_any_order(game, finger):
    rng = random.Random(1)
    for position, move in sample(150):
        game.set_position(position)
        finger.tap(*rng.sample(squares_of(move.other), 4), *disc_move(position, move))
        press_labelled(finger, "Done")
        assert game.position == move


@pytest.mark.parametrize("hovers", [True, False])
def test_clicking_the_four_squares_with_a_mouse_even_from_the_corner(game, hovers):
    for move in START.moves()[::13]:
        for way in (1, -1):
            game.set_position(START)
            for square in path_of(move.other)[::way]:
                if hovers:
                    game.point(*square_centre(square))
                game.click(*square_centre(square))
            assert game.screen.board == as_seen(move, "R")


@pytest.mark.parametrize("selected", [1, 6])
def test_tapping_the_l_to_select_it_and_then_its_new_place(game, finger, selected):
    finger.tap(selected, 3, 7, 11, 10)
    assert game.screen.board == as_seen(DOWN_THE_SIDE, "R")


def test_clicking_the_squares_out_of_order_from_the_corner(game):
    for square in (2, 10, 11, 6):
        game.point(*square_centre(square))
        game.click(*square_centre(square))
    assert game.screen.board == "o.B..RB..RBB.RRo"


def test_a_drawing_that_stops_short_inside_the_l_waits_for_its_last_square(game, finger):
    finger.drag(10, 6, 2)
    assert marked(game.screen, "drawn") == {2, 6, 10}
    finger.tap(3)
    assert game.screen.board == "o.BB.RB..RB..RRo"


@pytest.mark.parametrize("undo", ["tap", "button", "key"])
def test_a_tapped_square_is_taken_back_and_the_game_is_not(game, finger, undo):
    game.play_best()
    position = game.position
    finger.tap(square := path_of(position.moves()[0].other)[0])
    assert marked(game.screen, "drawn") == {square}
    {
        "tap": finger.select,
        "button": lambda: finger.button("Undo"),
        "key": lambda: game.press("Del"),
    }[undo]()
    assert not marked(game.screen, "drawn") and game.position == position


def test_a_tap_on_the_l_that_has_been_put_down_puts_it_back(game, finger):
    finger.drag(3, 7, 11, 10)
    finger.tap(7)
    assert (game.screen.board, game.screen.prompt) == (as_seen(START), CARRY)


def test_a_dragged_l_lands_under_the_finger_and_unturned_where_it_can(game, finger):
    shifted = 0
    for position, _ in sample(25):
        places = {move.other for move in position.moves()}
        for grabbed, dropped in permutations(range(16), 2):
            if position.mover >> grabbed & 1:
                game.set_position(position)
                finger.drag(grabbed, dropped)
                landed = PLACEMENTS[game.byte("carried")]
                under = {place for place in places if place >> dropped & 1}
                assert landed in (under or {position.mover})
                bends = {place for place in under if CORNERS[place] == dropped}
                assert landed in bends or not bends or grabbed != CORNERS[position.mover]
                way = ways(grabbed, dropped)
                for place in under:
                    pairs = zip(squares_of(position.mover), squares_of(place), strict=True)
                    if all(ways(*pair) == way for pair in pairs):
                        assert landed == place
                        shifted += 1
    assert shifted > 20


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
        ([3, 7, 6, 2], "An L is three"),
        ([1, 2, 6, 10], "Your L must go somewhere new."),
        ([12, 8, 4, 5], "Another piece"),
        ([5, 4], "Another piece"),
        ([0, 4], "Move your L first"),
        ([8], "Your L does not fit"),
        ([6, 4], "Your L does not fit"),
    ],
)
def test_what_is_no_move_is_named_and_the_gesture_is_shown(game, finger, squares, notice):
    finger.drag(*squares)
    assert game.screen.prompt.startswith(notice) and game.screen.board == as_seen(START)
    assert marked(game.screen, "hand") and "only an example" in game.screen.text("controls")
    game.wait_until(lambda: game.has_stopped)
    assert not marked(game.screen, "hand") | marked(game.screen, "drawn")


def test_taps_that_make_the_old_place_are_told_so(game, finger):
    finger.tap(10, 6, 2, 1)
    assert game.screen.prompt == "Your L must go somewhere new."


def test_the_dots_show_where_a_drawing_can_go_on(game):
    game.point(*square_centre(7))
    assert not marked(game.screen, "fits")
    game.mouse_down(*square_centre(10))
    assert marked(game.screen, "fits") == {6, 11}
    game.point(*square_centre(11))
    screen = game.screen
    assert (marked(screen, "drawn"), marked(screen, "fits")) == ({10, 11}, {7})


def test_after_taps_out_of_order_the_dots_show_the_rest(game, finger):
    finger.tap(3, 11)
    assert marked(game.screen, "fits") == {2, 7, 10}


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
    game.equip()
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
    assert not marked(game.screen, "drawn")
