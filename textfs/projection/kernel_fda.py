"""Kernel Fisher discriminant analysis: LDA's steps, applied to the kernel matrix."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from scipy import linalg

from textfs.checks import Array, Labels, Matrix, as_matrix, check_positive, check_size
from textfs.errors import InputError
from textfs.projection.eigen import axis_signs
from textfs.projection.gram import MAX_PAIRWISE_DOCUMENTS
from textfs.projection.kernels import FittedKernel, KernelFunction, fit_kernel
from textfs.projection.lda import (
    between_class_deviations,
    class_means,
    class_membership,
    useful_axes,
    within_class_deviations,
)


def dual_scatter_solve(K: Array, G: Array, ridge: float) -> Array:
    """V such that  (Sw + εI)⁻¹Bᵀ = ΦᵀV,  where the rows of Φ are the mapped documents.

    With Sw = ΦᵀHΦ and B = AΦ, this is  V = (HK + εI)⁻¹Aᵀ:  only K = ΦΦᵀ is needed.
    H takes each class's mean from its rows, and A turns the rows into LDA's B.
    ε is `ridge` times the mean squared distance from a document to its class's mean.
    """
    sizes = G.sum(axis=0)
    A = between_class_deviations(G.T / sizes[:, None], sizes)
    HK = within_class_deviations(K, G, class_means(K, G))
    HK[np.diag_indices_from(HK)] += ridge * _mean_spread(HK, K)
    # solve(HK, A.T), with the transposes that let LAPACK work in place
    return linalg.lu_solve(linalg.lu_factor(HK.T, overwrite_a=True), A.T, trans=1)


def _mean_spread(HK: Array, K: Array) -> float:
    if np.trace(HK) <= 1e-13 * np.abs(np.diag(K)).sum():
        raise InputError(
            "Under this kernel the documents of each class do not differ, so Fisher's ratio is "
            "infinite. If they do differ, raise gamma."
        )
    return np.trace(HK) / len(HK)


@dataclass(frozen=True, eq=False)
class KernelFDAResult:
    """What each step of `kernel_fda` produced."""

    classes: list[Any]
    kernel: FittedKernel
    column_means: Array
    eigenvalues: Array  #: Fisher's ratio on each axis, with Sw + εI below the line
    coefficients: Array  #: documents × components: each axis as a mix of the training documents
    embedding: Array  #: documents × components

    def transform(self, X_new: Matrix) -> Array:
        """Map new documents. Their labels are not needed."""
        return (self.kernel.matrix(X_new) - self.column_means) @ self.coefficients


def kernel_fda(
    X: Matrix,
    y: Labels,
    n_components: int | None = None,
    kernel: str | KernelFunction = "rbf",
    gamma: float | None = None,
    degree: int = 2,
    ridge: float = 0.5,
) -> KernelFDAResult:
    """LDA after a non-linear map, for up to 12,000 documents. Kernels are as for `kernel_pca`.

    In a feature space Sw is singular, so `ridge` must be above 0; it plays shrinkage's part.
    """
    X = as_matrix(X)
    n = X.shape[0]
    check_size("Kernel FDA", n, MAX_PAIRWISE_DOCUMENTS)
    check_positive("ridge", ridge)
    classes, G = class_membership(y, n, n_components)
    fitted = fit_kernel(X, kernel, gamma, degree)

    K = fitted.matrix(X)
    V = dual_scatter_solve(K, G, ridge)
    AK = between_class_deviations(class_means(K, G), G.sum(axis=0))  # B·Φᵀ
    eigenvalues, coefficients = useful_axes(AK, V, n_components, n)

    column_means = K.mean(axis=0)
    Y = K @ coefficients - column_means @ coefficients
    signs = axis_signs(Y)
    return KernelFDAResult(
        classes, fitted, column_means, eigenvalues, coefficients * signs, Y * signs
    )
