"""Lesson 15's figures. Any label may be the reader's text, so none is read as maths."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from textfs import Corpus
from textfs.classroom import Canvas, gloss
from textfs.classroom.datasets import Counted
from textfs.classroom.plots import class_legend, class_scatter, label_points, term_bars
from textfs.classroom.projections import PROJECTIONS
from textfs.classroom.style import BLUE, GREY, SCORES, class_colours, class_name
from textfs.evaluation import Comparison
from textfs.language import _
from textfs.lessons.your_corpus.analysis import DocumentMap, Pointer, Ranking

CLASSES_SHOWN = 20
TERMS_SHOWN = 20


def score_name(method: str) -> str:
    return SCORES[method][1] if method in SCORES else method.replace("_", " ")


def short(text: str, length: int = 18) -> str:
    text = " ".join(text.split())
    return text if len(text) <= length else f"{text[: length - 1]}…"


def overview(corpus: Corpus) -> Canvas:
    largest = Counter(corpus.labels or []).most_common(CLASSES_SHOWN)
    canvas = Canvas(
        _("The number of documents in each class, and a histogram of the documents' lengths."),
        columns=2 if largest else 1,
        height=max(2.3, 0.9 + 0.27 * len(largest)),
    )
    if largest:
        names, sizes = zip(*largest, strict=True)
        colours = class_colours(sorted(set(corpus.labels or [])))
        labels = [f"{short(class_name(name))} ({size:,})" for name, size in largest]
        term_bars(canvas.ax, labels, sizes, [colours[name] for name in names])
        canvas.ax.locator_params(axis="x", integer=True)
        whole = len(colours) == len(largest)
        canvas.ax.set(xlabel=_("documents"), title=_("Classes") if whole else _("Largest classes"))
    ax, lengths = canvas.axes[-1], np.array(list(map(len, corpus.texts)))
    end = int(np.quantile(lengths, 0.99, method="higher")) or 1  # one book would squash the rest
    ax.hist(
        np.minimum(lengths, end), np.arange(0.5, end + end // 40 + 1, end // 40 + 1), color=GREY
    )
    ax.set(xlabel=_("length in characters"), ylabel=_("documents"), title=_("Lengths"))
    ax.locator_params(nbins=5, integer=True)
    return canvas


def best_terms(data: Counted, ranking: Ranking, pointers: Sequence[Pointer]) -> Canvas:
    """With `pointers`, each bar has the colour and the name of its term's class."""
    canvas = Canvas(
        _("The twenty best terms, as bars, with the number of documents that have each."),
        columns=2,
        height=4.4,
        gridspec_kw={"wspace": 0.08},
    )
    palette = {"": BLUE} | class_colours(sorted(set(data.y)))
    top = ranking.scores[:TERMS_SHOWN]
    colours = [palette[ranking.name]] * len(top)
    counts = [f"{total:,}" for total in ranking.in_corpus[:TERMS_SHOWN]]
    if ranking.name:
        counts = [f"{ranking.in_class[i]:,} / {total}" for i, total in enumerate(counts)]
    for i, (name, in_class) in enumerate(pointers):
        colours[i] = palette[name] if name else GREY
        if name:
            counts[i] = f"{short(class_name(name), 14)}  {in_class:,} / {counts[i]}"
    low, high, half = top.min(initial=0), top.max(initial=0), TERMS_SHOWN // 2
    for ax, first in zip(canvas.axes, (0, half), strict=True):
        part = slice(first, first + half)
        term_bars(ax, map(short, ranking.terms[part]), top[part], colours[part] or BLUE)
        for row, text in enumerate(counts[part]):
            ax.text(
                0.99, row, text, transform=ax.get_yaxis_transform(),
                ha="right", va="center_baseline", size=12, parse_math=False,
            )  # fmt: skip
        rows = np.arange(len(top[part]))
        ax.set_yticks(rows, map(str, first + rows + 1))
        ax.tick_params(axis="y", length=0)
        ax.set(xlabel=score_name(ranking.method), ylim=(half - 0.5, -0.6))
        room = 0.7 if pointers else 0.35
        ax.set_xlim(1.04 * low, high + room * (high - low) if high > low else 1)
    title = short(class_name(ranking.name)) if ranking.name else _("Whole corpus")
    canvas.ax.set_title(title, parse_math=False)
    heading = _("documents: in class / in all") if ranking.name or pointers else _("documents")
    canvas.axes[1].set_title(heading, loc="right", size=12)
    return canvas


def comparison_grid(comparison: Comparison, metric: str) -> Canvas:
    methods = list(comparison.accuracy)
    canvas = Canvas(
        _("A grid of held-out results: one row a score, one column a number of terms kept."),
        height=1.1 + 0.32 * len(methods),
    )
    means = np.array([comparison.mean(method, metric) for method in methods])
    spreads = np.array([comparison.spread(method, metric) for method in methods])
    ax = canvas.ax
    ax.imshow(
        means,
        cmap="Blues",
        aspect="auto",
        vmin=means.min(),
        vmax=1.9 * means.max() + 0.01 - 0.9 * means.min(),
    )
    for (row, column), mean in np.ndenumerate(means):
        text = f"{mean:.2f} ± {spreads[row, column]:.2f}"
        ax.text(column, row, text, ha="center", va="center_baseline")
    kept = [_("all") if k is None else f"{k:,}" for k in comparison.ks]
    ax.set_xticks(range(len(kept)), kept)
    ax.set_yticks(range(len(methods)), map(score_name, methods))
    measure = _("held-out accuracy") if metric == "accuracy" else _("held-out macro-F1")
    ax.set(xlabel=_("terms kept"), title=_("{0}: mean ± spread over the folds").format(measure))
    ax.spines[:].set_visible(False)
    ax.tick_params(length=0)
    return canvas


def document_map(data: Counted, result: DocumentMap) -> Canvas:
    canvas = Canvas(
        _("A map with a point for each document, some of them marked with a term."),
        height=4.7,
    )
    ax, points, flat = canvas.ax, result.points, result.points.shape[1] == 1
    if flat:
        points = np.column_stack([points, np.random.default_rng(0).random(len(points))])
    labels = data.y[result.rows] if len(data.y) else np.zeros(len(points))
    class_scatter(ax, points, labels, size=float(np.clip(6000 / len(points), 12, 50)))
    if len(data.y) and len(set(labels)) <= CLASSES_SHOWN:
        class_legend(ax, labels)
        for text in ax.get_legend().get_texts():
            text.set_text(short(text.get_text()))
    whole = len(points) == len(data.corpus)
    title = _("{0}, all {1:,} documents") if whole else _("{0}, {1:,} of {2:,} documents")
    ax.set_title(title.format(PROJECTIONS[result.function].title, len(points), len(data.corpus)))
    ax.set(xlabel=_("axis 1"), ylabel=_("random, to spread the points") if flat else _("axis 2"))
    ax.set(xticks=[], yticks=[])
    named = points[list(result.keywords.values())]
    label_points(ax, named, [gloss(short(term)) for term in result.keywords])
    return canvas
