"""Subtracting means from a sparse matrix without filling in its zeros."""

import numpy as np
from scipy import sparse
from scipy.sparse.linalg import LinearOperator, aslinearoperator

from textfs.checks import Array, Matrix
from textfs.matrices import dense, squared_lengths, with_values
from textfs.projection.eigen import Scatter

_NARROW = 500  # up to this many columns, ZᵀZ is cheap to write out


class Centred(LinearOperator):
    """X − G·means, never formed: it is applied to v as X·v − G·(means·v).

    G is documents × groups, with a 1 for the group whose mean a document loses.
    """

    def __init__(self, X: sparse.csr_array, G: Array, means: Array) -> None:
        super().__init__(float, X.shape)
        self.X, self.G, self.means = X, G, means
        self._X_transposed = X.T

    def _matmat(self, V: Array) -> Array:
        return self.X @ V - _times(self.G, _times(self.means, V))

    def _rmatmat(self, U: Array) -> Array:
        return self._X_transposed @ U - _times(self.means.T, _times(self.G.T, U))

    _matvec, _rmatvec = _matmat, _rmatmat


def _times(A: Array, v: Array) -> Array:
    # For one vector, einsum: NumPy's BLAS threads would fight those of SciPy's eigen-solver.
    return np.einsum("ij,j->i", A, v) if v.ndim == 1 else A @ v


def subtract(X: Matrix, means: Array, G: Array | None = None) -> Matrix:
    """Each row of X less the mean, or less its own group's mean if G marks the groups.

    The result is an array for dense X and a `Centred` operator for sparse X.
    """
    if not sparse.issparse(X):
        return X - (means if G is None else G @ means)
    return Centred(X, np.ones((X.shape[0], 1)) if G is None else G, np.atleast_2d(means))


def scatter(Z: Matrix) -> Matrix:
    """ZᵀZ: an array if Z is dense and narrow, and otherwise an operator, v → Zᵀ(Zv)."""
    if isinstance(Z, np.ndarray) and Z.shape[1] <= _NARROW:
        return Z.T @ Z
    return Scatter(aslinearoperator(Z))


def column_moments(X: Matrix) -> tuple[Array, Array]:
    """Each column's mean and variance (divisor n − 1). A constant column gets exactly 0."""
    n = X.shape[0]
    if not sparse.issparse(X):
        offsets = X - X[0]  # measured from one row, so that a constant is exact
        shift = offsets.mean(axis=0)
        offsets -= shift
        return X[0] + shift, squared_lengths(offsets.T) / (n - 1)
    zeros = n - np.bincount(X.indices, minlength=X.shape[1])
    origin = np.where(zeros == 0, dense(X[:1])[0], 0)
    mean = origin + with_values(X, X.data - origin[X.indices]).sum(axis=0) / n
    squares = with_values(X, (X.data - mean[X.indices]) ** 2).sum(axis=0) + zeros * mean**2
    return mean, squares / (n - 1)
