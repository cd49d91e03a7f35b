"""From a table of inner products to coordinates: the core of both kernel PCA and classical MDS."""

import numpy as np

from textfs.checks import Array
from textfs.errors import InputError
from textfs.projection.eigen import top_eigenpairs

#: The most documents for a method that holds an n × n table: 1.2 GB for each copy.
MAX_PAIRWISE_DOCUMENTS = 12_000


def double_centre(K: Array) -> Array:
    """JKJ, where J = I − 11ᵀ/n: the inner products once the points' mean is moved to the origin.

    It takes away the column means, then the row means. To save memory it overwrites K.
    """
    K = np.asarray(K, dtype=float)
    K -= K.mean(axis=0)
    K -= K.mean(axis=1, keepdims=True)
    return K


def coordinates_from_gram(gram: Array, n_components: int) -> tuple[Array, Array]:
    """Points Y whose inner products YYᵀ are closest to the table `gram`.

    Each column of Y is a unit eigenvector, times the square root of its eigenvalue.
    """
    eigenvalues, eigenvectors = top_eigenpairs(gram, n_components)
    _require_positive(eigenvalues, n_components, gram)
    return eigenvalues, eigenvectors * np.sqrt(eigenvalues)


def _require_positive(eigenvalues: Array, wanted: int, gram: Array) -> None:
    rounding_error = 1e-12 * max(eigenvalues[0], np.abs(np.diag(gram)).sum())
    positive = int((eigenvalues > rounding_error).sum())
    if positive < wanted:
        remedy = f"Use n_components={positive}." if positive else "There is nothing to map."
        raise InputError(
            f"{wanted} components need {wanted} positive eigenvalues, but the centred table has "
            f"only {positive}: the points span fewer dimensions, or no points in any space have "
            f"these distances or kernel values. {remedy}"
        )
