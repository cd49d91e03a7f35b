"""Kernels: inner products in a feature space that is never written out.

Each takes two matrices of rows, and gives the kernel between every row of one and of the other.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import numpy as np
from scipy import sparse

from textfs.checks import Array, Matrix, as_new_rows, check_choice, check_positive, check_whole
from textfs.errors import InputError
from textfs.matrices import dense, row_blocks, squared_lengths, unit_length
from textfs.projection.centring import column_moments
from textfs.projection.distances import CACHED_CELLS

KernelFunction = Callable[[Matrix, Matrix], Array]


def linear(X: Matrix, others: Matrix) -> Array:
    """κ(x, x′) = xᵀx′,  for every row x of X and every row x′ of `others`."""
    return dense(X @ others.T)


def polynomial(X: Matrix, others: Matrix, gamma: float, degree: int) -> Array:
    """κ(x, x′) = (γ·xᵀx′ + 1)^degree"""
    return (gamma * linear(X, others) + 1) ** degree


def rbf(X: Matrix, others: Matrix, gamma: float) -> Array:
    """κ(x, x′) = exp(−γ‖x − x′‖²),  where ‖x − x′‖² = ‖x‖² + ‖x′‖² − 2xᵀx′."""
    exponent = linear(2.0 * gamma * X, others)
    exponent -= gamma * squared_lengths(X)[:, None]
    exponent -= gamma * squared_lengths(others)
    return np.exp(np.minimum(exponent, 0, out=exponent), out=exponent)


def cosine(X: Matrix, others: Matrix) -> Array:
    """κ(x, x′) = xᵀx′ / (‖x‖‖x′‖),  and 0 for an empty document."""
    return linear(unit_length(X), unit_length(others))


KERNELS = ("linear", "polynomial", "rbf", "cosine")


def default_gamma(X: Matrix, kernel: str) -> float:
    """A γ that follows the scale of X, so that changing its unit changes nothing.

    For "rbf", 1 / (total variance): two typical points then have κ ≈ e⁻².
    For "polynomial", 1 / (mean of ‖x‖²).
    """
    scale = column_moments(X)[1].sum() if kernel == "rbf" else squared_lengths(X).mean()
    return float(1 / scale) if scale > 0 else 1.0


@dataclass(frozen=True, eq=False)
class FittedKernel:
    """A kernel with its settings fixed, and the training rows that others are compared with."""

    function: KernelFunction
    gamma: float | None
    rows: Matrix
    origin: Array | None  #: subtracted from every row first, to avoid rounding error

    def matrix(self, X: Matrix) -> Array:
        """K[i, j] = κ(row i of X, training row j)."""
        X = as_new_rows(X, self.rows.shape[1])
        K = np.empty((X.shape[0], self.rows.shape[0]))
        n, cells = self.rows.shape[0], max(CACHED_CELLS, 16 * self.rows.size)
        with np.errstate(over="ignore"):
            for block in row_blocks(len(K), n, min(cells, 2**23)):
                A = X[block] if self.origin is None else dense(X[block]) - self.origin
                K[block] = self.function(A, self.rows)
                if not np.isfinite(K[block].sum() * len(K)):  # later steps add the rows up
                    raise InputError(
                        "The kernel's values overflow or are NaN. Lower gamma or the degree."
                    )
        return K


def fit_kernel(
    X: Matrix, kernel: str | KernelFunction, gamma: float | None, degree: int
) -> FittedKernel:
    """Settle the kernel's settings for the checked training matrix X."""
    if gamma is not None:
        check_positive("gamma", gamma)
    if callable(kernel):
        if gamma is not None or kernel in (rbf, polynomial):
            raise InputError(
                "A kernel function gets only two matrices, so gamma cannot reach it. Give a name, "
                'as in kernel="rbf", or fix its settings first: partial(rbf, gamma=1).'
            )
        return FittedKernel(kernel, None, X.copy(), None)
    check_choice("kernel", kernel, KERNELS)
    check_whole("degree", degree, 1)
    function: KernelFunction
    if kernel in ("linear", "cosine"):
        function, gamma = (linear if kernel == "linear" else cosine), None
    else:
        gamma = default_gamma(X, kernel) if gamma is None else gamma
        function = (
            partial(rbf, gamma=gamma)
            if kernel == "rbf"
            else partial(polynomial, gamma=gamma, degree=degree)
        )
    # These two give the same projection wherever the origin is.
    if kernel in ("linear", "rbf") and not sparse.issparse(X):
        origin = column_moments(X)[0]
        return FittedKernel(function, gamma, X - origin, origin)
    return FittedKernel(function, gamma, X.copy(), None)
