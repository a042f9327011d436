"""Show where the cycles and the bytes go."""

from argparse import ArgumentParser, Namespace
from collections import Counter
from pathlib import Path

from tabulate import tabulate

from lpeli.harness import Game, ask, parse_script
from lpeli.pipeline import load, scratch_build
from lpeli.toolchain import Profile, Program, Recording, ToolError
from lpeli.toolchain.cpu import bytes_by_file, short_name

from ._input import read_script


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


def _profile_question(program: Program, question: str) -> Profile:
    with Recording() as start_up:
        ask(program, [])
    with Recording() as whole:
        (answer,) = ask(program, [question])
    if answer.startswith("error "):
        raise ToolError(answer.removeprefix("error "))
    return whole.profile() - start_up.profile()


def _profile_script(program: Program, script: Path) -> Profile:
    events = parse_script(*read_script(str(script)))
    game = Game(program)
    game.redraw()
    with Recording() as recording:
        for event in events:
            event(game)
            game.redraw()
    return recording.profile()


def _show_cycles(profile: Profile) -> None:
    print(f"{profile.cycles:,} cycles, start-up and the OS not counted\n\n{profile}")


def _show_bytes(program: Program) -> None:
    sizes = sorted(bytes_by_file(program).items(), key=lambda item: -item[1].total())
    total: Counter[str] = sum((size for _, size in sizes), Counter())
    rows = [
        [size["code"], size["data"], short_name(file)] for file, size in [*sizes, ("in all", total)]
    ]
    print(tabulate(rows, ["code", "data", ""], "plain", intfmt=","))
