"""A text with each word shaded by its weight."""

from collections.abc import Mapping
from html import escape as quoted

from matplotlib.colors import to_hex, to_rgb

from textfs import tokenize
from textfs.classroom import gloss
from textfs.classroom.markup import Markup, escape
from textfs.classroom.style import ORANGE
from textfs.text.tokens import normalise


def shaded(text: str, weights: Mapping[str, float], darkest: float) -> Markup:
    """The text with its punctuation. A weight of `darkest` gets the full colour, and 0 none."""
    plain = normalise(text)
    # Tokens are pieces of the normalised text, which nearly always lines up with the original.
    shown = text if len(plain) == len(text) else plain
    parts, position = [], 0
    for token in tokenize(text):
        start = plain.index(token, position)
        parts.append(escape(shown[position:start]))
        position = start + len(token)
        depth = max(weights[token], 0) / darkest if darkest > 0 else 0
        tip = quoted(f"{gloss(token)}: {weights[token]:z.3f}")
        parts.append(
            f'<span title="{tip}" style="background-color: {_tint(depth)}; '
            f'color: black; padding: 1px; margin: 1px">{escape(shown[start:position])}</span>'
        )
    parts.append(escape(shown[position:]))
    style = "font-size: 1.2em; line-height: 1.5; margin-bottom: 0.2em"
    return Markup(f'<p style="{style}">{"".join(parts)}</p>', text)


def side_by_side(*panels: Markup) -> Markup:
    width = 96 // len(panels)
    style = f"display: inline-block; vertical-align: top; width: {width}%; margin-right: 2%"
    return Markup(
        "".join(f'<div style="{style}">{panel.html}</div>' for panel in panels),
        "\n\n".join(panel.text for panel in panels),
    )


def _tint(depth: float) -> str:
    red, green, blue = (1 - depth * (1 - channel) for channel in to_rgb(ORANGE))
    return to_hex((red, green, blue))
