"""Curved sheets in three dimensions whose flat form is known."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np
from matplotlib import colormaps
from sklearn.datasets import make_swiss_roll

from textfs.checks import Array
from textfs.language import _


@dataclass(frozen=True, eq=False, repr=False)
class Shape:
    """Points `X` (n × 3), and `truth` (n × 2): where each lies on the sheet when it is flat."""

    name: str
    X: Array
    truth: Array
    #: For a roll, the share of its length and width that is cut from the middle. Otherwise None.
    window: float | None = None

    @property
    def colours(self) -> Array:
        """A colour for each point, running along the first true coordinate."""
        along = self.truth[:, 0]
        return colormaps["viridis"](0.95 * (along - along.min()) / np.ptp(along))

    def nearest(self, along: float, across: float) -> int:
        """The point nearest to a place on the flat sheet, given as two shares from 0 to 1."""
        place = self.truth.min(axis=0) + np.ptp(self.truth, axis=0) * [along, across]
        return int(np.linalg.norm(self.truth - place, axis=1).argmin())

    def recovered(self, Y: Array) -> Array:
        """For each true coordinate, the share of its variance that a linear fit on Y explains.

        Both are 1 for a map that is the flat sheet, however it is turned, mirrored or stretched.
        """
        truth, Y = self.truth - self.truth.mean(axis=0), Y - Y.mean(axis=0)
        fitted = Y @ np.linalg.lstsq(Y, truth)[0]
        return fitted.var(axis=0) / truth.var(axis=0)

    def __repr__(self) -> str:
        return f"<Shape: {self.name}, {len(self.X):,} points>"


def roll(n: int = 1000, seed: int = 0) -> Shape:
    """A strip 89 long and 21 wide, evenly covered, rolled up with 6.3 between its turns."""
    return _rolled(_("roll"), n, seed)


def holed_roll(n: int = 1000, seed: int = 0) -> Shape:
    """The roll, with a window cut out of its middle."""
    window = 0.5

    def outside_window(along: Array, across: Array) -> Array:
        return np.maximum(abs(along - 0.5), abs(across - 0.5)) > window / 2

    return replace(_rolled(_("roll with a hole"), n, seed, outside_window), window=window)


def uneven_roll(n: int = 1000, seed: int = 0) -> Shape:
    """The roll, ten times as crowded on its inner half as on its outer half."""
    return _rolled(_("uneven roll"), n, seed, lambda along, _across: np.where(along < 0.5, 1, 0.1))


def sphere(n: int = 1000, seed: int = 0) -> Shape:
    """An evenly covered globe. It has no flat form: `truth` is latitude and longitude."""
    X = np.random.default_rng(seed).normal(size=(n, 3))
    X /= np.linalg.norm(X, axis=1, keepdims=True)
    truth = np.column_stack([np.arcsin(X[:, 2]), np.arctan2(X[:, 1], X[:, 0])])
    return Shape(_("sphere"), 10 * X, 10 * truth)


def _rolled(
    name: str, n: int, seed: int, density: Callable[[Array, Array], Array] | None = None
) -> Shape:
    """Thin out scikit-learn's roll. `density` is a chance, from the place on a 1 × 1 sheet."""
    X, angle = make_swiss_roll(20 * n + 200, random_state=seed)
    speed = np.hypot(1, angle)  # length of sheet per unit of angle
    along = spiral_length(angle)
    truth = np.column_stack([along - along.min(), X[:, 1]])
    chance = speed / speed.max() * (density(*(truth / truth.max(axis=0)).T) if density else 1)
    kept = np.flatnonzero(np.random.default_rng(seed).random(len(X)) < chance)[:n]
    return Shape(name, X[kept], truth[kept], window=0)


def spiral_length(angle: Array) -> Array:
    """The length of the spiral whose radius equals its angle, from its centre."""
    return (angle * np.hypot(1, angle) + np.arcsinh(angle)) / 2
