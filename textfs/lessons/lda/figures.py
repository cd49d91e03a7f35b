"""Lesson 08's still figures."""

from collections.abc import Mapping

import numpy as np
from matplotlib.axes import Axes
from scipy import linalg

from textfs import lda
from textfs.checks import Array
from textfs.classroom import Canvas, gloss
from textfs.classroom.plots import class_legend, class_scatter
from textfs.classroom.style import BLACK, GREY, class_colours, class_name
from textfs.language import _
from textfs.lessons.lda.judge import nearest_mean
from textfs.lessons.pca.plane import direction, draw_axis
from textfs.lessons.pca.split import Split
from textfs.projection.lda import LDAResult
from textfs.projection.pca import PCAResult


def class_histograms(ax: Axes, shadows: Array, labels: Array, edges: Array) -> None:
    for name, colour in class_colours(np.unique(labels).tolist()).items():
        heights = np.histogram(shadows[labels == name], edges)[0]
        ax.stairs(heights, edges, fill=True, color=colour, alpha=0.55, label=class_name(name))


def draw_axis_and_cut(ax: Axes, w: Array, through: Array) -> None:
    """The axis w, and the boundary at right angles to it."""
    draw_axis(ax, w, BLACK, through, _("axis"))
    across = through + np.array([-w[1], w[0]])
    ax.axline(tuple(through), tuple(across), color=GREY, ls="--", lw=1.5, label=_("boundary"))


def making_round(X: Array, y: Array) -> Canvas:
    canvas = Canvas(
        _(
            "Left: eight reviews in two long, slanting classes, whose best axis misses the means. "
            "Right: after multiplying by the inverse of R, each class is a square inside a "
            "circle, and the best axis joins the two means."
        ),
        columns=2,
        height=4.4,
    )
    colours = class_colours(np.unique(y).tolist())

    def scatter_within(points: Array) -> Array:
        deviations = np.vstack([points[y == c] - points[y == c].mean(axis=0) for c in colours])
        return deviations.T @ deviations

    rounded = X @ linalg.inv(linalg.sqrtm(scatter_within(X)))
    for ax, points in zip(canvas.axes, (X, rounded), strict=True):
        fitted = lda(points, y, shrinkage=0)
        outline = linalg.sqrtm(2 * scatter_within(points) / len(y)) @ direction(np.arange(360))
        for mean, colour in zip(fitted.class_means, colours.values(), strict=True):
            ax.fill(*(mean[:, None] + outline), color=colour, alpha=0.15, lw=0)
            ax.plot(*mean, "+", ms=14, mew=3, color=colour)
        class_scatter(ax, points, y, size=90, alpha=1)
        w = fitted.axes[:, 0] / np.linalg.norm(fitted.axes)
        draw_axis(ax, w, BLACK, fitted.mean, _("best axis"))
        reach = 0.6 * np.ptp(points, axis=0).max() * np.array([-1, 1])
        ax.set(xlim=fitted.mean[0] + 1.3 * reach, ylim=fitted.mean[1] + reach, aspect="equal")
        ax.locator_params(nbins=5)
    before, after = canvas.axes
    before.set(title=_("Before: the reviews x"), xlabel=gloss("好"), ylabel=gloss("的"))
    after.set(title=_("After: $R^{-1}x$"), xlabel=_("feature 1"), ylabel=_("feature 2"))
    class_legend(before, y, loc="center right")
    after.plot([], "+", ms=12, mew=3, color=GREY, label=_("class mean"))
    after.legend(loc="upper right")
    return canvas


def one_axis_each(split: Split, fitted: Mapping[str, LDAResult | PCAResult]) -> Canvas:
    canvas = Canvas(
        _(
            "Held-out reviews along one axis. On PCA's the two classes lie on top of each other. "
            "On LDA's they form two humps that partly overlap."
        ),
        columns=len(fitted),
        height=3.6,
        sharey=True,
    )
    for ax, (name, result) in zip(canvas.axes, fitted.items(), strict=True):
        # Either sign is as good, so put the last class, the positive reviews, on the right.
        sign = np.sign(result.embedding[split.y_train == np.unique(split.y_train)[-1], 0].mean())
        shadows = sign * result.transform(split.X_test)[:, 0]
        edges = np.linspace(shadows.min(), shadows.max(), 45)
        class_histograms(ax, shadows, split.y_test, edges)
        title = _("{0}: {1:.0%} right").format(name, nearest_mean(result, split).held_out)
        ax.set(title=title, xlabel=_("coordinate on the axis"))
    canvas.ax.set_ylabel(_("held-out reviews"))
    canvas.ax.legend(loc="upper left")
    return canvas


def awkward_shapes(shapes: Mapping[str, Split]) -> Canvas:
    canvas = Canvas(
        _(
            "LDA's axis on three pairs of classes that are not Gaussian. It separates the skewed "
            "pair, but does little better than chance when one class lies around the other."
        ),
        columns=len(shapes),
        height=3.9,
        sharey=True,
    )
    for ax, (name, split) in zip(canvas.axes, shapes.items(), strict=True):
        fitted = lda(split.X_train, split.y_train, shrinkage=0)
        class_scatter(ax, split.X_train, split.y_train)
        draw_axis_and_cut(ax, fitted.axes[:, 0], fitted.mean)
        title = _("{0}: {1:.0%} right").format(name, nearest_mean(fitted, split).held_out)
        ax.set(title=title, xlim=(-3.5, 3.5), ylim=(-3.5, 3.5), aspect="equal")
        ax.set(xlabel=_("feature 1"))
    canvas.ax.set_ylabel(_("feature 2"))
    canvas.ax.legend(loc="center right", bbox_to_anchor=(1.03, 0.44), handlelength=1.2)
    return canvas
