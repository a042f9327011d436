"""Show where the cycles and the bytes go."""

from argparse import ArgumentParser, Namespace
from collections import Counter
from linecache import getline
from pathlib import Path

from tabulate import tabulate

from lpeli.harness import Game, ask, parse_script
from lpeli.pipeline import load, scratch_build
from lpeli.toolchain import Program, ToolError
from lpeli.toolchain.cpu import Instruction, Line, Usage, Watch, bytes_by_file

from ._input import read_text

_SHOWN = 15


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "question",
        nargs="*",
        metavar="COMMAND",
        help="a protocol command: move 5 3110/0210/0210/0223",
    )
    parser.add_argument(
        "--script",
        type=Path,
        metavar="FILE",
        help="input for the game, as for lpeli drive",
    )


def run(arguments: Namespace) -> int:
    if arguments.question and arguments.script:
        raise ToolError("give a protocol command or a script, not both")
    with scratch_build() as executable:
        program = load(executable)
        if arguments.script:
            _show_cycles(_profile_script(program, arguments.script))
        elif arguments.question:
            _show_cycles(_profile_question(program, " ".join(arguments.question)))
        else:
            _show_bytes(program)
    return 0


def _so_far(program: Program) -> list[Instruction]:
    usage = Usage(program)
    assert Watch.live
    usage.add(Watch.live)
    return list(usage.instructions())


def _since(before: list[Instruction], program: Program) -> list[tuple[Instruction, int]]:
    after = _so_far(program)
    return [(new, new.cycles - old.cycles) for old, new in zip(before, after, strict=True)]


def _profile_question(program: Program, question: str) -> list[tuple[Instruction, int]]:
    ask(program, [])
    start_up = _so_far(program)
    (answer,) = ask(program, [question])
    if answer.startswith("error "):
        raise ToolError(answer.removeprefix("error "))
    return _since(start_up, program)


def _profile_script(program: Program, script: Path) -> list[tuple[Instruction, int]]:
    with script.open("rb") as file:
        events = parse_script(read_text(file, str(script)), str(script))
    game = Game(program)
    game.redraw()
    start_up = _so_far(program)
    for event in events:
        event(game)
        game.redraw()
    return _since(start_up, program)


def _short(file: str) -> str:
    return "/".join(Path(file).parts[-2:])


def _show_cycles(spent: list[tuple[Instruction, int]]) -> None:
    routines: Counter[str] = Counter()
    lines: Counter[Line] = Counter()
    for instruction, cycles in spent:
        routines[instruction.routine] += cycles
        lines[instruction.line] += cycles
    total = routines.total()

    def table(rows: list[tuple[int, *tuple[str, ...]]]) -> str:
        return tabulate([[n, n / total, *rest] for n, *rest in rows], (), "plain", ".1%", ",")

    print(f"{total:,} cycles, start-up and the OS not counted\n\nBy routine, without its callees:")
    print(table([(cycles, name) for name, cycles in (+routines).most_common(_SHOWN)]))
    print("\nBy line:")
    print(table([(cycles, *_source(*line)) for line, cycles in (+lines).most_common(_SHOWN)]))


def _source(file: str, number: int) -> tuple[str, str]:
    return f"{_short(file)}:{number}", " ".join(getline(file, number).split())


def _show_bytes(program: Program) -> None:
    sizes = sorted(bytes_by_file(program).items(), key=lambda item: -item[1].total())
    total: Counter[str] = sum((size for _, size in sizes), Counter())
    rows = [
        [size["code"], size["data"], _short(file)] for file, size in [*sizes, ("in all", total)]
    ]
    print(tabulate(rows, ["code", "data", ""], "plain", intfmt=","))
