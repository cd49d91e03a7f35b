"""Lesson 09's widgets."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import LinearSegmentedColormap

from textfs import kernel_fda, kernel_pca
from textfs.checks import Array
from textfs.classroom import Canvas, explore
from textfs.classroom.controls import choice, slider, steps
from textfs.classroom.plots import class_legend, class_scatter
from textfs.classroom.style import BLACK, GREY, PALE
from textfs.language import _
from textfs.lessons.pca.plane import direction
from textfs.lessons.pca.split import Split

_SHADES = LinearSegmentedColormap.from_list("classes", ["#7FB8D8", "white", "#EAAE7F"])


class _Plane:
    """A grid over the points' plane, on which to shade the value of an axis."""

    def __init__(self, X: Array, side: int = 48) -> None:
        (left, bottom), (right, top) = X.min(axis=0) - 0.2, X.max(axis=0) + 0.2
        self.u, self.v = np.linspace(left, right, side), np.linspace(bottom, top, side)
        self.points = np.stack(np.meshgrid(self.u, self.v), axis=-1).reshape(-1, 2)
        self.extent = (left, right, bottom, top)

    def shade(self, ax: Axes, values: Array, colours: str | LinearSegmentedColormap) -> None:
        grid, reach = values.reshape(len(self.v), -1), np.quantile(abs(values), 0.97)
        ax.imshow(
            grid, colours, vmin=-1.8 * reach, vmax=1.8 * reach,
            extent=self.extent, origin="lower", interpolation="bilinear",
        )  # fmt: skip


def lifted_rings(split: Split) -> None:
    canvas = Canvas(
        _(
            "Two rings seen from above, and the same rings with height u² + v²: the outer ring "
            "rises, and a flat sheet passes between the two."
        ),
        columns=2,
        height=4.4,
        width_ratios=(1, 1.2),
    )
    above, side = canvas.axes
    height, level = (split.X_train**2).sum(axis=1), 0.42
    class_scatter(above, split.X_train, split.y_train, size=26)
    circle = direction(np.linspace(0, 360, 73)).T
    above.set(xlabel="u", ylabel="v", aspect="equal", title=_("From above"))
    above.set(xlim=(-1.25, 1.25), ylim=(-1.25, 1.25))
    side.set(xlim=(-1.75, 1.75), ylim=(-1.0, 2.1), title=_("With a third coordinate, u² + v²"))
    side.set_axis_off()
    class_legend(side, split.y_train, loc="upper center", bbox_to_anchor=(0.5, 0), ncols=2)
    corners = 1.2 * np.array([[-1, -1], [1, -1], [1, 1], [-1, 1]])

    def view(lift: float, tilt: int, slope: float) -> Canvas:
        def seen(points: Array, z: Array | float) -> Array:
            (u, v), angle = points.T, np.radians(tilt)
            return np.column_stack([u + 0.4 * v, v * np.sin(angle) + 1.2 * z * np.cos(angle)])

        canvas.wipe()
        for radius in np.linspace(0.15, 1.15, 9):  # the bowl
            side.plot(*seen(radius * circle, lift * radius**2).T, color=PALE, lw=0.8, zorder=0)
        sheet = lift * (level + slope * corners[:, 0])
        side.fill(*seen(corners, sheet).T, color=GREY, alpha=0.25, lw=1.5)
        cut = np.sqrt(level + slope**2 / 4) * circle + [slope / 2, 0]  # u² + v² = level + slope·u
        above.plot(*cut.T, "--", color=BLACK, lw=1.5)
        side.plot(*seen(cut, lift * (cut**2).sum(axis=1)).T, "--", color=BLACK, lw=1.5)
        class_scatter(side, seen(split.X_train, lift * height), split.y_train, size=26)
        return canvas

    explore(
        view,
        lift=slider(_("lift"), 0.0, 1.0, 1.0, 0.05),
        tilt=slider(_("tilt of the view (°)"), 0, 40, 10),
        slope=slider(_("slope of the sheet"), 0.0, 0.5, 0.0, 0.05),
    )


