"""Lesson 08's exercises and quiz."""

from functools import cache

import numpy as np

from textfs import lda
from textfs.checks import Array
from textfs.classroom.datasets import load_counts
from textfs.classroom.exercises import Exercise, Mistake
from textfs.classroom.quiz import Option, Question, Quiz
from textfs.language import _
from textfs.lessons.lda.judge import between_and_within, nearest_mean
from textfs.lessons.pca.split import hold_out, validation_split
from textfs.projection.eigen import fix_signs

_SW, _GAP = np.array([[4, 2], [2, 2]]), np.array([3, 1])

by_hand = Exercise(
    solution=lambda: np.linalg.solve(_SW, _GAP),
    canonical=lambda w: fix_signs(np.reshape(w, (2, 1)) / (np.linalg.norm(w) or 1)),
    mistakes=[
        Mistake(lambda: _GAP, _("That is the line between the means. Multiply it by Sw⁻¹.")),
        Mistake(lambda: _SW @ _GAP, _("You multiplied by Sw. Use its inverse.")),
        Mistake(
            lambda: _GAP / np.diag(_SW),
            _("You used only the diagonal of Sw, as if the terms were uncorrelated."),
        ),
        Mistake(
            lambda: abs(np.linalg.inv(_SW)) @ _GAP,
            _("In the inverse of a 2 × 2 matrix, the two entries off the diagonal change sign."),
        ),
    ],
    tolerance=0.01,
    hint_text=_("Solve Sw·w = δ, which is 4u + 2v = 3 and 2u + 2v = 1 for w = (u, v)."),
    lesson=_("The second term is more common in the first class, and still counts against it."),
)


def _ratio(shadows: Array, y: Array) -> float:
    return float(np.divide(*between_and_within(shadows, y)))


def _without_sizes(shadows: Array, y: Array) -> float:
    between = sum((shadows[y == name].mean() - shadows.mean()) ** 2 for name in np.unique(y))
    return float(between / between_and_within(shadows, y)[1])


def _over_variances(shadows: Array, y: Array, sizes: bool) -> float:
    groups = [shadows[y == name] for name in np.unique(y)]
    between = sum((len(g) if sizes else 1) * (g.mean() - shadows.mean()) ** 2 for g in groups)
    return float(between / sum(g.var() for g in groups))


ratio = Exercise(
    solution=_ratio,
    cases=lambda: [
        (np.array([1.0, 3, 5, 7]), np.array(list("aabb"))),
        (np.array([0.0, 1, 2, 4, 6, 9, 13]), np.array(list("aaabbcc"))),
    ],
    mistakes=[
        Mistake(_without_sizes, _("Count each class's squared gap once for each of its members.")),
        Mistake(
            lambda shadows, y: _over_variances(shadows, y, sizes=True),
            _("The bottom adds up squared distances. A variance divides them by the class's size."),
        ),
        Mistake(
            lambda shadows, y: _over_variances(shadows, y, sizes=False),
            _("You counted each class once. Both sums must count every document."),
        ),
        Mistake(
            lambda shadows, y: _ratio(shadows, y) / (1 + _ratio(shadows, y)),
            _("You divided by the total spread. Measure each shadow from its own class's mean."),
        ),
        Mistake(
            lambda shadows, y: 1 / _ratio(shadows, y),
            _("It is upside down. The spread between the classes goes on top."),
        ),
    ],
    hint_text=_("Loop over np.unique(y). One class's shadows are shadows[y == name]."),
    lesson=_("Given one column of X, this is a score for selecting terms, like χ²."),
)


@cache
def _accuracies(validate: bool) -> Array:
    """One row for each α, holding the training and the held-out accuracy."""
    split = hold_out(load_counts("reviews"))
    split = validation_split(split) if validate else split
    fits = [lda(split.X_train, split.y_train, shrinkage=alpha) for alpha in (0.5, 0.9, 1)]
    return np.array([nearest_mean(fitted, split) for fitted in fits])


choose = Exercise(
    solution=lambda: _accuracies(True)[:, 1],
    mistakes=[
        Mistake(
            lambda: _accuracies(True)[:, 0],
            _("Those are training accuracies, which reward memorising. Use .held_out."),
        ),
        Mistake(
            lambda: _accuracies(False)[:, 1],
            _("Those come from the final test reviews. Fit and judge on `inner` alone."),
        ),
    ],
    tolerance=0.001,
    hint_text=_("Fit lda(inner.X_train, inner.y_train, shrinkage=α), then use nearest_mean."),
    lesson=_("Validation picks 0.9 without the test reviews. Training accuracy would pick 0.5."),
)

quiz = Quiz(
    Question(
        _("You have two classes and want a two-dimensional LDA map. What do you need?"),
        Option(_("More documents."), _("However many there are, two means lie on one line.")),
        Option(_("More shrinkage."), _("Shrinkage changes Sw. The limit comes from Sb.")),
        Option(
            _("A third class."),
            _("LDA gives at most m − 1 axes, because m means span no more directions."),
            right=True,
        ),
    ),
    Question(
        _("A paper's LDA map of 500 documents and 8,000 terms shows perfect clusters. So what?"),
        Option(
            _("Nothing follows, until you see held-out documents."),
            _("With more terms than documents, shuffled labels give such a map too."),
            right=True,
        ),
        Option(
            _("The classes use different words."),
            _("They may, but accidents of rare words are enough to draw that picture."),
        ),
        Option(
            _("The classes are Gaussian."),
            _("Tight clusters of training documents say nothing about the classes' shapes."),
        ),
    ),
    Question(
        _("A term has the same mean in both classes. What is its weight?"),
        Option(
            _("Always 0."),
            _("That holds at α = 1. But in our eight reviews 的 (of) had a large weight."),
        ),
        Option(
            _("It can be large."),
            _("It may cancel noise in a term that it is correlated with."),
            right=True,
        ),
        Option(
            _("Undefined, because Sw is singular."),
            _("Sw is about spread inside the classes. Equal means do not make it singular."),
        ),
    ),
)
