"""`make mutants` itself. The whole check takes too long to be a test."""

import os
import shutil
import subprocess
import sys

from lpeli.measure import all_mutants, harmless_mutants
from lpeli.pipeline import SOURCES

TESTS = SOURCES / "tests"
ONE_TEST = """
def test_seeding(machine):
    machine.call("seed_random", d0=0x12345678)
    assert machine.read("random_state", {size}) == bytes.fromhex("12345678")[:{size}]
"""
CHANGE = "seed_random: move.l d0,random_state(a5) -> move.w"


def test_the_harmless_changes_are_among_the_mutants():
    names = [mutant.name for mutant in all_mutants()]
    assert len(set(names)) == len(names) and harmless_mutants() < set(names)


def test_it_fails_on_a_change_that_is_missed_or_wrongly_listed(checkout):
    def check(size, listed, only="seed_random"):
        (tests / "test_one.py").write_text(ONE_TEST.format(size=size))
        entry = f"harmless = [{{why = 'Just so.', changes = {[CHANGE] * listed}}}]"
        (tests / "harmless_mutants.toml").write_text(entry)
        done = subprocess.run(
            [sys.executable, "-m", "lpeli.cli._make", "mutants", only, "tests/test_one.py"],
            cwd=checkout,
            env=os.environ | {"PYTHONPATH": os.pathsep.join([str(checkout / "py"), str(TESTS)])},
            capture_output=True,
            text=True,
        )
        return done.returncode, done.stdout + done.stderr

    (tests := checkout / "tests").mkdir()
    shutil.copy(TESTS / "conftest.py", tests)
    assert check(0, listed=1) == (0, "Changes to try: 1\n1 listed as harmless\n")
    code, said = check(0, listed=0)
    assert code == 1 and f'"{CHANGE}" is missed' in said
    code, said = check(4, listed=1)
    assert code == 1 and f'"{CHANGE}" is caught though listed' in said
    code, said = check(4, listed=0, only="seed")
    assert code == 1 and "seed is no file or routine" in said
    code, said = check(4, listed=2)
    assert code == 1 and f"or no mutant is called: {CHANGE}" in said
