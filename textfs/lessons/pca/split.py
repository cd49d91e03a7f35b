"""Training and held-out rows, for the lessons that judge a projection."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from textfs import document_frequency, inverse_document_frequency, tf_idf, unit_length
from textfs.checks import Array, Matrix
from textfs.classroom.datasets import Counted
from textfs.classroom.probes import linear_probe
from textfs.evaluation import make_folds


@dataclass(frozen=True, eq=False, repr=False)
class Split:
    """Training rows with their labels, and held-out rows with theirs."""

    X_train: Matrix
    y_train: Array
    X_test: Matrix
    y_test: Array
    terms: Array = field(default_factory=lambda: np.array([], dtype=str))  #: none for mere points

    # The names that released copies of lesson 09 use.
    X = property(lambda self: self.X_train)
    y = property(lambda self: self.y_train)
    X_new = property(lambda self: self.X_test)
    y_new = property(lambda self: self.y_test)

    def accuracy(self, result: Any, n_axes: int | None = None) -> float:
        """How a linear classifier on a projection's first axes does on the held-out rows."""
        train, test = result.embedding[:, :n_axes], result.transform(self.X_test)[:, :n_axes]
        return linear_probe(train, self.y_train, test, self.y_test)


def hold_out(data: Counted, classes: Sequence[str] | None = None, fold: int = 0) -> Split:
    """Set a fifth of the documents aside. The vocabulary and the IDF come from the rest."""
    rows = np.flatnonzero(np.isin(data.y, classes or data.y))
    X, y = data.X[rows], data.y[rows]
    train, test = make_folds(X, y)[fold]
    known = np.flatnonzero(document_frequency(X[train]))
    idf = inverse_document_frequency(X[train][:, known])
    X = unit_length(tf_idf(X[:, known], idf=idf))
    return Split(X[train], y[train], X[test], y[test], data.terms[known])


def validation_split(split: Split) -> Split:
    """Divide the training rows again, for choosing a setting without the held-out ones."""
    X, y = split.X_train, split.y_train
    train, test = make_folds(X, y)[0]
    return Split(X[train], y[train], X[test], y[test], split.terms)
