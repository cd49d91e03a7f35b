"""Wrapper searches that never take a step back: forward selection and recursive elimination."""

from numbers import Real

import numpy as np

from textfs.checks import Array, Labels, Matrix, as_matrix, encode_labels
from textfs.errors import InputError
from textfs.matrices import dense
from textfs.selection.ranking import select_terms
from textfs.selection.subsets import History, Objective, SearchResult

MAX_ELIMINATION_TERMS = 5000


def forward_selection(objective: Objective, k: int) -> SearchResult:
    """Start with no terms. k times over, add the one that raises J most; of equals, the first."""
    objective.check_size(k)
    history, rest = History(objective), list(range(objective.n_terms))
    chosen: list[int] = []
    while len(chosen) < k:
        scores = [objective([*chosen, term]) for term in rest]
        chosen.append(rest.pop(np.argmax(scores)))
        history.note(chosen, max(scores))
    return history.best(k)


def ridge_weights(X: Matrix, Y: Array) -> Array:
    """The W that minimises ‖Y − ZW‖² + ‖W‖², Z being X centred:  W = (ZᵀZ + I)⁻¹ZᵀY."""
    (n, d), mean = X.shape, X.mean(axis=0)
    scatter = dense(X.T @ X) - n * np.outer(mean, mean)
    return np.linalg.solve(scatter + np.eye(d), X.T @ (Y - Y.mean(axis=0)))


def recursive_elimination(
    objective: Objective, k: int, X: Matrix, y: Labels, share: float = 0.2
) -> SearchResult:
    """Start with every term. Fit a linear classifier, drop its least weighted `share`, repeat.

    The weights choose what goes. The objective only scores what is left, for the history.
    """
    X, Y = _checked(objective, k, X, y, share)
    history, kept = History(objective), np.arange(objective.n_terms)
    history.note(kept, objective(kept))
    while len(kept) > k:
        size = np.linalg.norm(ridge_weights(X[:, kept], Y), axis=1).round(9)
        objective.fits += 1
        staying = max(k, len(kept) - max(1, int(share * len(kept))))
        kept = np.sort(kept[select_terms(size, staying)])
        history.note(kept, objective(kept))
    return history.best(k)


def _checked(
    objective: Objective, k: int, X: Matrix, y: Labels, share: float
) -> tuple[Matrix, Array]:
    """X, and Y with one column a class: 1 for its documents and 0 for the rest."""
    objective.check_size(k)
    X = as_matrix(X)
    classes, class_of = encode_labels(y, X.shape[0])
    if X.shape[1] != objective.n_terms:
        raise InputError(f"X has {X.shape[1]:,} columns but the objective {objective.n_terms:,}.")
    if X.shape[1] > MAX_ELIMINATION_TERMS:
        raise InputError(
            f"Recursive elimination takes at most {MAX_ELIMINATION_TERMS:,} terms, but X has "
            f"{X.shape[1]:,}. Make a shortlist with score_terms and select_terms first."
        )
    if not (isinstance(share, Real) and 0 <= share < 1):
        raise InputError(f"share must be from 0 (one term a round) to below 1, not {share!r}.")
    return X, np.eye(len(classes))[class_of]
