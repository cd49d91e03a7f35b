"""Names for the classes of the Reuters corpus, whose own labels are terse."""

from textfs.classroom import gloss
from textfs.language import LANGUAGE

_MEANINGS = {
    "acq": "takeovers",
    "crude": "oil",
    "earn": "earnings",
    "interest": "rates",
    "money-fx": "currencies",
}


def topic(label: str) -> str:
    """A class's label, followed by its meaning where the reader needs one."""
    if LANGUAGE == "en" and label in _MEANINGS:
        return f"{label} ({_MEANINGS[label]})"
    return gloss(label)
