"""Lesson 04's exercises and quiz."""

import numpy as np

from textfs import contingency, document_frequency, entropy, score_terms, select_terms
from textfs.checks import Array
from textfs.classroom.datasets import load_counts
from textfs.classroom.exercises import Exercise, Mistake
from textfs.classroom.quiz import Option, Question, Quiz
from textfs.language import _
from textfs.selection.information import distribution


def _company(method: str) -> float:
    tiny = load_counts("tiny")
    return score_terms(tiny.X, tiny.y, method)[tiny.column("公司")]


def _company_entropies() -> Array:
    """H(C), H(C | t) and H(C | t̄)."""
    tiny = load_counts("tiny")
    tables = contingency(tiny.X[:, [tiny.column("公司")]], tiny.y)
    return entropy(np.hstack([tables.a + tables.c, tables.a, tables.c]))


gain = Exercise(
    solution=lambda: _company("information_gain"),
    mistakes=[
        Mistake(
            lambda: _company_entropies() @ [1, -1, 0],
            _("That is the gain when the answer is yes. Average over yes and no."),
        ),
        Mistake(
            lambda: _company_entropies() @ [1, -0.5, -0.5],
            _("The two answers are not equally likely. Weight each entropy by its probability."),
        ),
        Mistake(
            lambda: _company("information_gain") * np.log(2),
            _("That is in nats. For bits, take logarithms to base 2."),
        ),
    ],
    tolerance=0.01,
    hint_text=_("The documents with the term split 1, 2, 0, and those without it 3, 2, 4."),
    lesson=_("A yes is worth far more than this, but it comes only one time in four."),
)

pointwise = Exercise(
    solution=lambda: _company("mutual_information"),
    mistakes=[
        Mistake(
            lambda: 2 ** _company("mutual_information"),
            _("That is the ratio. Now take its logarithm."),
        ),
        Mistake(
            lambda: _company("mutual_information") * np.log(2),
            _("That is in nats. For bits, take logarithms to base 2."),
        ),
    ],
    tolerance=0.01,
    hint_text=_("Compare the share of science among the documents with the term and among all."),
    lesson=_("One bit means that the term doubles the probability of the class."),
)


def _divergence(counts: Array, everything: Array) -> float:
    p, prior = distribution(counts), distribution(everything)
    return float(p[p > 0] @ np.log2(p / prior)[p > 0])


def _part(counts: Array, others: Array) -> float:
    return counts.sum() / (counts + others).sum() * _divergence(counts, counts + others)


absent = Exercise(
    solution=lambda a, c: _part(c, a),
    cases=lambda: [
        (np.array(a), np.array(c))
        for a, c in (([0, 1, 3], [4, 3, 1]), ([90, 10], [10, 40]), ([5, 5, 30], [20, 2, 1]))
    ],
    mistakes=[
        Mistake(_part, _("That is CE(t), the part for the documents that have the term.")),
        Mistake(
            lambda a, c: _divergence(c, a + c),
            _("You left out the leading factor, the probability that the term is absent."),
        ),
        Mistake(lambda a, c: _part(c, a) * np.log(2), _("That is in nats. For bits, use np.log2.")),
    ],
    hint_text=_("The prior is (a + c) / N, and the shares after a no are c / c.sum()."),
    lesson=_("Add it to eq. 3.6 and you have information gain."),
)


def _said_parts() -> Array:
    """CE(t) and CE(t̄) for the word said."""
    reuters = load_counts("reuters")
    tables = contingency(reuters.X[:, [reuters.column("said")]], reuters.y)
    a, c = tables.a[:, 0], tables.c[:, 0]
    return np.array([_part(a, c), _part(c, a)])


said = Exercise(
    solution=lambda: distribution(_said_parts())[1],
    mistakes=[
        Mistake(
            lambda: _said_parts()[1],
            _("That is the part itself, in bits. Divide it by the whole information gain."),
        ),
        Mistake(
            lambda: distribution(_said_parts())[0],
            _("That is the share that comes from its presence. You want the rest."),
        ),
    ],
    tolerance=0.01,
    hint_text=_("Divide your function's result by information_gain(said)[0]."),
    lesson=_("More than half: most stories have said, so it is news when one does not."),
)


def _reuters_best(method: str = "mutual_information") -> float:
    reuters = load_counts("reuters")
    return score_terms(reuters.X, reuters.y, method).max()


def _reuters_sizes() -> Array:
    return np.unique(load_counts("reuters").y, return_counts=True)[1]


def _reuters_median(method: str = "mutual_information") -> float:
    reuters = load_counts("reuters")
    kept = select_terms(score_terms(reuters.X, reuters.y, method), k=100)
    return float(np.median(document_frequency(reuters.X)[kept]))


ceiling = Exercise(
    solution=lambda: [_reuters_best(), _reuters_median()],
    mistakes=[
        Mistake(
            lambda: [np.log2(len(_reuters_sizes())), _reuters_median()],
            _("That ceiling is for eight equal classes. These are far from equal."),
        ),
        Mistake(
            lambda: [np.log2(_reuters_sizes().sum() / _reuters_sizes().max()), _reuters_median()],
            _("That is the largest class's ceiling, which is the lowest. Try the smallest class."),
        ),
        Mistake(
            lambda: [_reuters_best("information_gain"), _reuters_median("information_gain")],
            _('Those are for information gain. Use the method "mutual_information".'),
        ),
    ],
    tolerance=0.01,
    hint_text=_("The ceiling is log(N / (a + c)). select_terms(scores, k=100) gives the columns."),
    lesson=_("MI spends the whole vocabulary on the rarest words of the smallest class."),
)

quiz = Quiz(
    Question(
        _("With ten classes, what is the most information gain that one term could have?"),
        Option(
            _("3.32 bits, the entropy of ten equal classes."),
            _("That would take a question with ten answers. A term is present or absent."),
        ),
        Option(
            _("1 bit."),
            _("Two answers carry one bit at most. It takes a term that splits the classes 5 to 5."),
            right=True,
        ),
        Option(
            _("There is no limit: it grows with N."),
            _("χ² grows with N. Information gain depends only on proportions."),
        ),
    ),
    Question(
        _("One term is in 2 headlines and another in 200, all of them sports. Which is true?"),
        Option(
            _("MI and IG both prefer the second."),
            _("IG does. But b = 0 for both, so a cancels out of eq. 3.5."),
        ),
        Option(
            _("MI prefers the first, because it favours rare terms."),
            _("It gives them the same score. Rare terms win by being many, and easily loyal."),
        ),
        Option(
            _("MI ties them, and IG prefers the second."),
            _("A yes says the same for both, but the second says it a hundred times as often."),
            right=True,
        ),
    ),
    Question(
        _("For which kind of term do information gain and cross entropy differ most?"),
        Option(
            _("One that is in most documents, but missing from one class."),
            _("Its absence is the news, and eq. 3.6 leaves that part out."),
            right=True,
        ),
        Option(
            _("One that occurs once."),
            _("Its absence tells you next to nothing, so the two are almost equal."),
        ),
        Option(
            _("One that is spread evenly over the classes."),
            _("Neither answer moves the class shares, so both scores are 0."),
        ),
    ),
)
