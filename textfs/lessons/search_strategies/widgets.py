"""Lesson 05's widgets."""

from collections.abc import Sequence

import numpy as np
from matplotlib.lines import Line2D

from textfs import rank_terms
from textfs.classroom import Canvas, explore, gloss
from textfs.classroom.controls import choice, slider, steps, switch
from textfs.classroom.plots import label_points, log_axis, term_bars
from textfs.classroom.style import BLACK, BLUE, GREEN, GREY, PALE, RED, class_colour
from textfs.language import _
from textfs.lessons.search_strategies import trials
from textfs.lessons.search_strategies.figures import LOOKS, TASK_NAMES
from textfs.lessons.search_strategies.trials import Race, Trial
from textfs.selection.l1 import L1Path
from textfs.selection.subsets import SearchResult


def what_a_term_adds(data: Trial, forward: SearchResult, n_terms: int = 8) -> None:
    canvas = Canvas(
        _(
            "How much each term would add to J, given the terms chosen so far: for the filter's "
            "favourites on the left, and for the best additions on the right."
        ),
        columns=2,
        height=4.4,
    )
    J = data.objective()
    titles = _("The filter's favourites"), _("The best terms to add now")
    for ax, title in zip(canvas.axes, titles, strict=True):
        ax.set(xlabel=_("rise in J if the term is added"), title=title)
        ax.axvline(0, color=GREY, lw=1)

    def view(n_chosen: int) -> Canvas:
        chosen = forward.subset[:n_chosen]
        rises = np.array([J([*chosen, term]) for term in range(J.n_terms)]) - J(chosen)
        taken = list(data.terms[list(chosen)])
        canvas.wipe()
        panels = (np.arange(n_terms), GREY), (rank_terms(rises)[:n_terms], BLUE)
        for ax, (shown, colour) in zip(canvas.axes, panels, strict=True):
            names = [f"{gloss(term)} ✓" if term in taken else term for term in data.terms[shown]]
            term_bars(ax, names, rises[shown], colour)
            ax.set_xlim(-0.06, 0.17)
        heading = _("Chosen: {0} (J = {1:.3f})")
        canvas.figure.suptitle(heading.format(", ".join(taken) or "–", J(chosen)))
        return canvas

    explore(view, n_chosen=slider(_("terms chosen"), 0, 8, 0))


def temperature(task: str, forward: SearchResult, genetic: SearchResult) -> None:
    canvas = Canvas(
        _(
            "The objective J against the number of classifiers trained, for simulated annealing, "
            "the genetic algorithm and forward selection."
        ),
        height=4.4,
    )
    ax = canvas.ax

    def draw(name: str, result: SearchResult, **style: object) -> None:
        label, colour, _marker = LOOKS[name]
        points = np.array([(step.fits, step.score) for step in result.history])
        ax.plot(*points.T, color=colour, label=label, **style)

    draw("forward", forward, marker="D", ms=5)
    draw("genetic", genetic, ls="--")
    ax.set(xlabel=_("fits"), ylabel=_("J of the current subset"), ylim=(0.6, 0.92))
    ax.grid(True)

    def view(start: float) -> Canvas:
        walk = trials.walk(task, start)
        falls = (np.diff([step.score for step in walk.history]) < 0).sum()
        canvas.wipe()
        draw("annealing", walk)
        ax.legend(loc="lower right")
        title = _("Annealing: {0} swaps for the worse, best J = {1:.3f}")
        ax.set_title(title.format(falls, walk.score))
        return canvas

    starts = {"0.0003": 0.0003, "0.003": 0.003, "0.03": 0.03, "0.3": 0.3}
    explore(view, start=steps(_("first temperature"), starts, 0.003, live=False))


