"""Small operations that read the same for an array and for a sparse matrix in CSR form."""

import numpy as np
from scipy import sparse

from textfs.checks import Array, Matrix, as_matrix


def divide(numerator: Array, denominator: Array) -> Array:
    """Division in which 0/0 is 0. It is for a numerator that is 0 wherever the denominator is."""
    return numerator / np.where(denominator == 0, 1, denominator)


def with_values(X: sparse.csr_array, values: Array) -> sparse.csr_array:
    """A new matrix with other values in the cells that X stores."""
    new = sparse.csr_array((values, X.indices.copy(), X.indptr.copy()), shape=X.shape)
    new.has_canonical_format = X.has_canonical_format
    return new


def divide_rows(X: Matrix, divisors: Array) -> Matrix:
    """Divide each row by its own number. An empty row stays empty."""
    if sparse.issparse(X):
        spread = np.repeat(divisors.astype(float), np.diff(X.indptr))
        return with_values(X, np.divide(X.data, spread, out=spread))
    return divide(X, divisors[:, None])


def scale_columns(X: Matrix, factors: Array) -> Matrix:
    """Multiply each column by its own number."""
    return with_values(X, factors[X.indices] * X.data) if sparse.issparse(X) else X * factors


def squared_lengths(X: Matrix) -> Array:
    """‖x‖² for each row x."""
    if sparse.issparse(X):
        X = X.tocsr()
        return with_values(X, X.data**2) @ np.ones(X.shape[1])
    return np.einsum("ij,ij->i", X, X)


def unit_length(X: Matrix) -> Matrix:
    """Scale each document to length 1, so that only the mix of its terms counts:  x / ‖x‖."""
    X = as_matrix(X)
    return divide_rows(X, np.sqrt(squared_lengths(X)))


def dense(X: Matrix) -> Array:
    """A small intermediate result as an array, whether it came out dense or sparse."""
    return X.toarray() if sparse.issparse(X) else X


def row_blocks(n_rows: int, cells_per_row: float, cells: int = 2**19) -> list[slice]:
    """Cut range(n_rows) into slices whose work takes about `cells` numbers at a time."""
    step = max(1, int(cells / max(cells_per_row, 1)))
    return [slice(start, min(start + step, n_rows)) for start in range(0, n_rows, step)]
