"""From a choice of corpus and settings to a count matrix."""

from collections import Counter, defaultdict
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np
import regex

from textfs import Corpus, InputError, count_terms, load_corpus, stop_words
from textfs.classroom.datasets import Counted
from textfs.language import _
from textfs.text.reading.decoding import decode_files
from textfs.text.reading.formats import read_path
from textfs.text.reading.request import Column, Request
from textfs.text.tokens import make_tokenizer, normalise, tokenize

#: Table 3-1 is kept for every class and term, so thousands of classes would fill the memory.
MAX_CLASSES = 200


@dataclass(frozen=True)
class Source:
    """A built-in corpus's name, a path with the arguments of `read_corpus`, or a `given` corpus."""

    name: str
    built_in: bool = False
    text: Column = None
    label: Column = None
    encoding: str | None = None
    sheet: str | None = None
    by_line: bool = False
    given: Corpus | None = None

    @property
    def options(self) -> dict[str, Any]:
        """The arguments of `read_corpus` that are not at their defaults."""
        options = {name: getattr(self, name) for name in ("text", "label", "encoding", "sheet")}
        options["by_line"] = self.by_line or None
        return {name: value for name, value in options.items() if value is not None}

    def read(self) -> Corpus:
        """The corpus. Its report is for the caller to show, so nothing is warned of here."""
        if self.built_in:
            return load_corpus(self.name)
        request = Request(self.text, self.label, self.encoding, self.sheet, self.by_line)
        corpus = read_path(self.name, request) if self.given is None else _checked(self.given)
        if (n_classes := len(set(corpus.labels or []))) > MAX_CLASSES:
            raise InputError(
                _(
                    "There are {0:,} classes, and the workbench takes {1}. "
                    "Is the label column the right one?"
                ).format(n_classes, MAX_CLASSES)
            )
        return corpus


def _checked(corpus: Corpus) -> Corpus:
    """A corpus made by hand, perhaps of a data frame's columns, as lists of strings."""
    texts = [] if isinstance(corpus.texts, str) else list(corpus.texts)
    for row, text in enumerate(texts):
        if not isinstance(text, str):
            raise InputError(_("Document {0} is {1!r:.40}, not a text.").format(row, text))
    if not any(map(str.strip, texts)):
        raise InputError(_("The Corpus needs a list of texts, and not only empty ones."))
    if corpus.labels is None:
        return replace(corpus, texts=texts)
    labels = list(corpus.labels)
    if len(labels) != len(texts):
        message = _("The Corpus has {0:,} texts but {1:,} labels.")
        raise InputError(message.format(len(texts), len(labels)))
    for row, label in enumerate(labels):
        missing = not isinstance(label, str) and str(label) in ("None", "nan", "<NA>")
        if missing or not str(label).strip():
            raise InputError(_("Document {0} has no label. Label it or drop it.").format(row))
    return replace(corpus, texts=texts, labels=list(map(str, labels)))


@dataclass(frozen=True)
class Settings:
    """How texts become terms. The two lists are kept as typed: see `word_list`."""

    stop_list: bool = False
    more_stop_words: str = ""
    dictionary: str = ""
    min_df: int = 1


def is_file_name(typed: str) -> bool:
    return bare_path(typed).lower().endswith(".txt")


def bare_path(typed: str) -> str:
    """A path without the quotes that Windows's "Copy as path" puts round it."""
    return typed.strip().strip('"')


def word_list(typed: str, phrases: bool = False) -> list[str]:
    """Words between commas, or else between spaces, or the lines of a .txt file that is named.

    With `phrases`, a space separates only where it touches Chinese: credit card is one entry.
    """
    if is_file_name(typed):
        words = _lines(Path(bare_path(typed)).expanduser())
    else:
        words = regex.split("[,，、]", typed)
        if len(words) == 1:
            words = regex.split(r"(?<=\p{Han})\s+|\s+(?=\p{Han})" if phrases else r"\s+", typed)
    return sorted({normalise(word).strip() for word in words} - {""})


def _lines(path: Path) -> list[str]:
    try:
        (content,) = decode_files([(path.name, path.read_bytes())], Request())
    except OSError as error:
        raise InputError(_("There is no word list at {0}.").format(path.absolute())) from error
    except InputError as error:
        raise InputError(_("Save {0} as UTF-8 text.").format(path.name)) from error
    # A dictionary made for jieba may follow each word with a frequency and a part of speech.
    entry = r"(?<=\p{Han})(\s+\d+)?(\s+[a-z]{1,3})?\s*$|\s+\d+\s+[a-z]{1,3}\s*$"
    return [regex.sub(entry, "", line) for line in content.split("\n")]


class Preparer:
    """Counts one corpus under changing settings, repeating only the steps that changed."""

    def __init__(self, corpus: Corpus) -> None:
        self.corpus = corpus
        self._tokens = lru_cache(maxsize=1)(self._tokenize)
        self._counts = lru_cache(maxsize=1)(self._count)

    def counted(self, settings: Settings) -> Counted:
        stop = frozenset(word_list(settings.more_stop_words))
        stop |= stop_words() if settings.stop_list else frozenset()
        dictionary = tuple(word_list(settings.dictionary, phrases=True))
        return self._counts(dictionary, stop, settings.min_df)

    def _tokenize(self, dictionary: tuple[str, ...]) -> list[list[str]]:
        return list(map(make_tokenizer(dictionary), self.corpus.texts))

    def _count(self, dictionary: tuple[str, ...], stop: frozenset[str], min_df: int) -> Counted:
        tokens = self._tokens(dictionary)
        if stop:
            tokens = [[term for term in terms if term not in stop] for terms in tokens]
        X, terms = count_terms(tokens, min_df=min_df)
        y = np.array(self.corpus.labels or [], dtype=object)
        return Counted(self.corpus, tokens, X, np.array(terms, dtype=object), y)


@dataclass(frozen=True)
class Entries:
    """A dictionary's entries, by what came of them."""

    joined: list[str]  #: terms that would otherwise be cut up, at least once
    needless: list[str]  #: terms that are whole without the dictionary
    missing: list[str]  #: not terms


def sort_entries(data: Counted, dictionary: str) -> Entries:
    """Compare `data`, which was counted with the dictionary, with the same texts cut without it."""
    words, terms = word_list(dictionary, phrases=True), set(data.terms)
    found = [word for word in words if word in terms]
    counts = data.X[:, [data.column(word) for word in found]]
    rows = np.unique(counts.nonzero()[0])
    before = Counter(token for row in rows for token in tokenize(data.corpus.texts[row]))
    after = dict(zip(found, counts.sum(axis=0), strict=True))
    return Entries(
        [word for word in found if after[word] > before[word]],
        [word for word in found if after[word] <= before[word]],
        [word for word in words if word not in terms],
    )


def duplicates(corpus: Corpus) -> tuple[int, int]:
    """How many documents repeat an earlier text, and how many texts carry more than one label."""
    labels_of = defaultdict(set)
    for text, label in zip(corpus.texts, corpus.labels or [""] * len(corpus), strict=True):
        labels_of[text].add(label)
    return len(corpus) - len(labels_of), sum(len(labels) > 1 for labels in labels_of.values())
