"""Lesson 07's still figures."""

from collections.abc import Mapping, Sequence

import numpy as np
from matplotlib.ticker import PercentFormatter

from textfs.checks import Array
from textfs.classroom import Canvas, gloss
from textfs.classroom.datasets import Counted
from textfs.classroom.plots import class_legend, class_scatter, log_axis
from textfs.classroom.style import BLACK, BLUE, GREEN, ORANGE, PALE, PINK, RED
from textfs.language import _
from textfs.lessons.pca.plane import draw_arrow, draw_axis
from textfs.projection.pca import PCAResult


def matrix_at_work(C: Array, vectors: Sequence[tuple[int, int]]) -> Canvas:
    canvas = Canvas(
        _(
            "Three vectors before and after multiplying by the covariance matrix. The first is "
            "turned off its line. The other two, the eigenvectors, stay on theirs."
        ),
        columns=len(vectors),
        height=3.2,
        sharey=True,
    )
    for ax, vector in zip(canvas.axes, vectors, strict=True):
        w, image = np.array(vector), C @ vector
        draw_axis(ax, w, PALE)
        draw_arrow(ax, image, RED, width=4)
        draw_arrow(ax, w, BLACK, width=2)
        title = "({:g}, {:g}) → ({:g}, {:g})".format(*w, *image).replace("-", "−")
        ax.set(xlim=(-3, 13), ylim=(-3, 9), aspect="equal", title=title, xlabel=gloss("股票"))
        ax.locator_params(nbins=4, integer=True)
    canvas.ax.set_ylabel(gloss("上涨"))
    canvas.ax.plot([], color=BLACK, label="$w$")
    canvas.ax.plot([], color=RED, lw=5, label="$Cw$")
    canvas.ax.legend(loc="lower right", ncols=2)
    return canvas


def headline_map(result: PCAResult, labels: Array) -> Canvas:
    canvas = Canvas(
        _(
            "Left: the headlines on the first two axes. Realty and education form two arms, and "
            "the other classes share one knot. Right: the share of variance kept climbs slowly."
        ),
        columns=2,
        height=4.6,
        width_ratios=(3, 2),
    )
    points, shares = canvas.axes
    class_scatter(points, result.embedding[:, :2], labels, size=9)
    class_legend(points, labels)
    points.set(xlabel=_("axis 1"), ylabel=_("axis 2"), title=_("One dot a headline"))
    kept = np.append(0, result.explained.cumsum())
    shares.plot(kept, color=BLACK)
    shares.set(xlabel=_("axes kept, r"), title=_("Variance kept"), xlim=(0, None), ylim=(0, 0.1))
    shares.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    shares.grid(True)
    return canvas


def accuracy_by_size(sizes: Sequence[int], accuracy: Mapping[str, Sequence[float]]) -> Canvas:
    canvas = Canvas(
        _(
            "Held-out accuracy against the number of features. Principal components beat the "
            "same number of selected terms, and standardising first loses most of that lead."
        ),
        width=8,
    )
    looks = {
        "pca": (_("PCA axes"), BLUE, "o"),
        "standardised": (_("PCA axes, standardised first"), RED, "s"),
        "selected": (_("terms chosen by information gain"), GREEN, "^"),
    }
    ax = canvas.ax
    for name, values in accuracy.items():
        label, colour, marker = looks[name]
        ax.plot(sizes, values, marker=marker, color=colour, label=label)
    log_axis(ax)
    ax.set(xlabel=_("features kept"), ylabel=_("held-out accuracy"), xticks=sizes, ylim=(0, 0.8))
    ax.grid(True)
    ax.legend(loc="upper left")
    return canvas


def review_map(data: Counted, Y: Array, terms: Sequence[str]) -> Canvas:
    canvas = Canvas(
        _(
            "The reviews on the first two axes, twice. Words for books, hotels and computers "
            "each mark one arm. Positive and negative reviews are mixed in all three."
        ),
        columns=2,
        height=4.6,
        sharex=True,
        sharey=True,
    )
    words, classes = canvas.axes
    words.plot(*Y.T, ".", ms=3, color=PALE, label=_("none of these"))
    for term, colour in zip(terms, (GREEN, ORANGE, PINK), strict=True):
        rows = data.X[:, [data.column(term)]].nonzero()[0]
        words.plot(*Y[rows].T, ".", ms=3, color=colour, label=gloss(term))
    words.legend(loc="upper right", markerscale=5, handletextpad=0.1)
    words.set(xlabel=_("axis 1"), ylabel=_("axis 2"), title=_("Coloured by a word in the review"))
    shown = np.random.default_rng(0).permutation(len(Y))[:4000]  # more would hide each other
    class_scatter(classes, Y[shown], data.y[shown], size=7)
    class_legend(classes, data.y, loc="upper right")
    classes.set(xlabel=_("axis 1"), title=_("A sample, coloured by class"))
    return canvas
