"""Table 3-1 and eq. 3.3 to 3.6, against published values, libraries and identities."""

import tracemalloc

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy import sparse, stats
from sklearn.feature_selection import chi2, mutual_info_classif

from textfs import (
    Contingency,
    InputError,
    chi_square,
    contingency,
    cross_entropy,
    entropy,
    information_gain,
    mutual_information,
    rank_terms,
    score_terms,
    select_terms,
)
from textfs.selection.scoring import FROM_TABLE, METHODS

POULTRY = 49, 27_652, 141, 774_106  # Manning, Raghavan and Schütze, chapter 13


def documents_of(a, b, c, d, dtype=int):
    rows = np.repeat(np.array([[1, 0], [1, 1], [0, 0], [0, 1]], dtype), [a, b, c, d], axis=0)
    return rows[:, :1], rows[:, 1]


@pytest.fixture(params=range(8))
def corpus(request):
    rng = np.random.default_rng(request.param)
    X = rng.poisson(rng.uniform(0.1, 1.5, 7), (80, 7))
    return X, rng.integers(2 + request.param % 4, size=80)


@pytest.mark.parametrize("dtype", [bool, np.int8, np.uint8, np.int32, np.int64, np.float32])
def test_the_poultry_table_does_not_overflow(dtype):
    X, y = documents_of(*POULTRY, dtype)
    table = contingency(sparse.csr_array(X), y)
    assert_allclose(chi_square(table), 284.286, atol=1e-3)
    assert_allclose(information_gain(table), 0.00011054, atol=1e-8)


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        (np.array(POULTRY, np.int32), 284.286),
        ((45, 5, 5, 45), 64),
        ((450, 50, 50, 450), 640),
        ((1, 0, 49, 50), 1.0101),
        ((50, 0, 0, 50), 100),
    ],
)
def test_chi_square_of_typed_tables(cells, expected):
    assert_allclose(chi_square(Contingency.from_cells(*cells)), expected, atol=1e-3)


def test_mutual_information_cannot_tell_one_document_from_fifty():
    table = Contingency.from_cells([1, 50], 0, [49, 0], 50)
    assert_allclose(mutual_information(table)[0], [1, 1])


def test_scikit_learns_chi2_is_another_statistic():
    X, y = documents_of(40, 10, 10, 40)
    assert_allclose([chi2(X, y)[0][0], score_terms(X, y, "chi_square")[0]], [18, 36])


def test_cells_and_chi_square_agree_with_scipy(corpus):
    X, y = corpus
    table = contingency(X, y)
    for i, j in np.ndindex(table.a.shape):
        present, inside = X[:, j] > 0, y == table.classes[i]
        counted = stats.contingency.crosstab(~present, ~inside).count
        assert_array_equal([cell[i, j] for cell in table.cells], counted.ravel())
        score = chi_square(table)[i, j]
        assert_allclose(score, stats.chi2_contingency(counted, correction=False)[0], atol=1e-12)
        assert_allclose(score, len(y) * np.corrcoef(present, inside)[0, 1] ** 2, atol=1e-12)


def test_information_gain_agrees_with_scikit_learn_and_the_g_test(corpus):
    X, y = corpus
    nats = information_gain(contingency(X, y), base=np.e)
    assert_allclose(nats, mutual_info_classif(X > 0, y, discrete_features=True), atol=1e-12)
    for column, gain in zip(X.T, nats, strict=True):
        counted = stats.contingency.crosstab(column > 0, y).count
        G = stats.chi2_contingency(counted, correction=False, lambda_="log-likelihood")[0]
        assert_allclose(G, 2 * len(y) * gain, atol=1e-10)


def test_the_information_scores_are_one_family(corpus):
    X, y = corpus
    table, absent = contingency(X, y), contingency(X == 0, y)
    assert_allclose(
        information_gain(table), cross_entropy(table) + cross_entropy(absent), atol=1e-12
    )
    pointwise = np.where(table.a > 0, mutual_information(table), 0)
    assert_allclose(cross_entropy(table), (table.a / len(y) * pointwise).sum(axis=0), atol=1e-12)
    divergence = stats.entropy(table.a, table.a + table.c, base=2)
    assert_allclose(cross_entropy(table), (X > 0).mean(axis=0) * divergence, atol=1e-12)
    assert_allclose(entropy(table.a), stats.entropy(table.a, base=2))


def test_a_term_in_no_document_or_in_all():
    X, y = [[0, 1, 1], [0, 2, 0], [0, 1, 0]], "aab"
    for method in ("chi_square", "information_gain", "cross_entropy"):
        assert_array_equal(score_terms(X, y, method)[:2], 0)
    assert mutual_information(contingency(X, y))[1, 2] == -np.inf
    assert list(rank_terms(score_terms(X, y, "mutual_information"))) == [2, 1, 0]