def falling_penalty(
    data: Trial, path: L1Path, n_terms: int = 10, followed: Sequence[str] = ()
) -> None:
    """The paths of the `followed` terms are named, and drawn bold as far as the chosen penalty."""
    canvas = Canvas(
        _(
            "Left: every term's weight as the penalty falls, each leaving 0 in its turn. "
            "Right: the largest weights at the chosen penalty."
        ),
        columns=2,
        height=4.6,
    )
    lines, bars = canvas.axes
    weights = path.weights[:, 0]
    colours = np.where(weights.sum(axis=0) > 0, class_colour("positive"), class_colour("negative"))
    bold = [list(data.terms).index(term) for term in followed]
    for term in np.setdiff1d(np.flatnonzero(weights.any(axis=0)), bold):
        lines.plot(path.penalties, weights[:, term], color=colours[term], lw=1.2, alpha=0.4)
    log_axis(lines)
    lines.set(xlabel=_("penalty λ, falling"), ylabel=_("weight"))
    lines.set_xlim(1.1 * path.penalties[0], path.penalties[-1] / 1.1)
    lines.set_xticks([0.03, 0.01, 0.003])
    lines.set_ylim(1.1 * weights.min(), 1.2 * weights.max())
    bars.set_xlabel(_("size of weight (blue: positive, red: negative)"))

    def view(fit: int) -> Canvas:
        model = path.models[fit]
        shown, accuracy = model.kept[:n_terms], (model.predict(data.X_test) == data.y_test).mean()
        canvas.wipe()
        lines.axvline(model.penalty, color=GREY, lw=1.5)
        for term in bold:
            so_far = path.penalties[: fit + 1], weights[: fit + 1, term]
            lines.plot(*so_far, "-o", color=BLACK, lw=3, ms=8, markevery=[fit])
        ends = [(model.penalty, weights[fit, term]) for term in bold]
        label_points(lines, ends, map(gloss, followed))
        lines.set_title(_("λ = {0:.4f}, terms kept: {1}").format(model.penalty, len(model.kept)))
        term_bars(bars, data.terms[shown], abs(weights[fit, shown]), list(colours[shown]) or GREY)
        bars.set(xlim=(0, abs(weights).max()), ylim=(n_terms - 0.5, -0.6))
        bars.set_title(_("Test accuracy {0:.2f}").format(accuracy))
        return canvas

    explore(view, fit=slider(_("step along the path"), 0, len(path.models) - 1, 12))


def accuracy_against_cost(results: Race) -> None:
    canvas = Canvas(
        _(
            "Test accuracy against the number of classifiers trained, for six strategies on three "
            "tasks. The wrappers gain much on Reuters, a little on headlines, and lose on reviews."
        ),
        columns=len(results),
        height=4.6,
        sharey=True,
    )
    for ax, task in zip(canvas.axes, results, strict=True):
        log_axis(ax)
        ax.set(xlabel=_("fits"), xlim=(0.5, 12_000), title=TASK_NAMES[task])
        ax.set_xticks([1, 10, 100, 1000])
        ax.grid(True)
    canvas.ax.set(ylabel=_("test accuracy"), ylim=(0.65, 0.91))
    names, colours, markers = zip(*LOOKS.values(), strict=True)
    keys = [
        Line2D([], [], color=c, marker=m, ms=9, ls="")
        for c, m in zip(colours, markers, strict=True)
    ]
    canvas.figure.legend(keys, names, loc="outside lower center", ncols=3)

    def view(classifier: str, show_objective: bool) -> Canvas:
        canvas.wipe()
        for ax, outcomes in zip(canvas.axes, results.values(), strict=True):
            for name, outcome in outcomes.items():
                _label, colour, marker = LOOKS[name]
                fits, tests = outcome.fits.mean(), getattr(outcome, classifier)
                heights = [tests.min(), tests.mean(), tests.max()]
                ax.plot(
                    [fits] * 3, heights, color=colour, marker=marker, ms=9, markevery=[1], lw=1.5
                )
                if show_objective:
                    ax.plot(fits, outcome.objective.mean(), marker, ms=9, color=colour, mfc="none")
        return canvas

    classifiers = {_("naive Bayes"): "naive_bayes", _("logistic regression"): "logistic"}
    explore(
        view,
        classifier=choice(_("final classifier"), classifiers),
        show_objective=switch(_("show naive Bayes's J (hollow)")),
    )


def learning_from_noise() -> None:
    canvas = Canvas(
        _(
            "Cross-validated accuracy on random labels. With the terms chosen before the split it "
            "is far above one half; with the terms chosen inside each fold it is about one half."
        )
    )
    ax = canvas.ax
    ax.axhline(0.5, color=PALE)
    log_axis(ax)
    ax.set(xlabel=_("terms kept"), ylabel=_("cross-validated accuracy"), ylim=(0.35, 1))
    ax.set_xticks(trials.LEAK_KS)
    looks = (_("chosen before the split"), RED, "-o"), (_("chosen inside each fold"), GREEN, "-s")

    def view(n_documents: int) -> Canvas:
        canvas.wipe()
        for result, (label, colour, line) in zip(trials.on_noise(n_documents), looks, strict=True):
            mean, spread = result.mean(axis=1), result.std(axis=1, ddof=1)
            ax.plot(trials.LEAK_KS, mean, line, color=colour, label=label)
            ax.fill_between(
                trials.LEAK_KS, mean - spread, mean + spread, color=colour, alpha=0.15, lw=0
            )
        ax.legend(loc="upper left", ncols=2)
        ax.set_title(_("{0:,} headlines with random labels").format(n_documents))
        return canvas

    explore(view, n_documents=steps(_("number of headlines"), trials.LEAK_SIZES, 300))
