"""Lesson 09's still figures."""

import numpy as np

from textfs import kernel_pca
from textfs.checks import Array
from textfs.classroom import Canvas
from textfs.classroom.plots import class_legend, class_scatter
from textfs.classroom.style import BLUE, RED
from textfs.language import _
from textfs.lessons.pca.split import Split


def blind_to_labels(split: Split, gamma: float) -> Canvas:
    canvas = Canvas(
        _(
            "The rings labelled left and right, which one line separates, and their first kernel "
            "PCA axis, along which the two new classes are mixed."
        ),
        columns=2,
        width_ratios=(1, 1.5),
    )
    plane, line = canvas.axes
    class_scatter(plane, split.X_train, split.y_train, size=26)
    plane.set(xlabel="u", ylabel="v", aspect="equal", title=_("Same points, new labels"))
    axis = kernel_pca(split.X_train, 1, gamma=gamma).embedding[:, 0]
    jitter = np.random.default_rng(0).uniform(-0.3, 0.3, len(axis))
    class_scatter(line, np.column_stack([axis, jitter]), split.y_train, size=26)
    line.set(xlabel=_("kernel PCA axis 1"), yticks=[], title=_("The first axis has not changed"))
    line.set_ylabel(_("spread out at random, to be seen"))
    class_legend(line, split.y_train)
    return canvas


def kernel_on_text(cosines: Array, gamma: float) -> Canvas:
    canvas = Canvas(
        _(
            "Left: nearly all pairs of reviews have a cosine below 0.1. Right: over that range "
            "the RBF kernel is almost a straight line in the cosine."
        ),
        columns=2,
    )
    pairs, curve = canvas.axes
    heights, edges = np.histogram(cosines, np.linspace(0, 1, 51))
    pairs.stairs(100 * heights / len(cosines), edges, fill=True, color=BLUE)
    pairs.set(ylabel=_("pairs of reviews (%)"), title=_("Documents are nearly at right angles"))
    cosine, at_zero = np.linspace(0, 1), np.exp(-2 * gamma)
    curve.axvspan(0, np.quantile(cosines, 0.99), color=BLUE, alpha=0.2, label=_("99% of pairs"))
    curve.plot(cosine, at_zero * np.exp(2 * gamma * cosine), color=RED, label=_("RBF kernel"))
    curve.plot(cosine, at_zero * (1 + 2 * gamma * cosine), "k--", lw=1.5, label=_("its tangent"))
    curve.set(ylabel="κ", ylim=(0, 1), title=_("There, the kernel has no room to bend"))
    curve.legend(loc="upper left", bbox_to_anchor=(0.14, 1))
    for ax in canvas.axes:
        ax.set(xlabel=_("cosine between two reviews"), xlim=(-0.01, 1))
    return canvas
