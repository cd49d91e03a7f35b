"""Lesson 06's tables and still figures."""

import numpy as np
from matplotlib.axes import Axes
from scipy.special import ndtri

from textfs import chi_square, contingency, document_frequency, score_terms, select_terms
from textfs.checks import Array
from textfs.classroom import Canvas, gloss, table
from textfs.classroom.datasets import Counted
from textfs.classroom.markup import Markup
from textfs.classroom.plots import band, log_axis, score_marker
from textfs.classroom.style import BLACK, BLUE, GREEN, GREY, ORANGE, RED, SCORES
from textfs.evaluation import Comparison
from textfs.language import _
from textfs.lessons.search_strategies.topics import topic

#: Results by (corpus, classifier).
Trial = dict[tuple[str, str], Comparison]

CORPORA = {"headlines": _("headlines"), "reviews": _("reviews"), "reuters": _("Reuters")}
CLASSIFIERS = {"naive_bayes": _("naive Bayes"), "linear_svm": _("linear SVM")}
METRICS = {"accuracy": _("held-out accuracy"), "macro_f1": _("held-out macro-F1")}
COMBINATIONS = {
    "max": (BLUE, _("maximum"), "-o"),
    "mean": (RED, _("weighted mean"), "-s"),
    "round_robin": (GREEN, _("round robin"), "-^"),
}


def favourites(data: Counted, methods: list[str], k: int = 300) -> Markup:
    """Each score's first three terms, and how common its first k are."""
    df = document_frequency(data.X)
    kept = [select_terms(score_terms(data.X, data.y, method), k) for method in methods]
    columns = {
        "ranked by": [SCORES[method][1] for method in methods],
        "its first three terms": [" · ".join(map(gloss, data.terms[best[:3]])) for best in kept],
        "median df of its first 300": [np.median(df[best]) for best in kept],
    }
    return table(columns, digits=1)


def two_bells(tpr: float, fpr: float) -> Canvas:
    """Bi-normal separation: two bells, placed so that one threshold cuts off these rates."""
    canvas = Canvas(
        _(
            "Two bell curves cut by one threshold. The share of the class's bell beyond it is "
            "tpr, and that of the other is fpr. An arrow spans the distance between their centres."
        ),
        height=3.3,
    )
    ax, x = canvas.ax, np.arange(-420, 421) / 100
    inside, outside = ndtri([tpr, fpr])
    bells = (
        (inside, BLUE, "-", _("in the class: tpr = {0:g} is shaded").format(tpr), 0.25),
        (outside, RED, "--", _("outside it: fpr = {0:g} is shaded").format(fpr), 0.5),
    )
    for centre, colour, line, label, alpha in bells:
        height = np.exp(-((x - centre) ** 2) / 2)
        ax.plot(x, height, line, color=colour, label=label)
        ax.fill_between(x, height, where=x >= 0, color=colour, alpha=alpha, lw=0)
        ax.vlines(centre, 0, 1.2, colour, ":", lw=1.5)
    ax.vlines(0, 0, 1.08, BLACK, lw=2.5)
    arrow = {"arrowstyle": "<->", "color": BLACK, "lw": 1.5, "shrinkA": 0, "shrinkB": 0}
    ax.annotate("", (inside, 1.17), (outside, 1.17), arrowprops=arrow)
    ax.text((inside + outside) / 2, 1.22, f"BNS = {abs(inside - outside):.2f}", ha="center")
    centres = [f"{centre:.3f}".replace("-", "−") for centre in (outside, inside)]
    ax.set_xticks([outside, inside, 0], [*centres, "0\n" + _("threshold")])
    ax.set(xlim=(x[0], x[-1]), ylim=(0, 1.4), yticks=[], ylabel=_("probability density"))
    ax.set_xlabel(_("leaning towards the term, in standard deviations"))
    ax.legend(loc="upper right", borderaxespad=0)
    return canvas


def corpus_facts(corpora: dict[str, Counted]) -> Markup:
    sizes = [np.unique(data.y, return_counts=True)[1] for data in corpora.values()]
    columns = {
        "corpus": [CORPORA.get(name, name) for name in corpora],
        "documents": map(sum, sizes),
        "mean length": [data.X.sum() / len(data.y) for data in corpora.values()],
        "distinct terms": [len(data.terms) for data in corpora.values()],
        "classes": map(len, sizes),
        "smallest class": map(min, sizes),
        "largest class": map(max, sizes),
    }
    return table(columns, digits=0)


def accuracies(trial: Trial, method: str, k: int | None) -> Array:
    """One method's mean accuracy with k terms, for each corpus and classifier."""
    return np.array([run.mean(method)[run.ks.index(k)] for run in trial.values()])


