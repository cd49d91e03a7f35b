"""Lesson 04's tables and still figures."""

import numpy as np

from textfs import contingency, document_frequency, score_terms
from textfs.checks import Array
from textfs.classroom import Canvas, gloss, table
from textfs.classroom.datasets import Counted
from textfs.classroom.markup import Markup
from textfs.classroom.plots import band, log_axis, score_marker
from textfs.classroom.style import GREY, PINK, SCORES, SKY, WINE, class_name
from textfs.evaluation import Comparison
from textfs.language import _

#: Colour, name and line. Curves that coincide differ in their dashes, so that both show.
LOOKS = {
    "information_gain": (*SCORES["information_gain"], "-" + score_marker("information_gain")),
    "cross_entropy": (*SCORES["cross_entropy"], "--" + score_marker("cross_entropy")),
    "mi_at_its_best": (SKY, _("MI in turns, ties by frequency"), "-o"),
    "random": (GREY, _("terms drawn at random"), ":s"),
    "mutual_information": (*SCORES["mutual_information"], "-" + score_marker("mutual_information")),
    "mi_by_class": (WINE, _("MI in turns"), "--x"),
    "divergence": (PINK, _("eq. 3.6 without P(t)"), ":+"),
}


def quoted(term: str) -> str:
    """A term that could be taken for a value, such as 0.045, in quotation marks."""
    return f'"{term}"' if term.isascii() else term


def by_class(data: Counted, columns: dict[str, Array]) -> Markup:
    """A table with one row a class."""
    return table({"class": map(class_name, np.unique(data.y)), **columns})


def three_scores(data: Counted, terms: list[str]) -> Markup:
    """Some terms' frequency, the class that has most of each, and eq. 3.4 to 3.6."""
    chosen = data.X[:, [data.column(term) for term in terms]]
    tables = contingency(chosen, data.y)
    columns = {
        "term": [gloss(quoted(term)) for term in terms],
        "headlines with the term": document_frequency(chosen),
        "commonest in": [class_name(tables.classes[row]) for row in tables.a.argmax(axis=0)],
        "how many there": tables.a.max(axis=0),
        "IG": score_terms(chosen, data.y, "information_gain"),
        "CE": score_terms(chosen, data.y, "cross_entropy"),
        "MI": score_terms(chosen, data.y, "mutual_information"),
    }
    return table(columns, digits={"IG": 4, "CE": 4, "MI": 2})


def trial(comparison: Comparison) -> Canvas:
    canvas = Canvas(
        _(
            "Accuracy against the number of terms. Information gain and cross entropy share the "
            "top curve. Mutual information and eq. 3.6 without P(t) lie below a random choice, "
            "and the most favourable version of mutual information lies between."
        ),
        height=4.6,
    )
    ax = canvas.ax
    for method, results in comparison.accuracy.items():
        band(ax, comparison.n_terms.mean(axis=1), results, *LOOKS[method])
    log_axis(ax)
    ax.set_xticks(comparison.ks)
    ax.set(xlabel=_("terms kept"), ylabel=_("held-out accuracy"), ylim=(0, 0.85))
    ax.grid(True)
    ax.legend(loc="center left", bbox_to_anchor=(1, 0.5), handlelength=3)
    return canvas


def floors(comparisons: dict[int, Comparison]) -> Canvas:
    canvas = Canvas(
        _(
            "Accuracy with 100 terms against the frequency floor. Information gain is level. "
            "Mutual information climbs, and nearly meets it once few candidates are left."
        ),
        height=4.6,
    )
    ax, runs = canvas.ax, list(comparisons.values())
    for method in runs[0].accuracy:
        band(ax, list(comparisons), [run.accuracy[method][0] for run in runs], *LOOKS[method])
    log_axis(ax)
    ticks = [f"{floor}\n({run.n_terms[-1].mean():,.0f})" for floor, run in comparisons.items()]
    ax.set_xticks(list(comparisons), ticks)
    ax.set(xlabel=_("frequency floor (candidate terms left)"), ylim=(0, 0.5))
    ax.set_ylabel(_("held-out accuracy with {k} terms").format(k=runs[0].ks[0]))
    ax.grid(True)
    ax.legend(loc="center left", bbox_to_anchor=(1, 0.5), handlelength=3)
    return canvas
