"""Term frequency, inverse document frequency and their product (eq. 3.1 and 3.2)."""

import numpy as np
from scipy import sparse

from textfs.checks import Array, Matrix, as_counts
from textfs.errors import InputError
from textfs.matrices import divide_rows, scale_columns
from textfs.selection.logarithm import log


def term_frequency(X: Matrix) -> Matrix:
    """Eq. 3.1:  TF(t, i) = count of t in document i / number of tokens in document i."""
    X = as_counts(X)
    tokens_per_document = X @ np.ones(X.shape[1])
    return divide_rows(X, tokens_per_document)


def document_frequency(X: Matrix) -> Array:
    """df(t): the number of documents that contain t at least once."""
    X = as_counts(X)
    if not sparse.issparse(X):
        return np.count_nonzero(X, axis=0)
    df = np.zeros(X.shape[1], np.intp)
    np.add.at(df, X.indices, 1)  # each stored entry is one document with that column's term
    return df


def inverse_document_frequency(X: Matrix, base: float = np.e) -> Array:
    """Eq. 3.2:  IDF(t) = ln(N / (df(t) + 1)),  unless another base is given."""
    df = document_frequency(X)
    N = np.shape(X)[0]
    return log(N / (df + 1), base)


def tf_idf(X: Matrix, base: float = np.e, idf: Array | None = None) -> Matrix:
    """TF-IDF(t, i) = TF(t, i) · IDF(t).

    To weigh new documents, pass the `idf` of the training documents.
    """
    X = as_counts(X)
    idf = inverse_document_frequency(X, base) if idf is None else _checked_idf(idf, X)
    return scale_columns(term_frequency(X), idf)


def _checked_idf(idf: Array, X: Matrix) -> Array:
    idf = np.asarray(idf, dtype=float)
    if idf.shape != X.shape[1:] or not np.isfinite(idf).all():
        raise InputError(
            f"idf must hold one finite number for each of X's {X.shape[1]:,} terms. "
            "Count new documents with count_terms(..., vocabulary=terms)."
        )
    return idf
