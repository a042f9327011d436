"""The 68000 engine, reached from Python."""

from collections.abc import Sequence

from lpeli.toolchain import GuardError, Machine, Program, run_program

_CYCLES_TO_START = 100_000_000  # and to write a long code or two
_CYCLES_PER_QUESTION = 500_000  # on average
_CYCLES_PER_CHARACTER = 10_000  # of a line too long to be about one board
_SHORT_LINE = 40


def ask(program: Program, questions: Sequence[str]) -> list[str]:
    """Put protocol questions to the executable in one guarded run; there is an answer to each."""
    text = "".join(f"{question}\n" for question in questions).encode()
    long_text = sum(len(question) for question in questions if len(question) > _SHORT_LINE)
    budget = _CYCLES_PER_QUESTION * len(questions) + _CYCLES_PER_CHARACTER * long_text
    run = run_program(program, ["ENGINE", "BATCH"], text, max_cycles=_CYCLES_TO_START + budget)
    answers = run.output.decode("latin-1").splitlines()
    if run.return_code or len(answers) != len(questions):
        raise GuardError(
            f"{program.path} gave {len(answers)} answers to {len(questions)} questions"
            f" and return code {run.return_code}"
        )
    return answers


def start_machine(program: Program) -> Machine:
    """A machine on which the engine's routines can be called."""
    machine = Machine(program)
    machine.fixed_registers["a5"] = machine.address_of("variables")
    machine.call("prepare_engine")
    return machine
