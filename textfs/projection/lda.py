"""Fisher's linear discriminant analysis, for any number of classes."""

from dataclasses import dataclass
from numbers import Real
from typing import Any, Literal

import numpy as np

from textfs.checks import Array, Labels, Matrix, as_matrix, as_new_rows, check_whole, encode_labels
from textfs.errors import InputError
from textfs.matrices import squared_lengths
from textfs.projection.centring import scatter, subtract
from textfs.projection.eigen import fix_signs, top_eigenpairs
from textfs.projection.scatter_solve import solve_shrunk, solve_unshrunk
from textfs.projection.shrinkage import ledoit_wolf, shrink, squared_row_lengths

Shrinkage = float | Literal["auto"]
MAX_CLASSES = 1_000


def class_means(X: Matrix, membership: Array) -> Array:
    """One row μ_c a class. `membership` is documents × classes: 1 marks each document's class."""
    return (membership.T @ X) / membership.sum(axis=0)[:, None]


def within_class_deviations(X: Matrix, membership: Array, means: Array) -> Matrix:
    """One row x − μ_c a document, from which  Sw = Σ (x − μ_c)(x − μ_c)ᵀ."""
    return subtract(X, means, membership)  # membership has a 1 for each document's class


def between_class_deviations(means: Array, sizes: Array) -> Array:
    """B, with one row √n_c·(μ_c − μ) a class, so that  Sb = Σ n_c(μ_c − μ)(μ_c − μ)ᵀ = BᵀB."""
    overall_mean = sizes @ means / sizes.sum()
    return np.sqrt(sizes)[:, None] * (means - overall_mean)


def discriminant_axes(B: Array, directions: Array, n_components: int) -> tuple[Array, Array]:
    """The top solutions of  Sw⁻¹Sb·w = λw,  given `directions` = Sw⁻¹Bᵀ, one column a class."""
    eigenvalues, g = top_eigenpairs(B @ directions, n_components)  # only classes × classes
    return eigenvalues, directions @ g


@dataclass(frozen=True, eq=False)
class LDAResult:
    """What each step of `lda` produced."""

    classes: list[Any]
    class_means: Array  #: classes × terms
    mean: Array
    shrinkage: float  #: the α that was used
    eigenvalues: Array  #: Fisher's ratio wᵀSb·w / wᵀSw·w on each axis, with the shrunk Sw
    axes: Array  #: terms × components, scaled to a (shrunk) within-class variance of 1
    embedding: Array  #: documents × components

    def transform(self, X_new: Matrix) -> Array:
        """Map new documents. Their labels are not needed."""
        return subtract(as_new_rows(X_new, len(self.mean)), self.mean) @ self.axes


def lda(
    X: Matrix, y: Labels, n_components: int | None = None, shrinkage: Shrinkage = "auto"
) -> LDAResult:
    """The directions that set the classes farthest apart, relative to their own spread.

    By default all axes are kept: at most one fewer than there are classes. `shrinkage` runs from
    0, the textbook's method, to 1; "auto" is Ledoit and Wolf's estimate. Shrinkage treats all
    columns alike, so they should share a unit, as term weights do. Sparse X is never made dense.
    """
    X = as_matrix(X)
    n, d = X.shape
    classes, membership = class_membership(y, n, n_components)
    sizes = membership.sum(axis=0)
    _check_shrinkage(shrinkage)

    means = class_means(X, membership)
    Z = within_class_deviations(X, membership, means)
    B = between_class_deviations(means, sizes)
    trace = squared_row_lengths(Z).sum()
    _check_spread(X, trace, B)
    alpha = ledoit_wolf(Z) if shrinkage == "auto" else float(shrinkage)
    if alpha == 0:
        directions = solve_unshrunk(scatter(Z), B, n - len(classes), sizes @ means**2)
    else:
        directions = solve_shrunk(shrink(scatter(Z), alpha, trace / d), B)
    eigenvalues, axes = useful_axes(B, directions, n_components, n)

    mean, axes = sizes @ means / n, fix_signs(axes)
    return LDAResult(classes, means, mean, alpha, eigenvalues, axes, subtract(X, mean) @ axes)


def class_membership(y: Labels, n: int, n_components: int | None) -> tuple[list[Any], Array]:
    """The classes and their membership matrix, once they are known to allow `n_components` axes."""
    classes, class_of = encode_labels(y, n)
    m = len(classes)
    if m == n:
        raise InputError("Every document has a class of its own. Is y the right column?")
    if m > MAX_CLASSES:
        raise InputError(f"There are {m:,} classes, and the limit is {MAX_CLASSES:,}.")
    if n_components is not None:
        why = f"there are {m} classes, and at most classes − 1 axes"
        check_whole("n_components", n_components, 1, m - 1, why)
    return classes, (class_of[:, None] == np.arange(m)).astype(float)


def useful_axes(
    B: Array, directions: Array, n_components: int | None, n: int
) -> tuple[Array, Array]:
    """The wanted `discriminant_axes`, scaled to a within-class variance of 1."""
    m = len(B)
    eigenvalues, axes = discriminant_axes(B, directions, min(m - 1, len(directions)))
    useful = int((eigenvalues > max(1e-12 * eigenvalues[0], 1e-20)).sum())
    wanted = max(useful, 1) if n_components is None else n_components
    check_whole("n_components", wanted, 1, useful, f"the class means span {useful} directions")
    eigenvalues, axes = eigenvalues[:wanted], axes[:, :wanted]
    return eigenvalues, axes * np.sqrt((n - m) / eigenvalues)  # wᵀSw·w was λ


def _check_shrinkage(shrinkage: Shrinkage) -> None:
    if shrinkage != "auto" and not (isinstance(shrinkage, Real) and 0 <= shrinkage <= 1):
        raise InputError(f'shrinkage must be "auto" or a number from 0 to 1, not {shrinkage!r}.')


def _check_spread(X: Matrix, within: float, B: Array) -> None:
    size, between = squared_lengths(X).sum(), np.square(B).sum()
    if between <= 1e-28 * size:
        raise InputError("All classes have the same mean, so no straight axis separates them.")
    if within <= 1e-14 * between:
        raise InputError(
            "Sw is 0: the documents of each class are identical, so Fisher's ratio is infinite."
        )
