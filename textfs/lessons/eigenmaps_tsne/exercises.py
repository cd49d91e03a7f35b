"""Lesson 12's exercises and quiz."""

from functools import cache

import numpy as np
from scipy.spatial.distance import cdist
from sklearn.manifold import trustworthiness

from textfs import pca, tsne
from textfs.checks import Array
from textfs.classroom.exercises import Exercise, Mistake
from textfs.classroom.map_quality import neighbour_agreement
from textfs.classroom.quiz import Option, Question, Quiz
from textfs.language import _
from textfs.lessons.eigenmaps_tsne.samples import five_topics
from textfs.projection.affinities import perplexity_of
from textfs.projection.neighbours import nearest_neighbours

split_chain = Exercise(
    solution=lambda: [4, 6],
    mistakes=[
        Mistake(lambda: [8, 6], _("You counted the link from both ends. The ½ undoes that.")),
        Mistake(lambda: [2, 6], _("The stretch of a link is squared.")),
        Mistake(lambda: [4, 4], _("That is vᵀv. In vᵀDv each square is weighted by its degree.")),
        Mistake(
            lambda: [8, 4],
            _("Count the link once, not from both ends, and weight each square by its degree."),
        ),
    ],
    hint_text=_("Only one of the three links is stretched. The degrees are 1, 2, 2 and 1."),
    lesson=_("At vᵀDv = 1 the cost is 4/6, so one sharp step costs more than the wave's 0.5."),
)

_HALVES = np.array([4, 2, 1, 1]) / 8

perplexity = Exercise(
    solution=lambda: perplexity_of(_HALVES),
    mistakes=[
        Mistake(lambda: 1.75, _("That is the entropy H. The perplexity is 2 to the power H.")),
        Mistake(lambda: np.exp(1.75), _("Your H is in bits, so raise 2 to it, not e.")),
        Mistake(lambda: 4, _("It would be 4 only if all four were equally likely.")),
    ],
    tolerance=0.01,
    hint_text=_("The four neighbours are surprises of 1, 2, 3 and 3 bits. H is the mean surprise."),
    lesson=_("Four unequal neighbours count as fewer than four equal ones."),
)


def _weights(Y: Array, metric: str = "sqeuclidean") -> Array:
    return 1 / (1 + cdist(Y, Y, metric)) - np.eye(len(Y))


def _shares(w: Array, axis: int | None = None) -> Array:
    return w / w.sum(axis=axis, keepdims=True)


map_probabilities = Exercise(
    solution=lambda Y: _shares(_weights(Y)),
    cases=lambda: [(np.arange(4.0)[:, None],), (np.array([[0.0, 0], [3, 4], [1, -1]]),)],
    mistakes=[
        Mistake(
            lambda Y: _shares(_weights(Y) + np.eye(len(Y))),
            _("A point is not its own neighbour. Set the diagonal to 0 before you add up."),
        ),
        Mistake(
            lambda Y: _shares(_weights(Y), axis=1),
            _("Each of your rows adds up to 1. It is the whole matrix that should."),
        ),
        Mistake(lambda Y: _shares(_weights(Y, "euclidean")), _("The distance must be squared.")),
        Mistake(_weights, _("Those are the weights w. Divide them by their sum S.")),
    ],
    hint_text=_("Y[:, None] - Y holds every difference, and np.fill_diagonal clears a diagonal."),
    lesson=_("Because of the shared S, moving any one point changes q for every pair."),
)


@cache
def _maps() -> list[Array]:
    return [method(five_topics().X).embedding for method in (pca, tsne)]


def _kept(Y: Array, in_place: bool = False) -> float:
    before, after = (nearest_neighbours(points, 10).indices for points in (five_topics().X, Y))
    same = before == after if in_place else (before[:, :, None] == after[:, None]).any(axis=2)
    return same.mean()


neighbours_kept = Exercise(
    solution=lambda: [_kept(Y) for Y in _maps()],
    mistakes=[
        Mistake(
            lambda: [_kept(Y, in_place=True) for Y in _maps()],
            _("You compared the lists place by place. A neighbour may change its rank and stay."),
        ),
        Mistake(
            lambda: [trustworthiness(five_topics().X, Y, n_neighbors=10) for Y in _maps()],
            _("That is trustworthiness. Count the neighbours that the two lists share."),
        ),
        Mistake(
            lambda: [neighbour_agreement(Y, five_topics().y) for Y in _maps()],
            _("That is the agreement, which compares topics. Compare the row numbers."),
        ),
    ],
    tolerance=0.02,
    hint_text=_("For each headline, intersect two sets of ten row numbers. Give fractions of 1."),
    lesson=_("Trustworthiness forgives a near miss, so it is far above the share that is kept."),
)

quiz = Quiz(
    Question(
        _("On a t-SNE map, one island of 50 documents is twice as wide as another. What follows?"),
        Option(
            _("Its documents are more varied."),
            _("Not safely. Each document's bell is widened or narrowed, which evens out spread."),
        ),
        Option(
            _("It holds two topics."),
            _("It might, but its width is no evidence. Read some of its documents."),
        ),
        Option(
            _("Very little: measure the spread in the original vectors."),
            _("t-SNE drew a cloud five times as wide as another at the same size."),
            right=True,
        ),
    ),
    Question(
        _("You raise the perplexity from 30 to 100. What changes?"),
        Option(
            _("Each document shares its probability among more neighbours."),
            _("Every bell widens, so pairs that were too far apart to count now pull as well."),
            right=True,
        ),
        Option(
            _("The map has more islands."),
            _("It counts neighbours, not islands. It was a low one that crumbled the clouds."),
        ),
        Option(
            _("All the documents get the same, wider bell."),
            _("They get the same number of neighbours. Each still needs a width of its own."),
        ),
    ),
    Question(
        _("You want features for a classifier that will sort tomorrow's news. Which will serve?"),
        Option(
            _("t-SNE, since it had the best agreement of the ten maps."),
            _("It gives places to the documents it was run on, and no function for new ones."),
        ),
        Option(
            _("PCA, with the number of axes chosen on held-out documents."),
            _("It maps new documents, and with ten axes it beat every two-dimensional map."),
            right=True,
        ),
        Option(
            _("Whichever separates the training documents best."),
            _("That rewards memory. Kernel FDA looked clearly better on those than on new ones."),
        ),
    ),
)
