"""Cutting a text into terms."""

import unicodedata
from collections.abc import Callable, Iterable
from functools import cache

import regex
import rjieba

from textfs.errors import InputError
from textfs.paths import DATA

# Either a run of Chinese characters, or one word of any other script.
_RUNS = regex.compile(
    r"""(?V1x)
    (\p{Han}+)
    | ( [[\p{L}\p{N}]--\p{Han}]
        (?: [[\p{L}\p{N}\p{M}]--\p{Han}--\p{Variation_Selector}]+
          | (?<=\d) \. (?=\d)                   # 3.14
          | (?<=\p{Latin}) ' (?=\p{Latin})      # don't
        )* )
    """
)
#: A pattern for any place that is not inside a word of an alphabetic script.
WORD_EDGE = r"(?!(?<=[^\W_\p{Han}])[^\W_\p{Han}])"


def normalise(text: str) -> str:
    """Give each letter one spelling: ＮＬＰ, NLP and nlp all become nlp."""
    return unicodedata.normalize("NFKC", text).casefold().replace("’", "'")


def tokenize(text: str, segment: Callable[[str], list[str]] = rjieba.cut) -> list[str]:
    """The tokens of a text, in order: normalised, Chinese segmented, punctuation dropped.

    Only Chinese goes to the segmenter, which would cut café or привет into letters.
    """
    if not isinstance(text, str):
        raise InputError(f"tokenize takes one text, a str, not {type(text).__name__}.")
    tokens: list[str] = []
    for chinese, word in _RUNS.findall(normalise(text)):
        tokens += segment(chinese) if chinese else [word]
    return tokens


def make_tokenizer(dictionary: Iterable[str]) -> Callable[[str], list[str]]:
    """A `tokenize` that also knows your own words. `tokenize` itself is not affected.

    Chinese words go to a private segmenter, which still weighs them against their context.
    Any other entry, such as A股, C++ or New York, is one term unless it is inside a longer word.
    """
    if isinstance(dictionary, str):
        raise InputError("The dictionary is a list of words, not one string: ['A股', '新能源'].")
    words = {normalise(word).strip() for word in dictionary} - {""}
    if not words:
        return tokenize
    chinese = {word for word in words if regex.fullmatch(r"\p{Han}+", word)}
    segmenter = rjieba.Jieba() if chinese else rjieba
    for word in sorted(chinese):  # the order affects the frequencies that the segmenter picks
        segmenter.add_word(word, None, None)
    others = words - chinese
    entry = regex.compile(rf"{WORD_EDGE}(\L<others>){WORD_EDGE}", others=others)

    def tokenize_with_dictionary(text: str) -> list[str]:
        tokens: list[str] = []
        # split() alternates the text between the entries with the entries themselves.
        for place, piece in enumerate(entry.split(normalise(text)) if others else [text]):
            tokens += [piece] if place % 2 else tokenize(piece, segmenter.cut)
        return tokens

    return tokenize_with_dictionary


@cache
def stop_words() -> frozenset[str]:
    """A short list of Chinese and English function words. Nothing removes them unasked."""
    return frozenset((DATA / "stop_words.txt").read_text(encoding="utf-8").split())
