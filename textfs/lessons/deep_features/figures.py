"""Lesson 13's tables and still figures."""

import numpy as np

from textfs.checks import Array
from textfs.classroom import Canvas, table
from textfs.classroom.markup import Markup
from textfs.classroom.plots import log_axis
from textfs.classroom.style import BLACK, BLUE, GREY, PALE, RED
from textfs.deep import Classifier
from textfs.language import _
from textfs.lessons.deep_features.experiments import Entry


def one_filter(text: str, values: list[Array]) -> Canvas:
    """What each layer of the hand-made network does to one text."""
    canvas = Canvas(
        _(
            "Each character's two numbers, the four in its window, and the filter's response "
            "before and after the ReLU. Only the window that holds the word match ends above 0."
        ),
        height=4.8,
    )
    ax, top = canvas.ax, 0.0
    names = _("1. embedding"), _("2. window"), _("3. convolution"), _("4. ReLU")
    for name, layer in zip(names, values[1:5], strict=True):
        grid = layer[0].T
        edges = np.arange(len(text) + 1) - 0.5, top + np.arange(len(grid) + 1)
        ax.pcolormesh(*edges, grid, cmap="RdBu_r", vmin=-2.5, vmax=2.5, edgecolors="white", lw=2)
        ax.text(-0.7, top + len(grid) / 2, name, ha="right", va="center", size=15)
        for (row, place), value in np.ndenumerate(grid):
            number, colour = f"{value:g}".replace("-", "−"), BLACK if value else GREY
            ax.text(place, top + row + 0.5, number, ha="center", va="center_baseline", c=colour)
        top += len(grid) + 0.5
    for place, character in enumerate(text):
        ax.text(place, -0.3, character, ha="center", size=22)
    ax.set(xlim=(-2.5, len(text) - 0.5), ylim=(top - 0.5, -1.2))
    ax.set_axis_off()
    return canvas


def learning_curve(model: Classifier) -> Canvas:
    canvas = Canvas(
        _(
            "Left: the loss falls as training goes on. Right: accuracy keeps rising on the "
            "training headlines, but levels off after two epochs on the validation headlines."
        ),
        columns=2,
    )
    loss, accuracy = canvas.axes
    epochs = np.arange(len(model.validation_accuracy))
    by_epoch = np.reshape(model.losses, (epochs[-1], -1))
    time = np.linspace(0, epochs[-1], by_epoch.size)
    loss.plot(time, model.losses, color=PALE, lw=1, label=_("each batch"))
    loss.plot(epochs[1:] - 0.5, by_epoch.mean(axis=1), "o-", color=BLACK, label=_("epoch's mean"))
    loss.set(xlabel=_("epochs"), ylabel=_("loss"), ylim=(0, None))
    loss.legend()
    accuracy.plot(epochs, model.training_accuracy, "s--", color=GREY, label=_("training"))
    accuracy.plot(epochs, model.validation_accuracy, "o-", color=RED, label=_("validation"))
    accuracy.set(xlabel=_("epochs"), ylabel=_("accuracy"), ylim=(0, 1.02))
    accuracy.legend(loc="lower right")
    accuracy.grid(True)
    return canvas


def contest(results: dict[int, dict[str, Entry]]) -> Canvas:
    canvas = Canvas(
        _(
            "Test accuracy against the number of training headlines. Both curves rise, and the "
            "classical pipeline is above the network at every size."
        ),
        height=4.4,
    )
    ax, sizes = canvas.ax, list(results)
    sides = (
        ("classical", _("best classical pipeline"), "s-", BLUE, 9),
        ("network", _("best network"), "o-", RED, -20),
    )
    for side, label, line, colour, offset in sides:
        accuracies = [result[side].test for result in results.values()]
        ax.plot(sizes, accuracies, line, color=colour, label=label)
        for point in zip(sizes, accuracies, strict=True):
            place = {"xytext": (0, offset), "textcoords": "offset points", "ha": "center"}
            ax.annotate(f"{point[1]:.2f}", point, color=colour, **place)
    log_axis(ax)
    ax.set(xlabel=_("training headlines"), ylabel=_("test accuracy"), xticks=sizes)
    ax.margins(y=0.15)
    ax.legend(loc="lower right")
    ax.grid(True)
    return canvas


def winners(results: dict[int, dict[str, Entry]]) -> Markup:
    names = {
        heading: [result[side].name for result in results.values()]
        for side, heading in (
            ("classical", _("best classical pipeline")),
            ("network", _("best network")),
        )
    }
    return table({"training headlines": results, **names}, caption="Chosen by validation")


def probes(trained: dict[str, list[float]], untrained: dict[str, list[float]]) -> Canvas:
    canvas = Canvas(
        _(
            "Probe accuracy by layer. In the trained network it rises up to layer 1 and then "
            "hardly moves. In the untrained network it is far lower at every layer."
        ),
        height=4.2,
    )
    ax = canvas.ax
    lines = (
        (trained["max"], "o-", RED, _("trained, maximum")),
        (trained["mean"], "s--", RED, _("trained, mean")),
        (untrained["max"], "o-", GREY, _("untrained, maximum")),
        (untrained["mean"], "s--", GREY, _("untrained, mean")),
    )
    for accuracies, line, colour, label in lines:
        ax.plot(accuracies, line, color=colour, label=label)
    ax.set(xlabel=_("layer (0 is the embedding)"), ylabel=_("probe's test accuracy"))
    ax.set(xticks=range(len(trained["max"])), ylim=(0.3, 0.9))
    ax.legend(loc="center left", bbox_to_anchor=(1, 0.5), handlelength=3)
    ax.grid(True)
    return canvas
