"""Made-up pairs of classes in the plane."""

import numpy as np
from scipy import linalg

from textfs.checks import Array
from textfs.language import _
from textfs.lessons.pca.plane import direction
from textfs.lessons.pca.split import Split

_PER_CLASS = 200
LABELS = np.repeat(["negative", "positive"], _PER_CLASS)


def correlated(correlation: float) -> Array:
    """Two classes whose means differ in the first column only. Rows follow `LABELS`.

    Inside each class the variances are exactly 1 and the correlation is exactly as given.
    """
    noise = np.random.default_rng(0).normal(size=(2, _PER_CLASS, 2))
    noise -= noise.mean(axis=1, keepdims=True)
    wanted = linalg.cholesky([[1, correlation], [correlation, 1]])
    left, right = (Z @ linalg.solve(linalg.cholesky(np.cov(Z.T)), wanted) for Z in noise)
    step = np.array([0.8, 0])
    return np.vstack([left - step, right + step])


def not_gaussian() -> dict[str, Split]:
    """Three awkward shapes, each drawn twice: once for training and once to hold out."""
    rng, n = np.random.default_rng(0), _PER_CLASS

    def skewed() -> list[Array]:
        return [rng.exponential(spread, (n, 2)) - 2 for spread in ([1.3, 0.15], [0.15, 1.3])]

    def clumps() -> list[Array]:
        ends = np.tile([[-2.2, 0], [2.2, 0]], (n // 2, 1))
        return [rng.normal(centre, 0.4, (n, 2)) for centre in (ends, 0)]

    def ring() -> list[Array]:
        circle = 2.4 * direction(np.linspace(0, 360, n, endpoint=False)).T
        return [rng.normal(circle, 0.2), rng.normal(0, 0.5, (n, 2))]

    shapes = {_("skewed"): skewed, _("split in two"): clumps, _("ring"): ring}
    return {
        name: Split(np.vstack(draw()), LABELS, np.vstack(draw()), LABELS)
        for name, draw in shapes.items()
    }
