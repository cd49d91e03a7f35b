"""Lesson 13's data and experiments. Choices use the validation part, and results the test part."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import accumulate, pairwise, product
from typing import NamedTuple

import numpy as np

from textfs import count_terms, load_corpus, score_terms, select_terms, tokenize
from textfs.checks import Array, Matrix
from textfs.classroom.map_quality import neighbour_agreement
from textfs.classroom.probes import linear_probe
from textfs.deep import Classifier, layer_features, train_classifier
from textfs.deep.characters import character_ngrams
from textfs.evaluation import linear_svm, naive_bayes
from textfs.language import _
from textfs.progress import progress_bar
from textfs.text.tokens import normalise

Cutter = Callable[[str], list[str]]


class Part(NamedTuple):
    texts: Array
    labels: Array

    def first(self, n: int) -> "Part":
        return Part(self.texts[:n], self.labels[:n])


@cache
def split_headlines() -> tuple[Part, Part, Part]:
    """7,000 headlines for training, 1,000 for validation and 2,000 for the test."""
    corpus = load_corpus("headlines")
    texts, labels = np.array(corpus.texts, dtype=object), np.array(corpus.labels)
    order = np.random.default_rng(0).permutation(len(corpus))
    train, validation, test = (Part(texts[i], labels[i]) for i in np.split(order, [7000, 8000]))
    return train, validation, test


def characters(text: str) -> list[str]:
    return list(normalise(text))


def characters_and_pairs(text: str) -> list[str]:
    return characters(text) + character_ngrams(normalise(text), 2)


def count_parts(cut: Cutter, train: Part, *others: Part, min_df: int = 1) -> list[Matrix]:
    """Each part's counts, in the columns of the training part."""
    X, terms = count_terms(map(cut, train.texts), min_df=min_df)
    return [X, *(count_terms(map(cut, part.texts), terms)[0] for part in others)]


def common_words(train: Part, test: Part, k: int) -> list[Array]:
    """For each part, a 1 where a headline has one of the k commonest training words."""
    counts = count_parts(tokenize, train, test)
    kept = select_terms(score_terms(counts[0], train.labels, "document_frequency"), k=k)
    return [np.sign(X[:, kept].toarray()).astype(float) for X in counts]


def svm_accuracy(
    cut: Cutter, train: Part, test: Part, min_df: int = 1, k: int | None = None
) -> float:
    """Cut, count, keep the top k terms by χ² if k is given, weight by TF-IDF, and classify."""
    X, X_test = count_parts(cut, train, test, min_df=min_df)
    if k:
        kept = select_terms(score_terms(X, train.labels, "chi_square"), k=k)
        X, X_test = X[:, kept], X_test[:, kept]
    return float(np.mean(linear_svm(X, train.labels, X_test) == test.labels))


def agreements(model: Classifier, part: Part) -> list[float]:
    """At each layer, the share of a text's ten nearest neighbours that are in its own class."""
    layers = layer_features(model, part.texts)
    return [neighbour_agreement(X, part.labels, metric="cosine") for X in layers]


def probe_layers(model: Classifier, train: Part, test: Part, pool: str) -> list[float]:
    """The accuracy of a linear probe on each layer."""
    layers = (layer_features(model, part.texts, pool) for part in (train, test))
    pairs = zip(*layers, strict=True)
    return [linear_probe(X, train.labels, X_test, test.labels) for X, X_test in pairs]


@dataclass(frozen=True)
class Entry:
    """One candidate in the contest, and its two accuracies."""

    name: str
    validation: float
    test: float


def contest(
    train: Part, validation: Part, test: Part, sizes: Iterable[int], trained: Sequence[Classifier]
) -> dict[int, dict[str, Entry]]:
    """At each training size, each side's best candidate on the validation part.

    The networks at full size are the `trained` ones.
    """
    results = {}
    for size in progress_bar(_("Contest"), list(sizes)):
        part = train.first(size)
        networks = trained
        if size < len(train.texts):
            networks = [train_classifier(*part, width=width) for width in (2, 3)]
        sides = {
            "classical": _classical_entries(part, validation, test),
            "network": [_network_entry(model, validation, test) for model in networks],
        }
        results[size] = {
            side: max(entries, key=lambda entry: entry.validation)
            for side, entries in sides.items()
        }
    return results


def _network_entry(model: Classifier, validation: Part, test: Part) -> Entry:
    name = _("depth {0}, width {1}").format(len(model.convolutions), model.width)
    return Entry(name, model.accuracy(*validation), model.accuracy(*test))


def _classical_entries(train: Part, validation: Part, test: Part) -> list[Entry]:
    cutters = {
        _("words"): tokenize,
        _("characters"): characters,
        _("characters and pairs"): characters_and_pairs,
    }
    classifiers = {_("SVM"): linear_svm, _("naive Bayes"): naive_bayes}
    both = Part(*map(np.concatenate, zip(validation, test, strict=True)))
    counts = {name: count_parts(cut, train, both) for name, cut in cutters.items()}
    entries = []
    for (terms, (X, X_both)), (method, classify) in product(counts.items(), classifiers.items()):
        right = classify(X, train.labels, X_both) == both.labels
        accuracies = [float(part.mean()) for part in np.split(right, [len(validation.texts)])]
        entries.append(Entry(f"{terms} → {method}", *accuracies))
    return entries


def damaged_segmenter(rate: float, seed: int = 0) -> Cutter:
    """A segmenter that, at each gap between characters, does the wrong thing with this chance."""
    rng = np.random.default_rng(seed)

    def cut(text: str) -> list[str]:
        words = tokenize(text)
        joined, right = "".join(words), set(accumulate(map(len, words[:-1])))
        wrong = {gap for gap, luck in enumerate(rng.random(len(joined))[1:], 1) if luck < rate}
        cuts = [0, *sorted(right ^ wrong), len(joined)]
        return [joined[start:end] for start, end in pairwise(cuts)]

    return cut


def staged_errors(train: Part, test: Part, rates: Iterable[float], k: int) -> dict[float, Array]:
    """At each rate of damage, the accuracy with all the words, and with the top k by χ²."""
    return {
        rate: np.array([svm_accuracy(damaged_segmenter(rate), train, test, k=n) for n in (None, k)])
        for rate in rates
    }