def league_table(trial: Trial, k: int) -> Canvas:
    canvas = Canvas(
        _(
            "Accuracy of eleven scores on three corpora with two classifiers. Nine are within "
            "a few points of each other; the odds ratio and mutual information are far behind."
        ),
        height=5.4,
    )
    ax, methods = canvas.ax, next(iter(trial.values())).accuracy
    rows = {SCORES[method][1]: 100 * accuracies(trial, method, k) for method in methods}
    rows = dict(sorted(rows.items(), key=lambda row: -row[1].mean()))
    best = np.max(list(rows.values()), axis=0)
    rows = {_("all terms, no selection"): 100 * accuracies(trial, "chi_square", None), **rows}
    values = np.array(list(rows.values()))
    behind = np.clip(best - values, 0, 10)
    picture = ax.imshow(behind, cmap="Oranges", vmin=0, vmax=10, aspect="auto")
    for place, value in np.ndenumerate(values):
        ink = "white" if behind[place] > 6.5 else BLACK
        ax.text(*place[::-1], f"{value:.1f}", ha="center", va="center_baseline", color=ink)
    ax.axhline(0.5, color=BLACK, lw=1)
    ax.set_yticks(range(len(rows)), rows)
    headings = [f"{CORPORA.get(name, name)}\n{CLASSIFIERS[model]}" for name, model in trial]
    ax.set_xticks(range(len(trial)), headings)
    ax.tick_params(length=0, labeltop=True, labelbottom=False)
    ax.spines[:].set_visible(False)
    ax.set_xlabel(_("held-out accuracy with {k} terms, in per cent").format(k=k))
    label = _("points behind the best score")
    canvas.figure.colorbar(picture, label=label, extend="max", shrink=0.7)
    return canvas


def terms_axis(ax: Axes, ks: list[int | None], label: str) -> None:
    log_axis(ax)
    ax.set(xticks=[k for k in ks if k], xlabel=_("terms kept"), ylabel=label)
    ax.grid(True)


def combinations(comparison: Comparison) -> Canvas:
    canvas = Canvas(
        _(
            "Accuracy and macro-F1 for three ways to combine the classes. With few terms, the "
            "weighted mean is far behind in macro-F1."
        ),
        columns=2,
        sharey=True,
    )
    for ax, (metric, label) in zip(canvas.axes, METRICS.items(), strict=True):
        for way, results in getattr(comparison, metric).items():
            band(ax, comparison.n_terms[:, 0], results, *COMBINATIONS[way])
        terms_axis(ax, comparison.ks, label)
    canvas.ax.legend(loc="lower right")
    return canvas


def places(data: Counted, k: int) -> Markup:
    """How each way of combining χ² shares k places among the classes."""
    tables = contingency(data.X, data.y)
    owner, sizes = chi_square(tables).argmax(axis=0), (tables.a + tables.c)[:, 0]
    order = np.argsort(-sizes)
    names = np.array([topic(str(label)) for label in tables.classes])
    columns = {"class": names[order], "stories": sizes[order]}
    for way, (_colour, name, _style) in COMBINATIONS.items():
        kept = select_terms(score_terms(data.X, data.y, "chi_square", way), k)
        columns[name] = np.bincount(owner[kept], minlength=len(sizes))[order]
    return table(columns)


def remedy(trial: Trial) -> Canvas:
    canvas = Canvas(
        _(
            "The change in accuracy from weighting χ² by term frequency. It is mostly a gain of "
            "up to two points on the headlines and Reuters, and mixed on the reviews."
        ),
        columns=2,
        sharey=True,
    )
    panels = dict(zip(CLASSIFIERS, canvas.axes, strict=True))
    looks = {"headlines": (BLUE, "-o"), "reviews": (ORANGE, "-s"), "reuters": (GREEN, "-^")}
    for (name, classifier), run in trial.items():
        ax, (colour, style) = panels[classifier], looks[name]
        gain = 100 * (run.accuracy["tf_chi_square"] - run.accuracy["chi_square"])
        band(ax, run.n_terms[:-1, 0], gain[:-1], colour, CORPORA[name], style)
        terms_axis(ax, run.ks, _("points gained over plain χ²"))
    for classifier, ax in panels.items():
        ax.axhline(0, color=BLACK, lw=1)
        ax.set_title(CLASSIFIERS[classifier])
        ax.label_outer()
    canvas.axes[1].legend(loc="lower right")
    return canvas


def learning_curves(curves: dict[str, dict[int, Comparison]]) -> Canvas:
    canvas = Canvas(
        _(
            "Accuracy against the number of training documents, for each corpus. Information "
            "gain leaves document frequency behind only once there are a thousand or more."
        ),
        columns=len(curves),
        height=4.6,
    )
    for ax, (name, by_size) in zip(canvas.axes, curves.items(), strict=True):
        runs = list(by_size.values())
        everything = [run.accuracy["chi_square"][-1] for run in runs]
        band(ax, list(by_size), everything, GREY, _("all terms"), "--")
        for method in runs[0].accuracy:
            results = [run.accuracy[method][0] for run in runs]
            band(ax, list(by_size), results, *SCORES[method], "-" + score_marker(method))
        log_axis(ax)
        ax.set(
            title=CORPORA.get(name, name), xlabel=_("training documents"), xticks=[100, 1000, 5000]
        )
        ax.locator_params(axis="y", nbins=5)
        ax.grid(True)
    canvas.ax.set_ylabel(METRICS["accuracy"])
    handles, labels = canvas.ax.get_legend_handles_labels()
    canvas.figure.legend(handles, labels, loc="outside upper center", ncols=4)
    return canvas
