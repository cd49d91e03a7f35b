import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.feature_selection import SelectKBest
from sklearn.metrics import f1_score
from sklearn.model_selection import cross_validate
from sklearn.naive_bayes import MultinomialNB
from sklearn.pipeline import make_pipeline

from textfs import InputError, count_terms, rank_terms, score_terms, tf_idf
from textfs.classroom import load_counts
from textfs.evaluation import CLASSIFIERS, compare_scores, linear_svm, macro_f1, make_folds


def test_agrees_with_a_pipeline_that_is_refitted_from_tokens_in_every_fold(headlines):
    def by_rank(X, y):
        return -np.argsort(rank_terms(score_terms(X, y, "chi_square")))

    tokens, y = headlines.tokens[:1500], headlines.y[:1500]
    pipeline = make_pipeline(
        CountVectorizer(analyzer=list, min_df=2),
        SelectKBest(by_rank, k=200),
        MultinomialNB(alpha=0.1),
    )
    folds = make_folds(count_terms(tokens)[0], y)
    peer = cross_validate(pipeline, tokens, y, cv=folds, scoring=["accuracy", "f1_macro"])
    ours = compare_scores(headlines.corpus.texts[:1500], y, ["chi_square"], [200], min_df=2)
    assert_allclose(ours.accuracy["chi_square"][0], peer["test_accuracy"])
    assert_allclose(ours.macro_f1["chi_square"][0], peer["test_f1_macro"])
    assert_allclose(ours.spread("chi_square"), peer["test_accuracy"].std(ddof=1))


def test_the_expected_accuracies_on_the_headlines(headlines):
    expected = {
        "information_gain": 0.707,
        "cross_entropy": 0.707,
        "chi_square": 0.699,
        "document_frequency": 0.673,
        "mutual_information": 0.143,
    }
    result = compare_scores(headlines.tokens, headlines.y, list(expected), [1000, None])
    for method, accuracy in expected.items():
        assert_allclose(result.mean(method), [accuracy, 0.806], atol=0.02)
    assert (result.n_terms[1] < headlines.X.shape[1]).all()


@pytest.mark.parametrize("classifier", CLASSIFIERS)
def test_shuffled_labels_give_chance_even_when_every_text_occurs_twice(headlines, classifier):
    y = np.random.default_rng(0).permutation(np.arange(1000) % 2).tolist()
    result = compare_scores(
        headlines.tokens[:1000] * 2, y * 2, "chi_square", [300, None], classifier
    )
    assert_allclose(result.mean("chi_square"), 0.5, atol=0.05)


def test_a_held_out_document_does_not_affect_the_others_through_the_idf(headlines):
    X, y = headlines.X, headlines.y
    alone = linear_svm(X[:500], y[:500], X[500:600])
    assert (linear_svm(X[:500], y[:500], X[500:5000])[:100] == alone).all()


@pytest.mark.parametrize("seed", range(5))
def test_folds_hold_each_document_out_once_and_keep_copies_together(seed):
    rng = np.random.default_rng(seed)
    original = rng.integers(60, size=200)
    X, y = np.eye(60)[original], original % 3
    folds = make_folds(X, y, 4, seed)
    assert sorted(np.concatenate([test for _train, test in folds])) == list(range(200))
    for train, test in folds:
        assert len(train) + len(test) == 200
        assert not set(original[train]) & set(original[test])
        assert set(y[test]) == {0, 1, 2}


def test_a_class_with_too_few_documents_is_named(tiny):
    with pytest.raises(InputError, match=r"5 folds need.*'finance' has 4"):
        compare_scores(tiny.tokens * 3, list(tiny.y) * 3)


def test_weights_fitted_on_every_document_are_refused(headlines):
    with pytest.raises(InputError, match="held-out documents too"):
        compare_scores(tf_idf(headlines.X), headlines.y)


@pytest.mark.parametrize("form", [np.array, np.ndarray.tolist, pd.DataFrame])
def test_a_dense_count_matrix_gives_what_the_sparse_one_gives(form):
    data = load_counts("articles")
    expected = compare_scores(data.X, data.y, ks=[50]).accuracy["chi_square"]
    found = compare_scores(form(data.X.toarray()), data.y, ks=50).accuracy["chi_square"]
    assert_allclose(found, expected)


@pytest.mark.parametrize(
    ("documents", "message"),
    [
        (["a b", np.nan, "c", "d"], "Document 1 is nan"),
        (pd.DataFrame({"text": list("abcd")}), "table of numbers"),
    ],
)
def test_slips_with_pandas_are_named(documents, message):
    with pytest.raises(InputError, match=message):
        compare_scores(documents, [0, 0, 1, 1], n_folds=2)


def test_macro_f1_takes_the_labels_that_a_classifier_returns():
    truth, guess = np.array(list("aabbc")), np.array(list("abbbd"))
    assert_allclose(macro_f1(truth, guess), f1_score(truth, guess, average="macro"))
