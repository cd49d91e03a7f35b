"""Lesson 12's tables and still figures."""

from collections.abc import Mapping, Sequence

import numpy as np
from matplotlib.axes import Axes
from scipy.linalg import orthogonal_procrustes

from textfs import Corpus
from textfs.checks import Array
from textfs.classroom import Canvas, table
from textfs.classroom.markup import Markup
from textfs.classroom.plots import class_legend, class_scatter
from textfs.classroom.projections import PROJECTIONS
from textfs.classroom.style import BLUE, GREY, PALE, RED
from textfs.language import LANGUAGE, _


def frame_map(ax: Axes, to_scale: bool = True) -> None:
    """A plain box with no ticks, since a map's coordinates mean nothing by themselves."""
    ax.set(xticks=[], yticks=[])
    ax.set_aspect("equal" if to_scale else "auto", adjustable="datalim")
    ax.spines[:].set(visible=True, color=PALE)


def legend_at_foot(canvas: Canvas, labels: Array) -> None:
    """The key to the colours, in one row under all the panels."""
    canvas.figure.set_layout_engine("constrained", rect=(0, 0.08, 1, 0.92))
    foot = {"bbox_to_anchor": (0.5, 0), "bbox_transform": canvas.figure.transFigure}
    class_legend(canvas.ax, labels, loc="lower center", ncols=len(set(labels)), **foot)
    canvas.ax.get_legend().set_in_layout(False)


def numbered_documents(corpus: Corpus, rows: Sequence[int], first: int = 1) -> Markup:
    numbers = range(first, first + len(rows))
    columns = {"i": numbers, _("document"): [corpus.texts[row] for row in rows]}
    if LANGUAGE == "en" and corpus.translations:
        columns["English"] = [corpus.translations[row] for row in rows]
    return table(columns)


def chain_solutions(costs: Array, V: Array) -> Markup:
    """A row for each column of V, with its cost and the place that it gives each document."""
    places = {_("document {0}").format(i): row for i, row in enumerate(V)}
    return table({"λ": costs} | places, digits=1)


def _side_by_side(alt: str, maps: Mapping[str, Array], labels: Array, height: float) -> Canvas:
    canvas = Canvas(alt, columns=len(maps), height=height)
    for ax, (title, Y) in zip(canvas.axes, maps.items(), strict=True):
        class_scatter(ax, Y, labels, size=3.6 * height)
        frame_map(ax)
        ax.set_title(title)
    return canvas


def first_look(by_pca: Array, by_tsne: Array, labels: Array) -> Canvas:
    alt = _(
        "The same headlines on two maps, coloured by topic. PCA shows one cloud with the topics "
        "overlapping. t-SNE shows a mainland of several topics and many small islands."
    )
    canvas = _side_by_side(alt, {_("PCA"): by_pca, _("t-SNE"): by_tsne}, labels, 4.6)
    class_legend(canvas.axes[-1], labels)
    return canvas


def bell_and_tail(weight: float = 0.1) -> Canvas:
    canvas = Canvas(
        _(
            "A bell curve and t-SNE's long-tailed curve against the distance on the map. To "
            "have the same small weight, a pair lies twice as far apart under the second."
        ),
        width=8,
        height=2.8,
    )
    ax, distances = canvas.ax, np.linspace(0, 5, 101)
    for name, colour, curve, reach in (
        (_("a bell"), BLUE, np.exp(-(distances**2)), np.sqrt(-np.log(weight))),
        (_("t-SNE's curve"), RED, 1 / (1 + distances**2), np.sqrt(1 / weight - 1)),
    ):
        ax.plot(distances, curve, color=colour, label=name)
        ax.plot([reach, reach], [0, weight], "-o", markevery=[1], lw=1, color=colour)
    ax.axhline(weight, color=GREY, ls=":", lw=1.2)
    ax.set(xlim=(0, 5), ylim=(0, 1.05), yticks=[weight, 0.5, 1])
    ax.set(xlabel=_("distance on the map"), ylabel=_("weight"))
    ax.legend()
    return canvas


def restarts(first: Array, second: Array, unexaggerated: Array, labels: Array) -> Canvas:
    alt = _(
        "Three t-SNE maps from random starts. The first two have much the same layout. In the "
        "third, made without exaggeration, the islands lie in other places."
    )
    second, unexaggerated = (
        Y @ orthogonal_procrustes(Y, first)[0] for Y in (second, unexaggerated)
    )
    maps = {_("Seed 1"): first, _("Seed 2"): second, _("Seed 1, no exaggeration"): unexaggerated}
    return _side_by_side(alt, maps, labels, 3.7)


def real_and_shuffled(real: Array, shuffled: Array, labels: Array) -> Canvas:
    alt = _(
        "t-SNE maps of real headlines and of headlines whose words were dealt out at random. "
        "Both have a mainland and sharp islands, but on the second the topics are fully mixed."
    )
    maps = {_("Real headlines"): real, _("Words dealt out at random"): shuffled}
    canvas = _side_by_side(alt, maps, labels, 4.6)
    class_legend(canvas.axes[-1], labels)
    return canvas


def all_maps(maps: Mapping[str, Array], labels: Array) -> Canvas:
    canvas = Canvas(
        _(
            "The same headlines under every projection of the course, coloured by topic. Stress "
            "MDS fills a disc, Laplacian eigenmaps draw a heap with spikes, and t-SNE draws "
            "islands."
        ),
        columns=len(maps) // 2,
        rows=2,
        width=11,
        height=5.2,
    )
    for ax, (name, Y) in zip(canvas.axes, maps.items(), strict=True):
        class_scatter(ax, Y, labels, size=6)
        frame_map(ax, to_scale=False)
        title = PROJECTIONS[name].title
        held_out = _("{method}, held out").format(method=title)
        ax.set_title(held_out if PROJECTIONS[name].supervised else title, size=14)
    legend_at_foot(canvas, labels)
    return canvas


def score_table(scores: Mapping[str, Sequence[float]], seconds: Mapping[str, float]) -> Markup:
    trust, agreement, correlation = np.transpose(list(scores.values()))
    columns = {
        _("method"): [PROJECTIONS[name].title for name in scores],
        _("trustworthiness"): trust,
        _("agreement, %"): 100 * agreement,
        _("correlation of distances"): correlation,
        _("CPU seconds"): [seconds[name] for name in scores],
    }
    return table(columns, digits=dict.fromkeys(columns, 2) | {_("agreement, %"): 0})
