"""Input checks for the public functions, kept here so that the formulas hold only maths."""

from collections.abc import Collection, Hashable, Iterable
from numbers import Integral, Real
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from textfs.errors import InputError

Array: TypeAlias = NDArray[Any]
#: Documents × terms: a NumPy array, nested lists, or any SciPy sparse format.
Matrix: TypeAlias = Any
Labels: TypeAlias = Iterable[Hashable]


def as_matrix(X: Matrix) -> Matrix:
    """X as finite float64: an array if it came dense, a tidy `csr_array` if it came sparse.

    Tidy means no duplicate entries and no stored zeros. The result may share memory with X.
    """
    return _checked(X)[0]


def _checked(X: Matrix) -> tuple[Matrix, bool]:
    """`as_matrix`, and whether any value is negative."""
    if not sparse.issparse(X):
        try:
            X = np.asarray(X)
            X = X.astype(float) if X.dtype == object else X
        except (TypeError, ValueError) as error:
            raise InputError("X must be a table of numbers with rows of equal length.") from error
    if X.dtype.kind not in "biuf":
        raise InputError(
            f"X must hold real numbers, not {X.dtype.name}. Turn texts into numbers with "
            "count_terms([tokenize(text) for text in texts])."
        )
    if X.ndim != 2 or 0 in X.shape:
        raise InputError(
            f"X must have one row a document and at least one column, but its shape is {X.shape}."
        )
    X = _as_floats(X)
    values = X.data if sparse.issparse(X) else X
    low, high = values.min(initial=1), values.max(initial=1)
    if not -np.inf < low <= high < np.inf:
        raise InputError("X holds NaN or infinite values. Remove or replace them first.")
    if sparse.issparse(X) and not (X.has_canonical_format and (low > 0 or values.all())):
        X = X.copy()
        X.sum_duplicates()
        X.eliminate_zeros()
    return X, low < 0


def as_counts(X: Matrix) -> Matrix:
    """`as_matrix`, for a matrix that must have no negative entry."""
    X, has_negative = _checked(X)
    if has_negative:
        raise InputError(
            "X holds negative values, so it cannot be a matrix of counts. "
            "Pass the matrix from count_terms, before any centring or TF-IDF weighting."
        )
    return X


def as_new_rows(X_new: Matrix, n_columns: int) -> Matrix:
    """`as_matrix`, for documents given to a model that was fitted on `n_columns` columns."""
    X_new = as_matrix(X_new)
    if X_new.shape[1] != n_columns:
        raise InputError(
            f"The model was fitted on {n_columns:,} columns, but these rows have "
            f"{X_new.shape[1]:,}. Count new documents with count_terms(..., vocabulary=terms)."
        )
    return X_new


def _as_floats(X: Matrix) -> Matrix:
    if not sparse.issparse(X):
        return X.astype(float, copy=False)
    if X.format == "coo":  # floats first, so that adding duplicates cannot overflow a small type
        return sparse.csr_array((X.data.astype(float), X.coords), shape=X.shape)
    X = X.tocsr()
    floats = sparse.csr_array((X.data.astype(float, copy=False), X.indices, X.indptr), X.shape)
    floats.has_canonical_format = X.has_canonical_format  # SciPy remembers it, which saves a scan
    return floats


def encode_labels(y: Labels | None, n_documents: int) -> tuple[list[Any], Array]:
    """The sorted classes, and for each document the position of its class among them."""
    if y is None:
        raise InputError("This method needs a class label for every document, but y is None.")
    try:
        labels = y.tolist() if isinstance(y, np.ndarray) else list(y)
        distinct: set[Any] = set(labels)
    except TypeError as error:
        raise InputError("y must be a flat sequence with one label a document.") from error
    if len(labels) != n_documents:
        raise InputError(f"There are {n_documents} documents but {len(labels)} labels.")
    if any(_is_missing(label) for label in distinct):
        raise InputError("Some labels are missing (None or NaN). Label or drop those documents.")
    if len(distinct) < 2:
        raise InputError(
            f"Every document is in one class, {labels[0]!r}. At least two classes are needed."
        )
    try:
        classes = sorted(distinct)
    except TypeError:  # mixed types have no order of their own
        classes = sorted(distinct, key=repr)
    classes = [
        label.item() if isinstance(label, np.number | np.str_) else label for label in classes
    ]
    position = {label: i for i, label in enumerate(classes)}
    return classes, np.fromiter(map(position.__getitem__, labels), np.intp, n_documents)


def decode_labels(classes: list[Any], positions: Array) -> Array:
    """The class at each position. An array of objects keeps tuples and mixed types as they are."""
    return np.fromiter(classes, object)[positions]


def _is_missing(label: Hashable) -> bool:
    try:
        return label is None or bool(label != label)
    except TypeError:  # pandas' NA is neither true nor false
        return True


def check_whole(name: str, value: Any, low: int, high: float = np.inf, why: str = "") -> None:
    """Require a whole number from `low` to `high`. `why` says where the upper end comes from."""
    if isinstance(value, Integral) and not isinstance(value, bool) and low <= int(value) <= high:
        return
    if high < low:
        raise InputError(f"There is too little data for any value of {name}: {why}.")
    allowed = f"of at least {low}" if high == np.inf else f"from {low} to {high}"
    reason = f" ({why})" if why else ""
    raise InputError(f"{name} must be a whole number {allowed}{reason}, not {value!r}.")


def check_positive(name: str, value: Any) -> None:
    if not (isinstance(value, Real) and 0 < float(value) < np.inf):
        raise InputError(f"{name} must be a number above 0, not {value!r}.")


def check_between(name: str, value: Any, low: float, high: float, why: str) -> None:
    """Require a number from `low` to `high`, both allowed. `why` explains the range."""
    if isinstance(value, bool) or not (isinstance(value, Real) and low <= float(value) <= high):
        raise InputError(f"{name} must be a number from {low} to {high} ({why}), not {value!r}.")


def check_choice(name: str, value: Any, choices: Collection[str]) -> None:
    if not isinstance(value, str) or value not in choices:
        raise InputError(f"{name} must be one of {', '.join(map(repr, choices))}, not {value!r}.")


def check_size(method: str, n_documents: int, limit: int) -> None:
    """Refuse, before anything is allocated, more documents than an n × n method can take."""
    if n_documents > limit:
        raise InputError(
            f"{method} compares every pair of documents and takes at most {limit:,}, "
            f"but X has {n_documents:,}. Use a random sample of the rows."
        )
