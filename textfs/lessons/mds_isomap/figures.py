"""Lesson 10's tables and still figures."""

from collections.abc import Iterable, Mapping, Sequence

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection
from scipy.spatial.distance import pdist

from textfs.checks import Array, Matrix
from textfs.classroom import Canvas, table
from textfs.classroom.map_quality import neighbour_agreement
from textfs.classroom.markup import Markup
from textfs.classroom.shape_drawing import draw_flat, draw_shape
from textfs.classroom.shapes import Shape
from textfs.classroom.style import BLACK, BLUE, GREEN, GREY, ORANGE, RED
from textfs.language import _
from textfs.lessons.mds_isomap import cities
from textfs.lessons.mds_isomap.drawing import reading_order, turned_to_show_loss
from textfs.lessons.mds_isomap.samples import FORMS, METHODS, Headlines
from textfs.projection.distances import pairwise_distances
from textfs.projection.neighbours import Neighbours, nearest_neighbours


def square(values: Array, caption: str, names: Sequence[str] | None = None) -> Markup:
    """A table with a row and a column for each point."""
    names = names or [str(i) for i in range(len(values))]
    return table({"": names, **dict(zip(names, values.T, strict=True))}, 2, caption)


def city_table() -> Markup:
    return square(cities.DISTANCES, _("Kilometres, as the crow flies"), cities.NAMES)


def roll_and_maps(shape: Shape, classical: Array, by_stress: Array) -> Canvas:
    canvas = Canvas(
        _(
            "A flat strip, the roll made from it, and the roll's maps by classical and by stress "
            "MDS. Both maps are still rolled."
        ),
        columns=4,
        height=3.6,
        width_ratios=(0.42, 1, 1, 1),
    )
    strip, rolled, *mapped = canvas.axes
    draw_flat(strip, shape, shape.truth[:, ::-1], size=6)
    strip.set_title(_("The strip"), loc="center")
    draw_shape(rolled, shape, size=9)
    rolled.set_title(_("Rolled up"), loc="center")
    maps = {_("Classical MDS"): classical, _("Stress MDS"): by_stress}
    for ax, (title, Y) in zip(mapped, maps.items(), strict=True):
        draw_flat(ax, shape, Y, size=8)
        ax.set_title(title, loc="center")
    return canvas


def stress_and_ceiling() -> Canvas:
    canvas = Canvas(
        _(
            "An arrow runs from point j through point i to a circle at the wanted distance. "
            "When point i moves, it is nearer to the circle than to the arrow's tip."
        ),
        width=9,
        height=3,
    )
    ax, wanted = canvas.ax, 5
    now, tip, moved = np.array([[3.2, 0], [wanted, 0], [3.1, 1.7]])
    on_circle = wanted * moved / np.linalg.norm(moved)
    turn = np.linspace(-0.12, 0.62)
    circle = wanted * np.array([np.cos(turn), np.sin(turn)])
    ax.plot(*circle, color=GREY, lw=1.5, label=_("the wanted distance from point j"))
    ax.annotate("", tip, (0, 0), arrowprops={"arrowstyle": "-|>", "color": BLACK, "lw": 2})
    ax.plot(
        *np.transpose([moved, on_circle]), color=BLUE, label=_("its square is the pair's stress")
    )
    ax.plot(
        *np.transpose([moved, tip]), "--", color=RED, label=_("its square is the pair's ceiling")
    )
    ax.plot(*np.transpose([(0, 0), now, moved]), "o", ms=9, color=BLACK)
    for place, name, offset in (
        ((0, 0), _("point j"), (0, -22)),
        (now, _("point i, now"), (0, -22)),
        (moved, _("point i, moved"), (-58, -4)),
        (now / 2, _("the arrow"), (0, 7)),
    ):
        ax.annotate(name, place, offset, textcoords="offset points", ha="center")
    ax.set(xlim=(-0.7, 10), ylim=(-0.8, 3), aspect="equal")
    ax.legend(loc="center right")
    ax.set_axis_off()
    return canvas


def concentration(clouds: Sequence[Array], documents: Matrix) -> Canvas:
    canvas = Canvas(
        _(
            "Left: distances between random points bunch around their mean as the columns "
            "increase. Right: nearly all distances between headlines are in one bar, at √2."
        ),
        columns=2,
    )
    random, text = canvas.axes
    for cloud, colour in zip(clouds, (BLUE, GREEN, RED), strict=True):
        distances, name = pdist(cloud), _("{0:,} columns").format(cloud.shape[1])
        _shares(random, distances / distances.mean(), np.linspace(0, 2.5, 51), colour, name)
    random.set(xlabel=_("distance / mean distance"), title=_("Random points"))
    random.legend()
    D = pairwise_distances(documents)
    _shares(text, D[np.triu_indices(len(D), 1)], np.linspace(0, 1.42, 72), BLACK)
    text.set(xlabel=_("distance"), title=_("Headlines, as rows of length 1"))
    return canvas


