from collections import Counter

import numpy as np
import pytest
from scipy import sparse
from sklearn.feature_extraction.text import CountVectorizer

from textfs import Corpus, InputError, count_terms, stop_words, tokenize


@pytest.mark.parametrize(
    ("text", "terms"),
    [
        ("猫 吃 鱼 / 狗 看 门", "猫 吃 鱼 狗 看 门"),
        ("小猫喜欢吃鱼", "小猫 喜欢 吃 鱼"),
        ("５Ｇ手机ＮＬＰ", "5g 手机 nlp"),
        ("café naïve привет", "café naïve привет"),
        ("我爱café和naïve привет世界", "我 爱 café 和 naïve привет 世界"),
        ("cafe\u0301 Straße हिन्दी", "café strasse हिन्दी"),
        ("上涨1.95%。Don’t stop.Now", "上涨 1.95 don't stop now"),
        ("\ufeff，。！… ❤️ __ \n", ""),
    ],
)
def test_tokenize(text, terms):
    assert tokenize(text) == terms.split()


def test_tokenize_refuses_what_is_not_text():
    with pytest.raises(InputError, match="not list"):
        tokenize(["猫"])


def test_stop_words_are_spelt_as_terms_are():
    assert {"的", "the"} <= stop_words()
    assert all(tokenize(word) == [word] for word in stop_words())


@pytest.mark.parametrize("min_df", [1, 3])
def test_counts_agree_with_scikit_learn(headlines, min_df):
    X, terms = count_terms(iter(headlines.tokens), min_df=min_df)
    peer = CountVectorizer(analyzer=list, min_df=min_df)
    assert isinstance(X, sparse.csr_array)
    assert (peer.fit_transform(headlines.tokens) != X).nnz == 0
    assert terms == list(peer.get_feature_names_out())


@pytest.mark.parametrize("seed", range(10))
def test_a_vocabulary_fixes_the_columns_and_their_order(seed):
    rng = np.random.default_rng(seed)
    documents = [list(rng.choice(list("abcdef"), rng.integers(0, 9))) for _ in range(12)]
    X, terms = count_terms(documents, vocabulary=["e", "z", "a"])
    assert terms == ["e", "z", "a"]
    assert X.toarray().tolist() == [[Counter(d)[t] for t in terms] for d in documents]


@pytest.mark.parametrize(
    ("documents", "options", "cause"),
    [
        ([], {}, "no documents"),
        (["猫 吃 鱼"], {}, "not plain texts"),
        ([[], []], {}, "empty"),
        ([["a"], ["b"]], {"min_df": 2}, "Lower min_df"),
        ([["a"]], {"min_df": 0.5}, "whole number"),
        ([["a"]], {"vocabulary": ["a", "a"]}, "twice"),
        ([["a"]], {"vocabulary": ["a"], "min_df": 2}, "fixes the columns"),
    ],
)
def test_counting_errors_name_the_cause(documents, options, cause):
    with pytest.raises(InputError, match=cause):
        count_terms(documents, **options)


def test_documents_may_be_iterators():
    X, terms = count_terms(map(str.lower, text.split()) for text in ["A a", "b"])
    assert (X.toarray().tolist(), terms) == ([[2, 0], [0, 1]], ["a", "b"])


def test_a_corpus_with_an_array_of_labels_can_be_shown():
    assert "2 classes" in repr(Corpus(["a", "b"], np.array(["x", "y"])))
