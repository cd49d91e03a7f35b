"""Lesson 12's widgets."""

from functools import cache

import numpy as np
from matplotlib.axes import Axes

from textfs import laplacian_eigenmaps, tsne
from textfs.checks import Array
from textfs.classroom import Canvas, explore
from textfs.classroom.controls import choice, player, slider, steps, switch
from textfs.classroom.plots import class_legend, class_scatter, term_bars
from textfs.classroom.shape_drawing import draw_flat, draw_shape
from textfs.classroom.shapes import Shape
from textfs.classroom.style import BLACK, BLUE, PALE, RED, class_colour, class_name
from textfs.language import _
from textfs.lessons.eigenmaps_tsne.figures import frame_map, legend_at_foot
from textfs.lessons.eigenmaps_tsne.samples import Sample
from textfs.projection.affinities import match_perplexity
from textfs.projection.divergence import kl_divergence
from textfs.projection.eigenmaps import graph_laplacian, smoothest_axes
from textfs.projection.neighbours import nearest_neighbours
from textfs.projection.tsne import EXAGGERATED_STEPS, STEPS_PER_SNAPSHOT, TSNEResult


def waves_on_the_roll(shape: Shape, n_axes: int = 6) -> None:
    canvas = Canvas(
        _(
            "The roll; the flat strip coloured by one eigenvector, which is a wave; and the map "
            "made of the first eigenvector and that one."
        ),
        columns=3,
        height=3.6,
        width_ratios=[1, 1.5, 1.1],
    )
    rolled, strip, mapped = canvas.axes
    eigenvalues, Y = smoothest_axes(graph_laplacian(laplacian_eigenmaps(shape.X).weights), n_axes)
    draw_shape(rolled, shape, size=6)
    rolled.set_title(_("The roll"))
    strip.set(aspect="equal", adjustable="datalim")
    strip.set_axis_off()

    def view(axis: int) -> Canvas:
        v, reach = Y[:, axis - 1], abs(Y[:, axis - 1]).max()
        canvas.wipe()
        strip.scatter(*shape.truth.T, 22, v, cmap="coolwarm", vmin=-reach, vmax=reach, lw=0)
        title = _("Axis {0} on the flat strip: λ = {1:.4f}")
        strip.set_title(title.format(axis, eigenvalues[axis - 1]))
        draw_flat(mapped, shape, Y[:, [0, axis - 1]], size=10, to_scale=False)
        mapped.set_title(_("Map: axes 1 and {0}").format(axis))
        return canvas

    explore(view, axis=slider(_("axis"), 1, n_axes, 2))