def kernel_and_width(split: Split) -> None:
    canvas = Canvas(
        _(
            "The first three kernel PCA axes, each shaded over the plane of the rings, and the "
            "rings plotted on axes 1 and 2."
        ),
        columns=4,
        height=3.4,
        width_ratios=(1, 1, 1, 1.4),
    )
    *fields, result_ax = canvas.axes
    plane = _Plane(split.X_train, 40)
    for number, ax in enumerate(fields, 1):
        ax.plot(*split.X_train.T, ".", ms=2.5, color=BLACK)
        ax.set(xticks=[], yticks=[], xlabel=_("axis {0}").format(number), frame_on=False)
    result_ax.set(xticks=[], yticks=[], xlabel=_("axis 1"), ylabel=_("axis 2"))
    class_legend(
        result_ax,
        split.y_train,
        loc="lower center",
        bbox_to_anchor=(0.5, 0.96),
        ncols=2,
        columnspacing=0.5,
    )

    def view(kernel: str, gamma: float) -> Canvas:
        flat = kernel in ("linear", "cosine")  # these have only the plane's two dimensions
        result = kernel_pca(split.X_train, 2 if flat else 3, kernel, gamma)
        canvas.wipe()
        for ax, values in zip(fields, result.transform(plane.points).T, strict=False):
            plane.shade(ax, values, "PRGn")
        class_scatter(result_ax, result.embedding[:, :2], split.y_train, size=20)
        title = _("Held-out accuracy of a linear classifier: {0:.0%} on two axes")
        title = title.format(split.accuracy(result, 2))
        if not flat:
            title += _(", {0:.0%} on three").format(split.accuracy(result))
        canvas.figure.suptitle(title, size=14)
        return canvas

    names = {
        _("RBF"): "rbf",
        _("polynomial"): "polynomial",
        _("linear"): "linear",
        _("cosine"): "cosine",
    }
    explore(
        view,
        kernel=choice(_("kernel"), names),
        gamma=steps("γ", [0.1, 0.5, 1, 2, 5, 10, 30, 100], 5),
    )


def supervised_width(split: Split) -> None:
    canvas = Canvas(
        _(
            "Kernel FDA's boundary between two noisy moons, and where the training and the "
            "held-out points fall along its axis."
        ),
        columns=2,
        width_ratios=(1.25, 1),
    )
    field, line = canvas.axes
    plane, classes = _Plane(split.X_train), np.unique(split.y_train)
    class_scatter(field, split.X_train, split.y_train, size=30, alpha=1)
    field.set(xlabel="u", ylabel="v", title=_("The training points and the boundary"))
    line.set(xlabel=_("kernel FDA axis"), xticks=[], ylim=(-0.5, 1.5))
    line.set_yticks([1, 0], [_("training"), _("held out")], rotation=90, va="center")
    line.axvline(0, color=BLACK, lw=1.5)
    jitter = np.random.default_rng(0).uniform(-0.35, 0.35, len(split.y_test))

    def view(gamma: float, ridge: float) -> Canvas:
        result = kernel_fda(split.X_train, split.y_train, gamma=gamma, ridge=ridge)
        first, second = (result.embedding[split.y_train == name].mean() for name in classes)

        def side(X: Array) -> Array:
            """Negative nearer the first class's mean, and positive nearer the second's."""
            return (result.transform(X)[:, 0] - (first + second) / 2) / (second - first)

        canvas.wipe()
        values = side(plane.points)
        plane.shade(field, np.clip(values, -0.5, 0.5), _SHADES)
        field.contour(plane.u, plane.v, values.reshape(len(plane.v), -1), [0], colors=BLACK)
        right = []
        for row, X, y in (1, split.X_train, split.y_train), (0, split.X_test, split.y_test):
            places = side(X)
            class_scatter(line, np.column_stack([places, row + jitter[: len(y)]]), y, size=12)
            right.append(((places > 0) == (y == classes[1])).mean())
        line.set_title(_("Accuracy: training {0:.0%}, held out {1:.0%}").format(*right), size=13)
        return canvas

    explore(
        view,
        gamma=steps("γ", [0.01, 0.1, 1, 10, 100], 1),
        ridge=steps(_("ridge"), [0.0001, 0.01, 0.5, 10], 0.5),
    )
