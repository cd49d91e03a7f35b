"""The second half of t-SNE: what a map Y costs, and which way each point should move.

Throughout,  w_ij = 1 / (1 + ‖y_i − y_j‖²),  S is the sum of w_ij over i ≠ j,  and q_ij = w_ij / S.
The functions work at the precision of Y. P is sparse, and stores something in every row.
"""

import numpy as np
from scipy import sparse
from scipy.special import rel_entr

from textfs.checks import Array
from textfs.matrices import row_blocks, squared_lengths


def kl_divergence(P: sparse.csr_array, Y: Array) -> float:
    """KL(P‖Q) = Σ p_ij·ln(p_ij / q_ij).  Pairs with p_ij = 0 count only through S."""
    _gaps, w = _stored_pairs(P, Y)
    _push, S = repulsion(Y)
    return float(rel_entr(P.data, w / S).sum())


def kl_gradient(P: sparse.csr_array, Y: Array, exaggeration: float = 1) -> Array:
    """∂KL/∂y_i = 4 Σ_j (p_ij − q_ij)·w_ij·(y_i − y_j),  with P multiplied by `exaggeration`."""
    push, S = repulsion(Y)
    return 4 * (exaggeration * attraction(P, Y) - push / S)


def attraction(P: sparse.csr_array, Y: Array) -> Array:
    """Σ_j p_ij·w_ij·(y_i − y_j)  for each i. Only neighbours take part."""
    gaps, w = _stored_pairs(P, Y)
    gaps *= P.data * w
    return np.add.reduceat(gaps, P.indptr[:-1], axis=1).T  # adds up each point's own pairs


def repulsion(Y: Array) -> tuple[Array, float]:
    """Σ_j w_ij²·(y_i − y_j)  for each i, and S. Every pair takes part, so the time goes here.

    The sum is  y_i·Σ w_ij² − Σ w_ij²·y_j,  and both parts are columns of one matrix product.
    """
    n, r = Y.shape
    ones, lengths = np.ones(n, Y.dtype), squared_lengths(Y)
    # Row i of A times column j of B is  1 + ‖y_i‖² − 2y_i·y_j + ‖y_j‖²,  which is 1 / w_ij.
    A = np.column_stack([-2 * Y, 1 + lengths, ones])
    B = np.array([*Y.T, ones, lengths], order="C")
    # sums is to hold Σ w²·y_j in its first r rows, and Σ w² in the next.
    sums, S = np.zeros_like(B), 0.0
    for rows in row_blocks(n, 1, cells=64):  # a strip of w small enough to stay in the cache
        start, stop, height = rows.start, rows.stop, rows.stop - rows.start
        w = A[rows] @ B[:, start:]  # w is symmetric, so skip what lies left of the diagonal
        np.reciprocal(w, out=w)
        np.fill_diagonal(w, 0)
        column_sums = ones[rows] @ w
        S += float(column_sums.sum() + column_sums[height:].sum())
        w *= w
        sums[:, rows] += B[:, start:] @ w.T
        sums[:, stop:] += B[:, rows] @ w[:, height:]  # the same pairs, seen from j
    return Y * sums[r, :, None] - sums[:r].T, S


def _stored_pairs(P: sparse.csr_array, Y: Array) -> tuple[Array, Array]:
    """y_i − y_j as a column, and w_ij, for each pair that P stores."""
    gaps = Y.T.repeat(np.diff(P.indptr), axis=1)
    gaps -= Y.T.take(P.indices, axis=1)
    return gaps, 1 / (1 + squared_lengths(gaps.T))
