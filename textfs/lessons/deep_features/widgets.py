"""Lesson 13's widgets."""

from functools import cache
from itertools import accumulate

import numpy as np
import regex
from matplotlib.axes import Axes

from textfs import chi_square, contingency, count_terms, pca, rank_terms, tokenize, tsne
from textfs.checks import Array
from textfs.classroom import Canvas, explore
from textfs.classroom.controls import choice, slider, steps, switch
from textfs.classroom.glosses import gloss, glosses
from textfs.classroom.plots import class_legend, class_scatter, term_bars
from textfs.classroom.style import BLACK, BLUE, GREY, PALE, RED, SKY, class_colour, class_name
from textfs.deep import Autoencoder, Classifier, autoencoder, layer_features, ngram_responses
from textfs.deep.characters import character_ngrams
from textfs.language import LANGUAGE, _
from textfs.lessons.deep_features.experiments import Part, agreements, damaged_segmenter


def arc(n: int = 150) -> Array:
    """Points scattered about a tilted arc."""
    rng = np.random.default_rng(0)
    angle = rng.uniform(-1.7, 1.7, n)
    points = np.column_stack([2 * np.sin(angle), -1.6 * np.cos(angle)])
    points = points @ [[0.94, 0.34], [-0.34, 0.94]] + rng.normal(0, 0.08, (n, 2))
    return points - points.mean(axis=0)


def squeeze_an_arc() -> None:
    canvas = Canvas(
        _(
            "Points on an arc, and where two autoencoders rebuild them. The linear one keeps to "
            "a straight line. The one with ReLU layers can bend."
        ),
        columns=2,
        height=4.2,
    )
    points = arc()
    line = pca(points, 1)
    for ax in canvas.axes:
        ax.plot(*points.T, "o", ms=4, color=GREY, label=_("original"))
        label = _("PCA: error {0:.1%}").format(1 - line.explained[0])
        ax.plot(*(line.axes * [-3, 3]), "--", lw=1.5, color=BLACK, label=label)
        ax.set(xlim=(-3, 3), ylim=(-1.6, 2.9), xticks=[], yticks=[], aspect="equal")
        ax.set(xlabel="x₁", ylabel="x₂")

    @cache
    def fitted(hidden: int, n_steps: int) -> Autoencoder:
        return autoencoder(points, 1, hidden, n_steps, rate=0.01)

    def view(n_steps: int) -> Canvas:
        canvas.wipe()
        kinds = (0, _("Linear: error {0:.1%}")), (32, _("With ReLU: error {0:.1%}"))
        for ax, (hidden, title) in zip(canvas.axes, kinds, strict=True):
            rebuilt = fitted(hidden, n_steps).rebuild(points)
            ax.plot(*np.stack([points, rebuilt])[:, ::5].transpose(2, 0, 1), color=PALE, lw=1)
            ax.plot(*rebuilt.T, "o", ms=4, color=RED, label=_("rebuilt"))
            ax.set_title(title.format(((rebuilt - points) ** 2).sum() / (points**2).sum()))
        canvas.ax.legend(loc="upper left")
        return canvas

    explore(view, n_steps=steps(_("training steps"), [0, 10, 30, 100, 300, 1000], 30))


def gloss_ngram(ngram: str) -> str:
    """An n-gram with the English of the longest words in it, or failing that of its characters.

    Which n-grams turn up depends on the processor, so one with no gloss is not a fault.
    """
    for n in range(len(ngram), 0, -1) if LANGUAGE == "en" else ():
        pieces = [piece for piece in character_ngrams(ngram, n) if regex.search(r"\p{Han}", piece)]
        if english := [glosses()[piece] for piece in pieces if piece in glosses()]:
            return f"{ngram}  {', '.join(english)}"
    return ngram


def class_filters(model: Classifier, train: Part) -> dict[str, Array]:
    """For each class, the filters that vote for it, by how much they lift its own texts."""
    features = layer_features(model, train.texts)[-1]
    votes = np.maximum(model.output.W.value.T, 0)
    return {
        name: rank_terms((features[train.labels == name].mean(0) - features.mean(0)) * weights)
        for name, weights in zip(model.classes, votes, strict=True)
    }


def what_filters_fire_on(model: Classifier, train: Part, n_rows: int = 10) -> None:
    canvas = Canvas(
        _(
            "Left: the runs of three characters that one filter responds to most. "
            "Right: the words with the highest χ² for the class that this filter serves."
        ),
        columns=2,
        height=4.6,
        width_ratios=(3, 2),
    )
    learnt, chosen = canvas.axes
    learnt.set(xlabel=_("response"))
    chosen.set(xlabel="χ²", title=_("Words chosen by χ²"))
    ngrams, responses = ngram_responses(model, train.texts, min_df=5)
    filters = class_filters(model, train)
    X, terms = count_terms(map(tokenize, train.texts))
    tables = contingency(X, train.labels)
    scores = chi_square(tables) * (tables.a * tables.d > tables.b * tables.c)

    def view(name: str, rank: int) -> Canvas:
        canvas.wipe()
        number, row = filters[name][rank - 1], scores[tables.classes.index(name)]
        best, words = rank_terms(responses[:, number])[:n_rows], rank_terms(row)[:n_rows]
        term_bars(learnt, [], responses[best, number], class_colour(name))
        for place, index in enumerate(best):
            look = {"transform": learnt.get_yaxis_transform(), "va": "center_baseline"}
            learnt.text(0.02, place, gloss_ngram(ngrams[index]), parse_math=False, **look)
        learnt.set_title(_("What filter {0} fires on").format(rank))
        term_bars(chosen, [terms[j] for j in words], row[words], GREY)
        return canvas

    explore(
        view,
        name=choice(_("class"), {class_name(name): name for name in model.classes}, "education"),
        rank=slider(_("filter (1 helps most)"), 1, 5, 1),
    )


