import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy import sparse
from sklearn.datasets import load_iris, make_circles
from sklearn.decomposition import KernelPCA
from sklearn.metrics.pairwise import pairwise_kernels
from sklearn.neighbors import NearestCentroid

from textfs import InputError, kernel_fda, kernel_pca, lda, mds, pca
from textfs.projection import kernels
from textfs.projection.eigen import fix_signs
from textfs.projection.gram import double_centre
from textfs.projection.kernels import KERNELS, fit_kernel

IRIS, SPECIES = load_iris(return_X_y=True)
LIBRARY_NAME = {"polynomial": "poly"}


def sparse_rows(n, seed):
    return sparse.random_array((n, 40), density=0.2, rng=seed, format="csr")


@pytest.mark.parametrize("kernel", KERNELS)
def test_kernel_values_agree_with_scikit_learn(kernel):
    A, B = sparse_rows(7, 0), sparse_rows(30, 1)
    expected = pairwise_kernels(A, B, kernel, filter_params=True, gamma=0.3, degree=3)
    assert_allclose(fit_kernel(B, kernel, 0.3, 3).matrix(A), expected, atol=1e-12)


@pytest.mark.parametrize("kernel", KERNELS)
@pytest.mark.parametrize("n", [60, 400])
@pytest.mark.parametrize("form", [sparse.csr_array, sparse.csr_array.toarray])
def test_kernel_pca_agrees_with_scikit_learn_on_old_and_new_points(kernel, n, form):
    X, new = sparse_rows(n, 0), sparse_rows(9, 1) * 2
    ours = kernel_pca(form(X), 3, kernel, gamma=0.3)
    peer = KernelPCA(3, kernel=LIBRARY_NAME.get(kernel, kernel), gamma=0.3, degree=2).fit(X)
    expected = np.vstack([peer.transform(X), peer.transform(new)])
    got = np.vstack([ours.embedding, ours.transform(new)])
    assert_allclose(fix_signs(got), fix_signs(expected), atol=1e-6)
    assert_allclose(ours.eigenvalues * (n - 1), peer.eigenvalues_)
    assert_allclose(ours.transform(X[:1].toarray()), ours.embedding[:1], atol=1e-6)


def test_linear_kernel_pca_is_pca_and_classical_mds_even_far_from_the_origin():
    X = IRIS + 1e7
    ours, plain = kernel_pca(X, 3, "linear"), pca(X, 3)
    assert_allclose(ours.eigenvalues, plain.eigenvalues, rtol=1e-6)
    assert_allclose(ours.embedding, fix_signs(plain.embedding), atol=1e-6)
    assert_allclose(ours.embedding, fix_signs(mds(X, 3).embedding), atol=1e-6)


@pytest.mark.parametrize("kernel", ["rbf", "polynomial"])
@pytest.mark.parametrize("unit", [1e-6, 1e6])
def test_the_default_width_follows_the_scale(kernel, unit):
    for fit in (kernel_pca, lambda X, kernel: kernel_fda(X, SPECIES, kernel=kernel)):
        scaled, plain = fit(IRIS * unit, kernel=kernel), fit(IRIS, kernel=kernel)
        assert_allclose(scaled.embedding, plain.embedding, atol=1e-6)


def test_an_indefinite_kernel_keeps_the_largest_eigenvalue_by_value():
    def tanh(A, B):
        return np.tanh(A @ B.T)

    x = np.array([[1.0], [2.0], [3.0]])
    J = np.eye(3) - 1 / 3
    spectrum = np.linalg.eigvalsh(J @ tanh(x, x) @ J)
    assert -spectrum[0] > spectrum[-1] > 0
    assert_allclose(kernel_pca(x, 1, tanh).eigenvalues * 2, spectrum[-1])
    with pytest.raises(InputError, match=r"positive eigenvalues.*only 1"):
        kernel_pca(x, 2, tanh)


def test_linear_kernel_fda_is_lda():
    ours, plain = (
        kernel_fda(IRIS, SPECIES, kernel="linear", ridge=1e-6),
        lda(IRIS, SPECIES, None, 0),
    )
    assert_allclose(ours.eigenvalues, plain.eigenvalues, rtol=1e-4)
    assert_allclose(ours.embedding, fix_signs(plain.embedding), atol=1e-3)


