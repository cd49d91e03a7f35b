"""Drawing a shape in three dimensions, and its flat maps."""

from itertools import pairwise

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection, PolyCollection

from textfs.checks import Array
from textfs.classroom.shapes import Shape, spiral_length
from textfs.classroom.style import GREY

#: The roll stands on its edge. It is seen from this side, and from this far off the vertical.
_SIDE, _TILT = np.radians(190), np.radians(28)
_TOWARDS, _UP = np.array([np.cos(_SIDE), 0, np.sin(_SIDE)]), np.array([0, 1, 0])
#: The viewer's right, up and forward, as columns.
_CAMERA = np.column_stack(
    [
        np.cross(_UP, _TOWARDS),
        np.sin(_TILT) * _UP - np.cos(_TILT) * _TOWARDS,
        -np.cos(_TILT) * _UP - np.sin(_TILT) * _TOWARDS,
    ]
)
#: scikit-learn's roll: the angles at which it starts and ends, and its width.
_INNER, _OUTER, _WIDTH = 1.5 * np.pi, 4.5 * np.pi, 21
#: One z-order for the whole shape: it is painted in the order drawn, under whatever is added.
_BEHIND = 0.5


def on_screen(points: Array) -> Array:
    """Where 3-D points fall in the picture that `draw_shape` makes, for drawing on top of it."""
    return points @ _CAMERA[:, :2]


def draw_shape(
    ax: Axes, shape: Shape, size: float = 16, alpha: float = 1, links: Array | None = None
) -> None:
    """The shape, with nearer points larger. It takes a plain panel, which is quicker than 3-D.

    A roll is drawn on its paper, through which the turns behind show faintly.
    `links` has a row (i, j) for each two points to join.
    """
    seen, colours, depth = on_screen(shape.X), shape.colours, shape.X @ _CAMERA[:, 2]
    sizes = size * (1.3 - 0.7 * (depth - depth.min()) / np.ptp(depth))

    def draw_points(rows: Array) -> None:
        if links is not None:
            lines = seen[links[np.isin(links[:, 0], rows)]]
            ax.add_collection(LineCollection(list(lines), colors=GREY, lw=0.6, zorder=_BEHIND))
        x, y = seen[rows].T
        ax.scatter(x, y, sizes[rows], colours[rows], alpha=alpha, lw=0, zorder=_BEHIND)

    order = np.argsort(-depth)
    if shape.window is None:
        draw_points(order)
    else:
        angle = np.hypot(shape.X[order, 0], shape.X[order, 2])  # on this spiral, the radius
        for wall in _walls():
            _draw_wall(ax, wall, shape.window)
            draw_points(order[(wall[0] <= angle) & (angle < wall[-1])])
    _frame(ax, to_scale=True)


def _on_roll(angles: Array, across: float) -> Array:
    height = np.full_like(angles, _WIDTH * across)
    return np.column_stack([angles * np.cos(angles), height, angles * np.sin(angles)])


def _walls() -> list[Array]:
    """The roll's angles, cut wherever it turns edge-on to the viewer, from the back forwards."""
    angles = np.linspace(_INNER, _OUTER, 121)
    foot = _on_roll(angles, 0)
    rightwards = np.diff(on_screen(foot)[:, 0]) > 0
    folds = np.flatnonzero(rightwards[1:] != rightwards[:-1]) + 1
    walls = [slice(start, end + 1) for start, end in pairwise([0, *folds, len(angles) - 1])]
    walls.sort(key=lambda wall: max(foot[wall] @ _TOWARDS, key=abs))
    return [angles[wall] for wall in walls]


def _draw_wall(ax: Axes, angles: Array, window: float) -> None:
    """One wall of the paper, darker where it turns away, and outlined along its edges."""
    inner, outer = spiral_length(np.array([_INNER, _OUTER]))
    along = (spiral_length(angles[:-1]) - inner) / (outer - inner)
    is_cut = abs(along - 0.5) < window / 2
    heights = 0, (1 - window) / 2, (1 + window) / 2, 1
    foot, sill, lintel, top = (on_screen(_on_roll(angles, across)) for across in heights)
    tiles, shades, edges = [], [], [[foot[0], sill[0]], [lintel[0], top[0]]]
    for i, (right, up) in enumerate(np.diff(foot, axis=0)):
        light = 0.76 + 0.19 * abs(right) / np.hypot(right, up)
        for low, high in [(foot, sill), (lintel, top)] if is_cut[i] else [(foot, top)]:
            tiles.append([low[i], low[i + 1], high[i + 1], high[i]])
            shades.append((light, light, light, 0.8))
            edges += [[low[i], low[i + 1]], [high[i], high[i + 1]]]
    edges += [[foot[-1], sill[-1]], [lintel[-1], top[-1]]]
    # Between sill and lintel there is an edge wherever the paper starts or stops.
    edges += [[sill[i], lintel[i]] for i in np.flatnonzero(np.diff(np.r_[True, is_cut, True]))]
    paper = PolyCollection(tiles, facecolors=shades, lw=0, antialiased=False, zorder=_BEHIND)
    ax.add_collection(paper)
    ax.add_collection(LineCollection(edges, colors=GREY, lw=1.1, zorder=_BEHIND))


def draw_flat(
    ax: Axes, shape: Shape, Y: Array, size: float = 14, alpha: float = 1, to_scale: bool = True
) -> None:
    """A map Y of the shape, in the shape's colours. Unless `to_scale`, it fills the panel."""
    ax.scatter(Y[:, 0], Y[:, 1], size, shape.colours, alpha=alpha, lw=0)
    _frame(ax, to_scale)


def _frame(ax: Axes, to_scale: bool) -> None:
    ax.set_aspect("equal" if to_scale else "auto", adjustable="datalim")
    ax.margins(0.03)
    ax.set_axis_off()
