import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy import sparse

from textfs import lle
from textfs.projection import bottom_eigen
from textfs.projection.eigen import fix_signs

TEXT_LIKE = sparse.random_array((400, 300), density=0.03, rng=0)
PLANS = {
    "reflection alone": (None, 500),
    "dense factors": (bottom_eigen._dense_factors, 0),
    "sparse factors": (bottom_eigen._sparse_factors, 0),
}


def cost_matrix(result):
    residual = np.eye(len(result.weights)) - result.neighbours.graph(result.weights).toarray()
    return residual.T @ residual


@pytest.mark.parametrize("plan", PLANS)
def test_every_route_matches_a_full_decomposition(monkeypatch, plan):
    monkeypatch.setattr(bottom_eigen, "_plan", lambda *sizes: PLANS[plan])
    result = lle(TEXT_LIKE, 3, metric="cosine")
    values, vectors = np.linalg.eigh(cost_matrix(result))
    assert_allclose(result.eigenvalues, values[1:4], rtol=1e-8)
    assert_allclose(result.embedding, fix_signs(vectors[:, 1:4]), atol=1e-7)


@pytest.mark.parametrize("plan", ["dense factors", "sparse factors"])
def test_factors_survive_several_zero_eigenvalues(monkeypatch, plan):
    monkeypatch.setattr(bottom_eigen, "_plan", lambda *sizes: PLANS[plan])
    path = sparse.diags_array([-1.0, 1.0], offsets=[0, 1], shape=(99, 100))
    M = sparse.block_diag([path.T @ path] * 3, format="csr")
    values, vectors = bottom_eigen.bottom_eigenpairs(M, 3, np.ones(300))
    assert_allclose(values, [0, 0, 2 - 2 * np.cos(np.pi / 100)], atol=1e-10)
    assert_allclose(M @ vectors, vectors * values, atol=1e-7)


def test_dense_factors_are_never_chosen_past_the_limit_on_tables():
    assert bottom_eigen._plan(12_000, 10**6, 5_000)[0] is bottom_eigen._dense_factors
    assert bottom_eigen._plan(12_001, 10**6, 5_000)[0] is bottom_eigen._sparse_factors
