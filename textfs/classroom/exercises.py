"""Exercises that check themselves and know the usual wrong answers."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from textfs.classroom.markup import Markup, callout
from textfs.classroom.style import BLUE, GREEN, GREY, ORANGE
from textfs.language import _
from textfs.matrices import dense

RIGHT, WRONG = "✓", "✗"
_FEW = 8


@dataclass(frozen=True)
class Mistake:
    """A usual wrong answer, given in the same way as the solution, and what to say about it."""

    answer: Callable[..., Any]
    feedback: str


@dataclass(frozen=True, kw_only=True)
class Exercise:
    """A task whose answer is a value or, if `cases` is given, a function.

    For a value, `solution()` computes it. For a function, `solution` is a right one, and the
    two are compared on each tuple of arguments in `cases()`.
    """

    solution: Callable[..., Any]
    mistakes: Sequence[Mistake]
    hint_text: str
    lesson: str  #: what to take away, shown with a right answer
    cases: Callable[[], Sequence[tuple[Any, ...]]] | None = None
    tolerance: float = 1e-9  #: how far off a number may be: 0.01 for "to two decimals"
    #: Applied to both sides first, where answers have several right forms (an axis's sign).
    canonical: Callable[[Any], Any] = field(default=lambda answer: answer)

    def hint(self) -> Markup:
        return callout(_("Hint: {hint}").format(hint=self.hint_text), BLUE)

    def check(self, answer: Any) -> Markup:
        """Feedback on an answer. It never raises, so it never stops Run All."""
        if self.cases and not callable(answer) and not _is_blank(answer):
            return _wrong(_("Pass the function itself, without brackets after its name."))
        try:
            given = self._results(answer) if self.cases and callable(answer) else [answer]
        except Exception as error:
            problem = f"{type(error).__name__}: {error}"
            return _wrong(_("Your function stopped with {problem}").format(problem=problem))
        if all(map(_is_blank, given)):
            return callout(_("Not answered yet. Replace each ... and run the cell again."), GREY)
        expected = self._results(self.solution)
        if self._agree(given, expected):
            return callout(f"{RIGHT} {_('Right.')} {self.lesson}", GREEN)
        for mistake in self.mistakes:
            if self._agree(given, self._results(mistake.answer)):
                return _wrong(mistake.feedback)
        return _wrong(self._difference(given, expected))

    def _results(self, function: Callable[..., Any]) -> list[Any]:
        with np.errstate(all="ignore"):
            return [function(*case) for case in (self.cases() if self.cases else [()])]

    def _agree(self, given: list[Any], expected: list[Any]) -> bool:
        try:
            ours, theirs = ([self.canonical(x) for x in side] for side in (given, expected))
            return _same(ours, theirs, self.tolerance)
        except Exception:  # an answer of quite another kind is simply wrong
            return False

    def _difference(self, given: list[Any], expected: list[Any]) -> str:
        if self.cases is None:
            if places := self._wrong_places(given[0], expected[0]):
                return _("Partly right. Counting from 1, look again at answer {places}.").format(
                    places=", ".join(map(str, places))
                )
            return _("That is not it. Check your working, or ask for the hint.")
        case, got, wanted = next(
            trial
            for trial in zip(self.cases(), given, expected, strict=True)
            if not self._agree([trial[1]], [trial[2]])
        )
        return _(
            "For the input {case} your function gives {got}, but it should give {wanted}."
        ).format(case=", ".join(map(_brief, case)), got=_brief(got), wanted=_brief(wanted))

    def _wrong_places(self, given: Any, expected: Any) -> list[int]:
        """Which of a few answers are wrong, provided that the others are right."""
        try:
            pairs = list(zip(self.canonical(given), self.canonical(expected), strict=True))
            wrong = [i for i, pair in enumerate(pairs, 1) if not _same(*pair, self.tolerance)]
        except Exception:  # not a list, or not one as long as it should be
            return []
        listed = isinstance(expected, list | tuple) or np.ndim(expected) == 1
        return wrong if listed and len(wrong) < len(pairs) <= _FEW else []


def _wrong(feedback: str) -> Markup:
    return callout(f"{WRONG} {feedback}", ORANGE)


def _brief(value: Any) -> str:
    with np.printoptions(precision=4, threshold=40, suppress=True, legacy="1.25"):
        text = str(dense(value))
    return text if len(text) <= 300 else f"{text[:300]}…"


def _is_blank(answer: Any) -> bool:
    if isinstance(answer, np.ndarray) and answer.dtype == object:
        return _is_blank(answer.tolist())
    if isinstance(answer, Mapping | list | tuple | set):
        return any(map(_is_blank, answer.values() if isinstance(answer, Mapping) else answer))
    return answer is None or answer is ...


def _same(given: Any, expected: Any, tolerance: float) -> bool:
    given, expected = dense(given), dense(expected)
    if isinstance(expected, str):
        return isinstance(given, str) and given.strip().casefold() == expected.casefold()
    if isinstance(expected, set | frozenset):
        return set(given) == expected
    if isinstance(expected, Mapping):
        return set(given) == set(expected) and all(
            _same(given[key], expected[key], tolerance) for key in expected
        )
    if isinstance(expected, list | tuple):
        return len(given) == len(expected) and all(
            _same(*pair, tolerance) for pair in zip(given, expected, strict=True)
        )
    given, expected = np.squeeze(given), np.squeeze(expected)
    if given.shape != expected.shape:
        return False
    if expected.dtype.kind in "OU":
        return bool((given == expected).all())
    return np.allclose(given, expected, rtol=1e-6, atol=tolerance, equal_nan=True)
