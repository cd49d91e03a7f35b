"""Cross-validated comparisons of scores. Nothing is ever fitted on a held-out document."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import pairwise
from numbers import Real
from typing import TypeAlias

import numpy as np
from scipy import sparse
from sklearn.model_selection import StratifiedKFold
from sklearn.naive_bayes import MultinomialNB
from sklearn.svm import LinearSVC

from textfs.checks import (
    Array,
    Labels,
    Matrix,
    as_counts,
    as_matrix,
    check_choice,
    check_whole,
    decode_labels,
    encode_labels,
)
from textfs.errors import InputError
from textfs.language import _
from textfs.matrices import unit_length
from textfs.progress import progress_bar
from textfs.selection.ranking import rank_terms
from textfs.selection.scoring import METHODS, score_terms
from textfs.selection.tfidf import document_frequency, inverse_document_frequency, tf_idf
from textfs.text.counts import count_terms
from textfs.text.tokens import tokenize

#: Texts, lists of terms, or a matrix of counts.
Documents: TypeAlias = Iterable[str | Sequence[str]] | Matrix
#: From training counts and labels to one score a term.
Scorer = Callable[[Matrix, Array], Array]


def naive_bayes(X_train: Matrix, y_train: Array, X_test: Matrix) -> Array:
    """Predictions of multinomial naive Bayes on the counts."""
    return MultinomialNB(alpha=0.1).fit(X_train, y_train).predict(X_test)


def linear_svm(X_train: Matrix, y_train: Array, X_test: Matrix) -> Array:
    """Predictions of a linear support vector machine on TF-IDF rows of length 1."""
    idf = inverse_document_frequency(X_train)
    train, test = (unit_length(tf_idf(X, idf=idf)) for X in (X_train, X_test))
    return LinearSVC(dual=True, tol=0.1, random_state=0).fit(train, y_train).predict(test)


CLASSIFIERS = {"naive_bayes": naive_bayes, "linear_svm": linear_svm}


def macro_f1(truth: Array, guess: Array) -> float:
    """The mean over the classes of  F1 = 2 · right / (in the class + assigned to it)."""
    both = np.unique(np.concatenate([truth, guess]), return_inverse=True)[1]
    truth, guess = both.reshape(2, -1)
    claimed = np.bincount(both)
    right = np.bincount(truth[truth == guess], minlength=len(claimed))
    return float(np.mean(2 * right / claimed))


def make_folds(X: Matrix, y: Labels, n_folds: int = 5, seed: int = 0) -> list[tuple[Array, Array]]:
    """(training rows, held-out rows) for each fold, with the classes spread evenly.

    Identical rows share a fold: a copy in the training set would give the answer away.
    """
    X = sparse.csr_array(as_matrix(X))
    classes, class_of = encode_labels(y, X.shape[0])
    check_whole("n_folds", n_folds, 2)
    first_seen: dict[bytes, int] = {}
    original = [
        first_seen.setdefault(X.indices[start:end].tobytes() + X.data[start:end].tobytes(), row)
        for row, (start, end) in enumerate(pairwise(X.indptr))
    ]
    distinct, copy_of = np.unique(original, return_inverse=True)
    sizes = np.bincount(class_of[distinct], minlength=len(classes))
    if (sizes < n_folds).any():
        small = [f"{classes[i]!r} has {sizes[i]}" for i in np.flatnonzero(sizes < n_folds)]
        raise InputError(
            f"{n_folds} folds need at least {n_folds} distinct documents in every class, but "
            f"{', '.join(small[:5])}{' and so on' if small[5:] else ''}. "
            "Use fewer folds, or merge or drop the small classes."
        )
    splits = StratifiedKFold(n_folds, shuffle=True, random_state=seed).split(
        distinct, class_of[distinct]
    )
    held_out = [np.isin(copy_of, chosen) for _rest, chosen in splits]
    return [(np.flatnonzero(~mask), np.flatnonzero(mask)) for mask in held_out]


def sample_rows(y: Labels, n: int, seed: int = 0) -> Array:
    """n random rows, in order: one from each class first, and the rest in proportion.

    A larger sample with the same seed contains a smaller one.
    """
    labels = list(y)
    classes, class_of = encode_labels(labels, len(labels))
    check_whole("n", n, 1)
    rng, place = np.random.default_rng(seed), np.empty(len(labels))
    for index in range(len(classes)):
        rows = rng.permutation(np.flatnonzero(class_of == index))
        place[rows] = np.arange(len(rows)) / len(rows)  # how far down its class's queue
    return np.sort(np.argsort(place, kind="stable")[:n])


@dataclass(frozen=True, eq=False)
class Comparison:
    """Held-out results. `accuracy` and `macro_f1` map a method's name to a ks × folds array."""

    ks: list[int | None]
    n_terms: Array  #: ks × folds: how many terms were kept, which the vocabulary may cap
    accuracy: dict[str, Array]
    macro_f1: dict[str, Array]

    def mean(self, method: str, metric: str = "accuracy") -> Array:
        """The mean over the folds, one value for each k."""
        return self._results(method, metric).mean(axis=1)

    def spread(self, method: str, metric: str = "accuracy") -> Array:
        """The standard deviation over the folds, one value for each k."""
        return self._results(method, metric).std(axis=1, ddof=1)

    def _results(self, method: str, metric: str) -> Array:
        check_choice("metric", metric, ("accuracy", "macro_f1"))
        check_choice("method", method, self.accuracy)
        return getattr(self, metric)[method]


