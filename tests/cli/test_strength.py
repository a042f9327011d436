"""The ladder and evolve commands."""

import pytest
from PIL import Image

from lpeli.cli import main
from lpeli.evolve import MOST_NODES, evolve, fitness_of_text
from lpeli.reference.internals import SOURCES, parse_formulas


def test_the_odds_between_two_players(capsys):
    assert main(["ladder", "5:Plain", "4"]) == 0
    assert "win 83.85%" in (output := capsys.readouterr().out) and "loss 0.00%" in output


def test_bad_players(capsys):
    assert main(["ladder", "5"]) == 1
    with pytest.raises(SystemExit):
        main(["ladder", "5:bold", "6"])
    assert "5:bold is not a level and a style" in capsys.readouterr().err


def test_evolution_is_reproducible_and_its_text_has_the_fitness_it_claims(tmp_path, capsys):
    assert main(["evolve", "--seed", "3", "--generations", "3", "-o", str(tmp_path)]) == 0
    again = evolve(3, 3, print)
    assert (tmp_path / "field-3.txt").read_text().endswith(again.text)
    assert fitness_of_text(again.text) == again.curve[-1] > again.curve[0]
    assert all(len(line.split()) <= MOST_NODES + 6 for line in again.text.splitlines())
    assert "Tuned fixed formulas: " in capsys.readouterr().out
    assert Image.open(tmp_path / "field-3.png").width > 500


def test_a_field_is_arithmetic_only():
    formula, *_ = parse_formulas("".join(f"{source} = open('x')\n" for source in SOURCES))
    with pytest.raises(ValueError, match="cannot contain open"):
        formula(1.0)
