"""t-SNE: move the points of a map until its neighbour probabilities match the documents'."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from textfs.checks import (
    Array,
    Matrix,
    as_matrix,
    check_between,
    check_choice,
    check_size,
    check_whole,
)
from textfs.matrices import unit_length
from textfs.progress import progress_bar
from textfs.projection.affinities import joint_probabilities, match_perplexity, perplexity_of
from textfs.projection.divergence import kl_divergence, kl_gradient
from textfs.projection.neighbours import Neighbours, nearest_neighbours
from textfs.projection.pca import pca

#: Every step visits every pair, so twice the documents take four times as long.
MAX_TSNE_DOCUMENTS = 10_000
#: P stores 3 × perplexity neighbours of each document.
MAX_PERPLEXITY = 300
EXAGGERATED_STEPS = 100
STEPS_PER_SNAPSHOT = 5


def starting_map(X: Matrix, n_components: int, init: str, seed: int) -> Array:
    """A tiny cloud: noise, or the PCA map with just enough noise to part identical documents."""
    Y = np.random.default_rng(seed).normal(size=(X.shape[0], n_components))
    if init == "pca":
        principal = pca(X, n_components).embedding
        Y = principal / principal[:, 0].std() + Y / 100
    return Y * 1e-4


def descend(P: sparse.csr_array, Y: Array, n_steps: int, exaggeration: float) -> Iterator[Array]:
    """Gradient descent with momentum, which yields the map after every step."""
    rate = len(Y) / (4 * exaggeration)  # a row of P adds up to about 1/n, so this undoes the scale
    velocity, boost = np.zeros_like(Y), np.ones_like(Y)
    for _step in range(n_steps):
        gradient = kl_gradient(P, Y, exaggeration)
        downhill = gradient * velocity < 0  # speed up while it lasts, and brake on overshooting
        boost = np.where(downhill, boost + 0.2, np.maximum(boost * 0.8, 0.01))
        velocity = 0.8 * velocity - rate * boost * gradient
        Y = Y + velocity - Y.mean(axis=0)  # taking away the mean keeps the map centred
        yield Y


def optimise(P: sparse.csr_array, Y: Array, n_steps: int, exaggeration: float) -> Array:
    """Snapshots of two descents: one with the attraction exaggerated, then one on the true cost."""
    P, snapshots = P.astype(np.float32), [Y.astype(np.float32)]  # half the bytes, twice the speed
    phases = (EXAGGERATED_STEPS, exaggeration), (n_steps - EXAGGERATED_STEPS, 1)
    with progress_bar("t-SNE", total=n_steps) as bar:
        for length, factor in phases:
            for step, moved in enumerate(descend(P, snapshots[-1], length, factor), 1):
                if step % STEPS_PER_SNAPSHOT == 0 or step == length:
                    snapshots.append(moved)
                bar.update()
    return np.array(snapshots, dtype=float)


@dataclass(frozen=True, eq=False)
class TSNEResult:
    """What each step of `tsne` produced."""

    neighbours: Neighbours
    conditional: Array  #: p(j|i), documents × neighbours, in the order of `neighbours.indices`
    P: sparse.csr_array  #: p_ij, documents × documents
    steps: Array  #: how many steps had been taken at each snapshot
    snapshots: Array  #: snapshots × documents × components, from the start to the finished map
    embedding: Array  #: documents × components
    kl_divergence: float  #: the cost of the finished map, in nats

    @property
    def perplexities(self) -> Array:
        """What each document reached. Tied distances can hold it above what was asked for."""
        return perplexity_of(self.conditional)


def tsne(
    X: Matrix,
    n_components: int = 2,
    perplexity: float = 30,
    seed: int = 0,
    metric: str = "euclidean",
    init: str = "pca",
    n_steps: int = 500,
    exaggeration: float = 12,
) -> TSNEResult:
    """A map that keeps each document beside its `perplexity` or so nearest neighbours.

    `init` is "pca" or "random". The first 100 steps multiply the attraction by `exaggeration`.
    With metric="cosine", it works on rows scaled to length 1. Sparse X is never made dense.
    It takes up to 10,000 documents. The descent magnifies rounding errors, so the same seed
    repeats a map exactly on one machine but only roughly on another.
    """
    X = as_matrix(X)
    n, d = X.shape
    check_size("t-SNE", n, MAX_TSNE_DOCUMENTS)
    check_whole("n_components", n_components, 1, min(n - 1, d), f"X is {n} × {d}")
    why = f"X has {n} rows, and the method's limit is {MAX_PERPLEXITY}"
    check_between("perplexity", perplexity, 1, min(n - 1, MAX_PERPLEXITY), why)
    check_between("exaggeration", exaggeration, 1, 100, "1 turns it off")
    check_whole("n_steps", n_steps, EXAGGERATED_STEPS, 5000, "the first 100 are exaggerated")
    check_whole("seed", seed, 0)
    check_choice("init", init, ("pca", "random"))
    X = unit_length(X) if metric == "cosine" else X

    # Giving the farther documents probability 0 keeps P sparse, and so the attraction cheap.
    neighbours = nearest_neighbours(X, min(n - 1, int(3 * perplexity)), metric)
    squared = 2 * neighbours.distances if metric == "cosine" else neighbours.distances**2
    conditional = match_perplexity(squared, perplexity)
    P = joint_probabilities(neighbours, conditional)
    snapshots = optimise(P, starting_map(X, n_components, init, seed), n_steps, float(exaggeration))
    steps = np.minimum(STEPS_PER_SNAPSHOT * np.arange(len(snapshots)), n_steps)
    Y = snapshots[-1].copy()
    return TSNEResult(neighbours, conditional, P, steps, snapshots, Y, kl_divergence(P, Y))
