"""The built-in corpora, segmented and counted, for the lessons that start from the matrix."""

from dataclasses import dataclass
from functools import cache, cached_property

import numpy as np
from scipy import sparse

from textfs.checks import Array
from textfs.errors import InputError
from textfs.language import _
from textfs.text.builtin import load_corpus
from textfs.text.corpus import Corpus
from textfs.text.counts import count_terms
from textfs.text.tokens import tokenize


@dataclass(frozen=True, eq=False, repr=False)
class Counted:
    """A corpus with its `tokens`, count matrix `X`, column names `terms` and labels `y`."""

    corpus: Corpus
    tokens: list[list[str]]
    X: sparse.csr_array
    terms: Array
    y: Array

    def column(self, term: str) -> int:
        """Which column of X counts this term."""
        if term not in self._columns:
            raise InputError(_("{term!r} is not a term of this corpus.").format(term=term))
        return self._columns[term]

    @cached_property
    def _columns(self) -> dict[str, int]:
        return {term: j for j, term in enumerate(self.terms)}

    def __repr__(self) -> str:
        return f"<Counted: {self.X.shape[0]:,} documents × {self.X.shape[1]:,} terms>"


def count_corpus(corpus: Corpus) -> Counted:
    tokens = [tokenize(text) for text in corpus.texts]
    X, terms = count_terms(tokens)
    y = np.array([] if corpus.labels is None else list(corpus.labels))
    return Counted(corpus, tokens, X, np.array(terms, dtype=object), y)


@cache
def load_counts(name: str = "headlines") -> Counted:
    """`load_corpus`, `tokenize` and `count_terms` in one step. The result is shared: read only."""
    counted = count_corpus(load_corpus(name))
    for array in (counted.X.data, counted.terms, counted.y):
        array.flags.writeable = False
    return counted
