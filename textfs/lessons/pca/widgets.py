"""Lesson 07's widgets."""

from collections.abc import Sequence

import numpy as np
from matplotlib.axes import Axes

from textfs import pca, rank_terms
from textfs.checks import Array
from textfs.classroom import Canvas, explore, gloss
from textfs.classroom.controls import slider, steps, switch
from textfs.classroom.datasets import Counted
from textfs.classroom.plots import term_bars
from textfs.classroom.style import BLACK, BLUE, GREY, PALE, RED, class_colour, class_name
from textfs.language import _
from textfs.lessons.pca.plane import direction, draw_arrow, draw_axis, drop_onto
from textfs.projection.pca import PCAResult, centre, covariance


def turn_the_axis(Z: Array) -> None:
    canvas = Canvas(
        _(
            "Left: five points and their shadows on an axis. Right: the variance kept and the "
            "error as the axis turns. Where one rises, the other falls."
        ),
        columns=2,
        height=4.4,
    )
    cloud, curves = canvas.axes
    C, angles, start = covariance(Z), np.arange(181), 55
    total, kept = np.trace(C), (Z @ direction(angles)).var(axis=0, ddof=1)
    cloud.plot(*Z.T, "o", ms=9, color=BLACK, zorder=3)
    cloud.set(xlim=(-4.2, 4.2), ylim=(-3.6, 3.6), aspect="equal")
    cloud.set(xlabel=_("{0}, centred").format(gloss("股票")))
    cloud.set(ylabel=_("{0}, centred").format(gloss("上涨")))
    curves.plot([], color=BLUE, label=_("variance kept"))
    curves.plot([], "--", color=RED, label=_("error"))
    curves.set(xlabel=_("angle of the axis, degrees"), ylabel=_("variance"), xlim=(0, 180))
    curves.set(xticks=range(0, 181, 30), ylim=(0, 1.05 * total))
    curves.legend(loc="upper center", ncols=2)

    def view(angle: int) -> Canvas:
        w, here = direction(angle), kept[angle]
        canvas.wipe()
        draw_axis(cloud, w, BLUE)
        cloud.plot(*drop_onto(cloud, Z, w, RED).T, "o", ms=7, color=BLUE)
        cloud.set_title("w = ({:z.2f}, {:z.2f})".format(*w).replace("-", "−"))
        drawn = angles[min(angle, start) :]  # the peak lies below the start, for the reader to find
        curves.plot(drawn, kept[drawn], color=BLUE)
        curves.plot(drawn, total - kept[drawn], "--", color=RED)
        curves.plot([angle, angle], [0, max(here, total - here)], color=GREY, lw=1)
        for value, colour in ((here, BLUE), (total - here, RED)):
            curves.plot(angle, value, "o", ms=9, color=colour, clip_on=False)
        curves.set_title(
            _("kept {0:.2f} + error {1:.2f} = {2:.2f}").format(here, total - here, total)
        )
        return canvas

    explore(view, angle=slider(_("angle"), 0, 180, start))


def _write_matrix(
    ax: Axes, title: str, headings: Sequence[str], names: Sequence[str], rows: Array
) -> None:
    ax.set_title(title)
    for row, name in enumerate(names):
        ax.text(0.04, 0.74 - 0.14 * row, name, color=GREY)
    for column, heading in enumerate(headings):
        x = 0.58 + 0.34 * column
        ax.text(x, 0.88, heading, ha="right", color=GREY)
        for row, value in enumerate(rows[:, column]):
            ax.text(x, 0.74 - 0.14 * row, f"{value:z.2f}".replace("-", "−"), ha="right", size=17)


