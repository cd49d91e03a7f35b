"""Lesson 11's widgets."""

from functools import cache

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection
from scipy.linalg import orthogonal_procrustes

from textfs import lle, pca
from textfs.checks import Array
from textfs.classroom import Canvas, explore, shapes
from textfs.classroom.controls import choice, slider, steps
from textfs.classroom.map_quality import neighbour_agreement
from textfs.classroom.plots import class_legend
from textfs.classroom.shape_drawing import draw_flat, draw_shape, on_screen
from textfs.classroom.shapes import Shape
from textfs.classroom.style import BLACK, BLUE, GREY, ORANGE, RED
from textfs.language import _
from textfs.lessons.mds_isomap.drawing import headline_map, turned_to_show_loss
from textfs.lessons.mds_isomap.samples import FORMS, Headlines
from textfs.projection.lle import LLEResult


def one_point(shape: Shape, result: LLEResult) -> None:
    canvas = Canvas(
        _(
            "One point of the roll with its neighbours, on the roll and on the map, and its "
            "weights. In both close-ups the weighted sum of the neighbours falls on the point."
        ),
        columns=3,
        rows=2,
        height=5.2,
        width_ratios=(0.9, 1, 0.9),
    )
    rolled, near_rolled, key, flat, near_flat, bars = canvas.axes
    X, Y = shape.X, result.embedding
    draw_shape(rolled, shape, size=6, alpha=0.5)
    draw_flat(flat, shape, Y, size=6, alpha=0.5)
    rolled.set_title(_("The roll"), loc="center")
    flat.set_title(_("The map"), loc="center")
    for ax in (near_rolled, near_flat):
        ax.set(xlim=(-1.08, 1.08), ylim=(-1.08, 1.08), aspect="equal")
        ax.set_axis_off()
    k = result.weights.shape[1]
    bars.set(xticks=[1, k], xlabel=_("neighbour, nearest first"), title=_("The weights"))
    bars.set(ylim=(-0.3, 0.5), yticks=[-0.2, 0, 0.2, 0.4])
    bars.axhline(0, color=GREY, lw=1)
    _key(key)

    def view(along: int, across: int) -> Canvas:
        i = shape.nearest(along / 100, across / 100)
        near, w = result.neighbours.indices[i], result.weights[i]
        canvas.wipe()
        for ax, points in ((rolled, on_screen(X)), (flat, Y)):
            ax.plot(*points[near].T, "o", ms=4, color=RED)
            ax.plot(*points[i], "o", ms=13, mfc="none", mew=2, color=BLACK)
        plane = pca(X[near]).axes  # seen face on, and turned to match the map
        face_on = plane @ orthogonal_procrustes((X[near] - X[i]) @ plane, Y[near] - Y[i])[0]
        _close_up(near_rolled, X[near] - X[i], w, face_on)
        _close_up(near_flat, Y[near] - Y[i], w, np.eye(2))
        bars.vlines(np.arange(1, k + 1), 0, w, colors=_signs(w), lw=9)
        bars.set_ylim(min(-0.3, 1.05 * w.min()), max(0.5, 1.05 * w.max()))
        return canvas

    explore(
        view,
        along=slider(_("along the strip, %"), 0, 100, 42),
        across=slider(_("across it, %"), 0, 100, 50),
    )


def _signs(weights: Array) -> list[str]:
    return [BLUE if weight >= 0 else ORANGE for weight in weights]


def _close_up(ax: Axes, offsets: Array, weights: Array, axes: Array) -> None:
    """Neighbours around a point at the origin. The miss is measured before projecting on `axes`."""
    lengths = np.linalg.norm(offsets, axis=1)
    miss = np.linalg.norm(weights @ offsets) / lengths.mean()
    seen = offsets @ axes / lengths.max()
    spokes = np.stack([0 * seen, seen], axis=1)
    ax.add_collection(LineCollection(list(spokes), colors=_signs(weights), lw=1))
    ax.scatter(seen[:, 0], seen[:, 1], 15 + 700 * abs(weights), _signs(weights), lw=0, zorder=2)
    ax.plot(0, 0, "o", ms=17, mfc="white", mew=2, color=BLACK)
    ax.plot(*weights @ seen, "X", ms=10, color=RED)
    ax.set_title(_("Close up: a miss of {0:.2%}").format(miss), loc="center")


def _key(ax: Axes) -> None:
    ax.plot([], "o", ms=13, mfc="white", mew=2, color=BLACK, label=_("the point"))
    ax.plot([], "X", ms=10, color=RED, label=_("its rebuild"))
    ax.plot([], "o", ms=10, color=BLUE, label=_("weight above 0"))
    ax.plot([], "o", ms=10, color=ORANGE, label=_("weight below 0"))
    ax.legend(loc="center", labelspacing=1)
    ax.set_axis_off()


def shapes_and_neighbours() -> None:
    canvas = Canvas(
        _("A curved surface in three dimensions, beside LLE's map of it in the same colours."),
        columns=2,
        height=4.2,
    )
    curved, flat = canvas.axes
    sphere = shapes.sphere()
    surfaces = [shapes.roll(), shapes.holed_roll(), shapes.uneven_roll(), sphere]
    fit = cache(lambda shape, k: lle(shape.X, n_neighbors=k).embedding)

    def view(shape: Shape, k: int) -> Canvas:
        Y = fit(shape, k)
        if shape is sphere:
            shape, title = turned_to_show_loss(sphere, Y), _("No flat form to recover")
        else:
            title = _("Recovered: length {0:.0%}, width {1:.0%}").format(*shape.recovered(Y))
        canvas.wipe()
        draw_shape(curved, shape, size=12)
        draw_flat(flat, shape, Y)
        flat.set_title(title, loc="center")
        return canvas

    explore(
        view,
        shape=choice(_("shape"), {shape.name: shape for shape in surfaces}),
        k=steps(_("neighbours, k"), [3, 5, 12, 20, 30], 12),
    )


def headline_maps(data: Headlines) -> None:
    canvas = Canvas(
        _("LLE's map of 1,000 headlines, coloured by their four classes."), width=9, height=4.6
    )
    class_legend(canvas.ax, data.y)

    @cache
    def fit(form: str, k: int, ridge: float) -> tuple[Array, str]:
        result = lle(getattr(data, form), n_neighbors=k, metric="cosine", ridge=ridge)
        if (groups := result.neighbours.count_closed_groups()) > 1:
            return result.embedding, _("{0} closed groups: the map is arbitrary").format(groups)
        agreement = neighbour_agreement(result.embedding, data.y)
        return result.embedding, _("Agreement {0:.0%}").format(agreement)

    def view(form: str, k: int, ridge: float) -> Canvas:
        Y, title = fit(form, k, ridge)
        canvas.wipe()
        headline_map(canvas.ax, Y, data.y)
        canvas.ax.set_title(title)
        return canvas

    explore(
        view,
        form=choice(_("columns used"), FORMS, "reduced"),
        k=steps(_("neighbours, k"), [5, 20], 20),
        ridge=steps(_("ridge"), [0.001, 0.1], 0.001),
    )
