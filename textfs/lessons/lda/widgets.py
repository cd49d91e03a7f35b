"""Lesson 08's widgets."""

from dataclasses import replace
from functools import cache

import numpy as np

from textfs import document_frequency, lda, pca, rank_terms
from textfs.checks import Array
from textfs.classroom import Canvas, explore, gloss
from textfs.classroom.controls import slider, steps, switch
from textfs.classroom.plots import class_legend, class_scatter, term_bars
from textfs.classroom.style import BLACK, GREEN, GREY, PALE, class_colour, class_name
from textfs.language import _
from textfs.lessons.lda import clouds
from textfs.lessons.lda.figures import class_histograms, draw_axis_and_cut
from textfs.lessons.lda.judge import between_and_within, nearest_mean
from textfs.lessons.pca.plane import direction, draw_axis, drop_onto
from textfs.lessons.pca.split import Split
from textfs.projection.lda import LDAResult


def turn_the_axis(X: Array, y: Array) -> None:
    canvas = Canvas(
        _(
            "Left: eight points in two classes, and their shadows on an axis. Right: Fisher's "
            "ratio at every angle, with one sharp peak."
        ),
        columns=2,
        height=4.3,
    )
    cloud, curve = canvas.axes
    angles, mean = np.arange(181), X.mean(axis=0)
    between, within = between_and_within(X @ direction(angles), y)
    class_scatter(cloud, X, y, size=110, alpha=1)
    classes = np.unique(y).tolist()
    for name in classes:
        cloud.plot([], "o", ms=9, color=class_colour(name), label=class_name(name))
    cloud.plot([], "D", ms=7, color=GREY, label=_("shadow"))
    cloud.plot([], color=BLACK, lw=2, label=_("axis"))
    cloud.legend(loc="upper right", handlelength=1, handletextpad=0.4, borderaxespad=0)
    cloud.set(xlim=(-1, 9.5), ylim=(0, 8), aspect="equal", xlabel=gloss("好"), ylabel=gloss("的"))
    curve.plot(angles, between / within, color=BLACK)
    curve.set(xlabel=_("angle of the axis, degrees"), ylabel=_("Fisher's ratio, F"))
    curve.set(xlim=(0, 180), xticks=range(0, 181, 30), ylim=(0, None))

    def view(angle: int) -> Canvas:
        w, ratio = direction(angle), between[angle] / within[angle]
        canvas.wipe()
        draw_axis(cloud, w, BLACK, mean)
        shadows = drop_onto(cloud, X, w, PALE, mean)
        # The last pass gives both colours to a place where the two classes' shadows meet.
        for name, fill in zip([*classes, classes[0]], ("full", "full", "top"), strict=True):
            look = {"color": class_colour(name), "fillstyle": fill, "ms": 9, "mew": 0}
            cloud.plot(*shadows[y == name].T, "D", **look)
        cloud.set_title("w = ({:z.2f}, {:z.2f})".format(*w).replace("-", "−"))
        curve.plot(angle, ratio, "o", ms=10, color=GREEN, clip_on=False)
        title = _("between {0:.2f} / within {1:.2f} = {2:.2f}")
        curve.set_title(title.format(between[angle], within[angle], ratio))
        return canvas

    explore(view, angle=slider(_("angle"), 0, 180, 0))


def pca_beside_lda() -> None:
    canvas = Canvas(
        _(
            "Two slanting classes side by side. PCA's axis runs along them, and their shadows "
            "overlap. LDA's axis runs across them, and their shadows part."
        ),
        columns=2,
        rows=2,
        height=4.8,
        height_ratios=(3, 1),
    )
    y, edges = clouds.LABELS, np.linspace(-3, 3, 31)
    for ax in canvas.axes[:2]:
        ax.set(xlim=(-5, 5), ylim=(-3.2, 3.2), aspect="equal")
        ax.set(xlabel=_("feature 1"), ylabel=_("feature 2"))
    canvas.ax.plot([], color=BLACK, lw=2, label=_("axis"))
    canvas.ax.plot([], "--", color=GREY, lw=1.5, label=_("boundary"))
    canvas.ax.legend(loc="upper left", handlelength=1.2, borderaxespad=0)
    for ax in canvas.axes[2:]:
        ax.set(xlim=(-3, 3), yticks=[], xlabel=_("shadows on that axis, standardised"))

    def view(correlation: float) -> Canvas:
        X = clouds.correlated(correlation)
        canvas.wipe()
        axes = {"PCA": pca(X, 1).axes[:, 0], "LDA": lda(X, y, shrinkage=0).axes[:, 0]}
        for panel, (name, axis) in enumerate(axes.items()):
            cloud, humps = canvas.axes[panel::2]
            w = axis * np.sign(axis[0])  # keeps each class on its own side
            between, within = between_and_within(X @ w, y)
            class_scatter(cloud, X, y)
            draw_axis_and_cut(cloud, w / np.linalg.norm(w), X.mean(axis=0))
            cloud.set_title(f"{name}: F = {between / within:.2f}")
            class_histograms(humps, X @ w / np.std(X @ w), y, edges)
        return canvas

    explore(view, correlation=steps(_("correlation"), [0, 0.2, 0.4, 0.6, 0.8, 0.9, 0.95], 0.9))


