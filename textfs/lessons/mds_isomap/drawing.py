"""Drawings that lessons 10 and 11 share."""

import numpy as np
from matplotlib.axes import Axes

from textfs.checks import Array
from textfs.classroom.plots import class_scatter
from textfs.classroom.shapes import Shape
from textfs.language import _


def reading_order(ax: Axes, Y: Array, title: str) -> None:
    """The first coordinate of each passage against its true place in the article."""
    place = np.arange(len(Y))
    ax.scatter(place, Y[:, 0], 16, place, cmap="viridis", vmax=1.05 * len(Y), lw=0)
    ax.set(xlabel=_("place in the article"), ylabel=_("coordinate found"), yticks=[], title=title)


def turned_to_show_loss(sphere: Shape, Y: Array) -> Shape:
    """The sphere, turned and coloured so that the direction its map Y loses runs sideways."""
    kept = np.linalg.lstsq(sphere.X, Y - Y.mean(axis=0))[0]
    X = sphere.X @ np.linalg.svd(kept)[0]
    return Shape(sphere.name, X, X[:, [2, 0]])


def headline_map(ax: Axes, Y: Array, y: Array) -> None:
    class_scatter(ax, Y, y, size=18)
    ax.set(xticks=[], yticks=[], xlabel=_("axis 1"), ylabel=_("axis 2"))
