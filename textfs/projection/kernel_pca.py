"""Kernel PCA: principal components in a kernel's feature space."""

from dataclasses import dataclass

from textfs.checks import Array, Matrix, as_matrix, check_size, check_whole
from textfs.projection.gram import MAX_PAIRWISE_DOCUMENTS, coordinates_from_gram, double_centre
from textfs.projection.kernels import FittedKernel, KernelFunction, fit_kernel


def centre_new_rows(K_new: Array, column_means: Array) -> Array:
    """Centre new documents' kernel values on the mean of the *training* documents.

    `column_means` are those of the training kernel matrix, before it was centred.
    """
    K_new = K_new - column_means
    return K_new - K_new.mean(axis=1, keepdims=True)


@dataclass(frozen=True, eq=False)
class KernelPCAResult:
    """What each step of `kernel_pca` produced."""

    kernel: FittedKernel
    column_means: Array
    eigenvalues: Array  #: the variance along each axis (divisor n − 1), as in `pca`
    coefficients: Array  #: documents × components: each axis as a mix of the training documents
    embedding: Array  #: documents × components

    def transform(self, X_new: Matrix) -> Array:
        """Map new documents, by comparing them with every training document."""
        return centre_new_rows(self.kernel.matrix(X_new), self.column_means) @ self.coefficients


def kernel_pca(
    X: Matrix,
    n_components: int = 2,
    kernel: str | KernelFunction = "rbf",
    gamma: float | None = None,
    degree: int = 2,
) -> KernelPCAResult:
    """PCA after a non-linear map, for up to 12,000 documents.

    `kernel` is "linear", "polynomial", "rbf", "cosine" or a function κ(A, B) of two matrices.
    `gamma` is the γ of "rbf" and "polynomial" (see `default_gamma`); `degree` is the latter's.
    """
    X = as_matrix(X)
    n = X.shape[0]
    check_size("Kernel PCA", n, MAX_PAIRWISE_DOCUMENTS)
    check_whole("n_components", n_components, 1, n - 1, f"X has {n} rows")
    fitted = fit_kernel(X, kernel, gamma, degree)

    K = fitted.matrix(X)  # step ①, with the map left implicit
    column_means = K.mean(axis=0)
    eigenvalues, Y = coordinates_from_gram(double_centre(K), n_components)  # step ②
    coefficients = Y / eigenvalues  # each unit eigenvector over the root of its eigenvalue
    return KernelPCAResult(fitted, column_means, eigenvalues / (n - 1), coefficients, Y)