def four_steps(X: Array) -> None:
    canvas = Canvas(
        _("The five points at one step of PCA, beside the matrix that the step produces."),
        columns=2,
        height=4.4,
    )
    cloud, numbers = canvas.axes
    numbers.set_axis_off()
    cloud.set(xlim=(-5.5, 8), ylim=(-3.5, 5.8), aspect="equal", anchor="N")
    cloud.axhline(0, color=PALE, lw=1, zorder=0)
    cloud.axvline(0, color=PALE, lw=1, zorder=0)
    terms, new_axes = [gloss("股票"), gloss("上涨")], [_("axis 1"), _("axis 2")]
    reports = [_("report {0}").format(row + 1) for row in range(len(X))]
    names = [_("the data"), _("① centre"), _("② covariance"), _("③ axes"), _("④ project")]

    def view(step: int, standardize: bool) -> Canvas:
        result = pca(X, 2, standardize)
        Z, Y, W = centre(X, result.mean, result.scale), result.embedding, result.axes
        variances = "λ = {:.2f}, {:.2f}".format(*result.eigenvalues)
        points, title, headings, matrix = [
            (X, _("X: the counts"), terms, X),
            (Z, _("Z: the mean is now 0"), terms, Z),
            (Z, _("C: variances and covariance"), terms, covariance(Z)),
            (Z, _("W: one axis a column; {0}").format(variances), new_axes, W),
            (Y, _("Y: the new coordinates"), new_axes, Y),
        ][step]
        canvas.wipe()
        _write_matrix(numbers, title, headings, terms if step in (2, 3) else reports, matrix)
        cloud.plot(*points.T, "o", ms=9, color=BLACK)
        xlabel, ylabel = new_axes if step == 4 else terms
        cloud.set(xlabel=xlabel, ylabel=ylabel, title=names[step])
        # Each arrow, and each radius of the ellipse, is two standard deviations long.
        reach = (np.eye(2) if step == 4 else W) * 2 * np.sqrt(result.eigenvalues)
        if step >= 2:
            cloud.fill(*reach @ direction(np.arange(0, 360, 5)), color=BLUE, alpha=0.12, lw=0)
        if step >= 3:
            draw_arrow(cloud, reach[:, 0], BLUE)
            draw_arrow(cloud, reach[:, 1], RED)
        return canvas

    explore(
        view,
        step=steps(_("step"), {name: step for step, name in enumerate(names)}, 3),
        standardize=switch(_("standardise")),
    )


def read_an_axis(data: Counted, result: PCAResult, n_axes: int = 6) -> None:
    canvas = Canvas(
        _(
            "Left: the terms with the highest and lowest weights on one axis. "
            "Right: where the headlines of each class fall along it."
        ),
        columns=2,
        height=4.6,
    )
    words, spread = canvas.axes
    classes = np.unique(data.y).tolist()
    colours, rows = list(map(class_colour, classes)), np.arange(len(classes))
    Y = result.embedding[:, :n_axes]
    deciles = np.array(
        [np.quantile(Y[data.y == name], [0.1, 0.5, 0.9], axis=0) for name in classes]
    )
    words.set(xlabel=_("weight in w"))
    words.axvline(0, color=PALE, lw=1)
    spread.axvline(0, color=PALE, lw=1, zorder=0)
    spread.set_yticks(rows, list(map(class_name, classes)))
    spread.set(xlabel=_("coordinate on the axis"), ylim=(len(classes) - 0.5, -0.6))
    spread.set(title=_("Median and middle 80%"), xlim=(1.1 * deciles.min(), 1.1 * deciles.max()))

    def view(axis: int) -> Canvas:
        w, (low, median, high) = result.axes[:, axis - 1], deciles[:, :, axis - 1].T
        order = rank_terms(w)
        ends = [*order[:7], *order[-3:]]
        canvas.wipe()
        term_bars(words, data.terms[ends], w[ends], [BLUE if x > 0 else GREY for x in w[ends]])
        words.set_xlim(-0.85, 0.95)
        share = result.explained[axis - 1]
        words.set_title(_("Axis {0}: {1:.2%} of the variance").format(axis, share))
        spread.hlines(rows, low, high, colours, lw=7, alpha=0.6)
        spread.scatter(median, rows, 70, colours, zorder=3)
        return canvas

    explore(view, axis=steps(_("axis"), range(1, n_axes + 1), 1))
