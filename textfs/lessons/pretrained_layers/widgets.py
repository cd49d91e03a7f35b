"""Lesson 14's widgets."""

from collections.abc import Mapping
from functools import lru_cache

import numpy as np
from matplotlib.collections import LineCollection
from matplotlib.ticker import MultipleLocator

from textfs import InputError, pca, unit_length
from textfs.checks import Array
from textfs.classroom import Canvas, explore, gloss
from textfs.classroom.controls import slider, steps, text_box
from textfs.classroom.style import BLUE, GREY, PALE, RED
from textfs.deep.encoder import Encoder
from textfs.language import _
from textfs.lessons.pretrained_layers.experiments import Curves, cosines, partners_found
from textfs.lessons.pretrained_layers.figures import TASK_TITLES, layer_axis

_MOST_TOKENS = 16
_LONGEST_LABEL = 18


def attention(encoder: Encoder, text: str, layer: int, head: int) -> None:
    canvas = Canvas(
        _("One head's attention weights. Each row shows which tokens one token takes from."),
        width=8.5,
        height=4.9,
    )
    ax = canvas.ax
    # Fixed margins, with room for whatever tokens are typed later.
    canvas.figure.set_layout_engine(None)
    canvas.figure.subplots_adjust(left=0.27, bottom=0.255, right=0.97, top=0.92)
    image = ax.imshow([[0]], cmap="Blues", vmin=0, vmax=1, aspect="auto")
    canvas.figure.colorbar(image, label=_("attention weight"), ticks=[0, 0.5, 1])
    ax.set(xlabel=_("takes from this token"), ylabel=_("this token"))
    trace = lru_cache(maxsize=1)(encoder.trace)

    def view(text: str, layer: int, head: int) -> Canvas:
        tokens = encoder.tokens(text)
        if len(tokens) > _MOST_TOKENS:
            raise InputError(
                _("The picture has room for {0} tokens. Try a shorter text.").format(_MOST_TOKENS)
            )
        places, edge = range(len(tokens)), len(tokens) - 0.5
        image.set(data=trace(text).attention[layer - 1, head - 1], extent=(-0.5, edge, edge, -0.5))
        names = [token[: _LONGEST_LABEL // 2] for token in tokens]
        ax.set_xticks(places, names, rotation=45, ha="right", parse_math=False)
        ax.set_yticks(places, [gloss(token)[:_LONGEST_LABEL] for token in tokens], parse_math=False)
        ax.set(xlim=(-0.5, edge), ylim=(edge, -0.5))
        ax.set_title(_("Layer {0}, head {1}").format(layer, head))
        return canvas

    explore(
        view,
        text=text_box(_("text, then Enter"), text, live=False),
        layer=slider(_("layer"), 1, len(encoder.blocks), layer),
        head=slider(_("head"), 1, encoder.blocks[0].n_heads, head),
    )


def paraphrases(originals: Array, reworded: Array) -> None:
    canvas = Canvas(
        _(
            "Left: the cosine between every sentence and every paraphrase, with true pairs on "
            "the diagonal. Right: the cosines of true pairs and of the others, as histograms."
        ),
        columns=2,
        height=4.3,
    )
    grid, spread = canvas.axes
    n_layers, n, _channels = originals.shape
    true, edges = np.eye(n, dtype=bool), np.linspace(-0.3, 1, 27)
    image = grid.imshow(true, cmap="Blues", vmin=0, vmax=1)
    canvas.figure.colorbar(image, label=_("cosine"), ticks=[0, 0.5, 1])
    grid.set(xlabel=_("paraphrase"), ylabel=_("sentence"), xticks=[], yticks=[])
    spread.set(
        xlabel=_("cosine"), ylabel=_("share of sentence pairs"), xlim=(-0.3, 1), ylim=(0, 0.5)
    )

    def view(layer: int) -> Canvas:
        similarity = cosines(originals[layer], reworded[layer])
        canvas.wipe()
        image.set_data(similarity)
        found = (similarity.argmax(axis=1) == np.arange(n)).sum()
        grid.set_title(_("Layer {0}: {1} of {2} found").format(layer, found, n))
        for pairs, colour, label in [
            (~true, GREY, _("other pairs")),
            (true, BLUE, _("true pairs")),
        ]:
            share = np.histogram(similarity[pairs], edges)[0] / pairs.sum()
            spread.stairs(share, edges, fill=True, color=colour, alpha=0.6, label=label)
        spread.legend(loc="upper left")
        return canvas

    explore(view, layer=slider(_("layer"), 0, n_layers - 1, n_layers - 1))


def probes(results: Mapping[str, Curves]) -> None:
    canvas = Canvas(
        _("A probe's test accuracy at each layer, for topics and for sentiment."),
        columns=len(results),
    )
    sizes, n_layers = results["topic"].sizes, results["topic"].layers.shape[1]
    for ax, name in zip(canvas.axes, results, strict=True):
        layer_axis(ax, n_layers)
        ax.set(title=TASK_TITLES[name])
        ax.yaxis.set_major_locator(MultipleLocator(0.05))
    canvas.ax.set(ylabel=_("test accuracy"))

    def view(size: int) -> Canvas:
        row = sizes.index(size)
        canvas.wipe()
        for ax, curves in zip(canvas.axes, results.values(), strict=True):
            layers, counting = curves.layers[row], curves.counting[row]
            ax.plot(layers, "-o", color=BLUE, label=_("probe on the layer"))
            ax.axhline(counting, color=RED, ls="--", label=_("best counting pipeline"))
            middle = (layers.max() + min(layers.min(), counting)) / 2
            ax.set_ylim(middle - 0.13, middle + 0.1)  # one scale, so that slopes compare
        canvas.axes[-1].legend(loc="lower right")
        return canvas

    explore(view, size=steps(_("labelled texts"), sizes, sizes[-1]))


def two_languages(chinese: Array, english: Array) -> None:
    canvas = Canvas(
        _("PCA maps of Chinese sentences joined to their translations, at two layers."),
        columns=2,
        height=4.4,
    )
    n_layers, n, _channels = chinese.shape

    def draw(panel: int, layer: int) -> None:
        ax = canvas.axes[panel]
        points = pca(unit_length(np.vstack([chinese[layer], english[layer]]))).embedding
        if points[:n, 0].mean() > 0:  # an axis's sign is arbitrary, so keep Chinese on the left
            points = points * [-1, 1]
        ax.add_collection(LineCollection(list(points.reshape(2, n, 2).swapaxes(0, 1)), color=PALE))
        ax.plot(*points[:n].T, "o", ms=8, color=RED, label=_("Chinese"))
        ax.plot(*points[n:].T, "^", ms=8, color=BLUE, label=_("English"))
        found = partners_found(chinese[layer], english[layer])
        title = _("Layer {0}: {1} of {2} find their translation").format(layer, found, 2 * n)
        reach = 1.1 * abs(points).max()
        ax.set(xlim=(-reach, reach), ylim=(-reach, reach), xticks=[], yticks=[])
        ax.set(xlabel=_("axis 1"), ylabel=_("axis 2"))
        ax.set_title(title)

    draw(0, 0)
    canvas.figure.legend(handles=canvas.ax.lines, loc="outside lower center", ncols=2)

    def view(layer: int) -> Canvas:
        canvas.wipe()
        draw(1, layer)
        return canvas

    explore(view, layer=slider(_("layer on the right"), 0, n_layers - 1, n_layers - 1))
