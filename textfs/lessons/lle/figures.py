"""Lesson 11's tables and still figures."""

from collections.abc import Sequence

import numpy as np

from textfs import document_frequency, lle, rank_terms
from textfs.checks import Array
from textfs.classroom import Canvas, gloss, table
from textfs.classroom.markup import Markup
from textfs.classroom.shape_drawing import draw_flat
from textfs.classroom.shapes import Shape
from textfs.classroom.style import BLACK, BLUE, GREY, PALE, RED
from textfs.language import _
from textfs.lessons.mds_isomap.drawing import reading_order
from textfs.lessons.mds_isomap.samples import Headlines
from textfs.projection.neighbours import Neighbours


def five_points(X: Array, point: int) -> Canvas:
    canvas = Canvas(
        _(
            "Five points on an arch. One is joined to its two neighbours, and its rebuild is "
            "the nearest place to it on the line through them."
        ),
        width=8,
        height=4.2,
    )
    result = lle(X, 1, n_neighbors=2, ridge=1e-12)
    neighbours, weights = result.neighbours.indices[point], result.weights[point]
    ax, rebuilt = canvas.ax, weights @ X[neighbours]
    ax.axline(*X[neighbours], color=PALE, label=_("mixes whose weights add up to 1"))
    ax.plot(*np.array([X[neighbours[0]], X[point], X[neighbours[1]]]).T, color=BLUE, lw=1.5)
    ax.plot(*np.array([X[point], rebuilt]).T, ":", color=RED)
    ax.plot(*X.T, "o", ms=10, color=GREY)
    ax.plot(*X[neighbours].T, "o", ms=10, color=BLUE, label=_("the two neighbours"))
    ax.plot(*X[point], "o", ms=10, color=BLACK)
    ax.plot(*rebuilt, "X", ms=12, color=RED, label=_("the best mix"))
    ax.set(xlim=(-1.6, 10), ylim=(-0.6, 5.8), aspect="equal", xlabel=_("first coordinate"))
    ax.set(ylabel=_("second coordinate"))
    ax.legend(loc="lower right")
    for i, place in enumerate(X):
        side = 1 if i >= point else -1
        name, align = _("point {0}").format(i), "left" if side > 0 else "right"
        ax.annotate(name, place, (8 * side, 8), textcoords="offset points", ha=align)
    return canvas


def weight_matrix(W: Array) -> Markup:
    columns = {str(j): column for j, column in enumerate(W.T)}
    return table({"rebuilds point": range(len(W)), **columns}, 2, caption="W, the weights")


def several_samples(shapes: Sequence[Shape], maps: Sequence[Array]) -> Canvas:
    alt = _(
        "LLE's maps of several samples of the same roll. All keep the order along the strip, "
        "but some are bent into a V."
    )
    return _row_of_maps(alt, shapes, maps, [""] * len(maps))


def several_ridges(shape: Shape, ridges: Sequence[float], maps: Sequence[Array]) -> Canvas:
    alt = _(
        "LLE's maps of one roll as the ridge grows: still rolled up, then a flat strip, and "
        "then a thin curve."
    )
    headings = [f"ridge={np.format_float_positional(ridge)}\n" for ridge in ridges]
    return _row_of_maps(alt, [shape] * len(maps), maps, headings)


def _row_of_maps(
    alt: str, shapes: Sequence[Shape], maps: Sequence[Array], headings: Sequence[str]
) -> Canvas:
    canvas = Canvas(alt, columns=len(maps), height=3.8)
    for ax, shape, Y, heading in zip(canvas.axes, shapes, maps, headings, strict=True):
        draw_flat(ax, shape, Y, size=8)
        score = _("length recovered: {0:.0%}\nwidth recovered: {1:.0%}").format(*shape.recovered(Y))
        ax.set_title(heading + score, size=13, loc="center")
    return canvas


def passage_recipes(neighbours: Neighbours, weights: Array, Y: Array) -> Canvas:
    canvas = Canvas(
        _(
            "Left: a passage's weights go almost wholly to the passages just before and after "
            "it. Right: the coordinate that LLE finds follows the reading order."
        ),
        columns=2,
    )
    recipe, order = canvas.axes
    offsets = neighbours.indices - np.arange(len(Y))[:, None]
    shown = np.array([-3, -2, -1, 1, 2, 3])
    recipe.bar(shown, [weights[offsets == offset].sum() / len(Y) for offset in shown], color=BLUE)
    recipe.set(xlabel=_("neighbour's place, counted from the passage"), ylabel=_("mean weight"))
    recipe.set(xticks=shown, title=_("Step ②: the recipes"))
    reading_order(order, Y, _("Step ③: the map"))
    return canvas


def closed_groups(neighbours: Neighbours, data: Headlines) -> Markup:
    """Each closed group's size and commonest term, largest group first."""
    rows = []
    for group in neighbours.closed_groups():
        df = document_frequency(data.counts[group])
        rows.append((len(group), gloss(data.terms[rank_terms(df)[0]]), df.max()))
    sizes, terms, counts = zip(*sorted(rows, reverse=True), strict=True)
    return table({"commonest term": terms, "headlines with it": counts, "size of the group": sizes})


def leftovers(of_passages: Array, of_headlines: Array) -> Canvas:
    canvas = Canvas(
        _(
            "Histograms of the error left by each document's best recipe. For passages "
            "it is near 0.1, and for most headlines near 1."
        ),
        height=3.4,
    )
    ax, edges = canvas.ax, np.linspace(0, 1.1, 23)
    for error, colour, name in (
        (of_passages, BLUE, _("passages")),
        (of_headlines, RED, _("headlines")),
    ):
        share = np.histogram(error, edges)[0] / len(error)
        ax.stairs(share, edges, fill=True, color=colour, alpha=0.65, label=name)
    ax.set(xlabel=_("error of the rebuild"), ylabel=_("share of documents"))
    ax.legend(loc="upper center", ncols=2)
    return canvas
