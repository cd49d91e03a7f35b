"""Counting terms: the documents × terms matrix that every method starts from."""

from collections import defaultdict
from collections.abc import Iterable, Sequence, Sized
from itertools import chain, count, repeat

import numpy as np
from scipy import sparse

from textfs.checks import Array, check_whole
from textfs.errors import InputError
from textfs.language import _


def count_terms(
    token_lists: Iterable[Sequence[str]], vocabulary: Iterable[str] | None = None, min_df: int = 1
) -> tuple[sparse.csr_array, list[str]]:
    """Return (X, terms), where X[i, j] is how often terms[j] occurs in document i.

    The terms are those found in at least `min_df` documents, sorted. To count new documents
    in the same columns, pass the earlier terms as `vocabulary`: other tokens are ignored.
    """
    documents = list(token_lists)
    check_whole("min_df", min_df, 1)
    if not documents:
        raise InputError("There are no documents to count.")
    kinds = set(map(type, documents))
    if any(issubclass(kind, (str, bytes)) for kind in kinds):
        raise InputError(
            "count_terms takes one list of terms a document, not plain texts: "
            "count_terms([tokenize(text) for text in texts])."
        )
    if not all(issubclass(kind, Sized) for kind in kinds):
        documents = [_as_list(row, document) for row, document in enumerate(documents)]
    if vocabulary is None:
        return _count_all(documents, min_df)
    if min_df != 1:
        raise InputError("A vocabulary fixes the columns, so min_df cannot be used with it.")
    terms = sorted(vocabulary) if isinstance(vocabulary, set | frozenset) else list(vocabulary)
    return _count_known(documents, terms), terms


def _as_list(row: int, document: Iterable[str]) -> Sequence[str]:
    if not isinstance(document, Iterable):
        raise InputError(f"Document {row} is {document!r}, which has no terms. Drop or fill it.")
    return list(document)


def tally(columns: Array, lengths: Sequence[int], n_terms: int) -> sparse.csr_array:
    """The count matrix, from every token's column number and every document's length.

    Each token puts a 1 in its document's row; the 1s that land in the same cell add up.
    """
    row_starts = np.cumsum([0, *lengths], dtype=columns.dtype)
    ones = np.ones(len(columns), dtype=np.int64)
    X = sparse.csr_array((ones, columns, row_starts), shape=(len(lengths), n_terms))
    X = X.tocsc()  # regrouping by column brings repeats together without a sort
    X.sum_duplicates()
    return X.tocsr()


def _count_all(documents: list[Sequence[str]], min_df: int) -> tuple[sparse.csr_array, list[str]]:
    arrival: dict[str, int] = defaultdict(count().__next__)  # numbers each new term
    tokens = np.fromiter(map(arrival.__getitem__, chain.from_iterable(documents)), np.int32)
    terms = sorted(arrival)
    column = np.empty(len(terms), np.int32)
    column[np.fromiter(map(arrival.__getitem__, terms), np.intp)] = np.arange(len(terms))
    X = tally(column[tokens], list(map(len, documents)), len(terms))
    if min_df > 1:
        kept = np.flatnonzero(X.count_nonzero(axis=0) >= min_df)
        X, terms = X[:, kept], [terms[j] for j in kept]
    if not terms:
        raise InputError(
            _("No term occurs in {0} or more documents. Lower min_df.").format(min_df)
            if arrival
            else _("Every document is empty, so there are no terms to count.")
        )
    return X, terms


def _count_known(documents: list[Sequence[str]], terms: list[str]) -> sparse.csr_array:
    column = {term: j for j, term in enumerate(terms)}
    if not terms or len(column) < len(terms):
        raise InputError("The vocabulary must list at least one term, and no term twice.")
    unknown = len(terms)  # one spare column takes every other token, and is then cut off
    tokens = np.fromiter(map(column.get, chain.from_iterable(documents), repeat(unknown)), np.int32)
    return tally(tokens, list(map(len, documents)), unknown + 1)[:, :unknown]
