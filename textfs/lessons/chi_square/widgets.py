"""Lesson 03's widgets."""

import numpy as np
from scipy import stats

from textfs import Contingency, InputError, chi_square, contingency, rank_terms
from textfs.classroom import Canvas, explore, gloss
from textfs.classroom.controls import choice, slider
from textfs.classroom.datasets import Counted
from textfs.classroom.plots import term_bars
from textfs.classroom.style import BLACK, BLUE, GREY, PALE, RED, class_colour, class_name
from textfs.language import _

THRESHOLD = stats.chi2.isf(0.05, df=1)


def observed_and_expected() -> None:
    canvas = Canvas(
        _("Observed and expected counts in the four cells, and what each cell adds to χ²."),
        columns=2,
    )
    counts, shares = canvas.axes
    cells = np.arange(4)
    for ax in canvas.axes:
        ax.set(xlim=(-0.6, 3.6), xlabel=_("cell of table 3-1"))
        ax.set_xticks(cells, list("abcd"), size=15)
        ax.locator_params(axis="y", nbins=4)
    counts.set(ylabel=_("documents"))
    shares.set(ylabel="(O − E)² / E")

    def view(a: int, b: int, c: int, d: int) -> Canvas:
        if 0 in (a + b, c + d, a + c, b + d):
            raise InputError(
                _("A whole row or column is empty, so there is nothing to compare. We set χ² to 0.")
            )
        observed = np.array([a, b, c, d])
        expected = np.outer([a + b, c + d], [a + c, b + d]).ravel() / observed.sum()
        added = (observed - expected) ** 2 / expected
        score = chi_square(Contingency.from_cells(a, b, c, d))[0, 0]
        canvas.wipe()
        counts.bar(cells - 0.2, observed, 0.4, color=BLUE, label=_("observed, O"))
        counts.bar(cells + 0.2, expected, 0.4, color=PALE, label=_("expected, E"))
        counts.legend(loc="upper left", ncols=2)
        counts.set(ylim=(0, 1.25 * max(*observed, *expected)), title=f"N = {observed.sum()}")
        shares.bar(cells, added, 0.6, color=RED if score > THRESHOLD else GREY)
        verdict = _("above 3.84") if score > THRESHOLD else _("could be chance")
        shares.set_ylim(0, max(4, 1.1 * added.max()))
        shares.set_title(_("χ² = {0:.2f}: {1}").format(score, verdict))
        return canvas

    explore(
        view,
        a=slider(_("a: term, in class"), 0, 80, 3),
        b=slider(_("b: term, outside"), 0, 80, 1),
        c=slider(_("c: no term, in class"), 0, 80, 1),
        d=slider(_("d: no term, outside"), 0, 80, 7),
    )


def shuffled_labels(data: Counted, name: str, terms: list[str], n_shuffles: int = 2000) -> None:
    canvas = Canvas(
        _(
            "Left: cell a over many shuffles of the labels, with its real value marked. "
            "Right: χ² over the same shuffles, under the χ² curve with one degree of freedom."
        ),
        columns=2,
    )
    cell, statistic = canvas.axes
    in_class = data.y == name
    shuffles = np.random.default_rng(0).permuted(np.tile(in_class, (n_shuffles, 1)), axis=1)
    rows_with = {term: data.X[:, [data.column(term)]].nonzero()[0] for term in terms}
    cell.set(xlabel=_("a: documents with the term in the class"), ylabel=_("share of shuffles"))
    cell.set_title(_("Shuffled: cell a"))
    cell.locator_params(nbins=5)
    cell.locator_params(axis="x", integer=True)
    grid = np.linspace(0.02, 12, 300)
    statistic.plot(grid, stats.chi2.pdf(grid, df=1), color=BLACK, label=_("χ²(1) curve"))
    statistic.axvline(THRESHOLD, color=GREY, ls="--", lw=1.5, label="3.84")
    statistic.set(xlabel="χ²", ylabel=_("density"), xlim=(0, 12), ylim=(0, 1))
    statistic.legend()

    def view(term: str) -> Canvas:
        rows = rows_with[term]
        a = np.append(shuffles[:, rows].sum(axis=1), in_class[rows].sum())  # the real one last
        b, c = len(rows) - a, in_class.sum() - a
        scores = chi_square(Contingency.from_cells(a, b, c, len(in_class) - a - b - c))[0]
        canvas.wipe()
        share = np.bincount(a[:-1]) / n_shuffles
        cell.stairs(share, np.arange(len(share) + 1) - 0.5, fill=True, color=PALE)
        real = _("Real labels: a = {0}, χ² = {1:.1f}").format(a[-1], scores[-1])
        cell.axvline(a[-1], ymax=0.85, color=RED, label=real)
        cell.set(xlim=(min(a) - 0.9, max(a) + 0.9), ylim=(0, 1.2 * share.max()))
        cell.legend(loc="upper left")
        heights, edges = np.histogram(scores[:-1], np.arange(13))
        statistic.stairs(heights / n_shuffles, edges, fill=True, color=PALE)
        alarms = (scores[:-1] > THRESHOLD).mean()
        statistic.set_title(_("Shuffled: {0:.1%} are above 3.84").format(alarms))
        return canvas

    commonest_first = sorted(terms, key=lambda term: -len(rows_with[term]))
    names = {f"{gloss(term)} (a + b = {len(rows_with[term])})": term for term in commonest_first}
    explore(view, term=choice(_("term"), names, terms[0]))


def best_terms(data: Counted, n_terms: int = 10) -> None:
    canvas = Canvas(
        _("The terms with the highest χ² among those that seek a class and that avoid it."),
        columns=2,
        height=4.4,
    )
    tables = contingency(data.X, data.y)
    scores, seeks = chi_square(tables), tables.a * tables.d > tables.b * tables.c
    for ax, title in zip(canvas.axes, (_("More common here"), _("Less common here")), strict=True):
        ax.set(xlabel="χ²", title=title)

    def view(name: str) -> Canvas:
        row = tables.classes.index(name)
        canvas.wipe()
        sides = (seeks[row], class_colour(name)), (~seeks[row], GREY)
        for ax, (side, colour) in zip(canvas.axes, sides, strict=True):
            best = rank_terms(scores[row] * side)[:n_terms]
            term_bars(ax, data.terms[best], scores[row, best], colour)
            ax.set_xlim(0, 1.1 * scores[row].max())
        return canvas

    classes = {class_name(name): name for name in tables.classes}
    explore(view, name=choice(_("class"), classes, "sports"))
