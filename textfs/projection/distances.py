"""Distances between documents."""

from collections.abc import Callable

import numpy as np
from scipy import sparse

from textfs.checks import Array, Matrix, check_choice
from textfs.matrices import row_blocks, squared_lengths, unit_length

METRICS = ("euclidean", "cosine")
#: A block of this many distances stays in the processor's cache while it is worked on.
CACHED_CELLS = 2**18


def half_squared_distances(X: Matrix, metric: str) -> Callable[[slice | Array], Array]:
    """A function giving ½‖x − y‖² = ½‖x‖² + ½‖y‖² − x·y from the chosen rows x to every row y.

    For "cosine" the rows are scaled to length 1 first, which makes this 1 − cos(x, y).
    An empty document then counts as sharing nothing with any other: distance 1.
    """
    check_choice("metric", metric, METRICS)
    n = X.shape[0]
    if metric == "cosine":
        X, half_lengths = unit_length(X), np.full(n, 0.5)
    else:
        # Far from the origin, the three terms would cancel and leave only rounding error.
        X = X if sparse.issparse(X) else X - X.mean(axis=0)
        half_lengths = squared_lengths(X) / 2
    common, rare = _common_and_rare_columns(X)
    rare_columns = -rare.T.tocsr()
    extended = np.column_stack([common, half_lengths, np.ones(n)])

    def from_rows(rows: slice | Array) -> Array:
        # All three terms are one inner product:  (−x, 1, ½‖x‖²) · (y, ½‖y‖², 1).
        own = extended[rows]
        D = np.column_stack([-own[:, :-2], own[:, -1], own[:, -2]]) @ extended.T
        if rare.nnz:
            D += (rare[rows] @ rare_columns).toarray()
        D[np.arange(len(D)), np.arange(n)[rows]] = 0
        return np.maximum(D, 0, out=D)

    return from_rows


def _common_and_rare_columns(X: Matrix) -> tuple[Array, sparse.csr_array]:
    """Words like "the" make most of a sparse product's work, and are quicker in a dense one."""
    if not sparse.issparse(X):
        return X, sparse.csr_array((X.shape[0], 0))
    is_common = X.count_nonzero(axis=0) > X.shape[0] / 12
    return X[:, is_common].toarray(), X[:, ~is_common]


def to_metric(half_squared: Array, metric: str) -> Array:
    """From ½‖x − y‖² to the metric's own distance: ‖x − y‖, or 1 − cos(x, y)."""
    return half_squared if metric == "cosine" else np.sqrt(2 * half_squared)


def pairwise_distances(X: Matrix, metric: str = "euclidean") -> Array:
    """The n × n table of distances between the rows of a checked matrix."""
    n, from_rows = X.shape[0], half_squared_distances(X, metric)
    D = np.empty((n, n))
    for block in row_blocks(n, n, CACHED_CELLS):
        D[block] = to_metric(from_rows(block), metric)
    return D
