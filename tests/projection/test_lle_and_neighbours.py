import re

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy import sparse
from scipy.sparse.csgraph import connected_components
from scipy.spatial.distance import cdist
from sklearn.datasets import make_blobs, make_swiss_roll
from sklearn.manifold import LocallyLinearEmbedding

from textfs import InputError, lle
from textfs.projection.eigen import fix_signs
from textfs.projection.neighbours import connected_neighbours, nearest_neighbours

each_form = pytest.mark.parametrize("form", [np.array, sparse.csr_array])


@each_form
@pytest.mark.parametrize("metric", ["euclidean", "cosine"])
@pytest.mark.parametrize(("columns", "k"), [(2, 5), (3, 59), (30, 7)])
def test_neighbours_agree_with_scipy_and_ties_go_to_the_earlier_row(form, metric, columns, k):
    X = np.random.default_rng(0).integers(1, 4, (60, columns))
    D = cdist(X, X, metric) + np.diag(np.full(60, np.inf))
    expected = np.argsort(D.round(10), kind="stable")[:, :k]
    found = nearest_neighbours(form(X), k, metric)
    assert_array_equal(found.indices, expected)
    assert_allclose(found.distances, np.take_along_axis(D, expected, axis=1), atol=1e-6)


@pytest.mark.parametrize("metric", ["euclidean", "cosine"])
@pytest.mark.parametrize("k", [1, 4, 30])
def test_neighbours_among_many_short_texts_with_common_words_and_copies(metric, k):
    rng = np.random.default_rng(k)
    X = rng.poisson(2 / np.arange(1, 201), (701, 200))  # a few common columns, and many rare
    X = np.vstack([X, X[:40]]) + np.eye(200, dtype=int)[0]
    D = cdist(X, X, metric) + np.diag(np.full(len(X), np.inf))
    found = nearest_neighbours(sparse.csr_array(X), k, metric)
    assert_array_equal(found.indices, np.argsort(D.round(10), kind="stable")[:, :k])


def test_an_empty_document_is_nobodys_near_neighbour_by_cosine():
    found = nearest_neighbours([[0, 0, 0], [1, 5, 0], [1, 0, 5]], 1, "cosine")
    assert list(found.indices[1:, 0]) == [2, 1]


def test_a_graph_in_pieces_gives_their_number_and_the_least_k():
    with pytest.raises(InputError, match=r"2 pieces.* is 3\."):
        lle([[0], [1], [2], [50], [51], [52]], 1, n_neighbors=2)


@pytest.mark.parametrize("seed", range(8))
def test_the_least_k_joins_the_pieces_and_one_fewer_does_not(seed):
    X = make_blobs([5, 9, 14, 3, 20], cluster_std=0.4, random_state=seed)[0].round(seed % 2 + 1)
    with pytest.raises(InputError) as caught:
        connected_neighbours(X, 1)
    k = int(re.search(r"is (\d+)\.", str(caught.value))[1])
    pieces = [connected_components(nearest_neighbours(X, j).graph())[0] for j in (k - 1, k)]
    assert pieces[0] > pieces[1] == 1


@each_form
@pytest.mark.parametrize("n", [120, 700])
def test_lle_agrees_with_scikit_learn(form, n):
    X = make_swiss_roll(n, random_state=0)[0]
    ours, peer = lle(form(X)), LocallyLinearEmbedding(n_neighbors=12, eigen_solver="dense").fit(X)
    assert_allclose(ours.embedding, fix_signs(peer.embedding_), atol=1e-5)
    assert_allclose(ours.eigenvalues.sum(), peer.reconstruction_error_, rtol=1e-4)
    assert_allclose(ours.weights.sum(axis=1), 1)


def test_weights_ignore_rotation_scale_and_position():
    rng = np.random.default_rng(0)
    X, turn = rng.normal(size=(80, 15)), np.linalg.qr(rng.normal(size=(15, 15)))[0]
    assert_allclose(lle(1e-3 * X @ turn + 1e3).weights, lle(X).weights, atol=1e-6)


@each_form
@pytest.mark.parametrize("k", [2, 6])
def test_one_point_three_times_over(form, k):
    x = np.array([0, 0, 0, 1, 2, 3, 4, 5, 6, 7.0])
    result = lle(form(np.column_stack([x, x])), n_neighbors=k)
    assert np.isfinite(result.embedding).all()
    assert not (result.neighbours.indices == np.arange(10)[:, None]).any()
    assert_allclose(result.embedding.T @ result.embedding, np.eye(2), atol=1e-6)
    assert_allclose(result.embedding.sum(axis=0), 0, atol=1e-6)


def test_each_extra_closed_group_adds_a_zero_eigenvalue():
    x = np.array([0, 0.1, 0.3, 5.1, 10, 10.1, 10.3])
    result = lle(np.column_stack([x, x]), n_neighbors=2)
    assert result.neighbours.count_closed_groups() == 2
    assert result.eigenvalues[0] < 1e-12 < result.eigenvalues[1]


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: lle(np.eye(5)), "n_neighbors.*from 1 to 4"),
        (lambda: lle(np.eye(5), 5, 2), "n_components.*from 1 to 4"),
        (lambda: lle(np.eye(20), metric="city"), "'cosine'"),
        (lambda: lle(sparse.eye_array(500_000)), "at most 20,000"),
    ],
)
def test_errors_name_the_cause(call, cause):
    with pytest.raises(InputError, match=cause):
        call()
