"""The 68000 game against a model of the manual: at random, and along some known paths."""

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from lpeli.reference import Record
from lpeli.reference.internals import Terms, write_code
from support.boards import BLUE_WINS
from support.games import random_game
from support.lockstep import LEVELS, PLAYERS, Lockstep
from support.saves import FIXTURES, text_of

OLD_SAVES = [
    path.read_bytes().replace(b"language Finnish", b"language English")
    for path in sorted(FIXTURES.glob("*-v[12].save"))
]
OLD_DRAW = "1EPK008XF3RXEQHWEGBQN"
UNFINISHED = random_game(2, 4, level=5)
OLD_LINKS = [
    BLUE_WINS.code,
    OLD_DRAW,
    UNFINISHED.code,
    Record(UNFINISHED.positions[3:4], True).code,
]
FRIENDS = Terms(blue="person", red="computer", red_level="4", draw_rule="50", rating="rated")
KINDS = st.sampled_from(["best", "blunder", "circling"])
PUZZLES = st.sampled_from([648, 655, 3000])


class Steps(RuleBasedStateMachine):
    def __init__(self, program, saves):
        super().__init__()
        self.program, self.saves, self.player = program, saves, None

    @initialize(data=st.data())
    def start(self, data):
        self.player = Lockstep(self.program, data.draw(st.sampled_from(self.saves)))

    @rule(kinds=st.lists(KINDS, min_size=1, max_size=4))
    def move(self, kinds):
        self.player.moves(*kinds)

    @rule(kind=KINDS)
    def play_for_a_while(self, kind):
        self.player.moves(*[kind] * 9)

    @rule(kinds=st.lists(KINDS, max_size=3))
    def new_game(self, kinds):
        self.player.new_game()
        self.player.moves(*kinds)

    @rule(step=st.sampled_from(["undo", "undo", "hint", "review", "play_on", "share"]))
    def use_a_button(self, step):
        getattr(self.player, step)()

    @rule(step=st.sampled_from(["go_on", "go_to_current_game", "step_move_limit", "switch_coach"]))
    def use_the_menu(self, step):
        getattr(self.player, step)()

    @rule(level=st.sampled_from(LEVELS))
    def set_level(self, level):
        self.player.set_level(level)

    @rule(players=st.sampled_from(PLAYERS))
    def set_players(self, players):
        self.player.set_players(players)

    @precondition(lambda self: self.player.model.kept)
    @rule(newer=st.integers(0, 7))
    def look(self, newer):
        self.player.look(newer)

    @rule(
        code=st.sampled_from([*OLD_LINKS, write_code(UNFINISHED, FRIENDS)]), for_two=st.booleans()
    )
    def open_a_friends_link(self, code, for_two):
        self.player.open_link(code, for_two)

    @precondition(lambda self: self.player.links)
    @rule(data=st.data())
    def open_a_shared_link(self, data):
        self.player.open_link(data.draw(st.sampled_from(self.player.links)))

    @rule(number=PUZZLES, step=st.sampled_from(["choose_puzzle", "open_puzzle_link"]))
    def open_puzzle(self, number, step):
        getattr(self.player, step)(number)

    @rule()
    def restart(self):
        self.player.restart()

    @invariant()
    def agrees(self):
        self.player.check()


@pytest.mark.parametrize(
    "saves", [[None], OLD_SAVES], ids=["from an empty start", "from old saves"]
)
def test_any_steps(program, saves):
    run_state_machine_as_test(
        lambda: Steps(program, saves), settings=settings(max_examples=30, stateful_step_count=40)
    )


LEVEL_5_DRAW = "set_level 5, new_game, moves" + " circling" * 44
LOSS = "set_level 3, new_game, moves" + " blunder" * 10
BEGUN = "set_level 5, new_game, moves best best best best"
FULL_LIST = text_of(*(f"kept 6 no {random_game(seed, 6, level=5).code}" for seed in range(8)))
PATHS = {
    "two players on a first start": "set_players 2, go_on",
    "a demo on a first start": "set_players 0, go_on",
    "a demo leaves the game": f"{BEGUN}, set_level 1, set_players 0, moves"
    + " best" * 30
    + ", set_players 1, go_on",
    "a resumed game has its own players": f"set_players 2, {BEGUN}, set_players 1, "
    f"{BEGUN}, look 0, moves best best, look 0, moves best",
    "looking and going back": f"{LOSS}, {BEGUN}, look 0, go_to_current_game, move",
    "a link with a full list": f"{BEGUN}, open_link {UNFINISHED.code}, restart, move",
    "an old link for two": f"{BEGUN}, open_link 1EPGG07V1TY9AD4GXJ0 two, go_to_current_game, "
    "moves best best",
    "sharing a draw": f"{LEVEL_5_DRAW}, share",
    "an old link to a draw": f"open_link {OLD_DRAW} two, go_to_turn",
    "an old link to a position": f"open_link {OLD_LINKS[-1]}, move",
    "a hint and a restart": f"{BEGUN}, hint, restart, go_on",
    "a review and a restart": f"{BEGUN}, review, restart, go_on",
    "undoing a loss": f"{LOSS}, undo, undo, moves best best",
    "another level after the end": f"{LOSS}, set_level 5, go_on",
    "the computer's turn in a kept game": "set_level 5, new_game, moves best best blunder, "
    "new_game, look 0, moves best best best",
    "back from the demo": f"set_players 2, {BEGUN}, set_players 0, move, set_players 1, move",
    "playing on": f"{LEVEL_5_DRAW}, play_on, moves best best, new_game, look 0",
    "one puzzle three times": ", ".join(["choose_puzzle 655, move"] * 3),
    "a hint and the same puzzle again": "choose_puzzle 655, hint, choose_puzzle 655, move",
    "a missed puzzle returns": "set_level practice, new_game, moves blunder" + " best" * 12,
}


@pytest.mark.parametrize("restarts", [False, True], ids=["", "with restarts"])
@pytest.mark.parametrize("name", PATHS)
def test_a_known_path(program, name, restarts):
    player = Lockstep(program, FULL_LIST if "full list" in name else None)
    for step, *arguments in map(str.split, PATHS[name].split(",")):
        getattr(player, step)(
            *(int(a) if step in ("look", "choose_puzzle") else a for a in arguments)
        )
        player.check()
        if restarts and player.model.board != "look":
            player.restart()
            player.check()
