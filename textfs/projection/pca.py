"""Principal component analysis, in the textbook's four steps."""

from dataclasses import dataclass

import numpy as np

from textfs.checks import Array, Matrix, as_matrix, as_new_rows, check_whole
from textfs.errors import InputError
from textfs.matrices import scale_columns
from textfs.projection.centring import column_moments, scatter, subtract
from textfs.projection.eigen import top_eigenpairs


def centre(X: Matrix, mean: Array, scale: Array) -> Matrix:
    """Step ①:  Z = (X − mean) / scale.  For sparse X, Z is an operator and X keeps its zeros."""
    return subtract(scale_columns(X, 1 / scale), mean * (1 / scale))


def covariance(Z: Matrix) -> Matrix:
    """Step ②:  C = ZᵀZ / (n − 1).  With many terms, C is an operator: v → Zᵀ(Zv) / (n − 1)."""
    n = Z.shape[0]
    return scatter(Z) / (n - 1)  # scatter(Z) is ZᵀZ


def principal_axes(C: Matrix, n_components: int) -> tuple[Array, Array]:
    """Step ③:  solve Cw = λw, and keep the axes w with the largest variances λ."""
    eigenvalues, axes = top_eigenpairs(C, n_components)  # the largest λ, each with its w
    return np.maximum(eigenvalues, 0), axes  # rounding can leave −1e-17


def project(Z: Matrix, axes: Array) -> Array:
    """Step ④:  Y = ZW, each document's coordinate along each axis."""
    return Z @ axes


@dataclass(frozen=True, eq=False)
class PCAResult:
    """What each step of `pca` produced."""

    mean: Array
    scale: Array  #: each column's standard deviation if standardised, and otherwise 1
    eigenvalues: Array  #: the variance along each axis, largest first
    axes: Array  #: terms × components, each column of length 1
    embedding: Array  #: documents × components
    total_variance: float

    @property
    def explained(self) -> Array:
        """Each axis's share of the total variance."""
        return self.eigenvalues / self.total_variance

    def transform(self, X_new: Matrix) -> Array:
        """Map new documents, with the mean and scale of the training documents."""
        X_new = as_new_rows(X_new, len(self.mean))
        return project(centre(X_new, self.mean, self.scale), self.axes)


def pca(X: Matrix, n_components: int = 2, standardize: bool = False) -> PCAResult:
    """The directions in which the rows of X vary most. Sparse X is never made dense.

    To `standardize` is to divide each column by its standard deviation first.
    """
    X = as_matrix(X)
    n, d = X.shape
    check_whole("n_components", n_components, 1, min(n - 1, d), f"X is {n} × {d}")
    mean, variance = column_moments(X)
    if not variance.any():
        raise InputError("All rows of X are the same, so there is no direction of variation.")
    scale = np.where(standardize & (variance > 0), np.sqrt(variance), 1)

    Z = centre(X, mean, scale)
    C = covariance(Z)
    eigenvalues, axes = principal_axes(C, n_components)
    Y = project(Z, axes)
    return PCAResult(mean, scale, eigenvalues, axes, Y, float((variance / scale**2).sum()))
