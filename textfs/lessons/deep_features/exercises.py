"""Lesson 13's exercises and quiz."""

from functools import cache

import numpy as np

from textfs.checks import Array
from textfs.classroom.exercises import Exercise, Mistake
from textfs.classroom.quiz import Option, Question, Quiz
from textfs.deep import Classifier, softmax_loss, train_classifier
from textfs.language import _
from textfs.lessons.deep_features.experiments import Part, split_headlines


def _loss_and_slope(true_class: int = 1) -> Array:
    """The hand-made network's loss when its filter fires, and the gradient of the filter's bias."""
    loss, grad = softmax_loss(np.array([[1.0, 0.0]]), np.array([true_class]))
    return np.array([loss, grad[0, 0]])


by_hand = Exercise(
    solution=_loss_and_slope,
    mistakes=[
        Mistake(
            lambda: _loss_and_slope(true_class=0),
            _("Those are the values for a sports document. The true class is now the rest."),
        ),
        Mistake(
            lambda: _loss_and_slope() * [1, -1],
            _("Check the sign. A larger bias would make this mistake worse, so the loss rises."),
        ),
        Mistake(
            lambda: _loss_and_slope() / [np.log(2), 1],
            _("That loss is in bits. Use the natural logarithm."),
        ),
    ],
    tolerance=0.01,
    hint_text=_("The scores are still 1 and 0. Only the first of them depends on the filter."),
    lesson=_("One confident mistake pulls harder than one fairly confident success."),
)


def _spread(x: Array, grad: Array) -> Array:
    return np.ones_like(x) * grad[:, None, :]


def _pooling_cases() -> list[tuple[Array, Array]]:
    rng = np.random.default_rng(0)
    shapes = (1, 2, 3), (2, 4, 3), (3, 3, 3)
    return [(rng.integers(1, 9, s) * 1.0, rng.integers(1, 9, s[::2]) * 1.0) for s in shapes]


mean_pool = Exercise(
    solution=lambda x, grad: _spread(x, grad) / x.shape[1],
    cases=_pooling_cases,
    mistakes=[
        Mistake(_spread, _("That is the backward pass of a sum. A mean also divides.")),
        Mistake(
            lambda x, grad: grad / x.shape[1],
            _("The values are right, but each position needs its own copy: return x's shape."),
        ),
        Mistake(
            lambda x, grad: x * grad[:, None, :] / x.shape[1],
            _("A mean is linear in x, so its slope does not depend on the values in x."),
        ),
    ],
    hint_text=_("If one of the positions rises by 1, how much does their mean rise?"),
    lesson=_("Under a mean every position learns a little. Under a maximum, one learns it all."),
)


@cache
def _model() -> Classifier:
    return train_classifier(*split_headlines()[0])


@cache
def _damaged(on_training_texts: bool = False) -> tuple[float, float]:
    train, _validation, test = split_headlines()
    part: Part = train.first(2000) if on_training_texts else test
    rng = np.random.default_rng(0)
    scrambled = ["".join(rng.permutation(list(text))) for text in part.texts]
    halved = [text[: len(text) // 2] for text in part.texts]
    return _model().accuracy(scrambled, part.labels), _model().accuracy(halved, part.labels)


word_order = Exercise(
    solution=_damaged,
    mistakes=[
        Mistake(
            lambda: _damaged(on_training_texts=True),
            _("Those are training headlines, which the network remembers. Use the test part."),
        ),
        Mistake(
            lambda: (0.1, _damaged()[1]),
            _("You shuffled the headlines away from their labels. Shuffle inside each one."),
        ),
        Mistake(
            lambda: _damaged()[::-1],
            _("Those are the right numbers, swapped. The scrambled headlines come first."),
        ),
    ],
    tolerance=0.025,
    hint_text=_('"".join(rng.permutation(list(text))) scrambles one text.'),
    lesson=_("Halving hurts more. The network could read order, but mostly spots characters."),
)

quiz = Quiz(
    Question(
        _("You stack five dense layers with nothing between them. What can the stack compute?"),
        Option(
            _("Curves with up to five bends."),
            _("Bends come from the ReLUs, and there are none."),
        ),
        Option(
            _("Nothing that one dense layer could not."),
            _("A product of matrices is one matrix. Depth needs something non-linear."),
            right=True,
        ),
        Option(
            _("The first five principal components."),
            _("The width of the narrowest layer sets the number of components, not the depth."),
        ),
    ),
    Question(
        _("A probe on the top layer scores 78%. What shows that training built those features?"),
        Option(
            _("It is far above the 10% of guessing."),
            _("So is a probe on an untrained network: random mixtures keep some information."),
        ),
        Option(
            _("The probe does even better on its own training rows."),
            _("Nearly every classifier does, whatever its features."),
        ),
        Option(
            _("The same probe does much worse on an untrained network."),
            _("Then only the training differs, so the gain is due to it."),
            right=True,
        ),
    ),
    Question(
        _("Two weights have steady gradients, of 0.01 and of 1. How far does Adam move them?"),
        Option(
            _("About equally far."),
            _("Each gradient is divided by its own typical size, which leaves the learning rate."),
            right=True,
        ),
        Option(
            _("The second goes a hundred times as far."),
            _("It would under plain gradient descent. Adam divides by the root of v."),
        ),
        Option(
            _("The first goes a hundred times as far."),
            _("That would come of dividing by v itself. Its root has the size of the gradient."),
        ),
    ),
)
