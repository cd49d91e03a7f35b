"""Lesson 10's widgets."""

from collections.abc import Mapping
from functools import cache

import numpy as np
from matplotlib.collections import LineCollection
from scipy.sparse.csgraph import dijkstra

from textfs import isomap, mds
from textfs.checks import Array
from textfs.classroom import Canvas, explore
from textfs.classroom.controls import choice, slider, steps
from textfs.classroom.map_quality import neighbour_agreement
from textfs.classroom.plots import class_legend
from textfs.classroom.shape_drawing import draw_flat, draw_shape, on_screen
from textfs.classroom.shapes import Shape
from textfs.classroom.style import BLACK, BLUE, GREY, PALE, RED
from textfs.language import _
from textfs.lessons.mds_isomap import cities
from textfs.lessons.mds_isomap.drawing import headline_map
from textfs.lessons.mds_isomap.samples import FORMS, METHODS, Headlines, short_circuits
from textfs.projection.gram import double_centre
from textfs.projection.neighbours import Neighbours


def city_map() -> None:
    canvas = Canvas(
        _("Seven cities placed from their table of distances, and the seven eigenvalues of B."),
        columns=2,
        height=4.8,
        width_ratios=(1.2, 1),
    )
    chart, spectrum = canvas.axes
    honest = cities.north_up(mds(cities.DISTANCES, metric="precomputed").embedding)
    chart.plot(*honest.T, "o", ms=13, mfc="none", mew=1.5, color=GREY)
    chart.set(xlim=(-1700, 1900), ylim=(-2000, 2100), aspect="equal", xlabel=_("km"))
    chart.set(xticks=[-1000, 0, 1000], yticks=[-1000, 0, 1000], ylabel=_("km"))
    ranks = np.arange(1, len(honest) + 1)
    spectrum.axhline(0, color=PALE, lw=1)
    spectrum.set(xlabel=_("eigenvalue, largest first"), ylabel=_("millions of km²"))
    spectrum.set(xticks=ranks, ylim=(-3.5, 8.5), yticks=[-3, 0, 3, 6])

    def view(km: int) -> Canvas:
        D = cities.DISTANCES.copy()
        D[0, 1] = D[1, 0] = km
        Y = cities.north_up(mds(D, metric="precomputed").embedding)
        values = np.linalg.eigvalsh(double_centre(-0.5 * D**2))[::-1] / 1e6
        canvas.wipe()
        chart.plot(*Y[:2].T, color=RED, lw=3, alpha=0.35)
        chart.plot(*Y.T, "o", ms=8, color=BLUE)
        for name, place in zip(cities.NAMES, Y, strict=True):
            chart.annotate(name, place, (0, 9), textcoords="offset points", ha="center", size=12)
        drawn = np.linalg.norm(Y[0] - Y[1])
        chart.set_title(_("Table {0:,} km, map {1:,.0f} km").format(km, drawn))
        spectrum.bar(ranks, values, color=np.where(values < 0, RED, BLUE))
        spectrum.set_title(_("Eigenvalues of B"))
        return canvas

    true_km = int(cities.DISTANCES[0, 1])
    explore(view, km=slider(_("Beijing to Guangzhou"), 500, 3500, true_km, step=10))


def path_on_roll(shape: Shape) -> None:
    canvas = Canvas(
        _(
            "The shortest path through the neighbour graph between two points of the roll, "
            "drawn on the roll and on Isomap's map. Links that jump between turns are red."
        ),
        columns=2,
        height=4.6,
        width_ratios=(1, 1.3),
    )
    curved, flat = canvas.axes
    draw_shape(curved, shape, size=12, alpha=0.6)
    start, seen = shape.nearest(0, 0.5), on_screen(shape.X)

    @cache
    def fit(k: int) -> tuple[Array, Array, Array, Array]:
        result = isomap(shape.X, n_neighbors=k)
        jumps = short_circuits(shape, result.neighbours)
        return result.embedding, jumps, *_paths_from(start, result.neighbours)

    def view(along: int, k: int) -> Canvas:
        Y, jumps, lengths, previous = fit(k)
        end = shape.nearest(along / 100, 0.5)
        path = [end]
        while path[-1] != start:
            path.append(previous[path[-1]])
        canvas.wipe()
        draw_flat(flat, shape, Y, alpha=0.6)
        for ax, places in ((curved, seen), (flat, Y)):
            ax.add_collection(LineCollection(list(places[jumps]), colors=RED, lw=3, zorder=3))
            ax.plot(*places[path].T, ".-", color=BLACK)
            ax.plot(*places[[start, end]].T, "o", ms=10, color=BLACK)
        curved.plot(*seen[[start, end]].T, "--", color=BLACK, lw=1.5)
        straight, true = (np.linalg.norm(P[start] - P[end]) for P in (shape.X, shape.truth))
        title = _("Straight {0:.0f}, path {1:.0f}, on the strip {2:.0f}")
        curved.set_title(title.format(straight, lengths[end], true))
        flat.set_title(_("Isomap. Short circuits: {0}").format(len(jumps)), loc="center")
        return canvas

    explore(
        view,
        along=slider(_("far end, % along"), 5, 100, 90),
        k=steps(_("neighbours, k"), [5, 12, 22, 23, 30], 12),
    )


def _paths_from(start: int, neighbours: Neighbours) -> tuple[Array, Array]:
    """The length of the shortest path to each point, and the last point before it."""
    graph = neighbours.graph(neighbours.distances)
    return dijkstra(graph, directed=False, indices=start, return_predecessors=True)


def headline_maps(data: Headlines, maps: Mapping[tuple[str, str], Array]) -> None:
    canvas = Canvas(
        _("A map of 1,000 headlines, coloured by their four classes."), width=9, height=4.6
    )
    class_legend(canvas.ax, data.y)
    canvas.ax.set_aspect("equal", adjustable="datalim")

    def view(form: str, method: str) -> Canvas:
        canvas.wipe()
        headline_map(canvas.ax, maps[form, method], data.y)
        agreement = neighbour_agreement(maps[form, method], data.y)
        canvas.ax.set_title(_("Agreement {0:.0%}").format(agreement))
        return canvas

    explore(
        view, form=choice(_("columns used"), FORMS), method=choice(_("method"), METHODS, "isomap")
    )
