"""What the wrapper searches share: an objective that judges a subset of terms, and a history."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from textfs.checks import Array, Labels, Matrix, as_counts, check_whole, encode_labels
from textfs.errors import InputError
from textfs.matrices import dense
from textfs.selection.bernoulli import bernoulli_naive_bayes

#: Column numbers.
Subset = tuple[int, ...]
#: From (X_train, y_train, X_test) to one predicted class for each row of X_test.
Classify = Callable[[Matrix, Array, Matrix], Array]

_DENSE_CELLS = 5_000_000  # a dense matrix is much quicker to slice, while it fits


@dataclass(eq=False)
class Objective:
    """J(S): one number for a subset S of `n_terms` columns. Higher is better.

    `judge` takes an array of column numbers. `fits` counts the classifiers trained so far.
    """

    judge: Callable[[Array], float]
    n_terms: int
    fits_per_subset: int = 0
    fits: int = 0

    def __call__(self, subset: Iterable[int]) -> float:
        columns = np.array(sorted(set(subset)) or np.empty(0, int))
        if columns.dtype.kind not in "iu" or ((columns < 0) | (columns >= self.n_terms)).any():
            raise InputError(f"A subset lists column numbers from 0 to {self.n_terms - 1}.")
        self.fits += self.fits_per_subset
        score = float(self.judge(columns))
        if np.isnan(score):
            raise InputError(f"The objective is NaN for the columns {columns.tolist()}.")
        return float(f"{score:.12g}")  # so that rounding errors never decide between equals

    def check_size(self, k: int) -> None:
        check_whole("k", k, 1, self.n_terms, "the number of candidate terms")


def cross_validated_accuracy(
    X: Matrix,
    y: Labels,
    folds: Iterable[tuple[Array, Array]],
    classify: Classify = bernoulli_naive_bayes,
) -> Objective:
    """J(S) = the share of held-out documents classified rightly from the columns S alone.

    `folds` are pairs (training rows, held-out rows), as from `evaluation.make_folds`.
    """
    splits = _split(X, y, folds)

    def accuracy(S: Array) -> float:
        right = [
            classify(X_train[:, S], y_train, X_test[:, S]) == y_test
            for X_train, y_train, X_test, y_test in splits
        ]
        return np.concatenate(right).mean()

    return Objective(accuracy, n_terms=np.shape(X)[1], fits_per_subset=len(splits))


def _split(
    X: Matrix, y: Labels, folds: Iterable[tuple[Array, Array]]
) -> list[tuple[Matrix, Array, Matrix, Array]]:
    """(X_train, y_train, X_test, y_test) for each fold, stored column by column."""
    X = as_counts(X)
    n, d = X.shape
    _classes, class_of = encode_labels(y, n)

    def rows(chosen: Array) -> tuple[Matrix, Array]:
        part = X[chosen]
        part = np.asfortranarray(dense(part)) if n * d <= _DENSE_CELLS else sparse.csc_array(part)
        return part, class_of[chosen]

    return [(*rows(train), *rows(test)) for train, test in _checked_folds(folds, n)]


def _checked_folds(folds: Iterable[tuple[Array, Array]], n: int) -> list[tuple[Array, Array]]:
    try:
        pairs = [(np.asarray(train), np.asarray(test)) for train, test in folds]
    except (TypeError, ValueError):
        pairs = []
    if not pairs or not all(_are_rows(rows, n) for pair in pairs for rows in pair):
        raise InputError(
            f"folds must list pairs (training rows, held-out rows) of row numbers below {n}. "
            "Make them with evaluation.make_folds(X, y)."
        )
    if any(np.isin(test, train).any() for train, test in pairs):
        raise InputError("A fold holds out a document that it also trains on.")
    return pairs


def _are_rows(rows: Array, n: int) -> bool:
    listed = rows.ndim == 1 and rows.size > 0 and rows.dtype.kind in "iu"
    return bool(listed and rows.min() >= 0 and rows.max() < n)


@dataclass(frozen=True)
class Step:
    """Where a search stood, and how many classifiers it had trained to get there."""

    subset: Subset
    score: float
    fits: int


@dataclass(frozen=True)
class SearchResult:
    """The best subset of the wanted size that a search met, the whole search's cost, its steps."""

    subset: Subset
    score: float  #: J(subset). The search chose by it, so it flatters: test on new documents.
    fits: int
    history: tuple[Step, ...]


class History:
    """The steps of one search. Searches may take turns with one objective."""

    def __init__(self, objective: Objective) -> None:
        self._objective, self._fits_before = objective, objective.fits
        self._steps: list[Step] = []

    def note(self, subset: Iterable[int], score: float) -> None:
        fits = self._objective.fits - self._fits_before
        self._steps.append(Step(tuple(map(int, subset)), float(score), fits))

    def best(self, k: int) -> SearchResult:
        """The best step with k terms. Of equals, the earliest."""
        best = max((s for s in self._steps if len(s.subset) == k), key=lambda step: step.score)
        return SearchResult(best.subset, best.score, self._steps[-1].fits, tuple(self._steps))


def random_subset(n_terms: int, k: int, rng: np.random.Generator) -> Subset:
    return tuple(sorted(rng.choice(n_terms, k, replace=False).tolist()))


def swap_one(subset: Subset, n_terms: int, rng: np.random.Generator) -> Subset:
    """A neighbour of the subset: one of its terms, at random, gives way to one from outside."""
    outside = np.delete(np.arange(n_terms), subset)
    if not len(outside):
        return subset
    staying = np.delete(subset, rng.integers(len(subset))).tolist()
    return tuple(sorted([*staying, int(rng.choice(outside))]))
