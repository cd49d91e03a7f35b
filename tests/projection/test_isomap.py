import numpy as np
import pytest
from scipy import sparse
from scipy.sparse.csgraph import floyd_warshall
from sklearn.datasets import make_swiss_roll
from sklearn.manifold import Isomap

from textfs import InputError, isomap, mds
from textfs.projection.gram import MAX_PAIRWISE_DOCUMENTS
from textfs.projection.neighbours import nearest_neighbours
from textfs.projection.shortest_paths import shortest_paths


@pytest.mark.parametrize(
    ("X", "metric"),
    [
        (make_swiss_roll(300, random_state=0)[0], "euclidean"),
        (sparse.random_array((150, 60), density=0.3, format="csr", rng=0), "cosine"),
    ],
)
def test_agrees_with_scikit_learn(X, metric):
    ours, theirs = isomap(X, metric=metric), Isomap(n_neighbors=12, metric=metric).fit(X)
    assert np.allclose(ours.geodesics, theirs.dist_matrix_)
    assert np.allclose(abs(ours.embedding), abs(theirs.embedding_), atol=1e-6)


# From graphs that are taken apart completely, through one that leaves a core, to one all core.
@pytest.mark.parametrize(("n", "k"), [(2, 1), (30, 4), (120, 6), (400, 25), (200, 180)])
def test_shortest_paths_agree_with_floyd_and_warshall(n, k):
    rng = np.random.default_rng(n)
    neighbours = nearest_neighbours(rng.normal(size=(n, 30)), k)
    # A link may have length 0, and another length in the other direction.
    graph = neighbours.graph(rng.random((n, k)) * (rng.random((n, k)) > 0.005))
    assert np.allclose(shortest_paths(graph), floyd_warshall(graph, directed=False))


def test_a_bent_line_is_straightened():
    result = isomap([[0, 0], [0, 1], [0, 3], [3, 3], [7, 3]], 1, n_neighbors=1)
    assert abs(result.embedding[:, 0] - result.embedding[0]) == pytest.approx([0, 1, 3, 6, 10])


def test_with_every_point_a_neighbour_it_is_classical_scaling():
    X = np.random.default_rng(0).normal(size=(20, 4))
    assert isomap(X, n_neighbors=19).embedding == pytest.approx(mds(X).embedding)


def test_copies_of_a_point_stay_linked_and_land_together():
    result = isomap([[0], [0], [0], [1], [3]], 1, n_neighbors=1)
    assert result.geodesics[2] == pytest.approx([0, 0, 0, 1, 3], abs=1e-7)
    assert np.ptp(result.embedding[:3]) < 1e-7


def test_a_graph_in_pieces_gives_their_number_and_the_least_k():
    with pytest.raises(InputError, match=r"2 pieces.* is 3\."):
        isomap([[0], [1], [2], [50], [51], [52]], 1, n_neighbors=2)


def test_identical_documents_are_refused():
    with pytest.raises(InputError):
        isomap(np.ones((300, 3)))


@pytest.mark.parametrize("setting", ["n_components", "n_neighbors"])
def test_too_large_a_setting_gives_the_allowed_range(setting):
    with pytest.raises(InputError, match=f"{setting} must be a whole number from 1 to 19"):
        isomap(np.eye(20), **{setting: 20})


def test_too_many_documents_are_refused_with_the_limit():
    with pytest.raises(InputError, match=f"at most {MAX_PAIRWISE_DOCUMENTS:,}"):
        isomap(sparse.eye_array(10**6))
    assert f"{MAX_PAIRWISE_DOCUMENTS:,}" in isomap.__doc__
