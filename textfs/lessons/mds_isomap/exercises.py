"""Lesson 10's exercises and quiz."""

from functools import cache
from itertools import count

import numpy as np
from scipy.sparse.csgraph import floyd_warshall

from textfs.checks import Array
from textfs.classroom.exercises import Exercise, Mistake
from textfs.classroom.quiz import Option, Question, Quiz
from textfs.language import _
from textfs.lessons.mds_isomap.samples import passages
from textfs.projection.gram import double_centre
from textfs.projection.neighbours import nearest_neighbours

_TABLE = np.array([[0.0, 3, 9], [3, 0, 6], [9, 6, 0]])

by_hand = Exercise(
    solution=lambda: double_centre(-0.5 * _TABLE**2)[0],
    mistakes=[
        Mistake(lambda: double_centre(-0.5 * _TABLE)[0], _("Square the distances first.")),
        Mistake(
            lambda: double_centre(_TABLE**2)[0],
            _("The centring is right. Now multiply by −½."),
        ),
        Mistake(
            lambda: double_centre(-0.5 * _TABLE**2)[0] + (_TABLE**2).mean() / 2,
            _("You took away the row and column means, but did not add the overall mean back."),
        ),
    ],
    tolerance=0.01,
    hint_text=_("The rows of squared distances have means 30, 15 and 39. The overall mean is 28."),
    lesson=_("That is −4 times (−4, −1, 5), and those are the three points, on a line."),
)


def _link_tables() -> list[tuple[Array]]:
    tables = []
    for links in (
        [(0, 1, 1), (1, 2, 2)],
        [(0, 3, 1), (3, 1, 2), (1, 4, 3), (4, 2, 4)],
        [(0, 1, 1), (1, 2, 1), (2, 3, 1), (0, 3, 5)],
    ):
        i, j, lengths = np.transpose(links)
        table = np.where(np.eye(max(*i, *j) + 1), 0, np.inf)
        table[i, j] = table[j, i] = lengths
        tables.append((table,))
    return tables


all_paths = Exercise(
    solution=floyd_warshall,
    cases=_link_tables,
    mistakes=[
        Mistake(
            lambda links: (links[:, :, None] + links).min(axis=1),
            _("That allows one stop at most. Each round must build on the table of the last."),
        ),
        Mistake(
            lambda links: floyd_warshall(np.isfinite(links), unweighted=True),
            _("That counts the links. Add up their lengths."),
        ),
        Mistake(
            lambda links: np.where(np.isfinite(links), links, floyd_warshall(links)),
            _("You filled in only the missing entries. A detour may beat a direct link too."),
        ),
    ],
    hint_text=_("D[:, [v]] + D[[v], :] is the table of all the routes that stop at v."),
    lesson=_("This is the Floyd–Warshall algorithm: n rounds of n² sums."),
)


@cache
def _first_jump() -> int:
    X = passages()
    place = np.arange(X.shape[0])[:, None]
    return next(k for k in count(1) if abs(nearest_neighbours(X, k).indices - place).max() >= 10)


first_jump = Exercise(
    solution=_first_jump,
    mistakes=[
        Mistake(
            lambda: _first_jump() - 1,
            _("That is the last k that is safe. You want the first that is not."),
        ),
        Mistake(
            lambda: 10,
            _("That is when a passage at an end must run out. One may jump sooner: measure it."),
        ),
        Mistake(
            lambda: 19,
            _("That is when a passage must run out, if it is in the middle. Look at the ends."),
        ),
    ],
    hint_text=_("Subtract each row's own number from nearest_neighbours(passages, k).indices."),
    lesson=_("In text, a word that recurs is all that a short circuit needs."),
)

quiz = Quiz(
    Question(
        _("B has a large negative eigenvalue. What does that tell you?"),
        Option(
            _("The map needs one more axis."),
            _("That would be a large positive one. An axis cannot have a negative sum of squares."),
        ),
        Option(
            _("No points, in any number of dimensions, have these straight-line distances."),
            _("If they did, B would be YYᵀ, and no eigenvalue of that is below 0."),
            right=True,
        ),
        Option(
            _("The map is mirrored."),
            _("Mirroring changes no distance, so it cannot change B."),
        ),
    ),
    Question(
        _("What does Isomap become when every point is a neighbour of every other?"),
        Option(
            _("Classical MDS, which for Euclidean distances is PCA."),
            _("Every pair has a direct link, and no detour beats a straight line."),
            right=True,
        ),
        Option(
            _("A perfect unrolling, since it has all the information."),
            _("It has every possible short circuit."),
        ),
        Option(
            _("Stress MDS."),
            _("Isomap ends in an eigenproblem whatever k is. It never moves points step by step."),
        ),
    ),
    Question(
        _("A headline shares no term with any other. On all the terms, who are its neighbours?"),
        Option(
            _("It has none."),
            _("The search always returns k rows, however far away they are."),
        ),
        Option(
            _("The headlines closest to it in meaning."),
            _("The matrix knows only which terms are shared, and here none is."),
        ),
        Option(
            _("Whichever rows the rule for ties picks."),
            _("Ours picks the first k in the file. Those links mean nothing, but paths use them."),
            right=True,
        ),
    ),
)
