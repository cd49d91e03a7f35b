"""What the workbench computes. Nothing here knows about widgets or figures."""

import inspect
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
import regex

import textfs
from textfs import InputError, contingency, pca, rank_terms, score_terms, tf_idf, unit_length
from textfs.checks import Array, Matrix
from textfs.classroom.datasets import Counted
from textfs.classroom.projections import PROJECTIONS
from textfs.evaluation import Comparison, compare_scores
from textfs.language import _
from textfs.matrices import squared_lengths
from textfs.selection.chi_square import chi_square
from textfs.selection.scoring import FROM_TABLE, METHODS
from textfs.selection.tf_chi_square import mean_term_frequency, tf_chi_square
from textfs.text.tokens import WORD_EDGE, normalise

WITHOUT_LABELS = ("tf_idf", "document_frequency")
KS = [10, 100, 1000, None]
N_FOLDS = 5
COMPARED_DOCUMENTS = 10_000
PCA_AXES = 20
NAMED_POINTS = 12
_CUT = regex.compile(WORD_EDGE + r"(?<!\p{Latin}['’])(?!['’]\p{Latin})")  # nor inside can't


def classes_of(data: Counted) -> list[str]:
    """The classes, or none if there are not two to tell apart."""
    classes = sorted(set(data.y))
    return classes if len(classes) > 1 else []


def small_classes(labels: Iterable[str]) -> dict[str, int]:
    """The sizes of the classes that have fewer documents than there are folds, smallest first."""
    sizes = Counter(labels)
    small = [name for name in sizes if sizes[name] < N_FOLDS and len(sizes) > 1]
    return {name: sizes[name] for name in sorted(small, key=sizes.__getitem__)}


def _need_classes(data: Counted) -> None:
    if not classes_of(data):
        raise InputError(_("This needs labelled documents in at least two classes."))


@dataclass(frozen=True, eq=False)
class Ranking:
    """Terms, best first. `name` is their class, or "" for all the classes together."""

    method: str
    name: str
    terms: Array
    scores: Array
    in_class: Array  #: documents of the class that have the term
    in_corpus: Array


def rank(data: Counted, method: str, name: str = "") -> Ranking:
    """All the terms, or those that speak for one class against the rest."""
    if name or method not in WITHOUT_LABELS:
        _need_classes(data)
    in_class = in_corpus = data.X.count_nonzero(axis=0)
    if name:
        inside = data.y == name
        in_class = data.X[inside].count_nonzero(axis=0)
        scores = _class_scores(data, method, inside)
        # Most scores have no sign, and would also list the terms that avoid the class.
        listed = in_class / inside.sum() > in_corpus / len(inside)
        best = rank_terms(scores)
        best = best[(in_class > 0 if method in WITHOUT_LABELS else listed)[best]]
    else:
        scores = score_terms(data.X, data.y, method)
        best = rank_terms(scores)
    return Ranking(method, name, data.terms[best], scores[best], in_class[best], in_corpus[best])


def _class_scores(data: Counted, method: str, inside: Array) -> Array:
    if method == "tf_idf":
        return tf_idf(data.X)[inside].sum(axis=0)
    if method == "document_frequency":
        return score_terms(data.X[inside], None, method)
    table = contingency(data.X, inside)
    if method == "tf_chi_square":
        return tf_chi_square(table, mean_term_frequency(data.X, inside))[-1]
    return np.atleast_2d(FROM_TABLE[method](table))[-1]  # True sorts after False


class Pointer(NamedTuple):
    name: str  #: a class, or "" for a term that is equally common in all
    in_class: int


def pointers(data: Counted, terms: Iterable[str]) -> list[Pointer]:
    """Each term's class: of those where it is more common than outside, the one of highest χ²."""
    table = contingency(data.X[:, [data.column(term) for term in terms]], data.y)
    scores = chi_square(table) * (table.a * table.d > table.b * table.c)
    return [
        Pointer(table.classes[i] if scores[i, j] else "", int(table.a[i, j]))
        for j, i in enumerate(scores.argmax(axis=0))
    ]


def rows_with(data: Counted, typed: str) -> tuple[str, Array]:
    """The term as the corpus spells it, and the documents that have it."""
    term = normalise(typed).strip()
    if term not in data.terms:
        raise InputError(
            _(
                "“{0:.40}” is not one of the terms. It may be absent, too rare, a stop word or "
                "part of a longer term. If it is being cut in two, add it to the dictionary."
            ).format(term)
        )
    return term, data.X[:, [data.column(term)]].nonzero()[0]


def passage(text: str, term: str, reach: int = 30) -> tuple[str, str, str]:
    """The term's first appearance in a text: what comes before, the term, and what follows.

    The `reach` is in Chinese characters. Other text gets twice as many, and no word is cut.
    """
    pattern = regex.compile(WORD_EDGE + regex.escape(term) + WORD_EDGE, regex.IGNORECASE)
    text = text if pattern.search(text) else normalise(text)
    start, end = found.span() if (found := pattern.search(text)) else (0, 0)
    if not regex.search(r"\p{Han}", text[max(start - reach, 0) : end + reach]):
        reach *= 2
    earlier, later = (
        range(max(start - reach, 0), start),
        range(min(end + reach, len(text)), end, -1),
    )
    first = next((i for i in earlier if _CUT.match(text, i)), start)
    last = next((i for i in later if _CUT.match(text, i)), end)
    before = "…" * (first > 0) + text[first:start].lstrip()
    return before, text[start:end], text[end:last].rstrip() + "…" * (last < len(text))


