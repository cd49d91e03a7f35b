"""Embedded selection: logistic regression whose L1 penalty sets most weights to exactly 0."""

from dataclasses import dataclass
from numbers import Real
from typing import Any

import numpy as np
from scipy import sparse
from scipy.special import logit

from textfs.checks import (
    Array,
    Labels,
    Matrix,
    as_matrix,
    as_new_rows,
    check_positive,
    check_whole,
    decode_labels,
    encode_labels,
)
from textfs.errors import InputError
from textfs.selection.proximal import TOLERANCE, minimise
from textfs.selection.ranking import select_terms


@dataclass(frozen=True, eq=False)
class L1Model:
    """One fit. Two classes share one row of weights, which speaks for the second of them.

    With more classes, each has a row of its own, fitted against all the others.
    """

    classes: list[Any]
    penalty: float
    weights: Array  #: rows × terms
    intercepts: Array

    @property
    def kept(self) -> Array:
        """The columns with a weight other than 0, largest weight first."""
        size = np.abs(self.weights).max(axis=0)
        ranking = select_terms(size, len(size))
        return ranking[size[ranking] > 0]

    def predict(self, X_new: Matrix) -> Array:
        X_new = as_new_rows(X_new, self.weights.shape[1])
        z = X_new @ self.weights.T + self.intercepts
        chosen = z.argmax(axis=1) if len(self.classes) > 2 else (z[:, 0] > 0).astype(int)
        return decode_labels(self.classes, chosen)


@dataclass(frozen=True, eq=False)
class L1Path:
    """Fits at falling penalties, the first of which keeps no term."""

    models: tuple[L1Model, ...]

    @property
    def penalties(self) -> Array:
        return np.array([model.penalty for model in self.models])

    @property
    def weights(self) -> Array:
        """penalties × rows × terms."""
        return np.array([model.weights for model in self.models])

    def select(self, k: int) -> Array:
        """k columns: those with the largest weights in the first model that keeps as many."""
        most = max(len(model.kept) for model in self.models)
        check_whole("k", k, 1, most, "no model on this path keeps more terms")
        return next(model.kept[:k] for model in self.models if len(model.kept) >= k)


def largest_penalty(X: Matrix, Y: Array) -> float:
    """The least λ that keeps no term:  max |∂L/∂w| at w = 0, where every p is the mean of y."""
    return float(np.abs((Y.mean(axis=1, keepdims=True) - Y) @ X).max() / X.shape[0])


def l1_logistic(X: Matrix, y: Labels, penalty: float) -> L1Model:
    """Minimise  mean logistic loss + penalty · Σ|w|.  The intercept is not penalised.

    scikit-learn's C is 1 / (N · penalty).
    """
    check_positive("penalty", penalty)
    return _Problem(X, y).solve(penalty)


def l1_path(
    X: Matrix,
    y: Labels,
    n_penalties: int = 30,
    smallest: float = 0.02,
    max_terms: int | None = None,
) -> L1Path:
    """Fits from `largest_penalty` down to `smallest` times that, each started from the last.

    The path ends early at the first fit that keeps `max_terms` or more.
    """
    check_whole("n_penalties", n_penalties, 2)
    check_whole("max_terms", 1 if max_terms is None else max_terms, 1)
    if not (isinstance(smallest, Real) and 0 < smallest < 1):
        raise InputError(f"smallest must be a share between 0 and 1, not {smallest!r}.")
    problem, models = _Problem(X, y), []
    largest = largest_penalty(problem.X, problem.Y)
    if largest <= TOLERANCE:
        raise InputError("Every term has the same mean in every class, so no penalty keeps any.")
    for penalty in largest * np.geomspace(1, smallest, n_penalties):
        models.append(problem.solve(penalty))
        if max_terms and len(models[-1].kept) >= max_terms:
            break
    return L1Path(tuple(models))


class _Problem:
    """The data, with a last column of ones for the intercept, and the latest weights."""

    def __init__(self, X: Matrix, y: Labels) -> None:
        X = as_matrix(X)
        self.classes, class_of = encode_labels(y, X.shape[0])
        targets = np.arange(len(self.classes)) if len(self.classes) > 2 else np.array([1])
        self.Y = (class_of == targets[:, None]).astype(float)
        self.X = sparse.hstack([sparse.csc_array(X), np.ones((X.shape[0], 1))], format="csc")
        self.W = np.zeros((len(targets), self.X.shape[1]))
        self.W[:, -1] = logit(self.Y.mean(axis=1))

    def solve(self, penalty: float) -> L1Model:
        penalties = np.append(np.full(self.X.shape[1] - 1, penalty), 0)
        rows = zip(self.Y, self.W, strict=True)
        self.W = np.array([minimise(self.X, y, w, penalties) for y, w in rows])
        return L1Model(self.classes, float(penalty), self.W[:, :-1], self.W[:, -1])
