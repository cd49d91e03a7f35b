"""Scores from information theory (eq. 3.4 to 3.6), in bits unless `base` says otherwise."""

import numpy as np
from numpy.typing import ArrayLike

from textfs.checks import Array
from textfs.errors import InputError
from textfs.matrices import divide
from textfs.selection.contingency import Contingency, cells
from textfs.selection.logarithm import log, weighted_log


def distribution(counts: ArrayLike) -> Array:
    """Turn counts into probabilities, column by column. An empty column stays 0."""
    counts = np.asarray(counts, dtype=float)
    if counts.size and not 0 <= counts.min() <= counts.max() < np.inf:
        raise InputError("Counts and probabilities must be finite and not negative.")
    return divide(counts, counts.sum(axis=0))


def entropy(counts: ArrayLike, base: float = 2) -> Array:
    """H = −Σ p · log p,  where p is `counts` scaled to sum to 1. One value a column."""
    p = distribution(counts)
    return 0.0 - weighted_log(p, p, base).sum(axis=0)  # a plain minus would turn 0 into −0


def information_gain(table: Contingency, base: float = 2) -> Array:
    """Eq. 3.4:  IG(t) = H(C) − P(t) · H(C | t) − P(t̄) · H(C | t̄),  one value a term."""
    a, _, c, _ = cells(table)  # documents of each class with the term, and without it
    p_term = a.sum(axis=0) / table.N
    before = entropy(a + c, base)
    after = p_term * entropy(a, base) + (1 - p_term) * entropy(c, base)
    return np.maximum(before - after, 0)  # rounding can leave −1e-16


def mutual_information(table: Contingency, base: float = 2) -> Array:
    """Eq. 3.5:  MI(t, c_i) = log(aN / ((a+b)(a+c))),  for every class and term.

    It is pointwise, and −∞ where the term never occurs in the class.
    """
    a, b, c, _ = cells(table)
    return log(divide(a * table.N, (a + b) * (a + c)), base)


def cross_entropy(table: Contingency, base: float = 2) -> Array:
    """Eq. 3.6:  CE(t) = P(t) · Σ P(c_i | t) · log(P(c_i | t) / P(c_i)),  one value a term.

    The sum is a KL divergence. It is not the cross-entropy loss that trains a network.
    """
    a, _, c, _ = cells(table)
    p_term = a.sum(axis=0) / table.N
    prior, posterior = distribution(a + c), distribution(a)  # P(c_i) and P(c_i | t)
    return p_term * weighted_log(posterior, divide(posterior, prior), base).sum(axis=0)
