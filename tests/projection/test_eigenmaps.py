import numpy as np
import pytest
from scipy import linalg, sparse
from sklearn.datasets import make_swiss_roll
from sklearn.manifold import SpectralEmbedding

from textfs import InputError, laplacian_eigenmaps
from textfs.projection.eigenmaps import graph_laplacian, smoothest_axes
from textfs.projection.neighbours import MAX_GRAPH_DOCUMENTS


def cloud(n, d, seed=0):
    return np.random.default_rng(seed).normal(size=(n, d))


@pytest.mark.parametrize("X", [make_swiss_roll(600, random_state=0)[0], cloud(150, 20)])
def test_agrees_with_scikit_learn_which_counts_a_point_as_its_own_neighbour(X):
    ours = laplacian_eigenmaps(X, 3, n_neighbors=12).embedding
    theirs = SpectralEmbedding(3, n_neighbors=13, random_state=0).fit_transform(X)
    assert np.allclose(ours, theirs * np.sign((ours * theirs).sum(axis=0)), atol=1e-7)


@pytest.mark.parametrize("seed", range(4))
def test_solves_the_generalised_eigenproblem_and_each_eigenvalue_is_its_cost(seed):
    result = laplacian_eigenmaps(cloud(40, 5, seed), 3, n_neighbors=6)
    W, Y = result.weights.toarray(), result.embedding
    D = np.diag(W.sum(axis=1))
    assert np.allclose(result.eigenvalues, linalg.eigvalsh(D - W, D)[1:4])
    assert np.allclose(Y.T @ D @ Y, np.eye(3))
    assert np.allclose(W.sum(axis=1) @ Y, 0)
    assert np.allclose(np.einsum("ij,ijr->r", W, (Y[:, None] - Y) ** 2) / 2, result.eigenvalues)


def test_a_chain_gives_cosine_waves():
    W = sparse.csr_array(np.eye(9, k=1) + np.eye(9, k=-1))
    eigenvalues, Y = smoothest_axes(graph_laplacian(W), 2)
    angles = np.pi * np.array([1, 2]) / 8
    assert np.allclose(eigenvalues, 1 - np.cos(angles))
    assert np.allclose(Y / Y[0], np.cos(np.outer(np.arange(9), angles)))


def test_sparse_input_matches_dense_and_cosine_ignores_length():
    X = np.maximum(cloud(60, 15), 0)
    longer = sparse.coo_array(X * np.arange(1, 61)[:, None])
    one, other = (laplacian_eigenmaps(M, metric="cosine").embedding for M in (X, longer))
    assert np.allclose(one, other)


def test_copies_and_empty_documents_stay_finite():
    X = np.vstack([cloud(30, 4), np.ones((3, 4)), np.zeros((2, 4))])
    assert np.isfinite(laplacian_eigenmaps(X, metric="cosine").embedding).all()


@pytest.mark.parametrize(
    ("X", "settings", "message"),
    [
        (np.c_[[0, 1, 2, 50, 51, 52]], {"n_components": 1, "n_neighbors": 2}, "2 pieces.* is 3"),
        (cloud(5, 3), {}, "n_neighbors .* from 1 to 4"),
        (cloud(20, 3), {"n_components": 4}, "n_components .* from 1 to 3"),
        (cloud(20, 3), {"metric": "manhattan"}, "metric must be one of"),
        (sparse.eye_array(MAX_GRAPH_DOCUMENTS + 1), {}, "at most 20,000"),
    ],
)
def test_bad_input_is_explained(X, settings, message):
    with pytest.raises(InputError, match=message):
        laplacian_eigenmaps(X, **settings)
