"""Lesson 04's widgets."""

import numpy as np

from textfs import (
    InputError,
    contingency,
    document_frequency,
    entropy,
    information_gain,
    rank_terms,
    score_terms,
)
from textfs.classroom import Canvas, explore, gloss
from textfs.classroom.controls import choice, slider, steps
from textfs.classroom.datasets import Counted
from textfs.classroom.plots import log_axis, term_bars
from textfs.classroom.style import BLACK, PALE, class_colour, class_name
from textfs.language import _
from textfs.lessons.information.figures import LOOKS, quoted
from textfs.selection.information import distribution


def entropy_as_area() -> None:
    canvas = Canvas(
        _(
            "One rectangle for each class, as wide as its probability and as tall as its "
            "surprise. Their total area is the entropy."
        ),
        height=3.8,
    )
    ax, names = canvas.ax, {"finance": 1, "science": 3, "sports": 8}
    ax.set(xlim=(0, 1), ylim=(0, 5.5), xlabel=_("probability, p"))
    ax.set_ylabel(_("surprise in bits, −log p"))

    def view(**counts: int) -> Canvas:
        if not any(counts.values()):
            raise InputError(_("There are no documents, so there is nothing to guess."))
        p, left = distribution([counts[name] for name in names]), 0.0
        canvas.wipe()
        for name, width in zip(names, p, strict=True):
            height, colour = np.log2(1 / width) if width else 0, class_colour(name)
            ax.bar(left, height, width, align="edge", color=colour, label=class_name(name))
            left += width
        ax.axhline(entropy(p), color=BLACK, ls="--", lw=1.5, label=_("the same area, levelled"))
        ax.legend(loc="upper center", ncols=4)
        ax.set_title(_("Entropy = total area = {0:.2f} bits").format(entropy(p)))
        return canvas

    explore(view, **{name: slider(class_name(name), 0, 12, n) for name, n in names.items()})


def before_and_after(data: Counted, terms: list[str]) -> None:
    canvas = Canvas(
        _("The shares of the classes among all headlines, those with a term, and those without."),
        columns=3,
        height=4.8,
        sharey=True,
    )
    tables = contingency(data.X[:, [data.column(term) for term in terms]], data.y)
    rows, colours = np.arange(len(tables.classes)), list(map(class_colour, tables.classes))
    canvas.ax.set_yticks(rows, map(class_name, tables.classes))
    canvas.ax.invert_yaxis()
    labels = _("P(class)"), _("P(class | yes)"), _("P(class | no)")
    for ax, label in zip(canvas.axes, labels, strict=True):
        ax.set(xlim=(0, 1), xticks=[0, 0.5, 1], xlabel=label)
    headings = _("Before asking"), _("Yes: {0:.2%} of the time"), _("No: {0:.2%} of the time")

    def view(term: int) -> Canvas:
        yes, no = tables.a[:, term], tables.c[:, term]
        canvas.wipe()
        for ax, heading, counts in zip(canvas.axes, headings, (yes + no, yes, no), strict=True):
            ax.barh(rows, distribution(counts), color=colours)
            doubt = _("H = {0:.3f} bits").format(entropy(counts))
            ax.set_title(f"{heading.format(counts.sum() / len(data.y))}\n{doubt}", linespacing=1.4)
        gain = information_gain(tables)[term]
        title = _("Asking about {0} gains {1:.4f} bits").format(gloss(terms[term]), gain)
        canvas.figure.suptitle(title, size=15)
        return canvas

    explore(view, term=choice(_("term"), {gloss(term): j for j, term in enumerate(terms)}))


def score_against_frequency(data: Counted, k: int = 300) -> None:
    canvas = Canvas(
        _(
            "Left: every term's score against its document frequency, with the chosen terms in "
            "colour. Right: how many headlines have each of the ten best."
        ),
        columns=2,
        height=4.6,
        width_ratios=(5, 3),
    )
    cloud, best = canvas.axes
    df = document_frequency(data.X)
    scores = {
        method: score_terms(data.X, data.y, method)
        for method in ("mutual_information", "information_gain", "cross_entropy")
    }
    scores["divergence"] = scores["cross_entropy"] / (df / len(data.y))
    rankings = {method: rank_terms(values) for method, values in scores.items()}
    # As complex numbers, points are quick to make unique; most lie on top of one another.
    distinct = {m: np.unique(df + 1j * s.round(4), return_index=True)[1] for m, s in scores.items()}
    log_axis(cloud)
    cloud.set(xlabel=_("headlines with the term"), ylabel=_("score in bits"), xlim=(0.65, 1500))
    cloud.yaxis.set_major_formatter("{x:.2f}")
    best.set(xlabel=_("headlines with the term"), title=_("The ten best: how common?"))

    def view(method: str, floor: int) -> Canvas:
        values, ranking, colour = scores[method], rankings[method], LOOKS[method][0]
        kept = ranking[df[ranking] >= floor][:k]
        canvas.wipe()
        cloud.plot(df[distinct[method]], values[distinct[method]], "o", ms=4, mew=0, color=PALE)
        dots, hidden = np.unique(df[kept] + 1j * values[kept].round(4), return_counts=True)
        cloud.scatter(dots.real, dots.imag, 24 + 5 * hidden, colour, lw=0, alpha=0.8, zorder=3)
        cloud.set_ylim(-0.03 * values.max(), 1.12 * values.max())
        title = _("The top {0} in colour: median df = {1:.0f}")
        cloud.set_title(title.format(k, np.median(df[kept])))
        term_bars(best, map(quoted, data.terms[kept[:10]]), df[kept[:10]], colour)
        best.locator_params(axis="x", integer=True)
        return canvas

    explore(
        view,
        method=choice(_("ranked by"), {LOOKS[method][1]: method for method in scores}),
        floor=steps(_("frequency floor"), [1, 2, 5, 10, 20], 1),
    )
