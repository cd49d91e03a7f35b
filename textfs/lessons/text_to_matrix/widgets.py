"""Lesson 01's widgets."""

from collections import Counter
from functools import cache

import numpy as np
from matplotlib.axes import Axes
from matplotlib.ticker import PercentFormatter

from textfs import InputError, document_frequency, rank_terms, tokenize
from textfs.classroom import Canvas, explore, gloss, table
from textfs.classroom.controls import slider, steps, text_box
from textfs.classroom.datasets import Counted
from textfs.classroom.markup import Markup, paragraph
from textfs.classroom.plots import log_axis
from textfs.classroom.style import BLUE, ORANGE, PALE, RED, SKY
from textfs.evaluation import make_folds, naive_bayes
from textfs.language import _


def segmenter(text: str) -> None:
    def view(text: str) -> Markup:
        tokens = tokenize(text)
        if not tokens:
            raise InputError(_("There is no term here yet. Type some words."))
        counts = Counter(tokens)
        return paragraph(" / ".join(tokens)) + table(
            {"term": map(gloss, counts), "count": counts.values()}
        )

    explore(view, text=text_box(_("your text"), text))


def cut_off(data: Counted) -> None:
    canvas = Canvas(
        _(
            "Left: document frequency against rank, with the terms under the floor in grey. "
            "Right: the shares of terms, of tokens and of headlines that survive the cut."
        ),
        columns=2,
        width_ratios=(5, 4),
    )
    curve, shares = canvas.axes
    df, totals = document_frequency(data.X), data.X.sum(axis=0)
    # The curve is a staircase, so one corner for each distinct df draws all of it.
    heights, widths = (part[::-1] for part in np.unique(df, return_counts=True))
    edges = np.cumsum([1, *widths])
    curve.stairs(heights, edges, baseline=0.7, fill=True, color=PALE)
    log_axis(curve, "xy")
    curve.set(xlabel=_("rank"), ylabel=_("documents with the term, df"))
    curve.set(xlim=(1, edges[-1]), ylim=(0.7, 1.3 * heights[0]))
    _share_axis(shares, [_("terms"), _("tokens"), _("headlines with\nany term left")])
    shares.set_title(_("What is kept"))

    def view(min_df: int) -> Canvas:
        kept, n_steps = df >= min_df, (heights >= min_df).sum()
        canvas.wipe()
        curve.stairs(heights[:n_steps], edges[: n_steps + 1], baseline=0.7, fill=True, color=SKY)
        curve.axhline(min_df, color=RED, ls="--", label=f"min_df = {min_df}")
        curve.legend(loc="upper right")
        curve.set_title(_("{0:,} of {1:,} terms are kept").format(kept.sum(), len(df)))
        left = [kept.mean(), totals[kept].sum() / totals.sum(), (data.X @ kept > 0).mean()]
        _share_bars(shares, left, [SKY] * 3)
        return canvas

    explore(view, min_df=steps(_("frequency floor"), [1, 2, 3, 5, 10, 20, 50, 100], 2))


def held_out(data: Counted) -> None:
    canvas = Canvas(
        _(
            "Left: five rounds, each holding out a different fifth of the headlines. Right: in "
            "the chosen round, accuracy on the training headlines and on the held-out ones."
        ),
        columns=2,
        width_ratios=(5, 4),
    )
    plan, accuracy = canvas.axes
    folds = make_folds(data.X, data.y)
    numbers = np.arange(1, len(folds) + 1)
    for row in numbers:
        colours = [ORANGE if fold == row else BLUE for fold in numbers]
        plan.barh(row, 0.94, 0.8, left=numbers - 0.47, color=colours, alpha=0.18)
    plan.set(xticks=numbers, yticks=numbers, xlim=(0.5, 5.5), ylim=(5.5, 0.5))
    plan.set(xlabel=_("fold: a fifth of the headlines"), ylabel=_("round"))
    plan.spines[:].set_visible(False)
    plan.tick_params(length=0)
    _share_axis(accuracy, [_("training"), _("held out")])
    accuracy.set_title(_("Accuracy"))
    class_of = np.unique(data.y, return_inverse=True)[1]

    @cache
    def results(number: int, k: int) -> tuple[int, list[float]]:
        train, test = folds[number - 1]
        df = document_frequency(data.X[train])
        X = data.X[:, rank_terms(df)[: min(k, np.count_nonzero(df))]]
        right = naive_bayes(X[train], class_of[train], X) == class_of
        return X.shape[1], [right[train].mean(), right[test].mean()]

    def view(k: int, number: int) -> Canvas:
        n_terms, shares = results(number, k)
        canvas.wipe()
        for fold in numbers:
            colour, role = (ORANGE, _("test")) if fold == number else (BLUE, _("train"))
            plan.barh(number, 0.94, 0.8, left=fold - 0.47, color=colour)
            ink = "black" if fold == number else "white"
            plan.text(fold, number, role, color=ink, ha="center", va="center_baseline")
        plan.set_title(_("Round {0}, with {1:,} terms").format(number, n_terms))
        _share_bars(accuracy, shares, [BLUE, ORANGE])
        return canvas

    ks = {**{f"{k:,}": k for k in (100, 300, 1000, 3000, 10_000)}, _("all"): len(data.terms)}
    explore(
        view,
        k=steps(_("terms kept"), ks, 100),
        number=slider(_("round"), 1, len(folds), 1),
    )


def _share_axis(ax: Axes, names: list[str]) -> None:
    ax.set_xticks(range(len(names)), names)
    ax.set(xlim=(-0.6, len(names) - 0.4), ylim=(0, 1.12), yticks=[0, 0.5, 1])
    ax.yaxis.set_major_formatter(PercentFormatter(1))


def _share_bars(ax: Axes, shares: list[float], colours: list[str]) -> None:
    ax.bar(range(len(shares)), shares, 0.62, color=colours)
    for place, share in enumerate(shares):
        # 99.99% must not read as 100%, when the point is that some are lost.
        digits = 2 if 0.999 <= share < 1 else 1
        ax.text(place, share + 0.02, f"{share:.{digits}%}", ha="center", size=15)
