"""The smallest eigenpairs of a neighbour graph's matrix, for LLE and Laplacian eigenmaps.

Iterative solvers find the largest eigenvalues, so the spectrum is turned over first. Reflecting it
is cheap, but leaves the wanted values crowded. Inverting it spreads them, but needs factors.
"""

from collections.abc import Callable
from contextlib import suppress

import numpy as np
from scipy import linalg, sparse
from scipy.sparse.csgraph import reverse_cuthill_mckee
from scipy.sparse.linalg import ArpackNoConvergence, LinearOperator, eigsh, splu

from textfs.checks import Array
from textfs.projection.eigen import THREADS, fix_signs, top_eigenpairs
from textfs.projection.gram import MAX_PAIRWISE_DOCUMENTS

Solver = Callable[[Array], Array]

_WIDE = 0.22  # from a band of this share of n, the factors are so full that dense ones are quicker


@THREADS.wrap(limits=1, user_api="blas")  # sparse factors gain nothing from more
def bottom_eigenpairs(M: sparse.csr_array, k: int, trivial: Array) -> tuple[Array, Array]:
    """The k smallest eigenpairs of a sparse positive semi-definite M, smallest first.

    `trivial` is a known vector with M @ trivial = 0. It is left out, and the rest are
    orthogonal to it.
    """
    n, trivial = M.shape[0], trivial / np.linalg.norm(trivial)
    width = _band_width(M)
    ceiling = abs(M).sum(axis=1).max()  # no eigenvalue is larger
    factorise, restarts = _plan(n, M.nnz, width)
    vectors = None
    if restarts >= 10 and k <= n // 8:
        with suppress(ArpackNoConvergence):
            vectors = _by_reflection(M, k, trivial, ceiling, restarts)
    if vectors is None:
        solve = factorise(M + 1e-13 * ceiling * sparse.eye_array(n))  # M itself has no inverse
        vectors = _by_inversion(M, k, trivial, solve)
    return np.maximum(np.einsum("ij,ij->j", vectors, M @ vectors), 0), vectors


def _band_width(M: sparse.csr_array) -> float:
    """How far a row reaches from the diagonal on average, once the rows are in a good order.

    The graph of a curved sheet fits a narrow band, so its factors are small. In raw text every
    document is a few steps from every other, and the factors are nearly dense.
    """
    position = np.argsort(reverse_cuthill_mckee(M, symmetric_mode=True))
    return (position - np.minimum.reduceat(position[M.indices], M.indptr[:-1])).mean()


def _plan(n: int, entries: int, width: float) -> tuple[Callable[[sparse.csr_array], Solver], int]:
    """The quicker way to factorise, and how many rounds of reflection cost a good part of that."""
    dense = width > _WIDE * n and n <= MAX_PAIRWISE_DOCUMENTS
    factor_work = n * (min(width, n / 3) if dense else width) ** 2
    round_work = 400 * (entries + 40 * n)  # the constants are measured, and affect only the speed
    return _dense_factors if dense else _sparse_factors, min(500, int(factor_work / round_work))


def _dense_factors(M: sparse.csr_array) -> Solver:
    factors = linalg.cho_factor(M.toarray().T, overwrite_a=True, check_finite=False)
    return lambda v: linalg.cho_solve(factors, v, check_finite=False)


def _sparse_factors(M: sparse.csr_array) -> Solver:
    """LU, with the settings that suit a symmetric M: one ordering, and no pivoting."""
    symmetric = {"SymmetricMode": True}
    return splu(M.T, "MMD_AT_PLUS_A", diag_pivot_thresh=0, panel_size=4, options=symmetric).solve


def _by_inversion(M: sparse.csr_array, k: int, trivial: Array, solve: Solver) -> Array:
    """The smallest eigenvalues of M are the largest of M⁻¹, and there they are far apart."""
    inverse = LinearOperator(
        M.shape, lambda v: _without(trivial, solve(_without(trivial, v))), dtype=float
    )
    # A few extra pairs, then a small exact problem in their span: when M has a second zero
    # eigenvalue, M⁻¹ is so lopsided that its other eigenvectors come out slightly mixed.
    span = top_eigenpairs(inverse, min(k + 2, M.shape[0] - 1))[1]
    return fix_signs(span @ linalg.eigh(span.T @ (M @ span))[1][:, :k])


def _by_reflection(
    M: sparse.csr_array, k: int, trivial: Array, ceiling: float, restarts: int
) -> Array:
    """The smallest eigenvalues of M are the largest of ceiling·I − M, which needs no factors."""
    reflected = LinearOperator(
        M.shape, lambda v: _without(trivial, ceiling * v - M @ v), dtype=float
    )
    basis = min(M.shape[0], max(40, 3 * k))
    vectors = eigsh(reflected, k, which="LA", ncv=basis, tol=1e-12, maxiter=restarts, rng=0)[1]
    return fix_signs(vectors[:, ::-1])


def _without(direction: Array, v: Array) -> Array:
    v = v.ravel()
    return v - direction * (direction @ v)
