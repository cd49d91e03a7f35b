"""The shortest path between every two points of a graph.

The result is that of SciPy's `dijkstra`, sooner. Nothing here is needed to understand Isomap.

Most points have few links. Such a point can be taken out, if its neighbours are given direct
links as long as the way through it. Only the core that is left needs Dijkstra's search.
Then each point is put back, and its distances follow from its neighbours' in one step.
"""

import numpy as np
from scipy import sparse
from scipy.sparse.csgraph import dijkstra

from textfs.checks import Array

_MOST_LINKS = 150  # taking out a point with more would add more links than it is worth

#: A point that was taken out, the points it was then linked to, and the lengths of those links.
Removed = tuple[int, Array, Array]


def shortest_paths(graph: sparse.csr_array) -> Array:
    """All path lengths in a connected graph. Each stored entry, even a 0, is a two-way link."""
    n, links = graph.shape[0], graph.tocoo()
    D = np.full(graph.shape, np.inf)
    D[links.row, links.col] = links.data
    D[links.col, links.row] = np.minimum(D[links.col, links.row], links.data)
    np.fill_diagonal(D, 0)
    both_ways = np.divmod(np.unique([links.row * n + links.col, links.col * n + links.row]), n)
    two_way = sparse.csr_array((D[both_ways], both_ways), D.shape)
    removed, core = _take_out(D)
    among_core = dijkstra(two_way, indices=core)[:, core]
    return _put_back(D, removed, core, among_core)


def _take_out(D: Array) -> tuple[list[Removed], Array]:
    """Remove the point with the fewest links, again and again:  d_ij = min(d_ij, d_iv + d_vj).

    D is overwritten with the new links.
    """
    n = len(D)
    present, n_links, removed = np.ones(n, bool), np.isfinite(D).sum(axis=1) - 1.0, []
    for _step in range(n - 1):
        v = int(n_links.argmin())
        if n_links[v] > _MOST_LINKS:
            break
        present[v], n_links[v] = False, np.inf
        linked = np.flatnonzero(present & (D[v] < np.inf))
        lengths, pairs = D[v, linked], n * linked[:, None] + linked
        direct = D.take(pairs)
        n_links[linked] += (direct == np.inf).sum(axis=1) - 1
        D.ravel()[pairs] = np.minimum(direct, lengths[:, None] + lengths)
        removed.append((v, linked, lengths))
    return removed, np.flatnonzero(present)


def _put_back(D: Array, removed: list[Removed], core: Array, among_core: Array) -> Array:
    """Last out, first in. A path from v starts along a link:  d_vj = min over i of d_vi + d_ij."""
    # D is reused with the points in order of return, so that those already back form a slice.
    place = np.argsort([*core, *(v for v, _linked, _lengths in reversed(removed))])
    D[: len(core), : len(core)] = among_core
    for back, (_v, linked, lengths) in enumerate(reversed(removed), len(core)):
        via = D[place[linked], :back]
        via += lengths[:, None]
        D[back, :back] = D[:back, back] = via.min(axis=0)
    return D[np.ix_(place, place)]
