"""One layer of a transformer encoder. Its weights are given, so there is no backward pass.

A batch is texts × tokens × channels. Its texts have the same length, so nothing is padding.
"""

import math
from dataclasses import dataclass

import numpy as np

from textfs.checks import Array
from textfs.deep.layers import Dense
from textfs.deep.loss import softmax

#: A least-squares fit, highest power first, for `normal_cdf`.
_CDF_POLYNOMIAL = (1.467860e-6, -3.736236e-5, -8.476736e-5, 0.03638783, 0.7978712)


def attention_weights(Q: Array, K: Array) -> Array:
    """A = softmax(QKᵀ / √r), for Q with r columns. Row i is what token i takes from each token."""
    return softmax(Q @ K.mT / math.sqrt(Q.shape[-1]))


def gelu(x: Array) -> Array:
    """x · Φ(x), where Φ is the standard normal distribution function: a smooth ReLU."""
    return x * normal_cdf(x)


def normal_cdf(x: Array) -> Array:
    """Φ(x) = ½ + ½ tanh(x · P(x²)) to within 10⁻⁵, for a polynomial P.

    SciPy's exact `ndtr` would take two thirds as long as all of a block's matrix products.
    """
    square, P = x * x, np.zeros_like(x)
    for coefficient in _CDF_POLYNOMIAL:
        P *= square
        P += coefficient
    return 0.5 + 0.5 * np.tanh(x * P)


@dataclass(frozen=True, eq=False, repr=False)
class LayerNorm:
    """γ · (x − mean) / √(variance + ε) + β, over the channels of each token by itself."""

    gamma: Array
    beta: Array
    epsilon: float

    def forward(self, x: Array) -> Array:
        z = x - x.mean(axis=-1, keepdims=True)
        variance = np.vecdot(z, z)[..., None] / z.shape[-1]
        return self.gamma * z / np.sqrt(variance + self.epsilon) + self.beta


@dataclass(frozen=True, eq=False, repr=False)
class Block:
    """Attention across the tokens, then a small network on each token."""

    n_heads: int
    query: Dense
    key: Dense
    value: Dense
    merge: Dense
    first_norm: LayerNorm
    widen: Dense
    narrow: Dense
    second_norm: LayerNorm

    def forward(self, x: Array) -> tuple[Array, Array]:
        """The new vectors, and the attention weights: texts × heads × tokens × tokens."""
        Q, K, V = (self.heads(dense.forward(x)) for dense in (self.query, self.key, self.value))
        A = attention_weights(Q, K)
        gathered = (A @ V).swapaxes(1, 2).reshape(x.shape)  # the heads side by side again
        x = self.first_norm.forward(x + self.merge.forward(gathered))
        x = self.second_norm.forward(x + self.narrow.forward(gelu(self.widen.forward(x))))
        return x, A

    def heads(self, x: Array) -> Array:
        """Give each head its share of the channels: texts × heads × tokens × r."""
        return x.reshape(*x.shape[:2], self.n_heads, -1).swapaxes(1, 2)
