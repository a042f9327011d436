"""Proof and figures: the comparison with the reference, budgets, coverage and mutants."""

from ._amiga_figures import amiga_figures, latency_figures
from ._comparison import Check, compare_all, differences, position_checks, puzzle_checks
from ._coverage_report import report_coverage
from ._figures import engine_figures, exact_figures, game_figures, timed_figures
from ._input_count import inputs_a_move
from ._mutants import all_mutants, harmless_mutants
from ._mutation_check import check_mutants
from ._web_figures import site_size, web_figures

__all__ = [
    "Check",
    "all_mutants",
    "amiga_figures",
    "check_mutants",
    "compare_all",
    "differences",
    "engine_figures",
    "exact_figures",
    "game_figures",
    "harmless_mutants",
    "inputs_a_move",
    "latency_figures",
    "position_checks",
    "puzzle_checks",
    "report_coverage",
    "site_size",
    "timed_figures",
    "web_figures",
]
