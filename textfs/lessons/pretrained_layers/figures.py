"""Lesson 14's figures."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from textfs.checks import Array
from textfs.classroom import Canvas
from textfs.classroom.plots import log_axis
from textfs.classroom.style import BLACK, BLUE, GREY, INDIGO, ORANGE, PALE, RED, SKY
from textfs.deep.encoder import gelu
from textfs.language import _
from textfs.lessons.pretrained_layers.experiments import Curves

TASK_TITLES = {"topic": _("Topic of a headline"), "sentiment": _("Sentiment of a review")}


def layer_axis(ax: Any, n_layers: int) -> None:
    ax.set(xlabel=_("layer"), xticks=range(0, n_layers, 2), xlim=(-0.4, n_layers - 0.6))
    ax.grid(True)


def one_block() -> Canvas:
    canvas = Canvas(
        _(
            "Left: a block is attention and then a two-layer network, each added to its own "
            "input and normalised. Right: the GELU curve rounds off the ReLU's corner."
        ),
        columns=2,
        height=3.3,
        width_ratios=[2.6, 1],
    )
    chain, curve = canvas.axes
    chain.set(xlim=(0, 13.2), ylim=(-1.5, 1.8), title=_("One block"))
    chain.axis("off")
    arrow = {"arrowstyle": "-|>", "color": BLACK, "lw": 1.8, "shrinkA": 0, "shrinkB": 0}
    chain.annotate("", (12.7, 0), (0, 0), arrowprops=arrow)
    halves = [
        (0.3, _("attention"), _("tokens read each other"), SKY),
        (6.5, _("dense\nGELU\ndense"), _("each token alone"), ORANGE),
    ]
    for left, name, note, colour in halves:
        for offset, text, style, face in [
            (1.5, name, "round,pad=0.5", colour),
            (3.3, "+", "circle,pad=0.25", "white"),
            (4.8, _("layer\nnorm"), "round,pad=0.5", PALE),
        ]:
            box = {"boxstyle": style, "facecolor": face, "edgecolor": BLACK}
            chain.text(left + offset, 0, text, ha="center", va="center", bbox=box, zorder=5)
        chain.plot(left + np.array([0, 0, 3.3]), [0, 1.1, 1.1], color=BLACK, lw=1.8)
        chain.annotate("", (left + 3.3, 0.25), (left + 3.3, 1.1), arrowprops=arrow)
        chain.text(left + 1.65, 1.2, _("input, unchanged"), ha="center", va="bottom", color=GREY)
        chain.text(left + 2.6, -1.15, note, ha="center", va="center")
    x = np.linspace(-3, 2, 101)
    curve.plot(x, np.maximum(x, 0), "--", color=GREY, label="ReLU")
    curve.plot(x, gelu(x), color=ORANGE, label="GELU")
    curve.set(xlabel="x", title=_("Between the dense layers"), yticks=[0, 1, 2])
    curve.legend()
    return canvas


def two_senses(similarity: Array) -> Canvas:
    """`similarity` is layers × 4 × 4, for two uses of one sense and then two of another."""
    canvas = Canvas(
        _("Cosines between the vectors of one token in four sentences, layer by layer."),
        width=8,
        height=3.6,
    )
    ax = canvas.ax
    ax.plot(similarity[:, 0, 1], "-o", color=RED, label=_("fruit and fruit"))
    ax.plot(similarity[:, 2, 3], "-s", color=BLUE, label=_("company and company"))
    across = ax.plot(similarity[:, :2, 2:].reshape(-1, 4), color=GREY, lw=1.5)
    across[0].set_label(_("fruit and company (four pairs)"))
    layer_axis(ax, len(similarity))
    ax.set(ylabel=_("cosine"), title=_("One token in four sentences"))
    ax.legend(loc="lower left")
    return canvas


def learning_curves(results: Mapping[str, Curves]) -> Canvas:
    canvas = Canvas(
        _("Test accuracy against the number of labelled texts, for three layers and for counts."),
        columns=len(results),
        height=4.6,
    )
    for ax, (name, curves) in zip(canvas.axes, results.items(), strict=True):
        for layer, colour, marker in [(0, SKY, "o"), (6, BLUE, "s"), (12, INDIGO, "^")]:
            label = _("layer {0}").format(layer)
            ax.plot(curves.sizes, curves.layers[:, layer], marker=marker, color=colour, label=label)
        ax.plot(curves.sizes, curves.counting, "--", color=RED, label=_("best counting pipeline"))
        ax.plot(curves.sizes, curves.words, ":", color=BLACK, label=_("TF-IDF of words"))
        log_axis(ax)
        ax.locator_params(axis="y", nbins=6, steps=[1, 5])
        ax.set(xlabel=_("labelled texts"), xticks=curves.sizes, title=TASK_TITLES[name])
        ax.grid(True)
    canvas.ax.set(ylabel=_("test accuracy"))
    canvas.figure.legend(handles=canvas.ax.lines, loc="outside lower center", ncols=5)
    return canvas


def across_languages(chinese: Array, english: Array, n_classes: int) -> Canvas:
    canvas = Canvas(
        _("A probe trained on Chinese works on Chinese at every layer, and on English higher up."),
        width=8,
    )
    ax = canvas.ax
    ax.plot(chinese, "-o", color=RED, label=_("tested on Chinese headlines"))
    ax.plot(english, "-s", color=BLUE, label=_("tested on English posts"))
    ax.axhline(1 / n_classes, color=GREY, ls="--", lw=1.5, label=_("guessing"))
    layer_axis(ax, len(chinese))
    ax.set(ylim=(0, 1), ylabel=_("test accuracy"), title=_("Trained on Chinese headlines only"))
    ax.legend(loc="lower right")
    return canvas
