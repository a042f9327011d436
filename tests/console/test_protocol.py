import re

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from lpeli import __version__
from lpeli.reference import START, BoardError, Position, all_positions, value_of
from lpeli.toolchain import run_program
from lpeli.toolchain.kickstart import dialogue
from support.boards import BLOCKED

FEW_RUNS = settings(max_examples=25, suppress_health_check=[HealthCheck.function_scoped_fixture])


@pytest.fixture(params=[["ENGINE"], ["batch", "Engine"]], ids=["bytewise", "batch"])
def talk(request, program):
    def send(data):
        run = run_program(program, request.param, data)
        assert run.return_code == 0
        return run.output.decode("latin-1")

    return send


@pytest.mark.parametrize(
    "line",
    [
        b"value 3110021002100223\n",
        b"VaLuE 3110/0210/0210/0223\r\n",
        b" \t value\t311. .21. .21. .223 \t\n",
        b"\n\r\n  \nvalue 3110 / 0210 / 0210 / 0223",
        b"\xef\xbb\xbfvalue 3110021002100223\n",
    ],
)
def test_input_as_people_type_it(talk, line):
    assert talk(line) == "draw\n"


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("val", "unknown command"),
        ("values 3110021002100223", "unknown command"),
        ("\xef\xbb value", "unknown command"),
        ("\xef", "unknown command"),
        ("value", "16 squares"),
        ("moves 31100210021002230", "16 squares"),
        ("hint 311002100210022", "16 squares"),
        ("value 3110021002100224", "digits 0 to 3"),
        ("value 3110021002100223\0", "digits 0 to 3"),
        ("move 5 0311020202020000", "the 1s do not form an L"),
        ("value 3110021002102023", "the 2s do not form an L"),
        ("value 3110021002100220", "two 3s"),
        ("value 3113021002100223", "two 3s"),
        ("move", "level"),
        ("move 6 3110021002100223", "level"),
        ("move -1 3110021002100223", "level"),
        ("move 3110021002100223", "level"),
        ("puzzle 6144", "0 to 6143"),
        ("puzzle 65536", "0 to 6143"),
        ("puzzle 1 2", "0 to 6143"),
        ("puzzle 1:", "0 to 6143"),
        ("seed", "0 to 4294967295"),
        ("seed 4294967296", "0 to 4294967295"),
        ("seed 4294967300", "0 to 4294967295"),
        ("seed 42949672950", "0 to 4294967295"),
        ("quit now", "nothing after"),
    ],
)
def test_errors_name_the_cause_and_the_dialogue_goes_on(talk, line, cause):
    error, after = talk(f"{line}\nvalue {START}\n".encode("latin-1")).splitlines()
    assert error.startswith("error ") and cause in error
    assert after == "draw"


@pytest.mark.parametrize("ending", ["\n", "\r\n", ""])
def test_the_line_limit(talk, ending):
    question = f"value {START}"
    assert talk((question.rjust(8192) + ending).encode()) == "draw\n"
    assert "longer than 8192" in talk((question.rjust(8193) + ending).encode())


def test_a_huge_line_is_one_error(ask):
    assert ask("x" * 200_000, "seed 1") == ["error the line is longer than 8192 characters", "ok"]


def test_quit_and_empty_input(talk):
    assert talk(b"") == ""
    assert talk(b"seed 1\n QUIT \nseed 2\n") == "ok\n"


def test_blocked(ask):
    questions = [f"{command} {BLOCKED}" for command in ("value", "moves", "move 0", "hint")]
    assert ask(*questions) == ["loss 0", "0", "none", "none"]


def test_a_seed_repeats_the_answers_and_errors_change_nothing(ask):
    moves = [f"move 1 {START}"] * 10
    first = ask("seed 4294967295", *moves)[1:]
    assert ask(*moves, "seed 04294967295", "seed x", "move 1 3", *moves)[-10:] == first
    assert ask("seed 0", *moves)[1:] != first


@FEW_RUNS
@given(st.lists(st.binary(max_size=60).map(lambda b: b.replace(b"\n", b"")), min_size=20))
def test_any_bytes_get_one_error(program, tails):
    commands = [b"#", b"value #", b"move 2 #", b"moves #", b"seed #", b"puzzle #"]
    lines = [commands[n % 6][:-1] + tail + b"#\n" for n, tail in enumerate(tails)]
    answers = run_program(program, ["ENGINE"], b"".join(lines)).output.splitlines()
    assert len(answers) == len(lines)
    assert all(re.fullmatch(rb"error [ -~]{10,}", answer) for answer in answers)


@st.composite
def damaged_boards(draw):
    board = list(str(all_positions()[draw(st.integers(0, 18367))]))
    for _ in range(draw(st.integers(0, 2))):
        at = draw(st.integers(0, 15))
        board[at : at + draw(st.integers(0, 1))] = draw(st.sampled_from("0123./ 4x"))
    return "".join(board)


@FEW_RUNS
@given(st.lists(damaged_boards(), min_size=30))
def test_damaged_boards_are_judged_as_the_reference_does(ask, boards):
    for board, answer in zip(boards, ask(*(f"value {b}" for b in boards)), strict=True):
        try:
            assert answer == str(value_of(Position.parse(board)))
        except BoardError as error:
            assert answer == f"error {error}".split(",")[0]


def test_a_dialogue_over_pipes_under_stock_vamos(executable):
    with dialogue(executable, ["ENGINE"]) as ask:
        assert ask(f"value {START}") == "draw"
        assert ask(f"moves {START}").startswith("65 ")


def test_question_mark_prints_the_template(program):
    run = run_program(program, ["?"])
    assert run.return_code == 0
    assert re.fullmatch(rb"[A-Z,/]*ENGINE/S[A-Z,/]*\n", run.output)


@pytest.mark.parametrize("arguments", [["ENGINES"], ["ENGINE", "x y"], ["ENGINE" + " " * 9000]])
def test_bad_arguments(program, arguments):
    run = run_program(program, arguments)
    assert run.return_code == 10
    assert run.output.startswith(b"L-peli: ")


def test_quoted_arguments(program):
    assert run_program(program, ["ENGINE "], b"seed 1").output == b"ok\n"


def test_version_string(executable):
    pattern = rb"\0\$VER: L-peli ([\d.]+) \(\d\d\.\d\d\.\d{4}\)\0"
    assert re.findall(pattern, executable.read_bytes()) == [__version__.encode()]
