"""Lesson 03's exercises and quiz."""

import numpy as np
from numpy.typing import ArrayLike

from textfs import Contingency, chi_square, contingency, document_frequency
from textfs.checks import Array
from textfs.classroom.datasets import load_counts
from textfs.classroom.exercises import Exercise, Mistake
from textfs.classroom.quiz import Option, Question, Quiz
from textfs.language import _


def _score(a: float, b: float, c: float, d: float) -> float:
    return chi_square(Contingency.from_cells(a, b, c, d))[0, 0]


def _rise_and_finance(occurrences: bool = False) -> list[float]:
    tiny = load_counts("tiny")
    counts = tiny.X[:, tiny.column("上涨")].toarray()
    counts, inside = (counts if occurrences else counts > 0), tiny.y == "finance"
    absent = counts == 0
    return [
        part.sum() for part in (counts[inside], counts[~inside], absent[inside], absent[~inside])
    ]


cells = Exercise(
    solution=_rise_and_finance,
    mistakes=[
        Mistake(
            lambda: _rise_and_finance(occurrences=True),
            _("You counted occurrences, not documents. A document counts once, at most."),
        ),
        Mistake(
            lambda: np.array(_rise_and_finance())[[0, 2, 1, 3]],
            _("b and c have changed places: b has the term, and c is in the class."),
        ),
    ],
    hint_text=_("Put each of the 12 documents in one cell. 上涨 (rise) is in sports news too."),
    lesson=_("The four cells add up to N = 12, which is always worth checking."),
)

by_hand = Exercise(
    solution=lambda: _score(*_rise_and_finance()),
    mistakes=[
        Mistake(
            lambda: _score(*_rise_and_finance()) / sum(_rise_and_finance()),
            _("That is φ². You left out the factor N."),
        ),
        Mistake(
            lambda: _score(*_rise_and_finance(occurrences=True)),
            _("That comes from counting occurrences. Count documents."),
        ),
    ],
    tolerance=0.01,
    hint_text=_("Work out ad − bc first. The four totals are 3, 9, 4 and 8."),
    lesson=_("It is under 3.84. Twelve documents cannot settle this one, either way."),
)

signed = Exercise(
    solution=lambda a, b, c, d: np.sign(a * d - b * c) * _score(a, b, c, d),
    cases=lambda: [(3, 1, 1, 7), (0, 4, 4, 4), (20, 787, 973, 8220), (45, 187, 948, 8820)],
    mistakes=[
        Mistake(_score, _("That is plain χ²: a term that avoids the class should be negative.")),
        Mistake(
            lambda a, b, c, d: np.sign(a - b) * _score(a, b, c, d),
            _("a < b does not mean that the term avoids the class, when the class is small."),
        ),
        Mistake(
            lambda a, b, c, d: np.sign(b * c - a * d) * _score(a, b, c, d),
            _("The sign is the wrong way round: O − E in cell a is (ad − bc) / N."),
        ),
    ],
    hint_text=_("The derivation found O − E for cell a. Use its sign, with np.sign."),
    lesson=_("Ranking by this keeps only the terms that speak for a class."),
)


def _groups() -> Array:
    """Two masks over the terms: all of them, and those in at least 50 headlines."""
    return document_frequency(load_counts("headlines").X) >= np.array([[1], [50]])


def _false_alarms(shuffled: bool = True, only_sports: bool = False) -> Array:
    """The share of each group of terms that scores above 3.84."""
    headlines = load_counts("headlines")
    y = np.random.default_rng(1).permutation(headlines.y) if shuffled else headlines.y
    tables = contingency(headlines.X, y)
    scores = chi_square(tables)
    best = scores[tables.classes.index("sports")] if only_sports else scores.max(axis=0)
    return np.array([(best[group] > 3.84).mean() for group in _groups()])


def _as_shares(answer: ArrayLike) -> Array:
    """Counts of terms are as good an answer as shares."""
    values = np.asarray(answer, dtype=float)
    return np.where(values > 1, values / _groups().sum(axis=1), values)


false_alarms = Exercise(
    solution=_false_alarms,
    mistakes=[
        Mistake(
            lambda: _false_alarms(shuffled=False),
            _("That comes from the real labels. Score the shuffled ones."),
        ),
        Mistake(
            lambda: _false_alarms(only_sports=True),
            _("That is for sports alone. Give each term its best class."),
        ),
        Mistake(
            lambda: [0.05, 0.05],
            _("5% is what a common term gets in one class. A fair guess, but now measure it."),
        ),
        Mistake(
            lambda: _false_alarms() * _groups().mean(axis=1),
            _("Divide the second count by the number of common terms, not of all terms."),
        ),
        Mistake(lambda: 100 * _false_alarms(), _("Give shares from 0 to 1, not percentages.")),
    ],
    canonical=_as_shares,
    tolerance=0.006,
    hint_text=_('score_terms(X, shuffled, "chi_square") gives each term its best class\'s score.'),
    lesson=_(
        "71% of all terms and 32% of the common ones, not 5%. "
        "With ten chances a term, and rare terms, passing 3.84 means next to nothing."
    ),
)

quiz = Quiz(
    Question(
        _("A term scores χ² = 55 for sports. What do you know?"),
        Option(
            _("It is typical of sports headlines."),
            _("Not necessarily: 图 (photo) scores about that by being rare in them."),
        ),
        Option(
            _("Its rate in sports differs from its rate elsewhere by more than chance explains."),
            _("And that is all. Look at ad − bc for the direction."),
            right=True,
        ),
        Option(
            _("It is in 55% of sports headlines."),
            _("χ² is not a percentage. It can be as large as N."),
        ),
    ),
    Question(
        _("By mistake, every document is loaded twice. What happens to the scores?"),
        Option(
            _("Nothing, because the proportions are the same."),
            _("That is true of φ², but χ² = N·φ² and N has doubled."),
        ),
        Option(
            _("They are multiplied by four, because the gaps are squared."),
            _("The squared gaps are, but each is divided by an E that has doubled."),
        ),
        Option(
            _("They double, and the ranking stays the same."),
            _("So the top k terms are unchanged, but many more pass a fixed threshold."),
            right=True,
        ),
    ),
    Question(
        _("A term occurs in one headline only, and scores 9 for that headline's class. Why?"),
        Option(
            _("Its expected count is tiny, and χ² divides by it."),
            _("E is about 0.1, so one document is enough. The χ²(1) curve does not apply here."),
            right=True,
        ),
        Option(
            _("It is strong evidence: 9 is far above 3.84."),
            _("The term had to fall in some class, and would score about 9 in any of them."),
        ),
        Option(
            _("It is repeated many times in that headline."),
            _("Table 3-1 counts documents, so repeats change nothing."),
        ),
    ),
)
