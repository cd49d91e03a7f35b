import numpy as np
import pytest
from scipy import sparse
from scipy.spatial.distance import pdist, squareform
from sklearn.manifold import ClassicalMDS, smacof

from textfs import InputError, mds, pca, stress_mds
from textfs.projection.gram import MAX_PAIRWISE_DOCUMENTS
from textfs.projection.mds import MAX_STRESS_DOCUMENTS

both = pytest.mark.parametrize("method", [mds, stress_mds])
# Three leaves, each 1 from a hub and 2 from each other: no points in any space are like this.
STAR = np.array([[0, 1, 1, 1], [1, 0, 2, 2], [1, 2, 0, 2], [1, 2, 2, 0]])


def cloud(n=40, d=5, seed=0):
    return np.random.default_rng(seed).normal(size=(n, d)) * np.arange(1, d + 1)


@pytest.mark.parametrize("n", [30, 300])
@pytest.mark.parametrize("metric", ["euclidean", "cosine"])
def test_classical_scaling_agrees_with_scikit_learn(n, metric):
    X = cloud(n)
    ours, theirs = mds(X, 3, metric), ClassicalMDS(3, metric=metric).fit(X)
    assert ours.eigenvalues == pytest.approx(theirs.eigenvalues_)
    assert abs(ours.embedding) == pytest.approx(abs(theirs.embedding_), abs=1e-6)


def test_classical_scaling_of_euclidean_distances_is_pca():
    X = sparse.random_array((60, 200), density=0.1, rng=0)
    ours, principal = mds(X, 3), pca(X, 3)
    assert ours.eigenvalues == pytest.approx(59 * principal.eigenvalues)
    assert abs(ours.embedding) == pytest.approx(abs(principal.embedding), abs=1e-7)


@both
def test_a_flat_table_is_drawn_exactly_and_left_unchanged(method):
    D = squareform(pdist(cloud(d=2)))
    D.flags.writeable = False
    assert squareform(pdist(method(D, metric="precomputed").embedding)) == pytest.approx(D)


def test_negative_eigenvalues_are_passed_over_however_large():
    D = np.array([[0, 1, 1, 9], [1, 0, 3, 1], [1, 3, 0, 1], [9, 1, 1, 0]])
    H = np.eye(4) - 1 / 4
    spectrum = np.linalg.eigvalsh(-H @ D**2 @ H / 2)
    assert -spectrum[0] > spectrum[-2] > 0
    assert mds(D, 2, "precomputed").eigenvalues == pytest.approx(spectrum[:-3:-1])


def test_too_few_positive_eigenvalues_is_said_plainly():
    with pytest.raises(InputError, match="positive"):
        mds(STAR, 3, "precomputed")


def test_smacof_takes_the_same_steps_as_scikit_learn():
    X, start = cloud(), cloud(d=2, seed=1)
    theirs, raw = smacof(squareform(pdist(X)), init=start, max_iter=8, normalized_stress=False)
    ours = stress_mds(X, start=start, max_steps=8)
    assert ours.embedding == pytest.approx(theirs)
    assert ours.stresses[-1] == pytest.approx(raw / (pdist(X) ** 2).sum())


@pytest.mark.parametrize("seed", range(5))
def test_stress_falls_at_every_step_even_with_repeated_points(seed):
    X = cloud(25, seed=seed)[[*range(25), 0, 0]]
    stresses = stress_mds(X).stresses
    assert 2 < len(stresses) < 301
    assert (np.diff(stresses) < 0).all()


def test_points_that_start_a_rounding_error_apart_do_not_raise_the_stress():
    start = 1 + np.random.default_rng(0).integers(3, size=(40, 2)) * np.finfo(float).eps
    start[:2] = [[0, 3], [2, 0]]
    nearly, exactly = (stress_mds(cloud(), start=Y, max_steps=1) for Y in (start, start.round()))
    assert nearly.embedding == pytest.approx(exactly.embedding)
    assert nearly.stresses[1] < nearly.stresses[0]


def test_the_unit_of_distance_does_not_change_the_map():
    assert 1e6 * stress_mds(cloud() / 1e6).embedding == pytest.approx(stress_mds(cloud()).embedding)


@both
@pytest.mark.parametrize(
    ("table", "cause"),
    [
        (np.ones((3, 4)), "square"),
        (-STAR, "negative"),
        (2 - STAR, "similarities"),
        (np.triu(STAR), "symmetric"),
        (sparse.csr_array(STAR), "sparse"),
        (np.zeros((4, 4)), "Every distance is 0"),
        (np.where(STAR == 2, np.inf, STAR), "infinite"),
    ],
)
def test_a_bad_table_is_refused_with_its_cause(method, table, cause):
    with pytest.raises(InputError, match=cause):
        method(table, metric="precomputed")


@pytest.mark.parametrize("start", [np.ones((40, 2)), cloud(d=3), "random"])
def test_a_bad_start_is_refused(start):
    with pytest.raises(InputError, match="start must be an array of 40 × 2"):
        stress_mds(cloud(), start=start)


@both
def test_bad_settings_are_refused_with_what_is_allowed(method):
    with pytest.raises(InputError, match="from 1 to 39"):
        method(cloud(), 40)
    with pytest.raises(InputError, match="precomputed"):
        method(cloud(), metric="manhattan")


@pytest.mark.parametrize(
    ("method", "limit"), [(mds, MAX_PAIRWISE_DOCUMENTS), (stress_mds, MAX_STRESS_DOCUMENTS)]
)
def test_too_many_documents_are_refused_with_the_limit(method, limit):
    with pytest.raises(InputError, match=f"at most {limit:,}"):
        method(sparse.eye_array(10**6))
    assert f"{limit:,}" in method.__doc__
