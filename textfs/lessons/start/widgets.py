"""Lesson 00's widget."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import to_rgb

from textfs import chi_square, contingency, rank_terms
from textfs.checks import Array, Matrix
from textfs.classroom import Canvas, explore, gloss
from textfs.classroom.controls import steps
from textfs.classroom.datasets import Counted
from textfs.classroom.style import class_colours, class_name
from textfs.evaluation import compare_scores
from textfs.language import _

SIZES = [30, 100, 300, 1000, 3000]
_PIXELS = 200  # each way


def before_and_after(data: Counted) -> None:
    canvas = Canvas(
        _(
            "The headlines as rows, grouped by topic. With every word as a column the picture is "
            "an even speckle. With only the selected words, each topic has a block of its own."
        ),
        columns=2,
        height=4.8,
    )
    before, after = canvas.axes
    tables = contingency(data.X, data.y)
    scores = chi_square(tables)
    ranking, best_class = rank_terms(scores.max(axis=0)), scores.argmax(axis=0)
    accuracy = compare_scores(data.X, data.y, "chi_square", [*SIZES, None]).mean("chi_square")
    rows = np.argsort(data.y, kind="stable")
    X, labels = data.X[rows], data.y[rows]
    middles = [np.flatnonzero(labels == name).mean() for name in tables.classes]
    title = _("{count:,} words: {accuracy:.0%} filed correctly")

    _draw_matrix(before, X[:, np.random.default_rng(0).permutation(X.shape[1])], labels, 0.12)
    before.set_yticks(middles, map(class_name, tables.classes))
    before.set_title(title.format(count=X.shape[1], accuracy=accuracy[-1]))
    before.set(xticks=[], xlabel=_("every word, in no order"), ylabel=_("headlines, by topic"))
    after.set(xticks=[], xlabel=_("selected words, grouped by topic"))
    after.yaxis.tick_right()
    winners = [rank_terms(row)[0] for row in scores]

    def view(k: int) -> Canvas:
        kept = ranking[:k][np.argsort(best_class[ranking[:k]], kind="stable")]
        canvas.wipe()
        _draw_matrix(after, X[:, kept], labels, 0.45)
        after.set_yticks(middles, [gloss(data.terms[j]) if j in kept else "" for j in winners])
        after.set_title(title.format(count=k, accuracy=accuracy[SIZES.index(k)]))
        return canvas

    explore(view, k=steps(_("words kept"), SIZES, 1000))


def _draw_matrix(ax: Axes, X: Matrix, labels: Array, ink: float) -> None:
    """Each filled cell adds `ink` of its row's class colour to the pixel that it falls in."""
    n, d = X.shape
    rows, columns = X.nonzero()
    filled = np.histogram2d(rows, columns, [_PIXELS, min(d, _PIXELS)], [(0, n), (0, d)])[0]
    colours = class_colours(labels)
    rgb = np.array([to_rgb(colours[name]) for name in labels[:: n // _PIXELS][:_PIXELS]])
    strength = 1 - (1 - ink) ** filled[..., None]
    picture = 1 - strength * (1 - rgb[:, None])
    ax.imshow(picture, aspect="auto", extent=(0, 1, n, 0), interpolation="nearest")
