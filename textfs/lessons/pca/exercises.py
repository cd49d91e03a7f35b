"""Lesson 07's exercises and quiz."""

from functools import cache

import numpy as np

from textfs import pca, tf_idf, unit_length
from textfs.checks import Array
from textfs.classroom.datasets import load_counts
from textfs.classroom.exercises import Exercise, Mistake
from textfs.classroom.quiz import Option, Question, Quiz
from textfs.language import _
from textfs.projection.eigen import fix_signs

_FOUR = np.array([[1, 2], [2, 1], [4, 5], [5, 4]])

by_hand = Exercise(
    solution=lambda: pca(_FOUR).eigenvalues,
    mistakes=[
        Mistake(
            lambda: pca(_FOUR).eigenvalues * 3 / 4,
            _("You divided by n. The covariance matrix divides by n − 1."),
        ),
        Mistake(
            lambda: pca(_FOUR).eigenvalues * 3,
            _("Those are the eigenvalues of ZᵀZ. Divide by n − 1."),
        ),
        Mistake(
            lambda: _FOUR.var(axis=0, ddof=1),
            _("Those are the variances of the two terms, the diagonal of C. Turn the axes."),
        ),
        Mistake(
            lambda: np.linalg.eigvalsh(_FOUR.T @ _FOUR / 3)[::-1],
            _("You skipped step ①. Subtract the mean first."),
        ),
        Mistake(lambda: pca(_FOUR).eigenvalues[::-1], _("Put the larger one first.")),
    ],
    tolerance=0.01,
    hint_text=_("Work out C, and multiply it by (1, 1) and by (1, −1)."),
    lesson=_("The axes lie along (1, 1) and (1, −1), and the first keeps 90% of the variance."),
)


def _eigenvector(C: Array, place: int = -1) -> Array:
    return fix_signs(np.linalg.eigh(C)[1])[:, place]


power = Exercise(
    solution=_eigenvector,
    cases=lambda: [
        (np.array([[5.0, 2], [2, 2]]),),
        (np.array([[2.0, -2], [-2, 5]]),),
        (np.array([[4.0, 1, 2], [1, 3, 0], [2, 0, 6]]),),
    ],
    canonical=lambda w: fix_signs(np.reshape(w, (-1, 1))),
    mistakes=[
        Mistake(
            lambda C: _eigenvector(C, 0),
            _("That is the axis of least variance. np.linalg.eigh lists the smallest first."),
        ),
        Mistake(
            lambda C: _eigenvector(C) * np.linalg.eigvalsh(C)[-1],
            _("The direction is right, but its length is λ. Rescale after the last product too."),
        ),
        Mistake(
            lambda C: _eigenvector(C) / _eigenvector(C).sum(),
            _("You made the entries add up to 1. Divide by the length, np.linalg.norm(w)."),
        ),
        Mistake(
            lambda C: C.sum(axis=1) / np.linalg.norm(C.sum(axis=1)),
            _("That is one round only. Feed the result back in, 100 times."),
        ),
    ],
    tolerance=1e-4,
    hint_text=_("In a loop: w = C @ w, and then w = w / np.linalg.norm(w)."),
    lesson=_("Products with C were all you needed, so C itself never has to be written out."),
)


@cache
def _link_with_length(weighted: bool, unit: bool) -> float:
    counts = load_counts("reviews").X
    X = tf_idf(counts) if weighted else counts
    first = pca(unit_length(X) if unit else X, 1).embedding[:, 0]
    return np.corrcoef(first, counts.sum(axis=1))[0, 1]


length = Exercise(
    solution=lambda: [_link_with_length(False, False), _link_with_length(True, True)],
    canonical=np.abs,
    mistakes=[
        Mistake(
            lambda: [_link_with_length(False, False), _link_with_length(True, False)],
            _("The second is for plain tf_idf. Scale the rows with unit_length as well."),
        ),
        Mistake(
            lambda: [_link_with_length(True, True), _link_with_length(False, False)],
            _("The two have changed places. Give the one for raw counts first."),
        ),
    ],
    tolerance=0.01,
    hint_text=_("The lengths are reviews.X.sum(axis=1). Use np.corrcoef(a, b)[0, 1]."),
    lesson=_(
        "With raw counts, the first axis measures little but a review's length. PCA reports "
        "whatever varies most, so first remove the differences that you do not care about."
    ),
)

quiz = Quiz(
    Question(
        _("You keep 100 principal components. How many terms must you count in a new headline?"),
        Option(_("100."), _("That would be selection. Each axis has a weight for every term.")),
        Option(
            _("All those in the vocabulary."),
            _("Extraction shortens the vector that comes out, not the one that goes in."),
            right=True,
        ),
        Option(
            _("None, because a new headline cannot be mapped."),
            _("It can: subtract the training mean and multiply by W. That is `transform`."),
        ),
    ),
    Question(
        _("A friend's program draws the mirror image of your PCA map. Who is wrong?"),
        Option(
            _("Neither of you."),
            _("If Cw = λw, the same holds for −w. Distances and variances are unchanged."),
            right=True,
        ),
        Option(
            _("Whoever has negative weights on the first axis."),
            _("Weights may have either sign, and so may the axis as a whole."),
        ),
        Option(
            _("Whoever forgot to centre."),
            _("That changes the directions of the axes. It does not mirror them."),
        ),
    ),
    Question(
        _("Two classes lie on top of each other on the first two axes. What follows?"),
        Option(
            _("They use the same words."),
            _("Sports and stocks share the knot of our map, and their words are quite different."),
        ),
        Option(
            _("PCA needed more labelled documents."),
            _("PCA never reads the labels."),
        ),
        Option(
            _("Only that they do not differ much along those two axes."),
            _("They may be far apart along one of the thousands that were dropped."),
            right=True,
        ),
    ),
)
