"""From one score a class and term to one score a term.

Every rule is handed the table, so that all can be called alike, though only the mean needs it.
"""

from collections.abc import Callable

import numpy as np

from textfs.checks import Array
from textfs.selection.contingency import Contingency
from textfs.selection.ranking import rank_terms


def best_class(scores: Array, table: Contingency) -> Array:
    """max over i of score(t, c_i): a term is as good as it is for the class it suits best."""
    return scores.max(axis=0)


def prior_weighted_mean(scores: Array, table: Contingency) -> Array:
    """Σ P(c_i) · score(t, c_i): large classes have the larger say."""
    return ((table.a + table.c) / table.N * scores).sum(axis=0)


def round_robin(scores: Array, table: Contingency | None = None) -> Array:
    """The classes take turns to name their next best term. An earlier turn is a higher score."""
    n_classes = len(scores)
    place = np.argsort([rank_terms(row) for row in scores], axis=1)  # each term's rank, from 0
    turn = place * n_classes + np.arange(n_classes)[:, None]
    return -1.0 - turn.min(axis=0)  # −1 for the first term named, −2 for the next turn, and so on


COMBINATIONS: dict[str, Callable[[Array, Contingency], Array]] = {
    "max": best_class,
    "mean": prior_weighted_mean,
    "round_robin": round_robin,
}
