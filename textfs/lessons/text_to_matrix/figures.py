"""Lesson 01's still figures."""

import numpy as np
from matplotlib.colors import to_rgba
from matplotlib.ticker import PercentFormatter

from textfs import document_frequency, rank_terms
from textfs.classroom import Canvas, gloss
from textfs.classroom.datasets import Counted
from textfs.classroom.plots import accuracy_curves, band, log_axis, term_bars
from textfs.classroom.style import BLACK, BLUE, GREY, ORANGE, PALE, class_colour, class_name
from textfs.evaluation import Comparison
from textfs.language import LANGUAGE, _


def count_matrix(data: Counted) -> Canvas:
    canvas = Canvas(
        _(
            "The count matrix of the twelve documents, one row a document and one column a term. "
            "Most cells are empty. Only the column for 的 is full."
        ),
        height=5.4,
    )
    ax, counts = canvas.ax, data.X.toarray()
    shades = np.array([[to_rgba(class_colour(name))] * counts.shape[1] for name in data.y])
    shades[..., 3] = 0.6 * counts / counts.max()
    ax.pcolormesh(*(np.arange(n + 1) - 0.5 for n in counts.shape[::-1]), shades, ec=PALE, lw=0.5)
    for row, column in np.argwhere(counts):
        ax.text(column, row, counts[row, column], ha="center", va="center_baseline")
    if LANGUAGE == "en":
        ax.set_xticks(range(len(data.terms)), map(gloss, data.terms), rotation=90)
    else:  # Chinese alone can stand upright
        ax.set_xticks(range(len(data.terms)), map("\n".join, data.terms))
    ax.set_yticks(range(len(data.y)), [f"{class_name(name)}  {i}" for i, name in enumerate(data.y)])
    ax.invert_yaxis()
    ax.tick_params(length=0, top=True, labeltop=True, labelbottom=False)
    ax.spines[:].set_visible(False)
    return canvas


def filled_cells(data: Counted, n_rows: int = 200) -> Canvas:
    canvas = Canvas(
        _(
            "A dot for each filled cell in some rows of the count matrix, with the commonest "
            "terms on the left. The dots crowd at the left edge and thin out to the right."
        ),
        height=3.6,
    )
    rows, columns = data.X[:n_rows][:, rank_terms(document_frequency(data.X))].nonzero()
    canvas.ax.plot(columns, rows, "s", ms=2, mew=0, color=BLUE)
    canvas.ax.set(xlim=(-100, data.X.shape[1]), ylim=(n_rows, -2))
    canvas.ax.set(xlabel=_("column, with the commonest terms first"), ylabel=_("row"))
    canvas.ax.set_title(_("The filled cells of the first {n} rows").format(n=n_rows))
    canvas.ax.xaxis.set_major_formatter("{x:,.0f}")
    return canvas


def zipf(headlines: Counted, articles: Counted) -> Canvas:
    canvas = Canvas(
        _(
            "Left: the ten commonest terms in the headlines. Right: occurrences against rank on "
            "logarithmic axes. Headlines and articles both fall roughly along straight lines."
        ),
        columns=2,
        height=4.4,
        width_ratios=(2, 3),
    )
    top, curve = canvas.axes
    totals = headlines.X.sum(axis=0)
    order = rank_terms(totals)
    term_bars(top, headlines.terms[order[:10]], totals[order[:10]])
    top.set(xlabel=_("occurrences"), title=_("The commonest in the headlines"))
    corpora = {
        _("headlines"): (headlines, BLUE),
        _("articles"): (articles, ORANGE),
    }
    for name, (data, colour) in corpora.items():
        counts = np.sort(data.X.sum(axis=0))[::-1]
        curve.plot(np.arange(1, len(counts) + 1), counts, color=colour, label=name)
    K = len(totals)  # the law then reaches one occurrence at the last rank
    curve.plot([1, K], [K, 1], "--", color=GREY, lw=1.5, label=_("the law: slope −1"))
    log_axis(curve, "xy")
    curve.set(xlabel=_("rank"), ylabel=_("occurrences"), title=_("Every term"))
    curve.legend(loc="upper right")
    ranks = np.array([100, 1000])
    named = order[ranks - 1]
    points = np.column_stack([ranks, totals[named]])
    curve.plot(*points.T, "o", color=BLACK, ms=5)
    for term, point in zip(headlines.terms[named], points, strict=True):
        curve.annotate(gloss(term), point, (-5, -14), textcoords="offset points", ha="right")
    return canvas


def validation(comparison: Comparison) -> Canvas:
    canvas = Canvas(
        _(
            "Held-out accuracy against the number of terms kept. The commonest terms do far "
            "better than terms drawn at random, but both curves are highest with every term."
        ),
        height=4.4,
    )
    ax, results = canvas.ax, comparison.accuracy
    accuracy_curves(ax, comparison, [method for method in results if method != "random"])
    if "random" in results:
        n_terms = comparison.n_terms.mean(axis=1)
        band(ax, n_terms, results["random"], GREY, _("terms drawn at random"), ":s")
    ax.legend(loc="upper left")
    ax.set_ylim(0, 0.9)
    ax.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    return canvas
