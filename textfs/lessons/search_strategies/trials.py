"""Lesson 05's experiments. Each keeps the documents that choose apart from those that test."""

import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache

import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.tree import DecisionTreeClassifier

from textfs import rank_terms, score_terms, select_terms
from textfs.checks import Array, Matrix
from textfs.classroom.datasets import load_counts
from textfs.evaluation import make_folds, naive_bayes
from textfs.selection.annealing import simulated_annealing
from textfs.selection.bernoulli import bernoulli_naive_bayes
from textfs.selection.genetic import genetic_search
from textfs.selection.greedy import forward_selection, recursive_elimination
from textfs.selection.l1 import l1_path
from textfs.selection.subsets import (
    Classify,
    Objective,
    SearchResult,
    cross_validated_accuracy,
)

#: Each task's corpus, and the classes to use if not all.
TASKS = {
    "reuters": ("reuters", None),
    "finance": ("headlines", ("finance", "stocks")),
    "reviews": ("reviews", None),
}
N_TRAINING, N_CANDIDATES, K = 1000, 100, 20
LEAK_SIZES, LEAK_KS = (100, 300, 1000, 3000), (10, 30, 100, 300)


def logistic_regression(X_train: Matrix, y_train: Array, X_test: Matrix) -> Array:
    model = LogisticRegression(solver="newton-cholesky", tol=1e-8)
    return model.fit(X_train, y_train).predict(X_test)


def decision_tree(X_train: Matrix, y_train: Array, X_test: Matrix) -> Array:
    return DecisionTreeClassifier(random_state=0).fit(X_train, y_train).predict(X_test)


@dataclass(frozen=True, eq=False, repr=False)
class Trial:
    """Which training documents have which candidate terms, and the test documents, set aside."""

    terms: Array
    gains: Array  #: each term's information gain on the training documents
    X: Array
    y: Array
    folds: list[tuple[Array, Array]]
    X_test: Array
    y_test: Array

    def objective(self, classify: Classify = bernoulli_naive_bayes) -> Objective:
        return cross_validated_accuracy(self.X, self.y, self.folds, classify)

    def test(self, subset: Iterable[int], classify: Classify = bernoulli_naive_bayes) -> float:
        """Train on these columns of the training documents, and score on the test documents."""
        S = sorted(subset)
        return float((classify(self.X[:, S], self.y, self.X_test[:, S]) == self.y_test).mean())


@cache
def trial(task: str, seed: int = 0) -> Trial:
    """A random split of one task. The candidates run from the highest gain to the lowest."""
    corpus, classes = TASKS[task]
    data = load_counts(corpus)
    y = np.unique(data.y, return_inverse=True)[1]
    rows = np.flatnonzero(np.isin(data.y, classes)) if classes else np.arange(len(y))
    train, test = np.split(np.random.default_rng(seed).permutation(rows), [N_TRAINING])
    gains = score_terms(data.X[train], y[train], "information_gain")
    best = select_terms(gains, N_CANDIDATES)
    present = (data.X[:, best] > 0).toarray()
    folds = make_folds(data.X[train], y[train], 3)
    X = present[train].astype(float)
    return Trial(data.terms[best], gains[best], X, y[train], folds, present[test], y[test])


def _filter(data: Trial) -> tuple[Iterable[int], int]:
    return select_terms(score_terms(data.X, data.y, "information_gain"), K), 0


def _embedded(data: Trial) -> tuple[Iterable[int], int]:
    path = l1_path(data.X, data.y, max_terms=K)
    return path.select(K), len(path.models)


def _elimination(data: Trial) -> tuple[Iterable[int], int]:
    # The weights decide, so it is not charged for values of J that it would never use.
    return _found(recursive_elimination(Objective(len, N_CANDIDATES), K, data.X, data.y))


def _found(result: SearchResult) -> tuple[Iterable[int], int]:
    return result.subset, result.fits


#: Each gives K columns, and how many classifiers it trained to find them.
STRATEGIES: dict[str, Callable[[Trial], tuple[Iterable[int], int]]] = {
    "filter": _filter,
    "l1": _embedded,
    "elimination": _elimination,
    "genetic": lambda data: _found(genetic_search(data.objective(), K)),
    "annealing": lambda data: _found(simulated_annealing(data.objective(), K)),
    "forward": lambda data: _found(forward_selection(data.objective(), K)),
}


@dataclass(frozen=True, eq=False)
class Outcome:
    """One strategy on one task. Each array has one value for each split."""

    fits: Array  #: including the one classifier that is trained on the final choice
    seconds: Array
    objective: Array
    naive_bayes: Array
    logistic: Array
    subsets: Array


Race = dict[str, dict[str, Outcome]]


def race(n_splits: int = 3) -> Race:
    """Every strategy on every task: results[task][strategy]."""
    return {task: {name: _outcome(name, task, n_splits) for name in STRATEGIES} for task in TASKS}


def _outcome(strategy: str, task: str, n_splits: int) -> Outcome:
    runs = [_run(strategy, trial(task, seed)) for seed in range(n_splits)]
    return Outcome(*map(np.array, zip(*runs, strict=True)))


def _run(strategy: str, data: Trial) -> list[object]:
    start = time.process_time()
    subset, fits = STRATEGIES[strategy](data)
    seconds = time.process_time() - start
    tests = data.test(subset), data.test(subset, logistic_regression)
    return [fits + 1, seconds, data.objective()(subset), *tests, list(subset)]


@cache
def walk(task: str, temperature: float) -> SearchResult:
    return simulated_annealing(trial(task).objective(), K, temperature=temperature)


def planted_xor(words: list[str], n_each: int = 100) -> Trial:
    """Real reviews with a made-up label: 1 for having one of the first two words but not both.

    Training and test set each hold `n_each` reviews for each of the four ways to have the two.
    """
    reviews = load_counts("reviews")
    present = (reviews.X[:, [reviews.column(word) for word in words]] > 0).toarray()
    X, y = present.astype(float), (present[:, 0] ^ present[:, 1]).astype(int)
    way, rng = 2 * present[:, 0] + present[:, 1], np.random.default_rng(0)
    groups = np.array([rng.permutation(np.flatnonzero(way == i))[: 2 * n_each] for i in range(4)])
    train, test = groups[:, :n_each].ravel(), groups[:, n_each:].ravel()
    gains = score_terms(X[train], y[train], "information_gain")
    folds = make_folds(reviews.X[train], y[train], 3)
    return Trial(np.array(words, object), gains, X[train], y[train], folds, X[test], y[test])


def random_labels(n_documents: int) -> Array:
    """0 for half of the documents and 1 for the rest, dealt out at random."""
    return np.random.default_rng(0).permutation(n_documents) % 2


@cache
def on_noise(n_documents: int) -> tuple[Array, Array]:
    """Accuracy on random labels, LEAK_KS × folds, choosing before the split and after it."""
    X = load_counts("headlines").X[:n_documents]
    y = random_labels(n_documents)

    def accuracies(choosers: Array, train: Array, test: Array) -> list[float]:
        ranking = rank_terms(score_terms(X[choosers], y[choosers], "chi_square"))
        kept = [X[:, ranking[:k]] for k in LEAK_KS]
        return [(naive_bayes(Z[train], y[train], Z[test]) == y[test]).mean() for Z in kept]

    folds, everyone = make_folds(X, y), np.arange(n_documents)
    before = [accuracies(everyone, train, test) for train, test in folds]
    after = [accuracies(train, train, test) for train, test in folds]
    return np.transpose(before), np.transpose(after)
