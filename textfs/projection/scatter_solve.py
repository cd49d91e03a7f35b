"""Multiplying by the inverse of a within-class scatter matrix, shrunk or not."""

import numpy as np
from scipy import linalg
from scipy.sparse.linalg import LinearOperator, cg

from textfs.checks import Array, Matrix
from textfs.errors import InputError
from textfs.language import _
from textfs.matrices import divide, squared_lengths
from textfs.projection.eigen import as_array

#: Without shrinkage Sw is written out in full, so there is a limit on its size.
MAX_UNSHRUNK_TERMS = 5_000


def solve_shrunk(S: Matrix, B: Array) -> Array:
    """S⁻¹Bᵀ for a shrunk scatter matrix. An operator is solved by conjugate gradients."""
    if isinstance(S, np.ndarray):
        return np.linalg.solve(S, B.T)
    m, d = B.shape
    lengths = np.sqrt(squared_lengths(B))
    # All m columns as one long vector, so that each pass over the documents serves them all.
    for_all = LinearOperator((d * m, d * m), lambda v: (S @ v.reshape(d, m)).ravel(), dtype=float)
    # No preconditioner: with more terms than documents most eigenvalues are equal, which makes
    # the steps few, and rescaling the terms would spread them out.
    V, unfinished = cg(for_all, divide(B.T, lengths).ravel(), rtol=1e-9, maxiter=5_000)
    if unfinished:
        raise InputError(
            "With so little shrinkage Sw is too close to singular to solve with. "
            'Raise it, or use shrinkage="auto".'
        )
    return V.reshape(d, m) * lengths


def solve_unshrunk(Sw: Matrix, B: Array, degrees_of_freedom: int, size: Array) -> Array:
    """Sw⁻¹Bᵀ as the textbook has it, or an explanation of why Sw has no inverse.

    `size` is the square of each column's magnitude, against which rounding error is judged.
    """
    d = Sw.shape[0]
    remedy = _('Use shrinkage="auto", or keep fewer terms.')
    if degrees_of_freedom < d:
        raise InputError(
            _(
                "Sw is singular: its rank is at most documents − classes = {rank:,}, "
                "but there are {d:,} terms. {remedy}"
            ).format(rank=degrees_of_freedom, d=d, remedy=remedy)
        )
    if d > MAX_UNSHRUNK_TERMS:
        raise InputError(f"shrinkage=0 takes at most {MAX_UNSHRUNK_TERMS:,} terms. {remedy}")
    Sw = as_array(Sw)
    # Rank is judged with every column on one scale, so that units do not decide it.
    spread = np.diag(Sw)
    varies = spread > 1e-24 * size
    unit = np.where(varies, 1 / np.sqrt(np.where(varies, spread, 1)), 0)[:, None]
    correlation = unit * Sw * unit.T
    rank = linalg.lapack.dpstrf(correlation, tol=1e-11)[2]
    if rank < d:
        raise InputError(
            _(
                "Sw is singular: its rank is {rank:,} with {d:,} terms, so some term or mix of "
                "terms does not vary inside any class. {remedy}"
            ).format(rank=rank, d=d, remedy=remedy)
        )
    return unit * linalg.solve(correlation, unit * B.T, assume_a="pos")
