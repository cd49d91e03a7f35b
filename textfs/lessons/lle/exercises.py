"""Lesson 11's exercises and quiz."""

from collections.abc import Callable
from functools import cache
from itertools import count

import numpy as np
from scipy.sparse.csgraph import connected_components

from textfs.checks import Array
from textfs.classroom.exercises import Exercise, Mistake
from textfs.classroom.quiz import Option, Question, Quiz
from textfs.language import _
from textfs.lessons.mds_isomap.samples import headlines
from textfs.projection.neighbours import Neighbours, nearest_neighbours


def _unscaled(x: Array, near: Array) -> Array:
    return np.linalg.solve((near - x) @ (near - x).T, np.ones(len(near)))


def _weights(x: Array, near: Array) -> Array:
    u = _unscaled(x, near)
    return u / u.sum()


def _by_closeness(x: Array, near: Array) -> Array:
    closeness = 1 / np.linalg.norm(near - x, axis=1)
    return closeness / closeness.sum()


_POINT, _NEAR = np.array([4, 6]), np.array([[2, 5], [1, 3]])
_NOT_SCALED = _("Those solve the equations, but do not add up to 1. Divide them by their sum.")
_NOT_OFFSETS = _("G is made of the offsets from the point to its neighbours. Subtract it first.")

by_hand = Exercise(
    solution=lambda: _weights(_POINT, _NEAR),
    mistakes=[
        Mistake(lambda: _unscaled(_POINT, _NEAR), _NOT_SCALED),
        Mistake(lambda: _weights(0 * _POINT, _NEAR), _NOT_OFFSETS),
        Mistake(
            lambda: _by_closeness(_POINT, _NEAR),
            _("Those go by distance alone. LLE's weights depend on direction too: use G."),
        ),
        Mistake(
            lambda: _weights(_POINT, _NEAR)[::-1],
            _("The right numbers in the wrong order. Give the weight of (2, 5) first."),
        ),
    ],
    tolerance=0.01,
    hint_text=_("The offsets are (−2, −1) and (−3, −3). Their inner products make G."),
    lesson=_("A negative weight lets a recipe reach beyond its neighbours."),
)


def _new_points() -> list[tuple[Array, Array, Array]]:
    rng = np.random.default_rng(0)
    return [
        (rng.integers(9, size=5), rng.integers(9, size=(k, 5)), rng.integers(9, size=(k, 2)))
        for k in (2, 3, 4)
    ]


new_point = Exercise(
    solution=lambda x, near_X, near_Y: _weights(x, near_X) @ near_Y,
    cases=_new_points,
    mistakes=[
        Mistake(
            lambda x, near_X, near_Y: near_Y.mean(axis=0),
            _("That is the plain average of the neighbours. Weigh them as in step ②."),
        ),
        Mistake(lambda x, near_X, near_Y: _unscaled(x, near_X) @ near_Y, _NOT_SCALED),
        Mistake(lambda x, near_X, near_Y: _weights(0 * x, near_X) @ near_Y, _NOT_OFFSETS),
        Mistake(
            lambda x, near_X, near_Y: _weights(x, near_X) @ near_X,
            _("That rebuilds x in its own space. Apply the weights to near_Y."),
        ),
    ],
    tolerance=1e-6,
    hint_text=_("Find w from x and near_X as we did for point 2, then mix the rows of near_Y."),
    lesson=_("This is how scikit-learn's transform places a new document."),
)


def _least_k(count_parts: Callable[[Neighbours], int]) -> int:
    X = headlines().reduced
    return next(k for k in count(1) if count_parts(nearest_neighbours(X, k, "cosine")) == 1)


@cache
def _least_open_k() -> int:
    return _least_k(Neighbours.count_closed_groups)


open_groups = Exercise(
    solution=_least_open_k,
    mistakes=[
        Mistake(
            lambda: _least_k(lambda found: connected_components(found.graph())[0]),
            _("That k joins the graph into one piece, but it still has several closed groups."),
        ),
        Mistake(
            lambda: _least_open_k() - 1,
            _("That is the last k with more than one closed group. You want the next."),
        ),
    ],
    hint_text=_('For each k, call nearest_neighbours with "cosine", then count_closed_groups.'),
    lesson=_("One piece is not enough for LLE. Count the closed groups before you trust a map."),
)

quiz = Quiz(
    Question(
        _("What does step ③ know about the original data?"),
        Option(
            _("The distances between neighbours."),
            _("Those chose the neighbours, and were then dropped. It is Isomap that keeps them."),
        ),
        Option(
            _("Only the weights W."),
            _("So whatever the weights do not record, such as scale, is lost."),
            right=True,
        ),
        Option(
            _("The weights and the matrix X."),
            _("Look at the arguments of embed: X is not among them."),
        ),
    ),
    Question(
        _("Why is the eigenvector with the very smallest eigenvalue left out?"),
        Option(
            _("It has the largest error."),
            _("The eigenvalue is the error, and this one is 0."),
        ),
        Option(
            _("It is mostly noise, as in PCA."),
            _("PCA wants large eigenvalues, which are variances. Here they are errors."),
        ),
        Option(
            _("It gives every point the same coordinate."),
            _("That obeys any recipe whose weights add up to 1, and tells you nothing."),
            right=True,
        ),
    ),
    Question(
        _("Both of a map's eigenvalues are 0, to rounding error. What should you do first?"),
        Option(
            _("Count the closed groups."),
            _("Each one after the first gives a free axis that only tells the groups apart."),
            right=True,
        ),
        Option(
            _("Publish it: the rebuild is perfect."),
            _("Collapsing each closed group to a dot is also a perfect rebuild."),
        ),
        Option(
            _("Use fewer neighbours."),
            _("That usually closes more groups. It is more neighbours that open them."),
        ),
    ),
)