def beside(data: Counted, term: str, rows: Array) -> tuple[Counter[str], Counter[str]]:
    """The tokens that come just before a term in these documents, and those just after it."""
    pairs = [pair for row in rows for pair in pairwise(data.tokens[row]) if term in pair]
    before = Counter(first for first, second in pairs if second == term)
    return before, Counter(second for first, second in pairs if first == term)


def sample(rows: Array, size: int) -> Array:
    return np.sort(np.random.default_rng(0).permutation(rows)[:size])


@dataclass(frozen=True, eq=False)
class Validation:
    comparison: Comparison
    classifier: str
    rows: Array  #: the documents used
    too_small: list[str]  #: classes left out, having fewer different documents than folds


def validate(data: Counted, classifier: str, min_df: int) -> Validation:
    """Every score under cross-validation."""
    _need_classes(data)
    rows = sample(np.arange(len(data.y)), COMPARED_DOCUMENTS)
    first_label = {tuple(sorted(data.tokens[i])): data.y[i] for i in reversed(rows)}
    sizes = Counter(first_label.values())
    too_small = [name for name in classes_of(data) if sizes[name] < N_FOLDS]
    if len(classes_of(data)) - len(too_small) < 2:
        raise InputError(
            _("Cross-validation needs two classes with {0} different documents each.").format(
                N_FOLDS
            )
        )
    rows = rows[~np.isin(data.y[rows], too_small)]
    documents = [data.tokens[i] for i in rows]
    comparison = compare_scores(documents, data.y[rows], METHODS, KS, classifier, N_FOLDS, min_df)
    return Validation(_without_repeats(comparison), classifier, rows, too_small)


def _without_repeats(result: Comparison) -> Comparison:
    """A k that no fold's vocabulary exceeds gives the same as keeping every term."""
    fewer = (result.n_terms < result.n_terms[-1]).any(axis=1)
    kept = [i for i, k in enumerate(result.ks) if k is None or fewer[i]]
    accuracy, macro_f1 = (
        {method: values[kept] for method, values in metric.items()}
        for metric in (result.accuracy, result.macro_f1)
    )
    return Comparison([result.ks[i] for i in kept], result.n_terms[kept], accuracy, macro_f1)


@dataclass(frozen=True, eq=False)
class DocumentMap:
    function: str
    arguments: dict[str, Any]
    rows: Array
    n_empty: int  #: documents whose TF-IDF weights are all 0, which have no direction
    points: Array
    n_axes: int  #: the PCA axes that the map was made from, or 0 for the terms themselves
    keywords: dict[str, int]  #: a telling term, and the point that it stands beside


def map_documents(
    data: Counted, function: str, size: int, neighbours: int, reduce: bool = False
) -> DocumentMap:
    """A projection of a sample of the documents, as TF-IDF rows of length 1.

    Short texts share few terms. To `reduce` them is to start from the whole corpus's PCA axes.
    """
    projection, weights = PROJECTIONS[function], unit_length(tf_idf(data.X))
    usable = np.flatnonzero(squared_lengths(weights))
    rows = sample(usable, min(size, projection.comfortable_size))
    if len(rows) < 4:
        raise InputError(_("A map needs at least four documents with terms in them."))
    arguments: dict[str, Any] = {"n_components": 2, **projection.settings}
    project = getattr(textfs, function)
    for name in inspect.signature(project).parameters.keys() & {"n_neighbors", "perplexity"}:
        arguments[name] = min(neighbours, len(rows) - 2)
    if function == "lle":
        arguments["ridge"] = 0.1  # see lesson 11
    n_axes = min(PCA_AXES, min(weights.shape) - 1) if reduce else 0
    inputs = [(unit_length(pca(weights, n_axes).embedding) if n_axes else weights)[rows]]
    if projection.supervised:
        _need_classes(data)
        inputs.append(data.y[rows])
        arguments["n_components"] = 2 if len(set(data.y[rows])) > 2 else 1
    points = project(*inputs, **arguments).embedding
    keywords = {data.terms[j]: i for i, j in _landmarks(points, weights[rows])}
    n_empty = weights.shape[0] - len(usable)
    return DocumentMap(function, arguments, rows, n_empty, points, n_axes, keywords)


def _landmarks(points: Array, weights: Matrix) -> Iterator[tuple[int, int]]:
    """Points far from one another, each with a heavy column that the nearest 1% of rows share."""
    gaps = np.full(len(points), np.inf)
    for _turn in range(NAMED_POINTS):
        point = int(gaps.argmax())
        distances = np.linalg.norm(points - points[point], axis=1)
        near = weights[np.argsort(distances, kind="stable")[: len(points) // 100 + 1]]
        yield point, int((near.sum(axis=0) * near.count_nonzero(axis=0)).argmax())
        gaps = np.minimum(gaps, distances)
