"""What each panel shows for a corpus and its settings."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import lru_cache

import numpy as np
import regex

from textfs import Corpus, InputError
from textfs.checks import Array
from textfs.classroom import Canvas, gloss, report
from textfs.classroom.datasets import Counted
from textfs.classroom.markup import Markup, callout, escape, paragraph
from textfs.classroom.projections import PROJECTIONS
from textfs.classroom.style import GREY, ORANGE, class_name
from textfs.language import LANGUAGE, _
from textfs.lessons.your_corpus import analysis, cautions, figures, files, scripts
from textfs.lessons.your_corpus.preparing import Preparer, Settings, Source, sort_entries
from textfs.text.reading.report import first_few

PASSAGES_SHOWN = 8


@dataclass(frozen=True)
class Shown:
    """One panel's result."""

    picture: Canvas | Markup
    script: str
    notes: list[Markup] = field(default_factory=list)
    csv: Callable[[], bytes] | None = None


def joined(parts: Iterable[Markup]) -> Markup:
    parts = list(parts)
    return Markup("".join(part.html for part in parts), "\n".join(part.text for part in parts))


class Views:
    """One corpus, with the settings that are in force for it."""

    def __init__(self, source: Source, settings: Settings) -> None:
        self.source, self.settings = source, settings
        self.corpus: Corpus = source.read()
        self._preparer = Preparer(self.corpus)
        self._validate = lru_cache(maxsize=2)(analysis.validate)

    @property
    def data(self) -> Counted:
        return self._preparer.counted(self.settings)

    def _script(self, *parts: list[str]) -> str:
        return scripts.script(scripts.reading(self.source), scripts.counting(self.settings), *parts)

    def overview(self) -> Shown:
        corpus, source = self.corpus, self.source
        lengths = np.quantile(list(map(len, corpus.texts)), [0, 0.5, 1])
        sizes = _(
            "Documents: {0:,}. Classes: {1:,}. "
            "Lengths run from {2:,.0f} to {4:,.0f} characters, with a median of {3:,.0f}."
        ).format(len(corpus), len(set(corpus.labels or [])), *lengths)
        choices = corpus.report.choices if corpus.report else []
        problems = corpus.report.problems if corpus.report else []
        notes = [
            paragraph(" ".join([_("Read {0}.").format(source.name), *choices, sizes])),
            cautions.repeats(corpus),
            *(callout(problem, ORANGE) for problem in problems),
            *cautions.small_classes_in_corpus(corpus, mendable=not source.built_in),
        ]
        if not source.built_in and source.given is None:
            message = _("To start from this file on Run All, begin the cell with: {0}")
            notes.append(paragraph(message.format(scripts.reopening(source))))
        return Shown(figures.overview(corpus), scripts.script(scripts.reading(source)), notes)

    def terms(self) -> Shown:
        data = self.data
        commonest = analysis.rank(data, "document_frequency").terms[:8]
        numbers = {
            _("different terms"): len(data.terms),
            _("tokens counted"): int(data.X.sum()),
            _("documents left with no term"): int((data.X.count_nonzero(axis=1) == 0).sum()),
        }
        lines = [
            _("In most documents: {0}").format(" · ".join(map(gloss, commonest))),
            _("The first document begins: {0}").format(" · ".join(map(gloss, data.tokens[0][:12]))),
        ]
        entries = cautions.dictionary(sort_entries(data, self.settings.dictionary))
        return Shown(joined([*entries, report(numbers), *map(paragraph, lines)]), self._script())

    def ranking(self, method: str, name: str) -> Shown:
        data = self.data
        result = analysis.rank(data, method, name)
        if not len(result.terms):
            raise InputError(_("No term is more common in this class than outside it."))

        def csv() -> bytes:
            names = ["", *analysis.classes_of(data)]
            return files.terms_csv(analysis.rank(data, method, each) for each in names)

        tied = int(np.isclose(result.scores, result.scores[0], rtol=1e-9, atol=0).sum())
        tie = _("{0:,} terms share the top score, so these are merely the first in sorted order.")
        notes = [callout(tie.format(tied), ORANGE)] if tied > figures.TERMS_SHOWN else []
        pointers = []
        if not name and method not in analysis.WITHOUT_LABELS:
            pointers = analysis.pointers(data, result.terms[: figures.TERMS_SHOWN])
        notes += cautions.small_classes_in_ranking(data.y, result, pointers)
        picture = figures.best_terms(data, result, pointers)
        return Shown(picture, self._script(scripts.ranking(result)), notes, csv)

    def documents(self, typed: str) -> Shown:
        data = self.data
        method = "chi_square" if analysis.classes_of(data) else "tf_idf"
        term, rows = analysis.rows_with(data, typed.strip() or analysis.rank(data, method).terms[0])
        heading = _("Documents with {0}: {1:,}.").format(gloss(term), len(rows))
        if len(data.y):
            counts = Counter(data.y[rows]).most_common()
            classes = first_few([f"{class_name(name)} {n:,}" for name, n in counts], 10)
            heading += " " + _("By class: {0}.").format(classes)
        heading = " ".join([heading, *self._usual_company(term, rows)])
        shown = analysis.sample(rows, PASSAGES_SHOWN)
        if len(shown) < len(rows):
            heading += " " + _("Here are {0}, chosen at random.").format(len(shown))
        lines = [self._passage(row, term) for row in shown]
        return Shown(joined([paragraph(heading), *lines]), self._script(scripts.documents(term)))

    def _usual_company(self, term: str, rows: Array) -> list[str]:
        """A token that usually stands beside the term may be the rest of a word or phrase."""
        data = self.data
        total = int(data.X[:, [data.column(term)]].sum())
        messages = (
            _("In {1:,} of its {2:,} uses it comes just after {0}."),
            _("In {1:,} of its {2:,} uses it comes just before {0}."),
        )
        return [
            message.format(f"“{gloss(token)}”", n, total)
            for message, tokens in zip(messages, analysis.beside(data, term, rows), strict=True)
            for token, n in tokens.most_common(1)
            if n > max(1, total / 2)
        ]

    def _passage(self, row: int, term: str) -> Markup:
        place = f"{row} {class_name(self.corpus.labels[row])}" if self.corpus.labels else str(row)
        parts = [place, *analysis.passage(self.corpus.texts[row], term)]
        html = '<div style="margin: 5px 0"><b>{}</b>&emsp;{}<mark>{}</mark>{}</div>'
        line = Markup(html.format(*map(escape, parts)), "{} | {}[{}]{}".format(*parts))
        if LANGUAGE != "en" or not self.corpus.translations:
            return line
        opening = regex.split(r"(?<=[.!?]) ", self.corpus.translations[row], maxsplit=1)[0]
        about = _("It opens: {0}").format(figures.short(opening, 120))
        style = f"margin: -3px 0 0 2em; color: {GREY}"
        return line + Markup(f'<div style="{style}">{escape(about)}</div>', about)

    def comparison(self, classifier: str, metric: str) -> Shown:
        data, min_df = self.data, self.settings.min_df
        result = self._validate(data, classifier, min_df)
        n, largest = len(result.rows), max(Counter(data.y[result.rows]).values())
        lines = [
            _("{1:,} documents in {0} folds. Guessing the largest class is {2:.0%} accurate.")
            .format(analysis.N_FOLDS, n, largest / n)
        ]  # fmt: skip
        if len(data.y) > analysis.COMPARED_DOCUMENTS:
            lines.append(_("They are a random sample of the {0:,}.").format(len(data.y)))
        if len(result.comparison.ks) < len(analysis.KS):
            message = _("Training sets have at most {0:,} terms, so there is no column for more.")
            lines.append(message.format(result.comparison.n_terms.max()))
        notes = [paragraph(" ".join(lines))]
        if result.too_small:
            message = _("Left out, with too few different documents for the folds: {0}.")
            notes.append(callout(message.format(first_few(result.too_small)), ORANGE))
        script = self._script(scripts.validation(result, len(data.y), min_df, metric))
        return Shown(figures.comparison_grid(result.comparison, metric), script, notes)

    def map(self, function: str, size: int, neighbours: int, reduce: bool = False) -> Shown:
        data = self.data
        result = analysis.map_documents(data, function, size, neighbours, reduce)
        lines = []
        if len(result.rows) < len(self.corpus) - result.n_empty:
            lines.append(_("This is a random sample of {0:,} documents.").format(len(result.rows)))
        if result.n_axes:
            lines.append(_("It starts from the corpus's first {0} PCA axes.").format(result.n_axes))
        if result.n_empty:
            lines.append(_("{0:,} with no weighted term are left out.").format(result.n_empty))
        if len(set(data.y)) > figures.CLASSES_SHOWN:
            lines.append(_("With so many classes, colours are shared."))
        notes = [paragraph(" ".join(lines))] if lines else []
        if PROJECTIONS[function].supervised:
            caution = _("This map was fitted to these very labels, so its gaps prove nothing.")
            notes.append(callout(caution, ORANGE))
        picture = figures.document_map(data, result)
        return Shown(picture, self._script(scripts.mapping(result)), notes)
