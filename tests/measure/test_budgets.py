"""Cycle counts and sizes are exact, so passing a budget fails here. Times are for `lpeli bench`."""

import pytest

from lpeli.measure import engine_figures, game_figures


@pytest.mark.parametrize("figures", [engine_figures, game_figures])
def test_cycles_and_sizes_are_within_budget(program, figures):
    assert [str(figure) for figure in figures(program) if not figure.is_allowed] == []
