"""Lesson 06's map of each score over the (tpr, fpr) plane."""

import numpy as np
from matplotlib import colormaps
from numpy.typing import ArrayLike

from textfs import Contingency, contingency, rank_terms
from textfs.checks import Array
from textfs.classroom import Canvas, explore, gloss
from textfs.classroom.controls import choice
from textfs.classroom.datasets import Counted
from textfs.classroom.plots import label_points
from textfs.classroom.style import BLACK, PALE, RED, SCORES
from textfs.language import _
from textfs.lessons.search_strategies.topics import topic
from textfs.selection.scoring import FROM_TABLE

METHODS = (*FROM_TABLE, "document_frequency")
#: (tpr, fpr) of a rare but loyal term, and of a common but leaky one.
RIVALS = {"A": (0.1, 0.0), "B": (0.8, 0.15)}


def score_at(method: str, tpr: ArrayLike, fpr: ArrayLike, in_class: Array) -> Array:
    """What terms with these rates would score for one class against the rest."""
    inside, outside = in_class.sum(), (~in_class).sum()
    a, b = inside * np.ravel(tpr), outside * np.ravel(fpr)
    if method == "document_frequency":
        return a + b
    table = Contingency.from_cells(a, b, inside - a, outside - b)
    return np.atleast_2d(FROM_TABLE[method](table))[0]


def preferred(method: str, in_class: Array) -> str:
    """The name of the rival that scores higher."""
    tpr, fpr = np.transpose(list(RIVALS.values()))
    return list(RIVALS)[score_at(method, tpr, fpr, in_class).argmax()]


def contours(data: Counted, names: list[str], k: int = 50) -> None:
    canvas = Canvas(
        _(
            "Left: a score's contours over the term's rates outside and inside a class. "
            "Right: real terms on the same plane, with those that the score picks in red."
        ),
        columns=2,
        height=4.8,
    )
    ideal, real = canvas.axes
    grid = np.linspace(0.002, 0.998, 90)
    grid_fpr, grid_tpr = np.meshgrid(grid, grid)
    for name, (tpr, fpr) in RIVALS.items():
        ideal.plot(fpr, tpr, "o", ms=6, color="white", mec=BLACK, clip_on=False, zorder=4)
        ideal.annotate(
            name, (fpr, tpr), (fpr + 0.14, tpr), ha="center", va="center", zorder=5,
            bbox={"boxstyle": "circle,pad=0.2", "facecolor": "white"},
            arrowprops={"arrowstyle": "-", "color": BLACK},
        )  # fmt: skip
    for ax in canvas.axes:
        ax.set(xlabel=_("fpr: rate outside the class"), ylabel=_("tpr: rate in the class"))
    ideal.set(xlim=(0, 1), ylim=(0, 1), xticks=[0, 0.5, 1], yticks=[0, 0.5, 1])
    ticks = np.array([0, 0.01, 0.1, 0.25, 0.5, 1])  # at their square roots, to open up the corner
    for axis in (real.xaxis, real.yaxis):
        axis.set_ticks(np.sqrt(ticks), [f"{tick:g}" for tick in ticks])
    real.set(xlim=(-0.04, 1.02), ylim=(-0.04, 1.06))
    tables = contingency(data.X, data.y)
    shades = colormaps["Blues"](np.linspace(0.03, 0.95, 10))

    def view(method: str, name: str) -> Canvas:
        in_class = data.y == name
        heights = score_at(method, grid_tpr, grid_fpr, in_class).reshape(grid_tpr.shape)
        levels = np.quantile(heights, np.linspace(0, 1, len(shades) + 1))  # bands of equal area
        a, b, c, d = (cell[tables.classes.index(name)] for cell in tables.cells)
        tpr, fpr = a / (a + c), b / (b + d)
        best = rank_terms(score_at(method, tpr, fpr, in_class))[:k]
        points = np.sqrt([fpr, tpr]).T
        distinct = np.unique(points @ [1, 1j])
        canvas.wipe()
        ideal.contourf(grid, grid, heights, levels, colors=shades)
        ideal.set_title(_("Darker is higher. It prefers {0}").format(preferred(method, in_class)))
        real.plot(distinct.real, distinct.imag, "o", ms=4, mew=0, color=PALE)
        real.plot(*points[best].T, "o", ms=6, mew=0, color=RED)
        real.set_title(_("Real terms: the top {k} in red").format(k=k))
        label_points(real, points[best[:3]], map(gloss, data.terms[best[:3]]))
        return canvas

    classes = {f"{topic(name)}, {(data.y == name).mean():.0%}": name for name in names}
    explore(
        view,
        method=choice(_("ranked by"), {SCORES[method][1]: method for method in METHODS}),
        name=choice(_("class"), classes),
    )
