"""Lesson 15's exercises and quiz."""

from functools import cache

from textfs.classroom.datasets import load_counts
from textfs.classroom.exercises import Exercise, Mistake
from textfs.classroom.quiz import Option, Question, Quiz
from textfs.evaluation import compare_scores
from textfs.language import _

_F1_OF_POSITIVE = 2 * 900 / (900 + 1000)

baseline = Exercise(
    solution=lambda: [0.9, _F1_OF_POSITIVE / 2],
    mistakes=[
        Mistake(
            lambda: [0.9, _F1_OF_POSITIVE],
            _("That is the F1 of the positive class alone. Average it with the other class's."),
        ),
        Mistake(
            lambda: [0.9, 0.9 * _F1_OF_POSITIVE],
            _("You weighted the classes by their sizes. Macro-F1 gives each the same weight."),
        ),
        Mistake(
            lambda: [0.9, 0.5],
            _(
                "You averaged the share of each class that was recognised. "
                "F1 also counts the 100 that were wrongly called positive."
            ),
        ),
    ],
    tolerance=0.01,
    hint_text=_("All 1,000 reviews were given the positive label, and none the negative one."),
    lesson=_("Compare any accuracy with the share of the largest class."),
)


def _first_copies(texts: list[str], labels: list[str]) -> list[tuple[str, str]]:
    return [(text, labels[texts.index(text)]) for text in dict.fromkeys(texts)]


def _cleaned(texts: list[str], labels: list[str]) -> list[tuple[str, str]]:
    pairs = list(dict.fromkeys(zip(texts, labels, strict=True)))
    return [pair for pair in pairs if sum(text == pair[0] for text, _label in pairs) == 1]


cleaning = Exercise(
    solution=_cleaned,
    cases=lambda: [
        (["good", "bad", "good", "fine"], ["+", "-", "+", "+"]),
        (["so-so", "good", "so-so", "bad", "so-so"], ["+", "+", "-", "-", "+"]),
    ],
    mistakes=[
        Mistake(
            _first_copies,
            _("You kept the first label of a text that has two. Drop that text altogether."),
        ),
        Mistake(
            lambda texts, labels: list(dict.fromkeys(zip(texts, labels, strict=True))),
            _("The pairs are all different now, but a text with two labels is still there twice."),
        ),
        Mistake(
            lambda texts, labels: [
                pair for pair in zip(texts, labels, strict=True) if texts.count(pair[0]) == 1
            ],
            _("You dropped every repeated text. Keep one copy when the labels agree."),
        ),
    ],
    hint_text=_("Build a dictionary from each text to the set of its labels."),
    lesson=_("The built-in reviews were cleaned by this very rule."),
)


@cache
def _accuracies(method: str = "mutual_information", k: int = 1000) -> list[float]:
    data = load_counts("headlines")
    results = (compare_scores(data.tokens, data.y, [method], [k], min_df=n) for n in (1, 5))
    return [result.mean(method)[0] for result in results]


rescue = Exercise(
    solution=_accuracies,
    mistakes=[
        Mistake(lambda: _accuracies(k=100), _("Those are for 100 terms. Read the next column.")),
        Mistake(
            lambda: _accuracies("quadratic_mutual_information"),
            _("Those are for another score. Read the row for plain mutual information."),
        ),
        Mistake(
            lambda: [round(100 * accuracy) for accuracy in _accuracies()],
            _("Those are per cent. Give shares between 0 and 1, as the panel does."),
        ),
    ],
    tolerance=0.01,
    hint_text=_("Move the floor in panel 2. After each change, press Update in panel 5."),
    lesson=_(
        "The floor lifts it from 0.14 to 0.62. It leaves only about 2,900 candidates for the "
        "1,000 places, so it does much of the choosing itself."
    ),
)

quiz = Quiz(
    Question(
        _(
            "Your complaints came from one site and your praise from another. The top term is "
            "the first site's name, and held-out accuracy is 0.99. What should you do?"
        ),
        Option(
            _("Report 0.99, since it was measured on held-out text."),
            _("The held-out text came from the same two sites, so it has the same giveaway."),
        ),
        Option(
            _("Use more folds."),
            _("Every fold has the site's name in it, however many there are."),
        ),
        Option(
            _("Remove such terms, and test on text in which site and class are not tied."),
            _("Removing the name is only a start, as the sites will differ in other ways too."),
            right=True,
        ),
    ),
    Question(
        _("Two words, each found in just one document, are far ahead in your χ² list. What first?"),
        Option(
            _("Add them to the stop words."),
            _("That hides the symptom. Whatever lifted them is still in your corpus."),
        ),
        Option(
            _("Look at the sizes of the classes."),
            _(
                "One document can give so high a χ² only if its class is tiny. "
                "Its label may be mistyped."
            ),
            right=True,
        ),
        Option(
            _("Keep them, as no other term is so closely tied to a class."),
            _("That link rests on one document, and is unlikely to hold in the next."),
        ),
    ),
    Question(
        _("A product's name is all through your corpus, but it is in no ranking. What first?"),
        Option(
            _("Look it up among the terms, and see whether it is being cut into pieces."),
            _("If it is, put it in the dictionary. No score can rank a term that has no column."),
            right=True,
        ),
        Option(
            _("Try another score."),
            _("All the scores rank the same columns, and this name may not be one of them."),
        ),
        Option(
            _("Raise the frequency floor."),
            _("That only takes terms away."),
        ),
    ),
)
