"""Isomap: classical scaling of distances measured along the neighbour graph."""

from dataclasses import dataclass

from textfs.checks import Array, Matrix, as_matrix, check_size, check_whole
from textfs.projection.gram import MAX_PAIRWISE_DOCUMENTS
from textfs.projection.mds import classical_scaling
from textfs.projection.neighbours import Neighbours, connected_neighbours
from textfs.projection.shortest_paths import shortest_paths


def geodesic_distances(neighbours: Neighbours) -> Array:
    """The length of the shortest path between each two points, along links in either direction."""
    return shortest_paths(neighbours.graph(neighbours.distances))


@dataclass(frozen=True, eq=False)
class IsomapResult:
    """What each step of `isomap` produced."""

    neighbours: Neighbours
    geodesics: Array  #: documents × documents
    eigenvalues: Array  #: largest first: the sum of the squared coordinates on each axis
    embedding: Array  #: documents × components


def isomap(
    X: Matrix, n_components: int = 2, n_neighbors: int = 12, metric: str = "euclidean"
) -> IsomapResult:
    """Coordinates whose straight distances match the distances along the data.

    With metric="cosine", a link's length is 1 − cos. It takes up to 12,000 documents.
    """
    X = as_matrix(X)
    n = X.shape[0]
    check_size("Isomap", n, MAX_PAIRWISE_DOCUMENTS)
    check_whole("n_components", n_components, 1, n - 1, f"X has {n} rows")

    neighbours = connected_neighbours(X, n_neighbors, metric)
    geodesics = geodesic_distances(neighbours)
    eigenvalues, Y = classical_scaling(geodesics, n_components)
    return IsomapResult(neighbours, geodesics, eigenvalues, Y)