def compare_scores(
    documents: Documents,
    y: Labels,
    methods: Iterable[str] | Mapping[str, Scorer] = ("chi_square", "information_gain"),
    ks: Iterable[int | None] | int | None = (100, 1000),
    classifier: str = "naive_bayes",
    n_folds: int = 5,
    min_df: int = 1,
    seed: int = 0,
    max_train: int | None = None,
) -> Comparison:
    """How well a classifier does on held-out documents with each method's top k terms.

    `documents` are texts, lists of terms, or the matrix from `count_terms`. `methods` are
    names that `score_terms` knows, or {name: function(X, y)}. A k of None keeps every term.
    `classifier` is one of `CLASSIFIERS`. Terms in under `min_df` training documents are dropped.
    The vocabulary, the scores and the IDF come from each fold's training documents alone.
    For a learning curve, `max_train` cuts those down to a sample and holds out as many as before.
    """
    scorers, ks = _scorers(methods), list(ks) if isinstance(ks, Iterable) else [ks]
    check_choice("classifier", classifier, CLASSIFIERS)
    check_whole("min_df", min_df, 1)
    for k in ks:
        check_whole("k", 1 if k is None else k, 1)
    X = _counts(documents)
    classes, class_of = encode_labels(y, X.shape[0])
    labels = decode_labels(classes, class_of)
    folds = make_folds(X, labels, n_folds, seed)
    if max_train is not None:
        check_whole("max_train", max_train, len(classes), why="one document for each class")
        folds = [
            (train[sample_rows(class_of[train], max_train, seed)], test) for train, test in folds
        ]

    n_terms = np.zeros((len(ks), n_folds), int)
    results = np.zeros((2, len(scorers), len(ks), n_folds))
    with progress_bar(_("Cross-validating"), total=n_folds * len(scorers)) as bar:
        for number, (train, test) in enumerate(folds):
            fold = _Fold(X, class_of, train, test, min_df, classifier)
            n_terms[:, number] = [min(k or np.inf, fold.X_train.shape[1]) for k in ks]
            for row, scorer in enumerate(scorers.values()):
                ranking = fold.ranking(scorer, labels[train])
                results[:, row, :, number] = np.transpose([fold.judge(ranking[:k]) for k in ks])
                bar.update()
    accuracy, f1 = (dict(zip(scorers, metric, strict=True)) for metric in results)
    return Comparison(ks, n_terms, accuracy, f1)


def _counts(documents: Documents) -> sparse.csr_array:
    if getattr(documents, "ndim", None) != 2:
        documents = list(documents)
        if not (documents and _is_row_of_numbers(documents[0])):
            tokens = (tokenize(text) if isinstance(text, str) else text for text in documents)
            return count_terms(tokens)[0]
    X = sparse.csr_array(as_counts(documents))
    if (X.data % 1).any():
        raise InputError(
            "The matrix holds weights, which were worked out from held-out documents too. "
            "Pass the counts from count_terms, or the texts."
        )
    return X


def _is_row_of_numbers(document: object) -> bool:
    """A matrix typed as nested lists must not be taken for lists of terms."""
    return isinstance(document, list | tuple | np.ndarray) and any(
        isinstance(value, Real | np.bool_) for value in document[:1]
    )


def _scorers(methods: Iterable[str] | Mapping[str, Scorer]) -> Mapping[str, Scorer]:
    if isinstance(methods, Mapping):
        return methods
    names = [methods] if isinstance(methods, str) else list(methods)
    for name in names:
        check_choice("method", name, METHODS)
    return {name: partial(score_terms, method=name) for name in names}


class _Fold:
    """One split, cut down to the vocabulary of its training documents."""

    def __init__(
        self, X: Matrix, y: Array, train: Array, test: Array, min_df: int, classifier: str
    ) -> None:
        vocabulary = np.flatnonzero(document_frequency(X[train]) >= min_df)
        if not len(vocabulary):
            raise InputError(_("No term occurs in {0} or more training documents.").format(min_df))
        self.X_train, self.X_test = X[train][:, vocabulary], X[test][:, vocabulary]
        self.y_train, self.y_test = y[train], y[test]
        self._by_column = self.X_train.tocsc(), self.X_test.tocsc()  # quick to take columns from
        self._classify = CLASSIFIERS[classifier]
        self._judged: dict[bytes, tuple[float, float]] = {}

    def ranking(self, scorer: Scorer, labels: Array) -> Array:
        ranking = rank_terms(scorer(self.X_train, labels))
        if len(ranking) != self.X_train.shape[1]:
            raise InputError("A scoring function must return one value for each column of its X.")
        return ranking

    def judge(self, columns: Array) -> tuple[float, float]:
        """Accuracy and macro-F1 with these columns. The same set is never trained twice."""
        columns = np.sort(columns)
        key = columns.tobytes()
        if key not in self._judged:
            train, test = (X[:, columns].tocsr() for X in self._by_column)
            guess = self._classify(train, self.y_train, test)
            accuracy = float((guess == self.y_test).mean())
            self._judged[key] = accuracy, macro_f1(self.y_test, guess)
        return self._judged[key]
