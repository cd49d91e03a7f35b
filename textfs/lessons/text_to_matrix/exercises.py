"""Lesson 01's exercises and quiz."""

from collections.abc import Callable, Iterable
from functools import cache
from itertools import chain

from textfs import document_frequency
from textfs.checks import Array
from textfs.classroom.datasets import load_counts
from textfs.classroom.exercises import Exercise, Mistake
from textfs.classroom.quiz import Option, Question, Quiz
from textfs.evaluation import compare_scores
from textfs.language import _

Documents = list[list[str]]


def _finance_sizes() -> tuple[int, int, int]:
    """The terms, tokens and filled cells of the finance documents."""
    tiny = load_counts("tiny")
    X = tiny.X[tiny.y == "finance"]
    return (document_frequency(X) > 0).sum(), X.sum(), X.nnz


def _sizes(*places: int) -> list[int]:
    return [_finance_sizes()[place] for place in places]


by_hand = Exercise(
    solution=lambda: _sizes(0, 1, 2),
    mistakes=[
        Mistake(
            lambda: _sizes(0, 1, 1),
            _("A term that is repeated in a document fills one cell, with a 2 in it."),
        ),
        Mistake(
            lambda: _sizes(0, 2, 2),
            _("Every occurrence is a token, so a term that is repeated counts each time."),
        ),
        Mistake(
            lambda: [len(load_counts("tiny").terms), *_sizes(1, 2)],
            _("That many columns serve all twelve documents. Count only the terms of these four."),
        ),
    ],
    hint_text=_("Draw the matrix: four rows, and a new column each time you meet a new term."),
    lesson=_("The cells add up to the tokens, and the df values add up to the filled cells."),
)


def _unseen(
    train: Documents, test: Documents, gather: Callable[..., Iterable[str]] = list
) -> float:
    known = set(chain.from_iterable(train))
    new = [token not in known for token in gather(chain.from_iterable(test))]
    return sum(new) / len(new)


unseen = Exercise(
    solution=_unseen,
    cases=lambda: [
        ([["a", "b"], ["b", "c"]], [["a", "d", "d"], ["b", "e"]]),
        ([["a"]], [["a", "a", "a"], ["b"]]),
        ([["a", "b"]], [["b"], []]),
    ],
    mistakes=[
        Mistake(
            lambda train, test: _unseen(train, test, set),
            _("That is the share of distinct terms. Count a token each time it occurs."),
        ),
        Mistake(
            lambda train, test: 1 - _unseen(train, test),
            _("That is the share of tokens that the training documents do contain."),
        ),
    ],
    hint_text=_("Put the training terms in a set, and the test tokens in one long list."),
    lesson=_(
        "Try it on headlines.tokens[:8000] and headlines.tokens[8000:]. About one token in six "
        "is new, so the vocabulary is still growing."
    ),
)


@cache
def _accuracies(characters: bool) -> Array:
    headlines = load_counts("headlines")
    documents = [list("".join(tokens)) if characters else tokens for tokens in headlines.tokens]
    method = "document_frequency"
    return compare_scores(documents, headlines.y, [method], [1000, None]).mean(method)


characters = Exercise(
    solution=lambda: _accuracies(True),
    mistakes=[
        Mistake(
            lambda: _accuracies(False),
            _("Those are the results for words. Pass each headline as a list of characters."),
        ),
        Mistake(lambda: _accuracies(True)[::-1], _("Give the result for 1,000 first.")),
        Mistake(lambda: 100 * _accuracies(True), _("Give shares from 0 to 1, not percentages.")),
    ],
    tolerance=0.006,
    hint_text=_('Copy the compare_scores cell, with ks=[1000, None]. list("球队") splits a text.'),
    lesson=_(
        "Characters get 0.75 and 0.77: better than words with 1,000 columns, and worse with all. "
        "How the features are generated can matter as much as how they are chosen."
    ),
)

quiz = Quiz(
    Question(
        _("A term occurs 50 times, all in one document. What is its document frequency?"),
        Option(_("50"), _("That is the sum of its column. df counts the cells that are filled.")),
        Option(_("1"), _("So min_df=2 drops it, however often it is repeated."), right=True),
        Option(
            _("It depends on the length of the document."),
            _("df asks only whether the term is there. Length comes in with the next lesson."),
        ),
    ),
    Question(
        _("You collect another 10,000 headlines. What becomes of the terms seen only once?"),
        Option(
            _("Nearly all are seen again, and the tail disappears."),
            _("Some are seen again, but the new headlines bring thousands of new terms."),
        ),
        Option(
            _("Nothing changes: the vocabulary is complete by now."),
            _("Far from it. About one token in six in a new headline has never been seen."),
        ),
        Option(
            _("Some are seen again, and new ones take their place."),
            _("The matrix grows wider as well as taller, and the tail stays."),
            right=True,
        ),
    ),
    Question(
        _("A classifier is right on 99% of the documents it was trained on. What do you know?"),
        Option(
            _("Very little, until it is tested on other documents."),
            _("With enough rare terms it can remember the answers. Ours fell to about 80%."),
            right=True,
        ),
        Option(
            _("Its features were well chosen."),
            _("Ours reached 99% with no choosing at all, by keeping every term."),
        ),
        Option(
            _("It will do badly on new documents."),
            _("Not necessarily. Our best held-out result came from just such a classifier."),
        ),
    ),
)
