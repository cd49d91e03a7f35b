"""The layers that networks are stacked from.

`forward(x)` gives a layer's output. `backward(x, grad)` takes the same input and the gradient of
the loss L at the output. It returns the gradient at the input, and leaves the gradient of each
of the layer's parameters in that parameter. A batch of texts is texts × positions × channels.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np
from scipy import sparse

from textfs.checks import Array


@dataclass(eq=False)
class Parameter:
    """Numbers to be learnt. `gradient` is ∂L/∂value[rows]; every other row's is 0."""

    value: Array
    gradient: Array = field(default_factory=lambda: np.zeros(0))
    rows: Array | slice = field(default_factory=lambda: slice(None))


class Layer:
    parameters: Sequence[Parameter] = ()

    def forward(self, x: Array) -> Array:
        raise NotImplementedError

    def backward(self, x: Array, grad: Array) -> Array:
        raise NotImplementedError


class Dense(Layer):
    """s = xW + b along the last axis of x, with W of shape inputs × outputs."""

    def __init__(self, weights: Array, bias: Array) -> None:
        self.parameters = self.W, self.b = Parameter(weights), Parameter(bias)

    def forward(self, x: Array) -> Array:
        s = as_rows(x) @ self.W.value + self.b.value
        return s.reshape(*x.shape[:-1], s.shape[1])

    def backward(self, x: Array, grad: Array) -> Array:
        X, G = as_rows(x), as_rows(grad)
        self.W.gradient = X.T @ G
        self.b.gradient = G.sum(axis=0)
        return (G @ self.W.value.T).reshape(x.shape)


def as_rows(x: Array) -> Array:
    """Merge all axes but the last: one large product is far faster than a stack of small ones."""
    return x.reshape(-1, x.shape[-1])


def random_dense(n_in: int, n_out: int, rng: np.random.Generator, gain: float = 1) -> Dense:
    """A layer to start from. Weights of variance 1/n_in keep the outputs as large as the inputs."""
    weights = rng.normal(0, gain / np.sqrt(n_in), (n_in, n_out))
    return Dense(weights.astype(np.float32), np.zeros(n_out, np.float32))


class Embedding(Layer):
    """Replace each whole number in x by that row of a table."""

    def __init__(self, table: Array) -> None:
        self.table = Parameter(table)
        self.parameters = (self.table,)

    def forward(self, x: Array) -> Array:
        return self.table.value[x]

    def backward(self, x: Array, grad: Array) -> Array:
        """A row's gradient is the sum over the places where it was used."""
        self.table.rows, row_of = np.unique(x.ravel(), return_inverse=True)
        # A 1 at (row used, place). Multiplying by it does np.add.at's job, much faster.
        used_at = sparse.csc_array((np.ones(x.size, grad.dtype), row_of, np.arange(x.size + 1)))
        self.table.gradient = used_at @ as_rows(grad)
        return np.zeros(x.shape)  # a row number cannot be nudged


class ReLU(Layer):
    """max(x, 0). The gradient passes where x was positive."""

    def forward(self, x: Array) -> Array:
        return np.maximum(x, 0)

    def backward(self, x: Array, grad: Array) -> Array:
        return grad * (x > 0)


class Windows(Layer):
    """Put each position's vector side by side with its neighbours', with zeros beyond the ends.

    A Dense layer applied to the result is a convolution, and each column of its W is a filter.
    """

    def __init__(self, width: int) -> None:
        self.width, self.before, self.after = width, (width - 1) // 2, width // 2

    def forward(self, x: Array) -> Array:
        padded, length = np.pad(x, [(0, 0), (self.before, self.after), (0, 0)]), x.shape[1]
        return np.concatenate([padded[:, k : k + length] for k in range(self.width)], axis=2)

    def backward(self, x: Array, grad: Array) -> Array:
        """A position was copied into several windows, so their gradients add up."""
        texts, length, channels = x.shape
        padded = np.zeros((texts, length + self.width - 1, channels), grad.dtype)
        for k, part in enumerate(np.split(grad, self.width, axis=2)):
            padded[:, k : k + length] += part
        return padded[:, self.before : self.before + length]


class MaxPool(Layer):
    """Each channel's largest value over the positions. Only the winner gets the gradient."""

    def forward(self, x: Array) -> Array:
        return x.max(axis=1)

    def backward(self, x: Array, grad: Array) -> Array:
        winners = x == x.max(axis=1, keepdims=True)
        share = grad / winners.sum(axis=1, dtype=grad.dtype)  # in case of a tie
        return winners * share[:, None]


class Mask(Layer):
    """Multiply by fixed factors, such as 0 for the padding after a short text and 1 elsewhere."""

    def __init__(self, factors: Array) -> None:
        self.factors = factors

    def forward(self, x: Array) -> Array:
        return x * self.factors

    def backward(self, x: Array, grad: Array) -> Array:
        return grad * self.factors


def dropout(shape: tuple[int, ...], rate: float, rng: np.random.Generator) -> Mask:
    """Silence a random share of the values, and scale up the rest to keep the mean."""
    kept = rng.random(shape, np.float32) >= rate
    return Mask(kept / np.float32(1 - rate))


def forward(layers: Sequence[Layer], x: Array) -> list[Array]:
    """The input, followed by each layer's output."""
    values = [x]
    for layer in layers:
        values.append(layer.forward(values[-1]))
    return values


def backward(layers: Sequence[Layer], values: Sequence[Array], grad: Array) -> Array:
    """Backpropagation: hand the gradient from the last layer to the first."""
    for layer, x in zip(reversed(layers), reversed(values[:-1]), strict=True):
        grad = layer.backward(x, grad)
    return grad