@pytest.mark.parametrize("seed", range(3))
def test_kernel_fda_equals_ridge_lda_in_the_explicit_feature_space(seed):
    def lifted(X):
        u, v = X.T
        return np.column_stack([u * u, v * v, *(2**0.5 * w for w in (u * v, u, v))])

    rng = np.random.default_rng(seed)
    X, y, new = rng.normal(size=(50, 2)), rng.choice(4, 50, p=[0.4, 0.3, 0.2, 0.1]), np.eye(2)
    F = lifted(X)
    means = np.array([F[y == label].mean(axis=0) for label in y])
    Sw, Sb = (F - means).T @ (F - means), np.cov(means.T, bias=True) * 50
    values, axes = np.linalg.eig(np.linalg.solve(Sw + 0.7 * np.trace(Sw) / 50 * np.eye(5), Sb))
    top = np.argsort(-values.real)[:2]
    expected = (lifted(np.vstack([X, new])) - F.mean(axis=0)) @ axes[:, top].real

    ours = kernel_fda(X, y, 2, "polynomial", gamma=1, ridge=0.7)
    got = np.vstack([ours.embedding, ours.transform(new)])
    assert_allclose(ours.eigenvalues, values[top].real)
    assert_allclose(fix_signs(got / got.std(0)), fix_signs(expected / expected.std(0)), atol=1e-8)


def test_kernel_fda_separates_unseen_points_on_rings():
    X, y = make_circles(400, noise=0.05, factor=0.4, random_state=0)
    result = kernel_fda(X[:200], y[:200])
    rule = NearestCentroid().fit(result.embedding, y[:200])
    assert rule.score(result.transform(X[200:]), y[200:]) == 1


def test_a_result_does_not_change_with_the_callers_matrix():
    X = sparse_rows(30, 0)
    result, before = kernel_pca(X), X.copy()
    X.data[:] = 5
    assert_allclose(result.transform(before), result.embedding, atol=1e-9)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: kernel_pca(sparse.eye_array(200_000)), "at most 12,000"),
        (lambda: kernel_fda(sparse.eye_array(200_000), [0, 1] * 100_000), "at most 12,000"),
        (lambda: kernel_pca(IRIS, 150), "from 1 to 149"),
        (lambda: kernel_fda(IRIS, SPECIES, 3), "from 1 to 2"),
        (lambda: kernel_pca(IRIS, kernel="gauss"), "'rbf'"),
        (lambda: kernel_pca(IRIS, gamma=0), "gamma"),
        (lambda: kernel_pca(IRIS, kernel="polynomial", gamma=1e9, degree=99), "overflow"),
        (lambda: kernel_pca(np.ones((300, 2))), "nothing to map"),
        (lambda: kernel_pca(IRIS).transform(IRIS[:, :3]), "fitted on 4 columns"),
        (lambda: kernel_fda(IRIS, SPECIES, ridge=0), "ridge"),
        (lambda: kernel_fda([[0], [0], [1], [1]], "aabb"), "do not differ"),
        (lambda: kernel_fda([[1], [-1], [2], [-2]], "aabb", kernel="linear"), "span 0 directions"),
    ],
)
def test_errors_name_the_cause(call, cause):
    with pytest.raises(InputError, match=cause):
        call()


@pytest.mark.parametrize("form", [np.array, sparse.csr_array, sparse.csc_array])
def test_the_displayed_steps_take_whole_numbers_as_a_student_types_them(form):
    A = form(np.array([[1, 2], [0, 3]]))
    assert_allclose(kernels.rbf(A, A, gamma=1), np.exp([[0, -2], [-2, 0]]))
    assert_allclose(double_centre(kernels.linear(A, A)), [[0.5, -0.5], [-0.5, 0.5]])


@pytest.mark.parametrize(("kernel", "gamma"), [(kernels.rbf, None), (kernels.linear, 2)])
def test_a_gamma_that_cannot_reach_a_kernel_function_is_refused(kernel, gamma):
    with pytest.raises(InputError, match="gamma cannot reach it"):
        kernel_pca(IRIS, kernel=kernel, gamma=gamma)
