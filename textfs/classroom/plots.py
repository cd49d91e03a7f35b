"""Drawings that several lessons share. Each takes a panel of a `Canvas`."""

from collections.abc import Hashable, Iterable, Sequence
from typing import TYPE_CHECKING, Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.lines import Line2D
from matplotlib.ticker import FuncFormatter, NullLocator
from matplotlib.transforms import Bbox
from numpy.typing import ArrayLike

from textfs.checks import Array
from textfs.classroom.glosses import gloss
from textfs.classroom.style import BLACK, BLUE, GREY, PALETTE, SCORES, class_colours, class_name
from textfs.language import _

if TYPE_CHECKING:  # importing it would load scikit-learn for every lesson
    from textfs.evaluation import Comparison

# One colour a call draws far faster than many. The last turns, which lie on top, are small.
_TURNS = np.array([0.6, 0.85, 0.96])
_BACKING = {"facecolor": "white", "alpha": 0.75, "lw": 0, "pad": 0.5}


def term_bars(
    ax: Axes, terms: Iterable[str], values: ArrayLike, colour: str | Sequence[str] = BLUE
) -> None:
    """Pale horizontal bars, first on top, with each glossed term written over its bar.

    The names are inside the panel, so a longer one in a later frame needs no new layout.
    """
    values = np.asarray(values, dtype=float)
    ax.barh(np.arange(len(values)), values, height=0.86, color=colour, alpha=0.38)
    for row, term in enumerate(terms):
        place = ax.get_yaxis_transform()
        ax.text(0.02, row, gloss(term), transform=place, va="center_baseline", parse_math=False)
    low, high = values.min(initial=0), values.max(initial=0)
    ax.set(ylim=(max(len(values), 1) - 0.5, -0.6), yticks=[])
    ax.set_xlim(1.04 * low, 1.04 * high if high > low else 1)
    ax.locator_params(axis="x", nbins=4)


def class_scatter(
    ax: Axes, points: Array, labels: ArrayLike, size: float = 14, alpha: float = 0.75
) -> None:
    """Points in their classes' colours, mixed so that no class hides the rest."""
    classes, class_of = np.unique(np.asarray(labels), return_inverse=True)
    colours = np.array(list(class_colours(classes.tolist()).values()))
    order = np.random.default_rng(0).permutation(len(points))
    for turn in np.split(order, (len(order) * _TURNS).astype(int)):
        for index, colour in enumerate(colours):
            chosen = points[turn[class_of[turn] == index]]
            marker = _marker(index)
            ax.plot(*chosen.T, marker, ms=np.sqrt(size), color=colour, alpha=alpha, mew=0)


def class_legend(ax: Axes, labels: Iterable[Hashable], **options: Any) -> None:
    """The key to `class_scatter`. By default it stands to the right of the panel."""
    colours = class_colours(np.unique(np.asarray(list(labels))).tolist())
    dots = [
        Line2D([], [], marker=_marker(index), ms=8, ls="", color=colour)
        for index, colour in enumerate(colours.values())
    ]
    options = options or {"loc": "center left", "bbox_to_anchor": (1, 0.5)}
    legend = ax.legend(dots, map(class_name, colours), handletextpad=0.1, **options)
    for text in legend.get_texts():
        text.set_parse_math(False)


