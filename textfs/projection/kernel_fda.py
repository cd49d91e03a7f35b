"""Kernel Fisher discriminant analysis: LDA's steps, applied to the kernel matrix."""

from dataclasses import dataclass
from typing import Any

import numpy as np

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


def dual_scatter_solve(K: Array, membership: Array, ridge: float) -> Array:
    """Solve (HK + εI)β = a for each row a of A. LDA's direction for that class is then Φᵀβ.

    ε is `ridge` times the mean squared distance from a document to its class's mean.
    """
    sizes = membership.sum(axis=0)
    A = between_class_deviations(membership.T / sizes[:, None], sizes)
    HK = within_class_deviations(K, membership, class_means(K, membership))
    HK[np.diag_indices_from(HK)] += ridge * _mean_spread(HK, K)  # adds εI
    return np.linalg.solve(HK, A.T)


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
    classes, membership = class_membership(y, n, n_components)
    fitted = fit_kernel(X, kernel, gamma, degree)

    K = fitted.matrix(X)
    directions = dual_scatter_solve(K, membership, ridge)  # each as a mix of the documents
    AK = between_class_deviations(class_means(K, membership), membership.sum(axis=0))  # B·Φᵀ
    eigenvalues, coefficients = useful_axes(AK, directions, n_components, n)

    column_means = K.mean(axis=0)
    Y = K @ coefficients - column_means @ coefficients
    signs = axis_signs(Y)
    return KernelFDAResult(
        classes, fitted, column_means, eigenvalues, coefficients * signs, Y * signs
    )
