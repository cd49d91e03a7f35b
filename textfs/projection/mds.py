"""Multidimensional scaling: coordinates from a table of distances, in two ways."""

from dataclasses import dataclass

import numpy as np
from scipy import sparse
from scipy.spatial.distance import pdist, squareform

from textfs.checks import Array, Matrix, as_matrix, check_choice, check_size, check_whole
from textfs.errors import InputError
from textfs.projection.distances import METRICS, pairwise_distances
from textfs.projection.gram import MAX_PAIRWISE_DOCUMENTS, coordinates_from_gram, double_centre

#: Lower than for `mds`, because every one of some hundreds of steps visits every pair.
MAX_STRESS_DOCUMENTS = 5_000
_SETTLED = 1e-6  # a step that removes less than this share of Σ δ² is the last


def classical_scaling(D: Array, n_components: int) -> tuple[Array, Array]:
    """B = −½·J·D²·J is the Gram matrix, and its top eigenpairs give  Y = U·Λ^½."""
    B = double_centre(-0.5 * D**2)
    return coordinates_from_gram(B, n_components)


def stress(wanted: Array, drawn: Array) -> float:
    """Σ (δ_ij − ‖y_i − y_j‖)² / Σ δ_ij²,  from the wanted and the drawn distance of each pair."""
    return float(np.square(wanted - drawn).sum() / np.square(wanted).sum())


def guttman_step(Y: Array, wanted: Array, drawn: Array) -> Array:
    """y_i ← (1/n)·Σ_j a_ij,  with the arrow  a_ij = (δ_ij / ‖y_i − y_j‖)·(y_i − y_j).

    `wanted` (δ) and `drawn` list each pair once, as `pdist` does. `squareform` makes a table.
    """
    apart = drawn > 1e-9 * wanted  # points that coincide have no direction to push in
    ratios = squareform(wanted / np.where(apart, drawn, np.inf))
    arrow_sums = ratios.sum(axis=1)[:, None] * Y - ratios @ Y  # Σ ratio·y_i − Σ ratio·y_j
    return arrow_sums / len(Y)


@dataclass(frozen=True, eq=False)
class MDSResult:
    """What `mds` produced."""

    eigenvalues: Array  #: of B, largest first: the sum of the squared coordinates on each axis
    embedding: Array  #: documents × components


@dataclass(frozen=True, eq=False)
class StressMDSResult:
    """What `stress_mds` produced."""

    stresses: Array  #: the `stress` of the starting map, and after each step
    embedding: Array  #: documents × components


def mds(X: Matrix, n_components: int = 2, metric: str = "euclidean") -> MDSResult:
    """Classical scaling. On Euclidean distances it gives the same coordinates as `pca`.

    With metric="precomputed", X is the table of distances. It takes up to 12,000 documents.
    """
    D = _distance_table("MDS", X, n_components, metric, MAX_PAIRWISE_DOCUMENTS)
    return MDSResult(*classical_scaling(D, n_components))


def stress_mds(
    X: Matrix,
    n_components: int = 2,
    metric: str = "euclidean",
    start: Matrix | None = None,
    max_steps: int = 300,
) -> StressMDSResult:
    """Move the points until their distances match the table as well as they can (SMACOF).

    It finds a local minimum of the stress, near `start`, which by default is the classical map.
    With metric="precomputed", X is the table of distances. It takes up to 5,000 documents.
    """
    check_whole("max_steps", max_steps, 0)
    D = _distance_table("Stress MDS", X, n_components, metric, MAX_STRESS_DOCUMENTS)
    if start is None:
        Y = classical_scaling(D, n_components)[1]
    else:
        Y = _checked_start(start, (len(D), n_components))

    wanted, drawn = squareform(D, checks=False), pdist(Y)  # each pair once
    stresses = [stress(wanted, drawn)]
    for _step in range(max_steps):
        Y = guttman_step(Y, wanted, drawn)
        drawn = pdist(Y)
        stresses.append(stress(wanted, drawn))
        if stresses[-2] - stresses[-1] < _SETTLED:
            break
    return StressMDSResult(np.array(stresses), Y)


def _distance_table(method: str, X: Matrix, n_components: int, metric: str, limit: int) -> Array:
    check_choice("metric", metric, (*METRICS, "precomputed"))
    X = as_matrix(X)
    n = X.shape[0]
    check_size(method, n, limit)
    check_whole("n_components", n_components, 1, n - 1, f"X has {n} rows")
    D = _checked_table(X) if metric == "precomputed" else pairwise_distances(X, metric)
    if not (D[0].any() or D.any()):  # the first row nearly always settles it
        raise InputError("Every distance is 0, so there is nothing to map.")
    return D


def _checked_table(D: Matrix) -> Array:
    need = 'With metric="precomputed", X must be a table of distances'
    if sparse.issparse(D):
        raise InputError(f"{need} with every entry given, not a sparse matrix.")
    if D.shape[0] != D.shape[1]:
        raise InputError(f"{need}, which is square, but its shape is {D.shape}.")
    rounding = 1e-6 * max(D.max(), -D.min())
    if D.min() < -rounding:
        raise InputError(f"{need}, but it holds negative values.")
    if D.diagonal().max() > rounding:
        raise InputError(f"{need}, but its diagonal is not 0. Does it hold similarities?")
    if (D - D.T).max() > rounding:
        raise InputError(f"{need}, but it is not symmetric. You could use (X + X.T) / 2.")
    return D


def _checked_start(start: Matrix, shape: tuple[int, int]) -> Array:
    need = f"start must be an array of {shape[0]} × {shape[1]} finite coordinates"
    try:
        Y = as_matrix(start)
    except InputError as error:
        raise InputError(f"{need}.") from error
    if sparse.issparse(Y) or Y.shape != shape:
        raise InputError(f"{need}, one row a document.")
    if not np.ptp(Y, axis=0).all():
        raise InputError(f"{need} that vary along every axis, or the points could not spread out.")
    return Y.copy()
