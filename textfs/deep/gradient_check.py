"""A slow and simple gradient, to check the fast one against."""

from collections.abc import Callable

import numpy as np

from textfs.checks import Array
from textfs.errors import InputError


def numerical_gradient(loss: Callable[[], float], weights: Array, step: float = 1e-6) -> Array:
    """∂L/∂w ≈ (L(w + step) − L(w − step)) / (2·step), for each of the float64 `weights`."""
    if weights.dtype != np.float64:
        raise InputError(
            f"So small a step is lost in {weights.dtype} weights. Make the layer's float64."
        )
    gradient = np.zeros(weights.shape)
    for place, w in np.ndenumerate(weights.copy()):
        weights[place] = w + step
        above = loss()
        weights[place] = w - step
        gradient[place] = (above - loss()) / (2 * step)
        weights[place] = w
    return gradient