def layer_maps(trained: Classifier, untrained: Classifier, sample: Part) -> None:
    canvas = Canvas(
        _(
            "t-SNE maps of the same headlines before and after one layer. The classes "
            "are mixed at the embedding, and gather into groups after the convolutions."
        ),
        columns=2,
        height=4.6,
    )
    for ax in canvas.axes:
        ax.set(xticks=[], yticks=[])
        ax.spines[:].set(visible=True, color=PALE)
    class_legend(canvas.axes[1], sample.labels)
    models = {True: trained, False: untrained}
    agreement = {key: agreements(model, sample) for key, model in models.items()}
    # All eight maps take about a second, and then no move has to wait for t-SNE.
    maps = {
        key: [
            tsne(X, metric="cosine", n_steps=300).embedding
            for X in layer_features(model, sample.texts)
        ]
        for key, model in models.items()
    }

    def view(layer: int, is_trained: bool) -> Canvas:
        canvas.wipe()
        for ax, shown in zip(canvas.axes, (layer - 1, layer), strict=True):
            class_scatter(ax, maps[is_trained][shown], sample.labels, size=26)
            title = _("Layer {0}: agreement {1:.0%}")
            ax.set_title(title.format(shown, agreement[is_trained][shown]))
        return canvas

    explore(
        view,
        layer=steps(_("layer on the right"), range(1, len(trained.convolutions) + 1), 1),
        is_trained=switch(_("trained"), True),
    )


def _spans(pieces: list[str]) -> dict[tuple[int, int], str]:
    """Each piece, under the places where it starts and ends."""
    ends = accumulate(map(len, pieces))
    return {(end - len(piece), end): piece for piece, end in zip(pieces, ends, strict=True)}


def _draw_pieces(ax: Axes, row: int, pieces: list[str], words: list[str]) -> None:
    """A box round each piece: red unless it is one of the words, in its place."""
    for (start, end), piece in _spans(pieces).items():
        colour = PALE if (start, end) in _spans(words) else RED
        ax.barh(row, end - start - 0.16, 0.8, start + 0.08, color=colour, alpha=0.5)
        for place, character in enumerate(piece, start):
            ax.text(place + 0.5, row, character, ha="center", va="center_baseline", size=17)


def damage_the_cuts(
    text: str, staged: dict[float, Array], k: int, network: float, pairs: float
) -> None:
    canvas = Canvas(
        _(
            "Above: one sentence, cut rightly and cut with errors. Below: accuracy falls as the "
            "errors grow, except for the network and the SVM on characters and pairs."
        ),
        rows=2,
        height=5,
        height_ratios=(1, 2.6),
    )
    (sentence, ax), words = canvas.axes, tokenize(text)
    _draw_pieces(sentence, 1, words, words)
    for (start, end), word in _spans(words).items():
        sentence.text((start + end) / 2, 1.55, gloss(word).removeprefix(word), ha="center")
    for row, name in enumerate([_("cut with errors"), _("cut rightly")]):
        sentence.text(len(text) + 0.3, row, name, va="center_baseline")
    sentence.set(xlim=(0, len(text)), ylim=(-0.5, 2))
    sentence.set_axis_off()

    percent, accuracies = 100 * np.array(list(staged)), np.array(list(staged.values()))
    ax.axhline(pairs, color=BLUE, ls="--", label=_("characters and pairs → SVM"))
    ax.axhline(network, color=RED, ls="--", label=_("network"))
    curves = [
        *ax.plot(percent, accuracies[:, 0], "o-", color=BLACK, label=_("words → SVM")),
        *ax.plot(percent, accuracies[:, 1], "s-", color=SKY),
    ]
    curves[1].set_label(_("words → top {0:,} → SVM").format(k))
    ax.set(xlabel=_("wrong decisions by the segmenter (%)"), ylabel=_("test accuracy"))
    ax.set(xlim=ax.get_xlim(), ylim=ax.get_ylim())
    ax.legend(loc="center left", bbox_to_anchor=(1, 0.5))
    ax.grid(True)

    def view(rate: float) -> Canvas:
        canvas.wipe()
        # With this seed, ten gaps get just their share of errors: 1, 2 and 4 at 10, 20 and 40%.
        _draw_pieces(sentence, 0, damaged_segmenter(rate, seed=18)(text), words)
        reached = percent <= 100 * rate
        for curve, column in zip(curves, accuracies.T, strict=True):
            curve.set_data(percent[reached], column[reached])
        return canvas

    rates = {f"{rate:.0%}": rate for rate in staged}
    explore(view, rate=steps(_("wrong decisions"), rates, list(staged)[2]))
