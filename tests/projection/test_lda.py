import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy import sparse
from scipy.linalg import subspace_angles
from sklearn.covariance import ledoit_wolf_shrinkage
from sklearn.datasets import load_iris
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.neighbors import NearestCentroid

from textfs import InputError, inverse_document_frequency, lda, tf_idf, unit_length
from textfs.classroom import load_counts

IRIS, SPECIES = load_iris(return_X_y=True)
SINGULAR = [[1, 0, 0], [1, 0, 1], [0, 1, 0], [0, 1, 1]], [0, 0, 1, 1]
each_form = pytest.mark.parametrize("form", [np.array, sparse.csr_array])


def uneven_classes(n, d, seed=0):
    rng = np.random.default_rng(seed)
    y = rng.choice(4, n, p=[0.4, 0.3, 0.2, 0.1])
    return rng.poisson(rng.gamma(1, 0.5, (4, d))[y]), y


@each_form
@pytest.mark.parametrize("units", [1, [1e-6, 1, 1e6, 1]])
def test_iris_in_any_units(form, units):
    result = lda(form(IRIS * units), SPECIES, shrinkage=0)
    assert_allclose(result.eigenvalues, [32.191929, 0.285391], atol=1e-6)
    assert_allclose(np.sqrt(result.eigenvalues * 147 / 2), [48.642644, 4.579983], atol=1e-6)
    peer = LinearDiscriminantAnalysis().fit_transform(IRIS, SPECIES)
    assert_allclose(
        abs(result.embedding), abs(peer) * abs(result.embedding[0] / peer[0]), atol=1e-7
    )
    within = sum(np.cov(result.embedding[c == SPECIES].T) for c in range(3)) / 3
    assert_allclose(within, np.eye(2), atol=1e-9)


@each_form
@pytest.mark.parametrize(
    ("n", "d", "shrinkage"), [(200, 12, 0), (200, 12, 0.3), (90, 600, 0.05), (90, 600, 1)]
)
def test_axes_agree_with_scikit_learn(form, n, d, shrinkage):
    X, y = uneven_classes(n, d)
    ours = lda(form(X), y, shrinkage=shrinkage)
    peer = LinearDiscriminantAnalysis("eigen", shrinkage).fit(X, y)
    # Its discriminant directions are Sw⁻¹μ_c. Its scalings_ shrink Sb too, so they differ.
    assert subspace_angles(ours.axes, (peer.coef_[1:] - peer.coef_[0]).T).max() < 1e-6
    assert_allclose(ours.transform(form(X[:3])), ours.embedding[:3], atol=1e-9)
    B = (peer.means_ - X.mean(axis=0)) * np.sqrt(peer.priors_)[:, None]
    assert_allclose(B.T @ B @ ours.axes, peer.covariance_ @ ours.axes * ours.eigenvalues, atol=1e-5)


@each_form
@pytest.mark.parametrize(("n", "d"), [(200, 12), (60, 300)])
def test_automatic_shrinkage_is_ledoit_and_wolfs(form, n, d):
    X, y = uneven_classes(n, d)
    deviations = X - np.array([X[y == label].mean(axis=0) for label in y])
    assert_allclose(lda(form(X), y).shrinkage, ledoit_wolf_shrinkage(deviations))


@each_form
def test_the_default_separates_classes_that_the_textbooks_method_cannot(form):
    X, y = SINGULAR
    a, b, c, d = lda(form(X), y).embedding[:, 0]
    assert_allclose([a, c], [b, d])
    assert abs(a - c) > 1
    with pytest.raises(InputError, match="Sw is singular"):
        lda(form(X), y, shrinkage=0)


@each_form
@pytest.mark.parametrize("extra", [IRIS[:, 0] + IRIS[:, 1], SPECIES * 0.1, np.full(150, 0.1)])
def test_a_column_that_adds_nothing_inside_the_classes_makes_sw_singular(form, extra):
    with pytest.raises(InputError, match="rank is 4 with 5 terms"):
        lda(form(np.column_stack([IRIS, extra])), SPECIES, shrinkage=0)


def test_the_default_maps_unseen_headlines_to_their_classes(headlines):
    X, y = headlines.X, headlines.y
    result = lda(tf_idf(X[:8000]), y[:8000])
    unseen = result.transform(tf_idf(X[8000:], idf=inverse_document_frequency(X[:8000])))
    assert unseen.shape == (2000, 9)
    assert NearestCentroid().fit(result.embedding, y[:8000]).score(unseen, y[8000:]) > 0.8


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: lda(IRIS, SPECIES, 3), "from 1 to 2"),
        (lambda: lda(IRIS[:, :1], SPECIES, 2), "from 1 to 1"),
        (lambda: lda(IRIS, SPECIES, shrinkage=2), "from 0 to 1"),
        (lambda: lda(IRIS, range(150)), "class of its own"),
        (lambda: lda([[1], [-1], [2], [-2]], "aabb"), "same mean"),
        (lambda: lda([[1], [1], [2], [2]], "aabb"), "identical"),
    ],
)
def test_errors_name_the_cause(call, cause):
    with pytest.raises(InputError, match=cause):
        call()


def test_very_little_shrinkage_is_solved_on_real_text_with_more_terms_than_documents():
    data, alpha = load_counts("reuters"), 1e-5
    X, y = unit_length(tf_idf(data.X[:800])), data.y[:800] == "earn"
    rows = X.toarray()
    means = np.array([rows[~y].mean(axis=0), rows[y].mean(axis=0)])
    Z, gap = rows - means[y.astype(int)], means[1] - means[0]
    ridge = alpha / (1 - alpha) * (Z**2).sum() / Z.shape[1]
    axis = gap - Z.T @ np.linalg.solve(Z @ Z.T + ridge * np.eye(800), Z @ gap)  # by Woodbury
    found = lda(X, y, shrinkage=alpha).axes[:, 0]
    assert_allclose(abs(found @ axis), np.linalg.norm(found) * np.linalg.norm(axis))
