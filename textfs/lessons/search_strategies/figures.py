"""Lesson 05's tables and still figures."""

from collections.abc import Iterable, Mapping, Sequence

import numpy as np
from scipy.special import expit

from textfs.classroom import Canvas, gloss, load_counts, table
from textfs.classroom.datasets import Counted
from textfs.classroom.markup import Markup
from textfs.classroom.style import BLACK, BLUE, GREEN, GREY, ORANGE, PALE, RED, WINE
from textfs.evaluation import Comparison
from textfs.language import _
from textfs.lessons.search_strategies.topics import topic
from textfs.lessons.search_strategies.trials import Race, Trial, decision_tree
from textfs.selection.proximal import soft_threshold

#: Each strategy's name, colour and marker.
LOOKS = {
    "filter": (_("filter"), BLACK, "o"),
    "l1": (_("L1 (embedded)"), GREEN, "s"),
    "elimination": (_("recursive elimination"), ORANGE, "v"),
    "genetic": (_("genetic algorithm"), WINE, "P"),
    "annealing": (_("annealing"), RED, "^"),
    "forward": (_("forward selection"), BLUE, "D"),
}
_NAMES = {name: look[0] for name, look in LOOKS.items()} | {
    "forward_tree": _("forward selection, with a tree"),
    "pairs_bayes": _("every pair, with naive Bayes"),
    "pairs_tree": _("every pair, with a tree"),
}
TASK_NAMES = {"reuters": _("Reuters"), "finance": _("finance or stocks"), "reviews": _("reviews")}


def names(*strategies: str) -> list[str]:
    return [_NAMES[strategy] for strategy in strategies]


def joined(terms: Iterable[str]) -> str:
    return " + ".join(map(gloss, terms))


def who_has_what(data: Counted, name: str, terms: list[str]) -> Markup:
    """Which of the terms each document of one class has."""
    rows = np.flatnonzero(data.y == name)
    marks = {gloss(t): ["●" if t in data.tokens[row] else "" for row in rows] for t in terms}
    return table({"row": rows, "tokens": [" ".join(data.tokens[row]) for row in rows], **marks})


def coverage(news: Trial, by_filter: Sequence[int], by_wrapper: Sequence[int]) -> Canvas:
    canvas = Canvas(
        _(
            "The share of each Reuters class that has each term. Nine of the filter's ten terms "
            "set the class earn against the rest. Forward selection's terms mark several classes."
        ),
        columns=2,
        height=5.2,
    )
    classes = list(map(topic, np.unique(load_counts("reuters").y)))
    shares = np.array([news.X[news.y == i].mean(axis=0) for i in range(len(classes))]).T
    panels = (_("The filter's first ten"), by_filter), (_("The wrapper's first ten"), by_wrapper)
    for ax, (title, subset) in zip(canvas.axes, panels, strict=True):
        picture = ax.imshow(shares[list(subset)], cmap="Blues", vmin=0, vmax=1, aspect="auto")
        ax.set_yticks(range(len(subset)), map(gloss, news.terms[list(subset)]), size=14)
        ax.set_xticks(range(len(classes)), classes, rotation=40, ha="right", rotation_mode="anchor")
        ax.set(title=title, xlabel=_("class"))
    canvas.figure.colorbar(picture, label=_("share of the class with the term"))
    return canvas


def probability_and_loss(start: float) -> Canvas:
    canvas = Canvas(
        _(
            "Left: the probability p rises from 0 to 1 as the sum z grows. Right: the loss falls "
            "with z for a science document, and rises for any other. Dots mark the start."
        ),
        columns=2,
        height=3.6,
    )
    chance, loss = canvas.axes
    z = np.linspace(-4, 4, 161)
    curves = (
        (chance, expit, BLACK, "-", None, (-12, 6)),
        (loss, lambda z: -np.log(expit(z)), GREEN, "-", _("a science document"), (8, 6)),
        (loss, lambda z: -np.log(expit(-z)), GREY, "--", _("any other"), (-12, 6)),
    )
    for ax, curve, colour, line, label, offset in curves:
        point, side = (start, curve(start)), "left" if offset[0] > 0 else "right"
        ax.plot(z, curve(z), line, color=colour, label=label)
        ax.plot(*point, "o", ms=10, color=colour)
        ax.annotate(f"{point[1]:.2f}", point, offset, textcoords="offset points", ha=side)
        ax.set_xlabel(_("sum of the weights, z"))
    chance.set(ylabel=_("probability of science, p"), title=_("The dots mark the start"))
    loss.set_ylabel(_("loss"))
    loss.legend(loc="upper center")
    return canvas


