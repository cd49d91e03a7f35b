"""Locally linear embedding, in the textbook's three steps."""

from dataclasses import dataclass

import numpy as np
from scipy import sparse

from textfs.checks import Array, Matrix, as_matrix, check_positive, check_size, check_whole
from textfs.matrices import unit_length
from textfs.projection.bottom_eigen import bottom_eigenpairs
from textfs.projection.local_gram import local_gram_matrices
from textfs.projection.neighbours import MAX_GRAPH_DOCUMENTS, Neighbours, connected_neighbours

#: Step ② solves a k × k system for every point, and step ③ couples k² pairs for each.
MAX_NEIGHBOURS = 200


def reconstruction_weights(X: Matrix, neighbours: Neighbours, ridge: float = 1e-3) -> Array:
    """Step ②:  for each point x, minimise ‖x − Σ w_j·x_j‖² over its neighbours, with Σ w_j = 1.

    With G_jl = (x_j − x)·(x_l − x), the answer is  w = G⁻¹1 / (1ᵀG⁻¹1).
    """
    k = neighbours.indices.shape[1]
    weights = []
    for G in local_gram_matrices(X, neighbours.indices):  # a stack of k × k matrices at a time
        trace = np.trace(G, axis1=1, axis2=2)[:, None, None]
        G = G + ridge * np.where(trace > 0, trace, 1) * np.eye(k)  # G alone may be singular
        u = np.linalg.solve(G, np.ones(k))
        weights.append(u / u.sum(axis=1, keepdims=True))
    return np.vstack(weights)


def embed(W: sparse.csr_array, n_components: int) -> tuple[Array, Array]:
    """Step ③:  minimise Σ ‖y_i − Σ W_ij·y_j‖², for centred unit columns of Y at right angles.

    Y holds the bottom eigenvectors of  M = (I − W)ᵀ(I − W),  leaving out the constant one.
    """
    n = W.shape[0]
    residual = sparse.eye_array(n, format="csr") - W
    M = (residual.T @ residual).tocsr()
    return bottom_eigenpairs(M, n_components, trivial=np.ones(n))


@dataclass(frozen=True, eq=False)
class LLEResult:
    """What each step of `lle` produced."""

    neighbours: Neighbours
    weights: Array  #: documents × neighbours, in the order of `neighbours.indices`
    eigenvalues: Array  #: the reconstruction error left on each axis, smallest first
    embedding: Array  #: documents × components, each column of length 1


def lle(
    X: Matrix,
    n_components: int = 2,
    n_neighbors: int = 12,
    metric: str = "euclidean",
    ridge: float = 1e-3,
) -> LLEResult:
    """Coordinates in which each point is the same mix of its neighbours as it is in X.

    Each closed group after the first (see `Neighbours.count_closed_groups`) adds an eigenvalue
    of 0, and an axis that only tells those groups apart; more neighbours open them up.
    `ridge` is the share of G's trace that step ② adds to its diagonal; more evens the weights.
    With metric="cosine", all three steps work on rows scaled to length 1.
    It takes up to 20,000 documents and 200 neighbours. Sparse X is never made dense.
    """
    X = as_matrix(X)
    n = X.shape[0]
    check_size("LLE", n, MAX_GRAPH_DOCUMENTS)
    most = min(n - 1, MAX_NEIGHBOURS)
    check_whole(
        "n_neighbors", n_neighbors, 1, most, f"X has {n} rows; LLE's limit is {MAX_NEIGHBOURS}"
    )
    check_whole("n_components", n_components, 1, min(n - 1, X.shape[1]), f"X is {n} × {X.shape[1]}")
    check_positive("ridge", ridge)
    X = unit_length(X) if metric == "cosine" else X

    neighbours = connected_neighbours(X, n_neighbors, metric)  # step ①
    weights = reconstruction_weights(X, neighbours, ridge)  # step ②
    eigenvalues, Y = embed(neighbours.graph(weights), n_components)  # step ③
    return LLEResult(neighbours, weights, eigenvalues, Y)