@pytest.mark.parametrize("method", METHODS)
def test_no_score_is_nan_for_empty_rows_and_columns(method):
    scores = score_terms([[0, 0, 0], [0, 2, 1], [0, 1, 0]], "aab", method)
    assert scores.shape == (3,)
    assert not np.isnan(scores).any()


@pytest.mark.parametrize("form", ["coo", "csr", "csc"])
def test_stored_zeros_duplicates_and_weights_give_the_clean_table(form):
    values, rows, columns = np.array([128, 128, 0, 7], np.uint8), [0, 0, 1, 2], [0, 0, 1, 1]
    X = {
        "coo": sparse.coo_array((values, (rows, columns))),
        "csr": sparse.csr_array((values, columns, [0, 2, 3, 4])),
        "csc": sparse.csc_matrix((values, rows, [0, 2, 4])),
    }[form]
    clean = np.array([[1, 0], [0, 0], [0, 1]])
    assert_array_equal(contingency(X, "aab").cells, contingency(clean, "aab").cells)
    assert_array_equal(contingency(clean * 0.01, "aab").cells, contingency(clean, "aab").cells)
    assert X.data.tolist() == [128, 128, 0, 7]


@pytest.mark.parametrize(
    ("labels", "classes"),
    [
        ([10, 2, 10], [2, 10]),
        ([(1, 2), (0, 5), (1, 2)], [(0, 5), (1, 2)]),
        ([1, "1", 1], ["1", 1]),
        (pd.Series(["b", "a", "b"], index=[7, 5, 3], dtype="category"), ["a", "b"]),
    ],
)
def test_labels_of_any_hashable_type(labels, classes):
    table = contingency([[1], [0], [1]], labels)
    assert table.classes == classes
    assert table.a.tolist() == [[0], [2]]


@pytest.mark.parametrize(
    ("X", "y", "cause"),
    [
        ([[1], [0]], "aa", "one class"),
        ([[1], [0]], "abc", "2 documents but 3 labels"),
        ([[1], [0]], None, "needs a class label"),
        ([[1], [0]], ["a", np.nan], "missing"),
        ([[1], [0]], ["a", pd.NA], "missing"),
        ([[1], [0]], np.array([[0], [1]]), "flat sequence"),
        ([[-1], [0]], "ab", "negative"),
        ([[np.nan], [0]], "ab", "NaN"),
        (sparse.csr_array([[np.inf], [0]]), "ab", "infinite"),
    ],
)
def test_errors_name_the_cause(X, y, cause):
    with pytest.raises(InputError, match=cause):
        contingency(X, y)


@pytest.mark.parametrize("method", METHODS)
def test_sparse_input_stays_sparse(headlines, method):
    tracemalloc.start()
    score_terms(headlines.X, headlines.y, method)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 100e6  # as one byte a cell, the dense matrix would take 250 MB


@pytest.mark.parametrize("score", [chi_square, mutual_information, information_gain])
def test_scoring_a_block_of_terms_at_a_time_changes_nothing(headlines, score):
    whole = np.atleast_2d(score(contingency(headlines.X, headlines.y))).max(axis=0)
    assert_allclose(score_terms(headlines.X, headlines.y, score.__name__), whole, atol=1e-15)


def test_selection_by_count_and_threshold():
    scores = [0.3, -np.inf, 5, 0.1 + 0.2, 1]
    assert list(rank_terms(scores)) == [2, 4, 0, 3, 1]
    assert list(select_terms(scores, k=2)) == [2, 4]
    assert list(select_terms(scores, threshold=1)) == [2, 4]
    assert list(select_terms(scores, k=3, threshold=0)) == [2, 4, 0]
    assert len(select_terms(scores, k=99)) == 5
    assert len(select_terms(scores, threshold=9)) == 0


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: select_terms([1, 2]), "how many"),
        (lambda: select_terms([1, 2], k=-1), "at least 1"),
        (lambda: select_terms([1, np.nan], k=1), "NaN"),
        (lambda: select_terms([[1, 2]], k=1), "one score a term"),
        (lambda: score_terms([[1], [0]], "ab", "chi2"), "'chi_square'"),
        (lambda: Contingency.from_cells(0, 0, 0, 0), "empty"),
    ],
)
def test_selection_errors_name_the_cause(call, cause):
    with pytest.raises(InputError, match=cause):
        call()


@pytest.mark.parametrize("score", FROM_TABLE.values())
def test_a_score_given_the_matrix_points_to_contingency(score):
    with pytest.raises(InputError, match=r"not ndarray.*contingency\(X, y\)"):
        score(np.eye(3))


def test_the_sparse_maximum_of_a_matrix_can_be_ranked():
    assert list(rank_terms(sparse.csr_array([[1, 0, 3], [2, 0, 0]]).max(axis=0))) == [2, 0, 1]
