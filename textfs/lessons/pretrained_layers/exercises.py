"""Lesson 14's exercises and quiz. None needs the model to check an answer."""

import numpy as np

from textfs.checks import Array
from textfs.classroom.exercises import Exercise, Mistake
from textfs.classroom.quiz import Option, Question, Quiz
from textfs.deep import softmax
from textfs.deep.encoder import attention_weights
from textfs.language import _

_X = np.array([[0.0, 0], [2, 0], [1, 1]])

by_hand = Exercise(
    solution=lambda: (attention_weights(_X, _X) @ _X)[1],
    mistakes=[
        Mistake(lambda: softmax(_X @ _X[1]) @ _X, _("Divide the scores by √2 before the softmax.")),
        Mistake(
            lambda: (_X @ _X[1]) @ _X / (_X @ _X[1]).sum(),
            _("You divided the scores by their total. The softmax takes exponentials first."),
        ),
        Mistake(
            lambda: (attention_weights(_X, _X) @ _X)[2],
            _("That is the output for apple. The query is now (2, 0)."),
        ),
        Mistake(
            lambda: attention_weights(_X, _X)[:, 1] @ _X,
            _("You used a column of the weights. A token's own weights are its row."),
        ),
    ],
    tolerance=0.015,
    hint_text=_("The dot products of (2, 0) with the three vectors are 0, 4 and 2."),
    lesson=_("Apple gets 0.19 from eats, and gave it 0.45: attention is not symmetric."),
)


def _padded_cases() -> list[tuple[Array, Array, Array]]:
    Q, K = np.random.default_rng(0).integers(-2, 3, (2, 4, 2)).astype(float)
    return [(_X, _X, np.array([False, True, True])), (Q, K, np.array([True, True, False, False]))]


def _scores(Q: Array, K: Array) -> Array:
    return Q @ K.T / np.sqrt(Q.shape[1])


padding = Exercise(
    solution=lambda Q, K, real: softmax(np.where(real, _scores(Q, K), -np.inf)),
    cases=_padded_cases,
    mistakes=[
        Mistake(
            lambda Q, K, real: softmax(_scores(Q, K) * real),
            _("A score of 0 still earns a weight, because exp(0) = 1."),
        ),
        Mistake(
            lambda Q, K, real: attention_weights(Q, K) * real,
            _("The padding's weights are 0, but the rest no longer add up to 1."),
        ),
        Mistake(
            lambda Q, K, _real: attention_weights(Q, K),
            _("That is ordinary attention: the padding is still being read."),
        ),
        Mistake(
            lambda Q, K, real: softmax(np.where(real, Q @ K.T, -np.inf)),
            _("The padding is right, but the scores still need dividing by √r."),
        ),
    ],
    tolerance=1e-6,
    hint_text=_("Which score has an exponential of 0? np.where can put it in the right columns."),
    lesson=_("With this mask, a text gets the same vectors whatever shares its batch."),
)

_ONE_MOVED = _("That closes the gap, but leaves one language's constant in both. Remove it too.")

language = Exercise(
    solution=lambda A, B: (A - A.mean(axis=0), B - B.mean(axis=0)),
    cases=lambda: [(_X, _X[::-1] + np.array([5, -3]))],
    mistakes=[
        Mistake(
            lambda A, B: (A - (A + B).mean(axis=0) / 2, B - (A + B).mean(axis=0) / 2),
            _("One mean for both moves the clouds together, and leaves the gap between them."),
        ),
        Mistake(lambda A, B: (A - A.mean(axis=0) + B.mean(axis=0), B), _ONE_MOVED),
        Mistake(lambda A, B: (A, B - B.mean(axis=0) + A.mean(axis=0)), _ONE_MOVED),
        Mistake(
            lambda A, B: (A - A.mean(axis=1)[:, None], B - B.mean(axis=1)[:, None]),
            _("That centres each sentence, as layer normalisation does. Centre each column."),
        ),
        Mistake(
            lambda A, B: (A - A.mean(), B - B.mean()),
            _("That takes one number from everything. A cloud's mean is a vector: use axis=0."),
        ),
    ],
    hint_text=_("This is the centring step of PCA, done for each language by itself."),
    lesson=_("At layer 0, about two thirds of the sentences now find their translation."),
)

quiz = Quiz(
    Question(
        _("The position table is set to zero. What happens to a text's mean vector at layer 12?"),
        Option(
            _("It becomes the same as at layer 0."),
            _("The blocks still work: each token still reads the others."),
        ),
        Option(
            _("It no longer depends on the order of the tokens."),
            _("Reordering the tokens would only reorder the rows, and a mean ignores that."),
            right=True,
        ),
        Option(
            _("Nothing, because attention knows which tokens are neighbours."),
            _("Attention sees only vectors. Any knowledge of place has to be inside them."),
        ),
    ),
    Question(
        _("A topic probe does worse on layer 12 than on layer 6. What follows?"),
        Option(
            _("The upper six blocks are badly trained."),
            _("They were trained for something else, and they do it: look at the translations."),
        ),
        Option(
            _("Layer 6 is the better choice for any task."),
            _("For the English posts it was clearly worse than layer 12."),
        ),
        Option(
            _("Topics are harder for a linear classifier to read from layer 12's mean."),
            _("That is all a probe measures. For a new task, try the layers on validation data."),
            right=True,
        ),
    ),
    Question(
        _("Two sentences have a cosine of 0.5 at some layer. Are they related?"),
        Option(
            _("It depends on what unrelated sentences score at that layer."),
            _("They score about 0.5 at layer 3, and about 0.1 at layer 12."),
            right=True,
        ),
        Option(
            _("Yes: unrelated sentences have a cosine of 0."),
            _("With counts, often. These vectors share a common part, which lifts every cosine."),
        ),
        Option(
            _("They share half of their tokens."),
            _("Our paraphrases share no character, and most of them score higher than that."),
        ),
    ),
)