def _marker(index: int) -> str:
    """A new shape each time the colours run out."""
    return "o^sDv"[index // len(PALETTE) % 5]


def log_axis(ax: Axes, which: str = "x") -> None:
    """Make the axes in `which` ("x", "y" or "xy") logarithmic, with ticks such as 1, 10, 1,000."""
    for name in which:
        ax.set(**{f"{name}scale": "log"})
        axis = getattr(ax, f"{name}axis")
        axis.set_major_formatter(FuncFormatter(lambda x, _place: f"{x:,.10g}"))
        axis.set_minor_locator(NullLocator())


def band(
    ax: Axes, x: ArrayLike, results: ArrayLike, colour: str, label: str, style: str = "-o",
    **options: Any,
) -> None:  # fmt: skip
    """The mean of `results` (one row an x, one column a fold), ± its standard deviation."""
    folds = np.asarray(results)
    mean, spread = folds.mean(axis=1), folds.std(axis=1, ddof=1)
    ax.plot(x, mean, style, ms=6, color=colour, label=label, **options)
    ax.fill_between(x, mean - spread, mean + spread, color=colour, alpha=0.15, lw=0)


def accuracy_curves(
    ax: Axes,
    comparison: "Comparison",
    methods: Iterable[str] | None = None,
    metric: str = "accuracy",
) -> None:
    """Each method's held-out result against the number of terms, ± its spread over the folds."""
    n_terms = comparison.n_terms.mean(axis=1)
    for index, method in enumerate(comparison.accuracy if methods is None else methods):
        colour, name = SCORES.get(method, (PALETTE[index % len(PALETTE)], method))
        results = getattr(comparison, metric)[method]
        band(ax, n_terms, results, colour, name, "-" + score_marker(method, index))
    log_axis(ax)
    measure = _("held-out accuracy") if metric == "accuracy" else _("held-out macro-F1")
    ax.set(xlabel=_("terms kept"), ylabel=measure)
    ax.grid(True)


def score_marker(method: str, spare: int = 0) -> str:
    """A score keeps its marker, as it does its colour, through the course."""
    return "osD^vPX<>hp"[list(SCORES).index(method) if method in SCORES else spare % len(SCORES)]


def label_points(ax: Axes, points: ArrayLike, labels: Iterable[str], colour: str = BLACK) -> None:
    """Name points, the most important first. Call it once the panel's limits are set.

    Each name takes the nearest free place around its point, or is left out if there is none.
    """
    figure: Any = ax.get_figure(root=True)
    if engine := figure.get_layout_engine():
        engine.execute(figure)
    pixels = figure.dpi / 72  # in a point
    ax.autoscale_view()
    ax.apply_aspect()
    legend = ax.get_legend()
    taken = [artist.get_window_extent() for artist in [*ax.texts, *([legend] if legend else [])]]
    for point, label in zip(np.asarray(points, dtype=float), labels, strict=True):
        x, y = ax.transData.transform(point)
        if not ax.bbox.padded(1).contains(x, y):
            continue
        note = ax.annotate(
            label, tuple(point), (0, 0), textcoords="offset points", va="bottom",
            size=12, color=colour, parse_math=False, in_layout=False, bbox=_BACKING,
        )  # fmt: skip
        place = _free_place(x, y, note.get_window_extent(), ax.bbox, taken)
        if place is None:
            note.remove()
            continue
        box, far = place
        note.set_position(((box.x0 - x) / pixels, (box.y0 - y) / pixels))
        taken.append(box.padded(2))
        if far:
            edge = tuple((np.clip([x, y], box.min, box.max) - [x, y]) / pixels)
            line = {"arrowstyle": "-", "color": GREY, "lw": 0.8, "shrinkA": 0}
            ax.annotate("", tuple(point), edge, textcoords="offset points", arrowprops=line)


def _free_place(
    x: float, y: float, size: Bbox, panel: Bbox, taken: list[Bbox]
) -> tuple[Bbox, bool] | None:
    """A box of this size near (x, y) that is clear of the others, and whether it is far off."""
    for gap in (6, 24, 46):
        for right, up in ((1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, 1), (1, -1), (-1, -1)):
            left = x + right * gap + (right - 1) * size.width / 2
            bottom = y + up * gap + (up - 1) * size.height / 2
            box = Bbox.from_bounds(left, bottom, size.width, size.height)
            inside = panel.contains(box.x0, box.y0) and panel.contains(box.x1, box.y1)
            if inside and not box.count_overlaps(taken):
                return box, gap > 6
    return None
