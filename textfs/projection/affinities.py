"""The first half of t-SNE: distances between documents become probabilities."""

import numpy as np
from scipy import sparse
from scipy.special import entr

from textfs.checks import Array
from textfs.matrices import divide
from textfs.projection.neighbours import Neighbours


def neighbour_probabilities(squared: Array, beta: Array) -> Array:
    """p(j|i) = exp(−β_i·‖x_i − x_j‖²) / (the sum of the same over j), with one row for each i."""
    excess = squared - squared.min(axis=1, keepdims=True)  # cancels out, and prevents 0/0
    p = np.exp(-beta[:, None] * excess)
    return p / p.sum(axis=1, keepdims=True)


def perplexity_of(p: Array) -> Array:
    """2^H for each row, with its entropy H in bits; or, which is the same, e^H with H in nats."""
    return np.exp(entr(p).sum(axis=-1))


def match_perplexity(squared: Array, perplexity: float) -> Array:
    """p(j|i), with each β_i found by bisection so that row i has the given perplexity.

    A row in which more neighbours than that tie for nearest is shared equally among them.
    """
    squared = divide(squared, squared.max(axis=1, keepdims=True))  # one range of β then suits all
    log_beta = np.full(len(squared), 8.0)
    for step in 8 / 2 ** np.arange(20):  # steps of 8, 4, 2, … reach any ln β from −8 to 24
        too_wide = perplexity_of(neighbour_probabilities(squared, np.exp(log_beta))) > perplexity
        log_beta += np.where(too_wide, step, -step)
    return neighbour_probabilities(squared, np.exp(log_beta))


def joint_probabilities(neighbours: Neighbours, conditional: Array) -> sparse.csr_array:
    """p_ij = (p(j|i) + p(i|j)) / 2n,  which is symmetric and adds up to 1 over all pairs."""
    P = neighbours.graph(conditional)
    return (P + P.T) / (2 * len(conditional))
