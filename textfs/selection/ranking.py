"""From scores to a choice of terms."""

import math
from numbers import Real

import numpy as np
from numpy.typing import ArrayLike

from textfs.checks import Array, check_whole
from textfs.errors import InputError
from textfs.matrices import dense


def rank_terms(scores: ArrayLike) -> Array:
    """Column numbers from the highest score to the lowest. Ties keep the order of the columns."""
    return np.argsort(-_comparable(scores), kind="stable")


def select_terms(scores: ArrayLike, k: int | None = None, threshold: float | None = None) -> Array:
    """The columns to keep, best first: the top `k`, those scoring at least `threshold`, or both.

    A `k` above the number of terms keeps them all.
    """
    _check_rule(k, threshold)
    ranking = rank_terms(scores)
    if threshold is not None:
        ranking = ranking[_comparable(scores)[ranking] >= _comparable([threshold])]
    return ranking[:k]


def _comparable(scores: ArrayLike) -> Array:
    """Scores to nine digits, so that equal ones stay tied whatever their rounding errors."""
    scores = np.asarray(dense(scores), dtype=float)  # the maximum of a sparse matrix is sparse
    if scores.ndim != 1:
        raise InputError(
            f"Ranking needs one score a term, but the scores have shape {scores.shape}. "
            "Take one class's row, or use score_terms, which combines the classes."
        )
    if np.isnan(scores).any():
        raise InputError("Some scores are NaN, so they cannot be ranked.")
    fraction, exponent = np.frexp(scores)
    return np.ldexp(fraction.round(9), exponent)


def _check_rule(k: int | None, threshold: float | None) -> None:
    if k is None and threshold is None:
        raise InputError("Say how many terms to keep (k) or the least score (threshold).")
    if k is not None:
        check_whole("k", k, 1)
    if threshold is not None and not (isinstance(threshold, Real) and not math.isnan(threshold)):
        raise InputError(f"threshold must be a number, not {threshold!r}.")
