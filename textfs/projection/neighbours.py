"""Nearest neighbours, and the graph that they form."""

from dataclasses import dataclass

import numpy as np
from scipy import sparse
from scipy.sparse.csgraph import connected_components, minimum_spanning_tree
from scipy.spatial import KDTree

from textfs.checks import Array, Matrix, as_matrix, check_whole
from textfs.errors import InputError
from textfs.language import _
from textfs.matrices import row_blocks
from textfs.projection.distances import CACHED_CELLS, half_squared_distances, to_metric

#: The most documents that a method built on the neighbour graph accepts.
MAX_GRAPH_DOCUMENTS = 20_000
_TREE_DIMENSIONS = 10  # above this, a k-d tree loses to comparing every pair


@dataclass(frozen=True, eq=False)
class Neighbours:
    """Row i lists point i's k neighbours, nearest first, and its distances to them."""

    indices: Array
    distances: Array

    def graph(self, values: Array | None = None) -> sparse.csr_array:
        """The n × n matrix with `values` (by default 1) from each point to its neighbours."""
        n, k = self.indices.shape
        values = np.ones((n, k)) if values is None else values
        row_starts = np.arange(0, n * k + 1, k)
        return sparse.csr_array((values.flatten(), self.indices.flatten(), row_starts), (n, n))

    def closed_groups(self) -> list[Array]:
        """The rows of each smallest group of points that have all their neighbours inside it."""
        graph = self.graph()
        n_groups, group_of = connected_components(graph, connection="strong")
        source, target = (group_of[ends] for ends in graph.nonzero())
        closed = np.setdiff1d(np.arange(n_groups), source[source != target])
        return [np.flatnonzero(group_of == group) for group in closed]

    def count_closed_groups(self) -> int:
        return len(self.closed_groups())


def nearest_neighbours(X: Matrix, n_neighbors: int, metric: str = "euclidean") -> Neighbours:
    """Each row's nearest other rows. Of equally distant ones, the earlier row comes first."""
    X = as_matrix(X)
    n, k = X.shape[0], n_neighbors
    check_whole("n_neighbors", k, 1, n - 1, f"X has {n} rows")
    indices, distances, rows = np.empty((n, k), np.intp), np.empty((n, k)), np.arange(n)
    if metric == "euclidean" and not sparse.issparse(X) and X.shape[1] <= _TREE_DIMENSIONS:
        # The point itself comes first, and one extra neighbour reveals a tie for last place.
        found, which = KDTree(X, leafsize=16, balanced_tree=False).query(X, k + 2)
        indices[:], distances[:] = which[:, 1:-1], found[:, 1:-1]
        rows = rows[(found[:, 1:] <= found[:, :-1] * (1 + 1e-9)).any(axis=1)]  # redo the tied
        if not len(rows):
            return Neighbours(indices, distances)
    from_rows = half_squared_distances(X, metric)
    for block in row_blocks(len(rows), n, CACHED_CELLS):
        D = from_rows(rows[block])
        indices[rows[block]] = nearest = _nearest_columns(D, rows[block], k)
        distances[rows[block]] = to_metric(np.take_along_axis(D, nearest, axis=1), metric)
    return Neighbours(indices, distances)


def _nearest_columns(D: Array, itself: Array, k: int) -> Array:
    """Where each row's k smallest distances are, leaving out its column in `itself`.

    Distances are rounded first, so that ties stay ties on every processor.
    """
    (n_rows, n), largest = D.shape, D.max(axis=1)
    unit = np.where(largest > 0, largest, 1) * 2.0**-40
    D[np.arange(n_rows), itself] = np.inf
    # Only a shortlist is sorted. Deal the columns into groups: k groups reach as near as the
    # k-th best of their minima, so nothing farther than that can be among the k nearest.
    size = max(1, n // (16 * k))
    minima = D[:, : n - n % size].reshape(n_rows, size, -1).min(axis=1)
    bound = np.partition(minima, k - 1)[:, k - 1] + unit
    row, column = np.divmod(np.flatnonzero(bound[:, None] >= D), n)
    level = np.rint(D[row, column] / unit[row]).astype(np.int64)
    in_order = np.sort((row * 2**41 + level) * n + column) % n  # by row, distance, then column
    return in_order[np.searchsorted(row, np.arange(n_rows))[:, None] + np.arange(k)]


def connected_neighbours(X: Matrix, n_neighbors: int, metric: str = "euclidean") -> Neighbours:
    """`nearest_neighbours`, for methods that need a path between any two points."""
    neighbours = nearest_neighbours(X, n_neighbors, metric)
    n_pieces, piece_of = connected_components(neighbours.graph(), directed=False)
    if n_pieces > 1:
        raise InputError(
            _(
                "With n_neighbors={k} the neighbour graph falls into {n} pieces, and nothing says "
                "where one piece lies relative to another. The least n_neighbors that joins them "
                "is {least}."
            ).format(
                k=n_neighbors, n=n_pieces, least=_least_joining_k(as_matrix(X), piece_of, metric)
            )
        )
    return neighbours


def _least_joining_k(X: Matrix, piece_of: Array, metric: str) -> int:
    """Find the k at which each piece first reaches each other, then the least that links all."""
    n, n_pieces = X.shape[0], piece_of.max() + 1
    from_rows = half_squared_distances(X, metric)
    first_reached = np.full((n_pieces, n_pieces), n)
    for block in row_blocks(n, n, CACHED_CELLS):
        by_distance = _nearest_columns(from_rows(block), np.arange(n)[block], n - 1)
        for piece, others in zip(piece_of[block], by_distance, strict=True):
            np.minimum.at(first_reached[piece], piece_of[others], np.arange(1, n))
    return int(minimum_spanning_tree(first_reached).max())
