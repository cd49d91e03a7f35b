"""A genetic algorithm: a population of subsets, in which the better ones have more children."""

import numpy as np
from numpy.random import Generator

from textfs.checks import check_between, check_whole
from textfs.selection.subsets import (
    History,
    Objective,
    SearchResult,
    Subset,
    random_subset,
    swap_one,
)


def tournament(ranked: list[Subset], rng: Generator) -> Subset:
    """A parent: the best of three drawn at random from a population that is listed best first."""
    return ranked[rng.integers(len(ranked), size=3).min()]


def crossover(mother: Subset, father: Subset, rng: Generator) -> Subset:
    """A child: the terms that both parents have, filled up at random from those that one has."""
    both, one = set(mother) & set(father), sorted(set(mother) ^ set(father))
    return tuple(sorted([*both, *rng.permutation(one)[: len(mother) - len(both)].tolist()]))


def genetic_search(
    objective: Objective,
    k: int,
    n_generations: int = 30,
    population: int = 30,
    mutation: float = 0.7,
    seed: int = 0,
) -> SearchResult:
    """Breed subsets of k terms. A child has one term swapped with probability `mutation`.

    Each generation keeps its best member, and the history holds that one.
    """
    _check_settings(objective, k, n_generations, population, mutation, seed)
    history, rng = History(objective), np.random.default_rng(seed)
    scores: dict[Subset, float] = {}  # no subset is judged twice

    def rank(members: list[Subset]) -> list[Subset]:
        scores.update({S: objective(S) for S in dict.fromkeys(members) if S not in scores})
        ranked = sorted(members, key=lambda S: -scores[S])
        history.note(ranked[0], scores[ranked[0]])
        return ranked

    def child(ranked: list[Subset]) -> Subset:
        S = crossover(tournament(ranked, rng), tournament(ranked, rng), rng)
        return swap_one(S, objective.n_terms, rng) if rng.random() < mutation else S

    ranked = rank([random_subset(objective.n_terms, k, rng) for _ in range(population)])
    for _ in range(n_generations):
        ranked = rank([ranked[0], *(child(ranked) for _ in range(population - 1))])
    return history.best(k)


def _check_settings(
    objective: Objective, k: int, n_generations: int, population: int, mutation: float, seed: int
) -> None:
    objective.check_size(k)
    check_whole("n_generations", n_generations, 1)
    check_whole("population", population, 2)
    check_whole("seed", seed, 0)
    check_between("mutation", mutation, 0, 1, "it is a probability")
