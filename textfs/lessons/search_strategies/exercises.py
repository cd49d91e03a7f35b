"""Lesson 05's exercises and quiz."""

from collections.abc import Callable
from functools import cache, partial

import numpy as np

from textfs.checks import Array
from textfs.classroom.datasets import load_counts
from textfs.classroom.exercises import Exercise, Mistake
from textfs.classroom.quiz import Option, Question, Quiz
from textfs.evaluation import make_folds
from textfs.language import _
from textfs.lessons.search_strategies.trials import K, random_labels, trial
from textfs.selection.greedy import forward_selection
from textfs.selection.proximal import soft_threshold
from textfs.selection.subsets import Objective, cross_validated_accuracy


def _downhill() -> Array:
    tiny = load_counts("tiny")
    X = tiny.X[:, [tiny.column(term) for term in ("股票", "比赛", "上涨")]].toarray() > 0
    y = tiny.y == "finance"
    return (y - y.mean()) @ X / len(y)


one_step = Exercise(
    solution=lambda: soft_threshold(_downhill(), 0.1),
    mistakes=[
        Mistake(_downhill, _("That is u, the step down the loss. Now move it towards 0 by ηλ.")),
        Mistake(
            lambda: _downhill() - 0.1 * np.sign(_downhill()),
            _("One weight has gone through 0 and out the other side. It should stop at 0."),
        ),
        Mistake(
            lambda: _downhill() - 0.1,
            _("You took 0.1 from every weight. A negative one moves up to get nearer to 0."),
        ),
        Mistake(
            lambda: -soft_threshold(_downhill(), 0.1),
            _("The signs are the wrong way round: the step goes against the slope, u = w − ηg."),
        ),
    ],
    tolerance=0.001,
    hint_text=_("A third of the documents are finance, so g = (df / 3 − a) / 12."),
    lesson=_("上涨 (rise) does lean towards finance, but not by enough to pay the penalty."),
)


def _backward(J: Objective, n_terms: int, k: int, pick: Callable[..., int] = max) -> set[int]:
    kept = set(range(n_terms))
    while len(kept) > k:
        kept.remove(pick(kept, key=lambda term: J(kept - {term})))
    return kept


def _all_at_once(J: Objective, n_terms: int, k: int) -> set[int]:
    everything = set(range(n_terms))
    return set(sorted(everything, key=lambda term: J(everything - {term}))[:k])


class _Coverage(Objective):
    """The share of documents that have any of the terms. No two subsets tie."""

    def __init__(self, seed: int) -> None:
        rng = np.random.default_rng(seed)
        X, worth = rng.random((200, 8)) < np.linspace(0.1, 0.5, 8), rng.dirichlet(np.ones(200))
        X[:, 6] = X[:, 7] ^ (rng.random(200) < 0.05)  # the two best terms are near copies
        super().__init__(lambda S: worth @ X[:, S].any(axis=1) + 1e-6 * np.sqrt(S).sum(), 8)

    def __repr__(self) -> str:
        return "J"


backward = Exercise(
    solution=_backward,
    cases=lambda: [(_Coverage(0), 8, 3), (_Coverage(1), 8, 2), (_Coverage(2), 8, 5)],
    mistakes=[
        Mistake(
            partial(_backward, pick=min),
            _("You drop the term that is missed most. Drop the one that leaves J highest."),
        ),
        Mistake(
            _all_at_once,
            _("You ranked the terms once. Two near copies each look spare until one has gone."),
        ),
    ],
    hint_text=_("While more than k are left, try J(kept - {term}) for every term that is kept."),
    lesson=_(
        "It sees each term beside the others, but its first rounds train on nearly all of them."
    ),
)


@cache
def _before_and_after(noise: bool, new_folds: bool = False) -> list[float]:
    data = trial("reviews")
    y = random_labels(len(data.y)) if noise else data.y
    J = cross_validated_accuracy(data.X, y, make_folds(data.X, y, 3) if new_folds else data.folds)
    return [J(range(K)), forward_selection(J, K).score]


flattery = Exercise(
    solution=lambda: _before_and_after(noise=True),
    mistakes=[
        Mistake(
            lambda: _before_and_after(noise=False),
            _("Those are for the real labels. Build a new objective from the random ones."),
        ),
        Mistake(
            lambda: _before_and_after(noise=True)[::-1],
            _("The two have changed places: the search's result goes second."),
        ),
        Mistake(
            lambda: _before_and_after(noise=True, new_folds=True),
            _("The method is right, but you made new folds. Keep reviews.folds."),
        ),
        Mistake(
            lambda: [0.5, 0.5],
            _("That is what new reviews would give. Now measure J itself, and compare."),
        ),
    ],
    tolerance=0.005,
    hint_text=_("Start from cross_validated_accuracy(reviews.X, random_labels, reviews.folds)."),
    lesson=_("The search beat chance with nothing to learn: the best of 1,810 subsets is lucky."),
)

quiz = Quiz(
    Question(
        _("You rank terms by the accuracy of a classifier trained on each term alone. This is…"),
        Option(
            _("a wrapper, with a wrapper's eye for overlap, because it trains classifiers."),
            _("It pays for classifiers, but never sees two terms together."),
        ),
        Option(
            _("in effect a filter: two copies of a good term would both be kept."),
            _("One score for each term, given once. Where the score comes from changes nothing."),
            right=True,
        ),
        Option(
            _("an embedded method, because the classifier does the choosing."),
            _("An embedded method chooses while it trains one model on all the terms."),
        ),
    ),
    Question(
        _("A genetic algorithm reports a cross-validated J of 0.90. On new documents, expect…"),
        Option(
            _("0.90, because cross-validation holds documents out."),
            _("They were held out from each classifier, but the search saw every result."),
        ),
        Option(
            _("more than 0.90, because the final classifier trains on all the folds."),
            _("That helps a little, but in our race it never made up for the flattery."),
        ),
        Option(
            _("less than 0.90, and you need untouched documents to learn how much less."),
            _("The best of many noisy measurements is partly the luckiest."),
            right=True,
        ),
    ),
    Question(
        _("An L1 model gives a term a weight of exactly 0. What follows?"),
        Option(
            _("Given the terms that were kept, it does not help enough to pay the penalty."),
            _("Its slope is at most λ in size. Remove a rival or lower λ, and it may come in."),
            right=True,
        ),
        Option(
            _("The term is independent of the class."),
            _("On Reuters, L1 passes over shr, which has the third highest information gain."),
        ),
        Option(
            _("The descent was stopped too early."),
            _("The penalty has a corner at 0, so 0 can be the exact minimum."),
        ),
    ),
)
