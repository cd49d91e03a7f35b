"""Lesson 06's widgets."""

from textfs.classroom import Canvas, explore
from textfs.classroom.controls import choice
from textfs.classroom.plots import band, score_marker
from textfs.classroom.style import GREY, PALE, SCORES
from textfs.language import _
from textfs.lessons.scores_compared.figures import CLASSIFIERS, CORPORA, METRICS, Trial, terms_axis
from textfs.lessons.scores_compared.plane import contours

__all__ = ["contours", "head_to_head"]

REFERENCE = "information_gain"


def head_to_head(trial: Trial) -> None:
    canvas = Canvas(
        _(
            "Accuracy and macro-F1 against the number of terms, for one score and information "
            "gain with their spread over the folds, and for the other scores in grey."
        ),
        columns=2,
        height=4.4,
    )
    first = next(iter(trial.values()))
    for ax, label in zip(canvas.axes, METRICS.values(), strict=True):
        terms_axis(ax, first.ks, label)
        ax.locator_params(axis="y", nbins=6, steps=[1, 2, 5, 10])
        ax.yaxis.set_major_formatter("{x:.2f}")

    def view(method: str, corpus: str, classifier: str) -> Canvas:
        run = trial[corpus, classifier]
        ks = run.n_terms[:-1, 0]  # the last row is the whole vocabulary
        canvas.wipe()
        for ax, metric in zip(canvas.axes, METRICS, strict=True):
            results = getattr(run, metric)
            for other in results:
                ax.plot(ks, run.mean(other, metric)[:-1], color=PALE, lw=1)
            whole = run.mean(method, metric)[-1]
            ax.axhline(whole, color=GREY, ls="--", lw=1.5, label=_("all terms"))
            for shown in (REFERENCE, method):
                band(ax, ks, results[shown][:-1], *SCORES[shown], "-" + score_marker(shown))
            lowest = min(results[shown].min() for shown in (REFERENCE, method))
            margin = 0.15 * (whole - lowest)
            ax.set_ylim(max(lowest - 2 * margin, 0), min(whole + margin, 0.995))
        canvas.axes[1].legend(loc="lower right", frameon=True, edgecolor="none")
        return canvas

    rivals = {SCORES[method][1]: method for method in first.accuracy if method != REFERENCE}
    corpora = {CORPORA.get(name, name): name for name, _model in trial}
    explore(
        view,
        method=choice(_("ranked by"), rivals, "document_frequency"),
        corpus=choice(_("corpus"), corpora, "reuters"),
        classifier=choice(_("classifier"), {name: key for key, name in CLASSIFIERS.items()}),
    )