def corner(starts: Sequence[float], amount: float) -> Canvas:
    canvas = Canvas(
        _(
            "A parabola around u, and the same with the penalty added, which has a corner at 0. "
            "The lowest point moves towards 0, and for a small u it is the corner itself."
        ),
        columns=len(starts),
        height=3.6,
        sharey=True,
    )
    v = np.linspace(-1, 3, 201)
    for ax, u in zip(canvas.axes, starts, strict=True):
        best = float(soft_threshold(np.array(u), amount))
        ax.axvline(0, color=PALE, lw=1)
        ax.plot(v, (v - u) ** 2 / 2, "--", color=GREY, label=_("without the penalty"))
        ax.plot(v, (v - u) ** 2 / 2 + amount * abs(v), color=GREEN, label=_("with the penalty"))
        ax.plot(u, 0, "o", ms=9, color=GREY)
        ax.plot(best, (best - u) ** 2 / 2 + amount * abs(best), "o", ms=11, color=GREEN)
        ax.set(xlabel=_("new weight, v"), ylim=(-0.2, 3.5))
        ax.set_title(_("u = {0:g}: lowest at v = {1:g}").format(u, best))
    canvas.ax.set_ylabel(_("value to minimise"))
    canvas.figure.legend(*canvas.ax.get_legend_handles_labels(), loc="outside upper right", ncols=2)
    return canvas


def standings(results: Race) -> Markup:
    """Naive Bayes's test accuracy on each task, and the mean cost."""
    columns: dict[str, Iterable[object]] = {
        "strategy": names(*LOOKS),
        "fits": [round(np.mean([task[name].fits for task in results.values()])) for name in LOOKS],
    }
    accuracies = {
        TASK_NAMES[task]: [outcomes[name].naive_bayes.mean() for name in LOOKS]
        for task, outcomes in results.items()
    }
    return table({**columns, **accuracies})


def timings(results: Race) -> Markup:
    times = [np.mean([task[name].seconds for task in results.values()]) for name in LOOKS]
    return table(
        {"strategy": names(*LOOKS), "milliseconds": 1000 * np.array(times)},
        digits=0,
    )


def choices(data: Trial, found: Mapping[str, Iterable[int]]) -> Markup:
    """What each strategy chose, in order, and how well a decision tree does with it."""
    return table(
        {
            "strategy": names(*found),
            "its choice": [joined(data.terms[list(subset)]) for subset in found.values()],
            "test accuracy": [data.test(subset, decision_tree) for subset in found.values()],
        },
        digits=2,
    )


def negated(documents: list[list[str]], positive: Iterable[bool], words: list[str]) -> Markup:
    """The share of positive reviews among those with a word, with and without 不 before it."""
    labelled = list(zip(map(set, documents), positive, strict=True))
    plain = [[p for has, p in labelled if w in has and f"不 {w}" not in has] for w in words]
    after = [[p for has, p in labelled if f"不 {w}" in has] for w in words]
    columns: dict[str, Iterable[object]] = {
        "word": map(gloss, words),
        "on its own": map(np.mean, plain),
        "after 不 (not)": map(np.mean, after),
    }
    return table(columns, digits=2, caption="Share of the reviews that are positive")


def words_and_pairs(words: Comparison, pairs: Comparison) -> Markup:
    columns: dict[str, Iterable[object]] = {
        "terms kept": words.ks,
        "words": words.mean("information_gain"),
        "words and pairs": pairs.mean("information_gain"),
    }
    return table(columns, caption="Held-out accuracy")
