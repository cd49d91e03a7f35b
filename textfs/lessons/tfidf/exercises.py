"""Lesson 02's exercises and quiz."""

from functools import cache

import numpy as np

from textfs import document_frequency, tf_idf
from textfs.checks import Array
from textfs.classroom.datasets import load_counts
from textfs.classroom.exercises import Exercise, Mistake
from textfs.classroom.quiz import Option, Question, Quiz
from textfs.evaluation import compare_scores
from textfs.language import _


def _chip(
    by_length: bool = True, occurrences: bool = False, plus: int = 1, base: float = np.e
) -> float:
    """The weight of 芯片 in row 9. Any option but the default is a usual slip."""
    tiny = load_counts("tiny")
    column = tiny.column("芯片")
    tf = tiny.X[9, column] / (len(tiny.tokens[9]) if by_length else 1)
    df = (tiny.X.sum(axis=0) if occurrences else document_frequency(tiny.X))[column]
    return tf * np.log(len(tiny.y) / (df + plus)) / np.log(base)


by_hand = Exercise(
    solution=_chip,
    mistakes=[
        Mistake(lambda: _chip(plus=0), _("You left out the +1 in the denominator of eq. 3.2.")),
        Mistake(lambda: _chip(occurrences=True), _("df counts documents, not occurrences.")),
        Mistake(lambda: _chip(by_length=False), _("Divide the count by the number of tokens.")),
        Mistake(lambda: _chip(base=10), _("That is with base 10. We use the natural logarithm.")),
        Mistake(lambda: _chip(base=2), _("That is with base 2. We use the natural logarithm.")),
    ],
    tolerance=0.006,
    hint_text=_("Row 9 has seven tokens. In how many rows of the table can you find 芯片 (chip)?"),
    lesson=_("Repeated here and rare elsewhere: it is the heaviest term of its document."),
)


def _cosine(x: Array, z: Array) -> float:
    lengths = np.linalg.norm(x) * np.linalg.norm(z)
    return x @ z / lengths if lengths else 0.0


cosine = Exercise(
    solution=_cosine,
    cases=lambda: [
        (np.array(x, dtype=float), np.array(z, dtype=float))
        for x, z in [
            ([1, 1], [2, 2]),
            ([1, 1], [1, 0]),
            ([3, 0, 4], [0, 2, 0]),
            ([1, 2, 2], [0, 3, 4]),
            ([0, 0], [1, 2]),
            ([1, 2], [0, 0]),
        ]
    ],
    mistakes=[
        Mistake(lambda x, z: x @ z, _("That is the dot product. Divide it by the two lengths.")),
        Mistake(
            lambda x, z: x @ z / (np.linalg.norm(x) * np.linalg.norm(z)),
            _("Nearly. An empty document has length 0, and you divided by it."),
        ),
        Mistake(
            lambda x, z: x @ z / ((x @ x) * (z @ z) or 1),
            _("You divided by the squared lengths. Take their square roots."),
        ),
    ],
    hint_text=_("x @ z is the dot product, and np.linalg.norm(x) is the length."),
    lesson=_("Empty rows are not rare: selecting terms makes them."),
)


@cache
def _accuracy(rule: str) -> float:
    headlines = load_counts("headlines")
    scorers = {
        "max": lambda X, y: tf_idf(X).max(axis=0),
        "sum": lambda X, y: tf_idf(X).sum(axis=0),
    }
    result = compare_scores(headlines.tokens, headlines.y, {rule: scorers[rule]}, [1000])
    return result.mean(rule)[0]


best_weight = Exercise(
    solution=lambda: _accuracy("max"),
    mistakes=[
        Mistake(
            lambda: _accuracy("sum"),
            _("That is what the sum or the mean of each column gets. Take its largest value."),
        ),
        Mistake(lambda: 100 * _accuracy("max"), _("Give a share from 0 to 1, not a percentage.")),
    ],
    tolerance=0.006,
    hint_text=_(
        "tf_idf(X).max(axis=0) is the largest weight in each column. Pass your function as the "
        "methods were passed above, in a dictionary, with ks=[1000]."
    ),
    lesson=_(
        "Only 0.23, about what terms drawn at random get. "
        '"We selected by TF-IDF" means little until you say by which rule.'
    ),
)

quiz = Quiz(
    Question(
        _("You replace a document by its own text written out twice. What happens to its weights?"),
        Option(_("They double."), _("The counts double, but so does the number of tokens.")),
        Option(
            _("They stay the same."),
            _("TF is a share, and no term's df has changed."),
            right=True,
        ),
        Option(
            _("They fall, because its terms are now more common."),
            _("IDF counts documents, and each term is in as many documents as before."),
        ),
    ),
    Question(
        _(
            "Half of a corpus is about sport. A term is in all of that half, and nowhere else. "
            "What can you say of its IDF?"
        ),
        Option(
            _("It has a high IDF, because it marks the class perfectly."),
            _("It does mark the class perfectly, but IDF never sees the labels."),
        ),
        Option(
            _("It has an IDF of 0."),
            _("That takes a term in nearly every document. This one gets about ln 2."),
        ),
        Option(
            _("It has a lower IDF than a typing error does."),
            _("About ln 2 against ln(N / 2), although no term could be more useful."),
            right=True,
        ),
    ),
    Question(
        _("Two documents have a cosine similarity of 0. What do you know?"),
        Option(
            _("They share no term that carries any weight."),
            _("And that is all: they could still say the same thing in other words."),
            right=True,
        ),
        Option(
            _("They are about different things."),
            _("The two reports of the same computer scored close to 0."),
        ),
        Option(
            _("One has far more tokens than the other."),
            _("The cosine depends only on directions, however many tokens there are."),
        ),
    ),
)