def _shares(ax: Axes, values: Array, edges: Array, colour: str, name: str = "") -> None:
    share = np.histogram(values, edges)[0] / len(values)
    ax.stairs(share, edges, fill=True, color=colour, alpha=0.6, label=name)
    ax.set_ylabel(_("share of pairs"))


def neighbour_graphs(
    hook: Array, shape: Shape, k: int, names: Iterable[object] = "PQRST"
) -> Canvas:
    canvas = Canvas(
        _(
            "Left: five points on a hook, joined by links of length 1, 2, 3 and 4, with a "
            "dashed straight line between the ends. Right: the roll's links follow the strip."
        ),
        columns=2,
        height=4.4,
    )
    small, large = canvas.axes
    links = hook[_links(nearest_neighbours(hook, 1))]
    small.add_collection(LineCollection(list(links), colors=BLUE, lw=3))
    small.plot(*hook[[0, -1]].T, "--", color=RED)
    backing = {"facecolor": "white", "lw": 0, "pad": 2}
    centred = {"ha": "center", "va": "center_baseline"}
    for ends, colour in [*((link, BLUE) for link in links[1:]), (hook[[0, -1]], RED)]:
        length = _("length {0:.2g}").format(np.linalg.norm(ends[1] - ends[0]))
        small.text(*ends.mean(axis=0), length, color=colour, bbox=backing, **centred)
    small.plot(*hook.T, "o", ms=20, color=BLACK)
    for name, place in zip(names, hook, strict=True):
        small.text(*place, str(name), color="white", **centred)
    small.set(aspect="equal", title=_("The hook, k = 1"))
    small.margins(0.14, 0.08)
    small.set_axis_off()
    draw_shape(large, shape, size=9, links=_links(nearest_neighbours(shape.X, k)))
    large.set_title(_("The roll, k = {0}").format(k))
    return canvas


def _links(neighbours: Neighbours) -> Array:
    return np.transpose(neighbours.graph().nonzero())


def hard_shapes(shapes: Sequence[Shape], maps: Sequence[Array]) -> Canvas:
    """The first shape is the sphere."""
    shapes = [turned_to_show_loss(shapes[0], maps[0]), *shapes[1:]]
    canvas = Canvas(
        _(
            "Three shapes, their true flat forms and their Isomap maps. The sphere is pressed "
            "into a disc, the hole swells into a ring, and the uneven roll stays curled."
        ),
        columns=len(shapes),
        rows=3,
        height=5.6,
        height_ratios=(2.7, 0.9, 2.1),
    )
    for column, (shape, Y) in enumerate(zip(shapes, maps, strict=True)):
        above, flat, below = canvas.axes[column :: len(shapes)]
        draw_shape(above, shape, size=6)
        if shape.window is None:
            flat.text(0.5, 0.5, _("cannot be laid flat"), ha="center", va="center", color=GREY)
            flat.set_axis_off()
        else:
            draw_flat(flat, shape, shape.truth, size=5)
            flat.set_title(_("laid flat"), loc="center")
        draw_flat(below, shape, Y, size=6)
        above.set_title(shape.name, loc="center")
        below.set_title(_("Isomap's map"), loc="center")
    return canvas


def passage_order(classical: Array, geodesic: Array) -> Canvas:
    canvas = Canvas(
        _(
            "Each passage's coordinate against its true place. Classical MDS wanders up and "
            "down, and Isomap gives a straight line."
        ),
        columns=2,
        height=3.6,
    )
    reading_order(canvas.axes[0], classical, _("Classical MDS"))
    reading_order(canvas.axes[1], geodesic, _("Isomap"))
    return canvas


def agreements(data: Headlines, maps: Mapping[tuple[str, str], Array]) -> Canvas:
    canvas = Canvas(
        _(
            "Agreement for three methods on three forms of the headlines. All are near a half "
            "on all the terms, and higher after selection or PCA, but below the unmapped rows."
        )
    )
    ax, places = canvas.ax, np.arange(len(FORMS))
    bars = {
        name: [neighbour_agreement(maps[form, method], data.y) for form in FORMS.values()]
        for name, method in METHODS.items()
    }
    rows = [getattr(data, form) for form in FORMS.values()]
    bars[_("before mapping")] = [neighbour_agreement(X, data.y, metric="cosine") for X in rows]
    for i, (name, colour) in enumerate(zip(bars, (BLUE, ORANGE, GREEN, GREY), strict=True)):
        drawn = ax.bar(places + 0.21 * (i - 1.5), bars[name], 0.19, color=colour, label=name)
        ax.bar_label(drawn, fmt="{:.0%}", size=12, padding=2)
    ax.axhline(0.25, color=BLACK, ls="--", lw=1.2, label=_("chance"))
    ax.set_xticks(places, FORMS, size=13)
    ax.set(ylabel=_("agreement"), ylim=(0, 0.88), yticks=[])
    ax.legend(loc="upper center", ncols=5)
    return canvas