def crowded_and_lonely(X: Array) -> Array:
    """The sorted distances from a row whose 30th neighbour is near, and one whose 30th is far."""
    distances = nearest_neighbours(X, 300).distances
    crowded_first = np.argsort(distances[:, 29].round(9), kind="stable")
    return distances[crowded_first[[len(X) // 20, -len(X) // 20]]]


def bells(distances: Array, perplexity: int) -> tuple[Array, Array]:
    """p(j|i) for each row of sorted distances, and the width σ of the bell that it lies on."""
    squared = distances[:, : 3 * perplexity] ** 2
    p = match_perplexity(squared, perplexity)
    beta = np.log(p[:, 0] / p[:, -1]) / (squared[:, -1] - squared[:, 0])
    return p, np.sqrt(0.5 / beta)


def bell_widths(X: Array) -> None:
    canvas = Canvas(
        _(
            "The probability of each neighbour against its distance, for a headline in a crowd "
            "and for a lonely one. The probabilities are alike, though the distances are not."
        ),
        columns=2,
        height=3.6,
        sharex=True,
        sharey=True,
    )
    pair = crowded_and_lonely(X)
    titles = _("In a crowd: σ = {0:.2f}"), _("Lonely: σ = {0:.2f}")
    for ax in canvas.axes:
        ax.set(xlim=(0, 1.4), xlabel=_("distance from headline i"))
        ax.locator_params(nbins=4)
    canvas.ax.set_ylabel("p(j | i)")
    canvas.ax.yaxis.set_major_formatter("{x:.2f}")

    def view(perplexity: int) -> Canvas:
        chances, widths = bells(pair, perplexity)
        canvas.wipe()
        for i, ax in enumerate(canvas.axes):
            d, p = pair[i, : chances.shape[1]], chances[i]
            ax.vlines(d, 0, p, color=BLUE, lw=1, alpha=0.5)
            ax.plot(d, p, "o", ms=4, color=BLUE)
            ax.set(title=titles[i].format(widths[i]), ylim=(0, 1.1 * chances.max()))
        return canvas

    explore(view, perplexity=steps(_("perplexity"), [3, 10, 30, 100], 30))


def _square_around(ax: Axes, Y: Array) -> None:
    middle, reach = (Y.max(axis=0) + Y.min(axis=0)) / 2, 0.53 * np.ptp(Y, axis=0).max()
    ax.set_aspect("equal", adjustable="box")
    ax.set(xlim=middle[0] + [-reach, reach], ylim=middle[1] + [-reach, reach])


def playback(from_pca: TSNEResult, from_noise: TSNEResult, labels: Array) -> None:
    canvas = Canvas(
        _("The map after a chosen number of steps, and that step on the curve of the cost."),
        columns=2,
        height=4.4,
    )
    picture, curve = canvas.axes
    last = int(from_pca.steps[-1])
    runs = from_pca, from_noise
    costs = [[kl_divergence(run.P, Y) for Y in run.snapshots] for run in runs]
    frame_map(picture)
    curve.axvspan(0, EXAGGERATED_STEPS, color=PALE, alpha=0.5, lw=0, label=_("early exaggeration"))
    curve.set(xlim=(0, last), ylim=(0, 1.1 * np.max(costs)), xlabel=_("steps taken"), ylabel="KL")
    curve.locator_params(nbins=5)
    curve.legend(loc="upper right")

    def view(step: int, start: int) -> Canvas:
        run, frame = runs[start], step // STEPS_PER_SNAPSHOT
        Y, cost = run.snapshots[frame], costs[start][frame]
        canvas.wipe()
        class_scatter(picture, Y, labels, size=18)
        _square_around(picture, Y)
        picture.set_title(_("The map is {0:.2g} across").format(np.ptp(Y, axis=0).max()))
        curve.plot(run.steps, costs[start], color=BLUE)
        curve.plot(run.steps[frame], cost, "o", ms=11, color=RED, clip_on=False)
        curve.set_title(_("Step {0}: cost {1:.2f}").format(run.steps[frame], cost))
        return canvas

    explore(
        view,
        step=player(_("steps taken"), last, STEPS_PER_SNAPSHOT),
        start=choice(_("start from"), {_("the PCA map"): 0, _("noise"): 1}),
    )


def sizes_and_gaps(X: Array, names: Array) -> None:
    canvas = Canvas(
        _(
            "Above: a small cloud, a large one near it and a small one far off. Below: their "
            "t-SNE map, on which the three are about equally large and equally spaced."
        ),
        rows=2,
        height=4.7,
        height_ratios=[1, 1.8],
    )
    truth, mapped = canvas.axes
    class_scatter(truth, X, names, size=20)
    class_legend(truth, names)
    truth.set_title(_("The data, which are flat already"))
    for ax in canvas.axes:
        frame_map(ax)
    map_at = cache(lambda perplexity: tsne(X, perplexity=perplexity).embedding)

    def view(perplexity: int) -> Canvas:
        canvas.wipe()
        class_scatter(mapped, map_at(perplexity), names, size=20)
        mapped.set_title(_("t-SNE at perplexity {0}").format(perplexity))
        return canvas

    explore(view, perplexity=steps(_("perplexity"), [2, 5, 30, 150], 30, live=False))


def read_the_map(sample: Sample, Y: Array, start: int, n_around: int = 20) -> None:
    canvas = Canvas(
        _(
            "The map with one headline ringed, and for each of that headline's terms, how many "
            "of the headlines around it have the term too."
        ),
        columns=2,
        height=4.6,
        width_ratios=[1.2, 1],
    )
    picture, shared = canvas.axes
    places = 100 * (Y - Y.min(axis=0)) / np.ptp(Y, axis=0)
    places += places[start].round() - places[start]  # the sliders stop at whole numbers only
    around = nearest_neighbours(Y, n_around).indices
    class_scatter(picture, places, sample.y, size=18)
    picture.set(xlabel=_("across"), ylabel=_("up"), xlim=(-4, 104), ylim=(-4, 104))
    shared.locator_params(axis="x", integer=True)
    shared.set_xlabel(_("how many of the {0} nearest have the term").format(n_around))
    legend_at_foot(canvas, sample.y)

    def view(across: int, up: int, whole: bool) -> Canvas:
        i = np.linalg.norm(places - [across, up], axis=1).argmin()
        canvas.wipe()
        picture.plot(across, up, "+", ms=14, color=BLACK)
        picture.plot(*places[i], "o", ms=30, mfc="none", mec=BLACK, mew=2, clip_on=False)
        if whole:
            _list_headlines(shared, sample, [i, *around[i, :4]])
        else:
            _shared_terms(shared, sample, i, around[i])
        shared.set_title(_("Headline {0}: {1}").format(i, class_name(sample.y[i])))
        return canvas

    explore(
        view,
        across=slider(_("across"), 0, 100, round(places[start, 0])),
        up=slider(_("up"), 0, 100, round(places[start, 1])),
        whole=switch(_("read five headlines, in Chinese")),
    )


def _shared_terms(ax: Axes, sample: Sample, row: int, around: Array) -> None:
    counts = {t: sum(t in sample.tokens[j] for j in around) for t in sample.tokens[row]}
    terms = sorted(counts, key=lambda term: (-counts[term], term))[:10]
    ax.set_axis_on()
    term_bars(ax, terms, [counts[term] for term in terms], class_colour(sample.y[row]))
    ax.set(xlim=(0, len(around)), ylim=(9.5, -0.6))


def _list_headlines(ax: Axes, sample: Sample, rows: list[int]) -> None:
    """Each headline beside a dot in its topic's colour."""
    ax.set_axis_off()
    for height, row in zip(np.linspace(0.88, 0.08, len(rows)), rows, strict=True):
        ax.plot(0.03, height, "o", ms=9, color=class_colour(sample.y[row]), transform=ax.transAxes)
        text = sample.texts[row]
        if len(text) > 20:
            text = f"{text[:17]}\n{text[17:]}"
        ax.text(0.08, height, text, va="center", transform=ax.transAxes, parse_math=False)
