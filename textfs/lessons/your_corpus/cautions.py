"""What the panels say about a corpus or a dictionary that is not what its owner thinks."""

from collections import Counter
from collections.abc import Iterable, Sequence

from textfs import Corpus
from textfs.classroom import gloss
from textfs.classroom.markup import Markup, callout, paragraph
from textfs.classroom.style import ORANGE, class_name
from textfs.language import _
from textfs.lessons.your_corpus.analysis import Pointer, Ranking, small_classes
from textfs.lessons.your_corpus.figures import short
from textfs.lessons.your_corpus.preparing import Entries, duplicates
from textfs.text.reading.report import first_few


def _quoted(texts: Iterable[str]) -> str:
    return first_few([f"“{short(text, 40)}”" for text in texts])


def repeats(corpus: Corpus) -> Markup:
    n_repeats, n_conflicts = duplicates(corpus)
    counts = _(
        "Repeats of an earlier text: {0:,}. Texts with more than one label: {1:,}. "
        "Rows or files skipped: {2:,}."
    ).format(n_repeats, n_conflicts, corpus.report.n_skipped if corpus.report else 0)
    if not n_repeats:
        return paragraph(counts)
    ((text, n_copies),) = Counter(corpus.texts).most_common(1)
    example = _("There are {0:,} copies of {1}.").format(n_copies, _quoted([text]))
    return callout(f"{counts} {example}", ORANGE)


def _few_documents(sizes: dict[str, int]) -> str:
    names = [f"{short(class_name(name), 40)} ({size})" for name, size in sizes.items()]
    return _("Classes with very few documents: {0}.").format(first_few(names))


def small_classes_in_corpus(corpus: Corpus, mendable: bool) -> list[Markup]:
    labels = corpus.labels or []
    if not (small := small_classes(labels)):
        return []
    effect = _("Their words can top the ranking by chance, and panel 5 omits such classes.")
    sentences = [_few_documents(small), effect]
    if mendable:
        examples = _quoted(corpus.texts[labels.index(name)] for name in small)
        advice = _("Look for a mistyped label beside {0}, mend it and load the corpus again.")
        sentences.append(advice.format(examples))
    return [callout(" ".join(sentences), ORANGE)]


def small_classes_in_ranking(
    labels: Iterable[str], ranking: Ranking, pointers: Sequence[Pointer]
) -> list[Markup]:
    """`pointers` go with the terms on show, and are empty if the ranking ignores the labels."""
    small = small_classes(labels)
    if ranking.name in small:
        small = {ranking.name: small[ranking.name]}
        effect = _("This list holds whatever words they happen to use.")
    elif ranking.name or not (small and pointers):
        return []
    elif lifted := [
        gloss(term) for term, to in zip(ranking.terms, pointers, strict=False) if to.name in small
    ]:
        effect = _("These terms point to such a class, and may be here by chance: {0}.")
        effect = effect.format(first_few(lifted, 10))
    else:
        effect = _("None of the terms shown points to such a class.")
    return [callout(f"{_few_documents(small)} {effect}", ORANGE)]


def dictionary(entries: Entries) -> list[Markup]:
    notes = []
    if entries.joined:
        message = _("Kept whole by your dictionary: {0}.")
        notes.append(paragraph(message.format(_quoted(entries.joined))))
    if entries.needless:
        message = _("Whole already, so these entries change nothing: {0}.")
        notes.append(callout(message.format(_quoted(entries.needless)), ORANGE))
    if entries.missing:
        message = _(
            "Not among the terms: {0}. An entry may be absent, too rare or a stop word. "
            "If it is really several entries, put commas between them."
        )
        notes.append(callout(message.format(_quoted(entries.missing)), ORANGE))
    return notes
