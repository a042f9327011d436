"""The picture that `lpeli evolve` draws."""

from pathlib import Path

import numpy as np
from matplotlib.figure import Figure

from lpeli.reference.internals import DISTANCES, SOURCES, weights_of_text

from ._evolution import POPULATION, Outcome


def plot(evolved: Outcome, rival: Outcome, path: Path) -> None:
    figure = Figure(figsize=(10, 6.5), layout="constrained")
    (curves, other_l), (discs, edges) = figure.subplots(2, 2)
    for outcome, label in ((evolved, "genetic programming"), (rival, "tuned fixed formulas")):
        evaluations = POPULATION * np.arange(1, len(outcome.curve) + 1)
        curves.plot(evaluations, 100 * np.array(outcome.curve), label=label)
    curves.set(title="Best fitness", xlabel="evaluations", ylabel="moves that keep the value (%)")
    curves.legend()

    for source, row, axes in zip(
        SOURCES, weights_of_text(evolved.text), (other_l, discs, edges, discs), strict=True
    ):
        places = ["middle", "side", "corner"] if axes is edges else DISTANCES
        axes.plot(places, row, marker="o", label=source)
        axes.axhline(0, color="grey", linewidth=0.5)
        axes.set(xlabel="square" if axes is edges else "distance", ylabel="attraction")
        axes.legend()
    figure.savefig(path, dpi=90, metadata={"Software": None})
