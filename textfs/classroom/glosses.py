"""Glosses for the terms in tables and figures that are not in the reader's language."""

from functools import cache

import regex

from textfs.language import LANGUAGE
from textfs.paths import DATA


@cache
def _read(name: str) -> dict[str, str]:
    _header, *lines = (DATA / name).read_text(encoding="utf-8").splitlines()
    return dict(line.split("\t") for line in lines)


def glosses() -> dict[str, str]:
    """The English for Chinese terms."""
    return _read("glosses.tsv")


def gloss(term: str, separator: str = " ") -> str:
    """The term followed by its meaning, if it is foreign and has a gloss: 球队 team, oil 石油."""
    term = str(term)
    if LANGUAGE == "zh":
        meaning = _read("glosses.zh.tsv").get(term)
    else:
        meaning = glosses().get(term) if regex.search(r"\p{Han}", term) else None
    return f"{term}{separator}{meaning}" if meaning else term
