import pytest

from lpeli.reference import all_positions, move_odds, value_of
from support.boards import as_seen
from support.hands import Keyboard

SETS = {"Win in 1": 6144, "Win in 2": 216, "Win in 3": 648, "Win in 4": 88, "Win in 5": 952}
SETS["Only move"] = 280


def practise(game, name):
    game.set_word("puzzles_setting", list(SETS).index(name))
    return game.begin(level=6)


def progress(game):
    return game.screen.lines("advice")[1:4:2]


@pytest.mark.parametrize("name", SETS)
def test_a_round_has_every_puzzle_of_the_set_once(game, name):
    practise(game, name)
    rounds = [[], []]
    for drawn in range(2 * SETS[name]):
        rounds[drawn // SETS[name]].append((game.word("puzzle_number"), game.at_ply(0)))
        game.press("F1")
    assert rounds[0] != rounds[1] != sorted(rounds[0]) == sorted(rounds[1])
    numbers, positions = zip(*sorted(rounds[0]), strict=True)
    assert numbers == tuple(range(SETS[name])) and len(set(positions)) == SETS[name]
    for position in (all_positions()[number] for number in positions):
        if name == "Only move":
            assert (value_of(position).outcome, len(move_odds(position, 5))) == ("draw", 1)
        else:
            assert str(value_of(position)) == f"win {2 * int(name[-1]) - 1}"


@pytest.mark.parametrize("name", list(SETS)[1:])
def test_solving_against_the_longest_defence(game, hand, name):
    hand.choose(name)
    number, *words = game.screen.lines("facts")[1:]
    assert number == f"no. {game.word('puzzle_number')}"
    assert " ".join(words) == name.replace("Win", "A win")
    assert game.screen.prompt.startswith(name[:4])
    for _ in range(1 if name == "Only move" else int(name[-1])):
        assert game.screen.scores == (0, 0)
        hand.play(move := max(move_odds(game.position, 5)))
        if "Watch" in game.screen.prompt:
            game.await_reply()
            assert game.position in move_odds(move, 5)
            assert game.screen.prompt.startswith("Good so far")
    assert (game.screen.scores, progress(game)) == ((1, 0), [f"1/{SETS[name]}"] * 2)
    hand.button("Undo")
    assert (game.screen.scores, progress(game)[1]) == ((0, 0), f"0/{SETS[name]}")


@pytest.mark.parametrize("name", SETS)
def test_each_kind_of_move_is_judged_by_its_value(game, name):
    practise(game, name)
    accepted = {"Win in 1": {"loss 0"}, "Only move": {"draw"}}
    wins = {f"loss {plies}" for plies in range(0, 9, 2)}
    slower_wins = 0
    for _ in range(40):
        game.press("F1")
        puzzle = game.position
        for value, move in {str(value_of(move)): move for move in puzzle.moves()}.items():
            game.set_position(puzzle)
            game.play(move)
            missed = "try again" in game.screen.text("controls")
            assert missed == (value not in accepted.get(name, wins))
            slower_wins += value in wins and move not in move_odds(puzzle, 5)
            if missed:
                game.wait_until(lambda: game.has_stopped)
                assert game.screen.board in [as_seen(reply) for reply in move_odds(move, 5)]
    assert slower_wins or name not in ("Win in 1", "Win in 3")


def test_a_puzzle_solved_with_a_hint_scores_nothing(game):
    practise(game, "Win in 1").press("h", "Return")
    game.play_best()
    assert game.screen.prompt == "Solved with a hint, so no point."
    assert (game.screen.scores, progress(game)) == ((0, 0), ["1/6144", "0/6144"])
    game.let_the_ending_sink_in().press("Return")
    game.play_best()
    assert (game.screen.scores, progress(game)) == ((1, 0), ["2/6144", "1/6144"])


def test_each_set_keeps_its_own_progress(game):
    practise(game, "Win in 1").play_best()
    game.press("F1", "Esc")
    Keyboard(game).choose("Win in 2")
    assert progress(game) == ["1/216", "0/216"]
    game.press("Esc")
    Keyboard(game).choose("Puzzles")
    assert game.screen.prompt == "You have solved 1 of 6144."
    game.press("Return", "Esc", "Esc")
    assert progress(game) == ["3/6144", "1/6144"]


def test_coach_and_review_give_no_puzzle_away(game):
    game.set_word("coach_setting", 1)
    practise(game, "Win in 2").press("r", "v")
    assert (game.sound(), game.screen.lines("preview")) == ("refuse", ["", "", ""])
