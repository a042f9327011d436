"""Finding the `field` style's formulas by genetic programming, and a simpler rival."""

import ast
import random
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np
from deap import cma, gp

from lpeli.reference.internals import (
    OPERATORS,
    SLACK,
    SOURCES,
    Floats,
    Ints,
    moves_from,
    near,
    outcomes,
    sample,
    scores_of,
    weights_of,
    weights_of_text,
)

POPULATION = 200
ELITE = 4
TOURNAMENT = 4
FIRST_DEPTHS = (1, 4)
MOST_NODES = 45  # in one tree
SIZE_PENALTY = 5e-5  # for each node
CROSSOVER, SUBTREE_MUTATION, NEW_TERM = 0.15, 0.1, 0.35  # other children get a constant changed
PRUNING = 0.1
AGAIN = 0.5  # the odds that a child gets one more change
RIVAL_BROOD = 25
RIVAL_RESTART = 200  # generations

_SIGNS = {"Add": "+", "Sub": "-", "Mult": "*", "Div": "/"}
Progress = Callable[[float], None]


@dataclass(frozen=True)
class Outcome:
    text: str  # in the form of field.txt
    curve: list[float]  # the best fitness after each POPULATION evaluations


@cache
def _choices() -> tuple[Ints, Ints, Ints, Any]:
    """The moves of the forms not lost: forms reached, starts, counts, and which are good."""
    playable = np.flatnonzero(outcomes() >= 0)
    moves = moves_from(8 * playable)
    keeps = -outcomes()[moves.target // 8] == outcomes()[playable][moves.source]
    return moves.target // 8, moves.starts, moves.counts, keeps


def fitness(scores: Ints) -> float:
    """How often these scores alone pick a move that keeps a win or a draw."""
    reached, starts, counts, keeps = _choices()
    rated = scores.astype(np.int16).take(reached)
    picked = np.flatnonzero(
        rated >= np.repeat(np.maximum.reduceat(rated, starts) - SLACK["field"], counts)
    )
    position = np.searchsorted(starts, picked, side="right") - 1
    return float(np.mean(np.bincount(position, keeps[picked]) / np.bincount(position)))


def fitness_of_text(text: str) -> float:
    return fitness(scores_of(weights_of_text(text)))


def _constant() -> float:
    return round(random.uniform(0.5, 4.5), 2)


@cache
def _primitives() -> Any:
    primitives = gp.PrimitiveSet("field", 1)
    primitives.renameArguments(ARG0="d")
    for name, operator in OPERATORS.items():
        primitives.addPrimitive(operator, 2, name)
    primitives.addPrimitive(near, 2)
    primitives.addEphemeralConstant("constant", _constant)
    return primitives


def _infix(tree: Any) -> str:
    stack: list[str] = []
    for node in reversed(tree):
        if node.arity == 0:
            stack.append(str(node.value))
        elif node.name not in _SIGNS:
            stack.append(f"{node.name}({stack.pop()}, {stack.pop()})")
        else:
            stack.append(f"({stack.pop()} {_SIGNS[node.name]} {stack.pop()})")
    return ast.unparse(ast.parse(stack[0]))  # drops the needless brackets


def _text(expressions: list[str]) -> str:
    return "".join(f"{name} = {body}\n" for name, body in zip(SOURCES, expressions, strict=True))


def _leaf(value: float) -> Any:
    leaf = _primitives().mapping["constant"]()
    leaf.value = float(f"{value:.3g}")
    return leaf


def _change_a_constant(tree: Any) -> bool:
    places = [at for at, node in enumerate(tree) if isinstance(getattr(node, "value", 0), float)]
    if places:
        at = random.choice(places)
        tree[at] = _leaf(tree[at].value * random.gauss(1, random.choice([0.02, 0.1, 0.5])))
    return bool(places)


def _with_new_term(tree: Any) -> Any:
    """The tree plus a small multiple of a new one: a step that need not undo what works."""
    term = gp.genFull(_primitives(), 1, 1)
    add, multiply = (_primitives().mapping[name] for name in ("Add", "Mult"))
    factor = _leaf(random.choice([-1, 1]) * 10 ** random.uniform(-1.3, 0.3))
    return gp.PrimitiveTree([add, *tree, multiply, factor, *term])


def _vary(tree: Any, mate: Any) -> Any:
    child, draw = gp.PrimitiveTree(tree), random.random()
    if draw < CROSSOVER:
        gp.cxOnePoint(child, gp.PrimitiveTree(mate))
    elif draw > 1 - PRUNING:
        gp.mutShrink(child)
    elif draw < CROSSOVER + NEW_TERM:
        child = _with_new_term(child)
    elif draw < CROSSOVER + NEW_TERM + SUBTREE_MUTATION or not _change_a_constant(child):
        gp.mutUniform(child, lambda pset, type_: gp.genGrow(pset, 0, 2, type_), _primitives())
    return child if len(child) <= MOST_NODES else _vary(tree, mate)


class _Individual:
    """A tree for each source. `samples` are those of the trees that a parent has had."""

    def __init__(self, trees: list[Any], samples: dict[int, Floats]) -> None:
        self.trees = trees
        self.samples = [
            samples[n] if n in samples else sample(SOURCES[n], gp.compile(tree, _primitives()))
            for n, tree in enumerate(trees)
        ]
        self.fitness = fitness(scores_of(weights_of(self.samples)))
        self.merit = self.fitness - SIZE_PENALTY * sum(map(len, trees))

    def child(self, mate: "_Individual") -> "_Individual":
        trees, samples = self.trees.copy(), dict(enumerate(self.samples))
        while len(samples) == len(trees) or random.random() < AGAIN:
            varied = random.randrange(len(trees))
            trees[varied] = _vary(trees[varied], mate.trees[varied])
            samples.pop(varied, None)
        return _Individual(trees, samples)


def _first_tree() -> Any:
    tree = gp.PrimitiveTree(gp.genHalfAndHalf(_primitives(), *FIRST_DEPTHS))
    return tree if len(tree) <= MOST_NODES else _first_tree()


def evolve(seed: int, generations: int, progress: Progress) -> Outcome:
    """Each generation costs POPULATION evaluations."""
    random.seed(seed)

    def tournament() -> _Individual:
        return ranked[min(random.choices(range(len(ranked)), k=TOURNAMENT))]

    def newborn() -> _Individual:
        if ranked:
            return tournament().child(tournament())
        return _Individual([_first_tree() for _ in SOURCES], {})

    ranked: list[_Individual] = []
    curve = []
    for _ in range(generations):
        brood = [newborn() for _ in range(POPULATION)]
        ranked = sorted(brood + ranked[:ELITE], key=lambda individual: -individual.merit)
        curve.append(ranked[0].fitness)
        progress(curve[-1])
    return Outcome(_text([_infix(tree) for tree in ranked[0].trees]), curve)


def _rival_text(constants: list[float]) -> str:
    shape = "{} / (d * d) + {} / d + {} * d + {} * d * d"
    rounded = [round(constant, 3) for constant in constants]
    return _text([shape.format(*rounded[4 * n : 4 * n + 4]) for n in range(len(SOURCES))])


def tune_rival(seed: int, generations: int) -> Outcome:
    """Fixed formulas whose 16 constants are tuned by CMA-ES, with as many evaluations."""
    np.random.seed(seed)  # DEAP draws from NumPy's global generator
    best, best_text, curve = 0.0, "", []
    for brood_number in range(generations * POPULATION // RIVAL_BROOD):
        if brood_number % RIVAL_RESTART == 0:
            strategy = cma.Strategy([0.0] * 4 * len(SOURCES), 1.0, lambda_=RIVAL_BROOD)
        brood = strategy.generate(_Constants)
        for constants in brood:
            text = _rival_text([float(constant) for constant in constants])
            constants.fitness = fitness_of_text(text)
            best, best_text = max((best, best_text), (constants.fitness, text))
        strategy.update(brood)
        if (brood_number + 1) * RIVAL_BROOD % POPULATION == 0:
            curve.append(best)
    return Outcome(best_text, curve)


class _Constants(list[float]):
    fitness: float
