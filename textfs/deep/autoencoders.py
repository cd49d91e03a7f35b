"""A network that learns to rebuild its input from a few numbers."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from textfs.checks import Array, Matrix, as_matrix, as_new_rows, check_positive, check_whole
from textfs.deep.adam import Adam
from textfs.deep.layers import Layer, ReLU, backward, forward, random_dense
from textfs.deep.loss import squared_loss
from textfs.errors import InputError
from textfs.language import _
from textfs.matrices import dense, row_blocks
from textfs.progress import progress_bar
from textfs.projection.centring import column_moments

_BATCH_SIZE = 256


@dataclass(frozen=True, eq=False, repr=False)
class Autoencoder:
    """The layers work on (X − mean) / scale, where one `scale` serves all the columns."""

    mean: Array
    scale: float
    encoder: list[Layer]
    decoder: list[Layer]
    losses: Array  #: each step's squared error, as a share of the total variance

    def transform(self, X: Matrix) -> Array:
        """The code of each row: documents × components."""
        X = as_new_rows(X, len(self.mean))
        blocks = ((dense(X[rows]) - self.mean) / self.scale for rows in row_blocks(*X.shape))
        return np.vstack([forward(self.encoder, Z)[-1] for Z in blocks])

    def decode(self, codes: Array) -> Array:
        """The row that each code stands for."""
        return forward(self.decoder, np.asarray(codes))[-1] * self.scale + self.mean

    def rebuild(self, X: Matrix) -> Array:
        return self.decode(self.transform(X))

    def __repr__(self) -> str:
        return f"<Autoencoder: {len(self.mean):,} columns, {len(self.losses):,} steps of training>"


def autoencoder(
    X: Matrix,
    n_components: int = 2,
    hidden: int = 0,
    n_steps: int = 2000,
    rate: float = 0.03,
    seed: int = 0,
) -> Autoencoder:
    """Squeeze each row of X through `n_components` numbers, and minimise the error of rebuilding.

    With `hidden` = 0 it is linear. Otherwise each half has a layer of that many ReLU units.
    Sparse X is made dense one batch at a time.
    """
    X = as_matrix(X)
    n, d = X.shape
    check_whole("n_components", n_components, 1, d, f"X has {d} columns")
    for name, value in {"hidden": hidden, "n_steps": n_steps, "seed": seed}.items():
        check_whole(name, value, 0)
    check_positive("rate", rate)
    check_whole("the number of rows of X", n, 2)
    mean, variance = column_moments(X)
    if not variance.any():
        raise InputError("All rows of X are the same, so there is nothing to encode.")
    scale, rng = float(np.sqrt(variance.mean())), np.random.default_rng(seed)

    sizes = [d, hidden, n_components] if hidden else [d, n_components]
    encoder, decoder = _stack(sizes, rng), _stack(sizes[::-1], rng)
    layers, losses = encoder + decoder, np.zeros(n_steps)
    adam = Adam(layers)
    for step in progress_bar(_("Training"), range(n_steps)):
        rows = rng.choice(n, min(n, _BATCH_SIZE), replace=False)
        Z = ((dense(X[rows]) - mean) / scale).astype(np.float32)
        values = forward(layers, Z)
        losses[step], grad = squared_loss(values[-1], Z)
        backward(layers, values, grad)
        adam.step(rate * (1 - step / n_steps))
    return Autoencoder(mean, scale, encoder, decoder, losses / d)


def _stack(sizes: list[int], rng: np.random.Generator) -> list[Layer]:
    """Dense layers of these sizes, with a ReLU between each and the next."""
    layers: list[Layer] = []
    for n_in, n_out in pairwise(sizes):
        layers += [ReLU(), random_dense(n_in, n_out, rng)]
    return layers[1:]
