"""The largest eigenpairs of a symmetric matrix, which every projection needs in some form."""

import numpy as np
from scipy import linalg
from scipy.sparse.linalg import LinearOperator, eigsh
from threadpoolctl import ThreadpoolController

from textfs.checks import Array, Matrix
from textfs.matrices import row_blocks

_SMALL = 200  # up to this size a full decomposition is the quickest
#: NumPy and SciPy each have their own BLAS threads, and the idle ones spin. On a small job that
#: costs far more than a second thread gains.
THREADS, _WORTH_THREADS = ThreadpoolController(), 2_000_000


class Scatter(LinearOperator):
    """ZᵀZ / divisor, never formed: it is applied to v as Zᵀ(Zv) / divisor."""

    def __init__(self, Z: LinearOperator, divisor: float = 1) -> None:
        super().__init__(float, (Z.shape[1], Z.shape[1]))
        self.Z, self.divisor = Z, divisor

    def _matvec(self, v: Array) -> Array:
        return self.Z.rmatvec(self.Z.matvec(v)) / self.divisor

    def _matmat(self, V: Array) -> Array:
        return self.Z.rmatmat(self.Z.matmat(V)) / self.divisor

    def __truediv__(self, divisor: float) -> "Scatter":
        return Scatter(self.Z, self.divisor * divisor)


def top_eigenpairs(A: Matrix, k: int) -> tuple[Array, Array]:
    """The k largest eigenvalues of a symmetric A, by value, and their eigenvectors as columns.

    A is an array or a `LinearOperator`, which need only know how to multiply a vector.
    """
    n = A.shape[0]
    if isinstance(A, Scatter) and A.Z.shape[0] < n:
        # ZZᵀ is smaller and has the same eigenvalues. Its eigenvector u gives ZᵀZ's as Zᵀu.
        values, u = top_eigenpairs(Scatter(A.Z.H, A.divisor), k)
        return values, fix_signs(linalg.qr(A.Z.H @ u, mode="economic")[0])
    if isinstance(A, np.ndarray) and not (A[0].any() or A.any()):  # the solver could not start
        return np.zeros(k), np.eye(n, k)
    if n <= _SMALL or k > n // 8:
        # All of them: asked for a subset, LAPACK can come back short when eigenvalues repeat.
        values, vectors = np.linalg.eigh(as_array(A))
        values, vectors = values[-k:], vectors[:, -k:]
    else:
        values, vectors = _by_lanczos(A, k)
    return values[::-1], fix_signs(vectors[:, ::-1])


def _by_lanczos(A: Matrix, k: int) -> tuple[Array, Array]:
    """The top k pairs in rising order, from nothing but products of A with vectors."""
    n = A.shape[0]
    basis = min(n, max(12, 2 * k + 1))
    A, cells = (_symmetric_operator(A), n * n) if isinstance(A, np.ndarray) else (A, n * basis)
    with THREADS.limit(limits=1 if cells < _WORTH_THREADS else None, user_api="blas"):
        return eigsh(A, k, which="LA", ncv=basis, tol=1e-9, rng=0)


def _symmetric_operator(A: Array) -> LinearOperator:
    """Multiply by one triangle only, which halves the memory that each product reads."""
    A = np.asfortranarray(A.T if A.flags.c_contiguous else A)
    return LinearOperator(A.shape, lambda v: linalg.blas.dsymv(1.0, A, v), dtype=float)


def as_array(A: Matrix) -> Array:
    """The entries of a symmetric matrix or operator, worked out a few columns at a time."""
    if isinstance(A, np.ndarray):
        return A
    n = A.shape[0]
    blocks = row_blocks(n, 1, cells=32)
    return np.hstack([A @ np.eye(n, block.stop - block.start, -block.start) for block in blocks])


def fix_signs(axes: Array) -> Array:
    """An axis is as good reversed, so fix one rule: its largest entry is positive."""
    return axes * axis_signs(axes)


def axis_signs(axes: Array) -> Array:
    size = np.abs(axes)
    largest = (size >= size.max(axis=0) * (1 - 1e-6)).argmax(axis=0)  # the first, if several tie
    return np.where(axes[largest, np.arange(axes.shape[1])] < 0, -1, 1)
