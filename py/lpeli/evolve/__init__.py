"""Finding the field style's formulas by genetic programming."""

from ._evolution import MOST_NODES, POPULATION, evolve, fitness, fitness_of_text, tune_rival
from ._plot import plot

__all__ = ["MOST_NODES", "POPULATION", "evolve", "fitness", "fitness_of_text", "plot", "tune_rival"]