def training_and_held_out(split: Split) -> None:
    canvas = Canvas(
        _(
            "Three classes of headlines on LDA's two axes. With little shrinkage each training "
            "class collapses to a dot, while the held-out headlines spread out and meet."
        ),
        columns=2,
        height=4.4,
        sharex=True,
        sharey=True,
    )
    training, held_out = canvas.axes
    for ax in canvas.axes:
        ax.set(xlabel=_("axis 1"), xticks=[], yticks=[])
    training.set_ylabel(_("axis 2"))
    class_legend(held_out, split.y_train)
    shuffled = replace(split, y_train=np.random.default_rng(0).permutation(split.y_train))

    @cache
    def fit(shrinkage: float, shuffle: bool) -> LDAResult:
        return lda(split.X_train, (shuffled if shuffle else split).y_train, shrinkage=shrinkage)

    def view(shrinkage: float, shuffle: bool) -> Canvas:
        fitted, data = fit(shrinkage, shuffle), shuffled if shuffle else split
        accuracy, Y_test = nearest_mean(fitted, data), fitted.transform(data.X_test)
        canvas.wipe()
        class_scatter(training, fitted.embedding, data.y_train, size=22)
        class_scatter(held_out, Y_test, data.y_test, size=22)
        training.set_title(_("Training: {0:.0%} right").format(accuracy.training))
        held_out.set_title(_("Held out: {0:.0%} right").format(accuracy.held_out))
        both = np.vstack([fitted.embedding, Y_test])
        margin = 0.05 * np.ptp(both, axis=0)
        xlim, ylim = zip(both.min(axis=0) - margin, both.max(axis=0) + margin, strict=True)
        training.set(xlim=xlim, ylim=ylim)
        return canvas

    explore(
        view,
        shrinkage=steps(_("shrinkage, α"), [0.01, 0.1, 0.5, 0.8, 0.95, 1], 0.01),
        shuffle=switch(_("shuffle the training labels")),
    )


def heaviest_terms(split: Split, automatic: LDAResult, n_terms: int = 8) -> None:
    canvas = Canvas(
        _(
            "The terms with the largest weights towards each class, and how many training "
            "reviews hold each. With the automatic shrinkage most of them are very rare."
        ),
        columns=2,
        height=4.4,
    )
    df = document_frequency(split.X_train)
    for ax, name in zip(canvas.axes, automatic.classes, strict=True):
        ax.set(xlabel=_("weight towards {0}").format(class_name(name)))

    @cache
    def fit(shrinkage: float) -> LDAResult:
        if shrinkage == automatic.shrinkage:
            return automatic
        return lda(split.X_train, split.y_train, shrinkage=shrinkage)

    def view(shrinkage: float) -> Canvas:
        fitted = fit(shrinkage)
        w, accuracy = fitted.axes[:, 0], nearest_mean(fitted, split)
        canvas.wipe()
        for ax, name, mean in zip(canvas.axes, fitted.classes, fitted.class_means, strict=True):
            towards = w * np.sign(w @ (mean - fitted.mean))
            best = rank_terms(towards)[:n_terms]
            term_bars(ax, split.terms[best], towards[best], class_colour(name))
            ax.set_xlim(0, 1.35 * abs(w).max())
            place = ax.get_yaxis_transform()
            for row, count in enumerate(df[best]):
                note = f"df {count:,}"
                ax.text(0.97, row, note, transform=place, ha="right", va="center", color=GREY)
        title = _("α = {0:.2f}: {1:.0%} of held-out reviews right")
        canvas.ax.set_title(title.format(shrinkage, accuracy.held_out))
        return canvas

    options = {_("auto"): automatic.shrinkage, "0.5": 0.5, "0.9": 0.9, "1": 1}
    explore(view, shrinkage=steps(_("shrinkage, α"), options, automatic.shrinkage))
