"""Laplacian eigenmaps: coordinates in which neighbours stay close."""

from dataclasses import dataclass

import numpy as np
from scipy import sparse

from textfs.checks import Array, Matrix, as_matrix, check_size, check_whole
from textfs.projection.bottom_eigen import bottom_eigenpairs
from textfs.projection.eigen import fix_signs
from textfs.projection.neighbours import MAX_GRAPH_DOCUMENTS, Neighbours, connected_neighbours

#: The graph stores up to 2nk links.
MAX_EIGENMAPS_NEIGHBOURS = 500


def edge_weights(neighbours: Neighbours) -> sparse.csr_array:
    """W_ij = 1 if i and j chose each other as neighbours, ½ if only one did, and otherwise 0."""
    chose = neighbours.graph()
    return (chose + chose.T) / 2


def graph_laplacian(W: sparse.csr_array) -> sparse.csr_array:
    """L = D − W, with the degrees D_ii = Σ_j W_ij.  Then  vᵀLv = ½ Σ_ij W_ij·(v_i − v_j)²."""
    return sparse.diags_array(W.sum(axis=1), format="csr") - W


def smoothest_axes(L: sparse.csr_array, n_components: int) -> tuple[Array, Array]:
    """Solve  Lv = λDv  for the smallest λ, with vᵀDv = 1, leaving out the constant v.

    With R = D^½ and ṽ = Rv, it is an ordinary eigenproblem:  R⁻¹·L·R⁻¹·ṽ = λṽ.
    """
    root = np.sqrt(L.diagonal())
    R_inverse = sparse.diags_array(1 / root, format="csr")
    eigenvalues, v_tilde = bottom_eigenpairs(R_inverse @ L @ R_inverse, n_components, trivial=root)
    return eigenvalues, fix_signs(R_inverse @ v_tilde)


@dataclass(frozen=True, eq=False)
class EigenmapsResult:
    """What each step of `laplacian_eigenmaps` produced."""

    neighbours: Neighbours
    weights: sparse.csr_array  #: W, documents × documents
    eigenvalues: Array  #: the cost vᵀLv of each axis, smallest first
    embedding: Array  #: documents × components, with YᵀDY = I


def laplacian_eigenmaps(
    X: Matrix, n_components: int = 2, n_neighbors: int = 12, metric: str = "euclidean"
) -> EigenmapsResult:
    """The coordinates that change least along the links of the neighbour graph.

    The graph must be in one piece. It takes up to 20,000 documents and 500 neighbours.
    Sparse X is never made dense.
    """
    X = as_matrix(X)
    n, d = X.shape
    check_size("Laplacian eigenmaps", n, MAX_GRAPH_DOCUMENTS)
    most = min(n - 1, MAX_EIGENMAPS_NEIGHBOURS)
    why = f"X has {n} rows, and the method's limit is {MAX_EIGENMAPS_NEIGHBOURS}"
    check_whole("n_neighbors", n_neighbors, 1, most, why)
    check_whole("n_components", n_components, 1, min(n - 1, d), f"X is {n} × {d}")

    neighbours = connected_neighbours(X, n_neighbors, metric)
    W = edge_weights(neighbours)
    eigenvalues, Y = smoothest_axes(graph_laplacian(W), n_components)
    return EigenmapsResult(neighbours, W, eigenvalues, Y)
