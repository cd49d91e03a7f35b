"""Lesson 06's exercises and quiz."""

from functools import cache

import numpy as np

from textfs import Contingency, bi_normal_separation, odds_ratio, select_terms
from textfs.checks import Array
from textfs.classroom.datasets import load_counts
from textfs.classroom.exercises import Exercise, Mistake
from textfs.classroom.quiz import Option, Question, Quiz
from textfs.evaluation import compare_scores
from textfs.language import _
from textfs.selection.combining import round_robin

_RISE = Contingency.from_cells(2, 1, 2, 7)

odds = Exercise(
    solution=lambda: odds_ratio(_RISE)[0, 0],
    mistakes=[
        Mistake(
            lambda: odds_ratio(_RISE, smoothing=1e-9)[0, 0],
            _("That is the ratio of the raw counts. Add ½ to each cell first."),
        ),
        Mistake(
            lambda: np.exp(odds_ratio(_RISE)[0, 0]), _("That is the ratio. Take its logarithm.")
        ),
        Mistake(
            lambda: odds_ratio(_RISE, base=2)[0, 0],
            _("That is in bits. This score uses the natural logarithm."),
        ),
        Mistake(
            lambda: odds_ratio(_RISE, base=10)[0, 0],
            _("That logarithm is to base 10. On a calculator, press ln."),
        ),
    ],
    tolerance=0.01,
    hint_text=_("The smoothed cells are 2.5, 1.5, 2.5 and 7.5."),
    lesson=_("Smoothing pulls a small table's odds ratio towards 0, here from 1.95."),
)

separation = Exercise(
    solution=lambda: bi_normal_separation(_RISE)[0, 0],
    mistakes=[
        Mistake(lambda: 2 / 4 - 1 / 8, _("That is tpr − fpr. Apply Φ⁻¹ to each rate first.")),
        Mistake(
            lambda: -bi_normal_separation(_RISE)[0, 0],
            _("The separation is a distance, so drop the sign."),
        ),
        Mistake(
            lambda: bi_normal_separation(Contingency.from_cells(2, 2, 1, 7))[0, 0],
            _("You divided by the row totals. The rates are a / (a + c) and b / (b + d)."),
        ),
        Mistake(
            lambda: bi_normal_separation(Contingency.from_cells(2.5, 1.5, 2.5, 7.5))[0, 0],
            _("You added ½ to each cell. This score uses the counts as they are."),
        ),
    ],
    tolerance=0.01,
    hint_text=_(
        "Half of a bell curve lies below its centre, and fpr is the same as in the picture."
    ),
    lesson=_("A rate of one half sits at the centre, so all the separation comes from fpr."),
)


def _no_turn_lost(scores: Array, k: int) -> list[int]:
    wishes, chosen = np.argsort(-scores, axis=1), list[int]()
    for turn in range(k):
        chosen.append(next(term for term in wishes[turn % len(wishes)] if term not in chosen))
    return chosen


turns = Exercise(
    solution=lambda scores, k: select_terms(round_robin(scores), k),
    cases=lambda: [
        (np.array([[90, 80, 70, 60, 1], [2, 1, 3, 4, 5]]), 3),
        (np.array([[9, 8, 1, 2, 3], [7, 1, 2, 6, 3], [1, 5, 9, 2, 3]]), 4),
    ],
    mistakes=[
        Mistake(
            lambda scores, k: np.argsort(-scores, axis=1).T.ravel()[:k],
            _("A term that two classes name is in your list twice. Keep its first mention."),
        ),
        Mistake(
            lambda scores, k: select_terms(round_robin(-scores), k),
            _("Each class is naming its worst terms. np.argsort puts the lowest first."),
        ),
        Mistake(
            lambda scores, k: select_terms(scores.max(axis=0), k),
            _("That is the maximum. A class with low scores must still get its turn."),
        ),
        Mistake(
            _no_turn_lost,
            _("A class whose term is taken names another in your version. It loses that turn."),
        ),
    ],
    hint_text=_("np.argsort(-scores, axis=1) is each class's list. Read it column by column."),
    lesson=_("Only the order within each class is used, so the scales need not agree."),
)


@cache
def _with_floors(metric: str = "accuracy", method: str = "odds_ratio") -> Array:
    reuters = load_counts("reuters")
    runs = [
        compare_scores(reuters.X, reuters.y, [method], [300], n_folds=3, min_df=floor)
        for floor in (1, 5, 20)
    ]
    return np.array([run.mean(method, metric)[0] for run in runs])


rescue = Exercise(
    solution=_with_floors,
    mistakes=[
        Mistake(lambda: _with_floors("macro_f1"), _("Those are macro-F1. Give the accuracies.")),
        Mistake(lambda: 100 * _with_floors(), _("Give shares between 0 and 1, not percentages.")),
        Mistake(
            lambda: _with_floors()[[0, 0, 0]],
            _("All three are the same, so the floor was not applied. Pass it as min_df."),
        ),
    ],
    tolerance=0.01,
    hint_text=_('Pass min_df=floor to compare_scores, and take .mean("odds_ratio")[0].'),
    lesson=_("A floor of 20 brings it close to information gain, but the usual 5 is too low."),
)

quiz = Quiz(
    Question(
        _("The class that matters most has 1% of the documents. How do you choose just 30 terms?"),
        Option(
            _("Use information gain, and check the accuracy."),
            _("Both weight a class by its size, so neither would notice if this one were lost."),
        ),
        Option(
            _("Use χ² with the weighted mean, and check macro-F1."),
            _("The check is right, but that mean gives your class 1% of the say."),
        ),
        Option(
            _("Use χ² with round robin, and check macro-F1."),
            _("Every class gets its turns, and every class counts equally in the result."),
            right=True,
        ),
    ),
    Question(
        _("Score X beats score Y by 0.2 points, and each varies by 0.7 over the folds. So:"),
        Option(
            _("X is better."),
            _("Another split could reverse it. Look at the differences fold by fold."),
        ),
        Option(
            _("These figures do not show which is better."),
            _("If it matters, compare them fold by fold, over several seeds."),
            right=True,
        ),
        Option(
            _("They choose the same terms."),
            _("Quite different terms can be equally useful."),
        ),
    ),
    Question(
        _("Why does the odds ratio do so badly without a frequency floor?"),
        Option(
            _("It rewards b = 0, which is easy for a rare term."),
            _("And unlike weight of evidence, it has no P(t) to ask how often the term is there."),
            right=True,
        ),
        Option(
            _("It prefers the commonest terms, such as 的 (of)."),
            _("Those are about as common in one class as another, and score near 0."),
        ),
        Option(
            _("It is infinite for most terms."),
            _("It would be, but adding ½ to each cell keeps it finite."),
        ),
    ),
)
