"""Table 3-1, for every class and term at once."""

from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike
from scipy import sparse

from textfs.checks import Array, Labels, Matrix, as_counts, encode_labels
from textfs.errors import InputError


@dataclass(frozen=True, eq=False)
class Contingency:
    """Numbers of documents. Each of a, b, c, d is a classes × terms array.

                        in the class    outside it
        with the term        a              b
        without it           c              d

    They are floats, because products such as (ad − bc)² overflow even 64-bit integers.
    """

    a: Array
    b: Array
    c: Array
    d: Array
    classes: list[Any]

    def __post_init__(self) -> None:
        for cell in "abcd":
            object.__setattr__(self, cell, np.atleast_2d(np.asarray(getattr(self, cell), float)))

    @classmethod
    def from_cells(cls, a: ArrayLike, b: ArrayLike, c: ArrayLike, d: ArrayLike) -> Self:
        """A two-class table typed by hand: row 0 is the class, row 1 the rest.

        Each cell is a number, or a sequence with one number a term.
        """
        a, b, c, d = typed = np.broadcast_arrays(*map(np.atleast_1d, (a, b, c, d)))
        if not as_counts(typed).sum(axis=0).all():
            raise InputError("The table is empty: a, b, c and d are all 0.")
        rows = [np.stack(pair) for pair in ((a, b), (b, a), (c, d), (d, c))]
        return cls(rows[0], rows[1], rows[2], rows[3], classes=["class", "rest"])

    @property
    def cells(self) -> tuple[Array, Array, Array, Array]:
        return self.a, self.b, self.c, self.d

    @property
    def N(self) -> Array:
        """a + b + c + d, the number of documents: one value a term."""
        return self.a[0] + self.b[0] + self.c[0] + self.d[0]


def cells(table: Contingency) -> tuple[Array, Array, Array, Array]:
    """a, b, c and d, or an explanation if a score was given something other than a table."""
    if not isinstance(table, Contingency):
        raise InputError(
            f"A score takes table 3-1, not {type(table).__name__}. Make the table with "
            "contingency(X, y), or use score_terms(X, y, method)."
        )
    return table.cells


def contingency(X: Matrix, y: Labels | None) -> Contingency:
    """Table 3-1 for every class and term. Only whether a term occurs counts, not how often."""
    return complete_table(*count_by_class(X, y))


def count_by_class(X: Matrix, y: Labels | None) -> tuple[Array, Array, list[Any]]:
    """Cell a of every table, the size of each class, and the classes.

    It takes one pass: each stored entry of X votes for its pair of class and term.
    """
    X = sparse.csr_array(as_counts(X))
    classes, class_of = encode_labels(y, X.shape[0])
    shape = len(classes), X.shape[1]
    pair = np.repeat(class_of * shape[1], np.diff(X.indptr))
    pair += X.indices
    a = np.bincount(pair, minlength=shape[0] * shape[1]).reshape(shape)
    return a, np.bincount(class_of)[:, None], classes


def complete_table(a: Array, class_size: Array, classes: list[Any]) -> Contingency:
    """Table 3-1 from its cell a. `class_size` is a column, with one row a class."""
    a, N = a.astype(float), class_size.sum()
    b = a.sum(axis=0) - a  # with the term, less those in the class
    c = class_size - a  # in the class, less those with the term
    d = (N - class_size) - b  # outside the class, less those with the term
    return Contingency(a, b, c, d, classes)
