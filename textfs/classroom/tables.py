"""Tables of rounded numbers. Headings and captions are translated when they are shown."""

from collections.abc import Iterable, Mapping
from numbers import Integral, Real
from typing import Any

import numpy as np

from textfs.classroom.datasets import Counted
from textfs.classroom.markup import Markup, escape
from textfs.classroom.style import class_name
from textfs.language import LANGUAGE, _


def table(
    columns: Mapping[str, Iterable[Any]],
    digits: int | Mapping[str, int] = 3,
    caption: str = "",
) -> Markup:
    """A table from {heading: column}. `digits` is for all columns, or {heading: digits}.

    A column of whole numbers is shown without decimals.
    """
    headings = [_(heading) for heading in columns]
    values = [list(column) for column in columns.values()]
    places = [digits.get(name, 3) if isinstance(digits, Mapping) else digits for name in columns]
    sides = ["right" if any(map(_is_number, column)) else "left" for column in values]
    rows = list(zip(*map(_formatted, values, places), strict=True))
    return _layout(headings, rows, sides, _(caption))


def report(values: Mapping[str, Any], digits: int = 3) -> Markup:
    """A few named results, one a line."""
    rows = [(_(name), *_formatted([value], digits)) for name, value in values.items()]
    return _layout([], rows, ["left", "right"], "")


def document_table(data: Counted, extra: Mapping[str, Iterable[Any]] | None = None) -> Markup:
    """The whole of a small corpus that has translations, with any extra columns."""
    columns: dict[str, Iterable[Any]] = {
        "row": range(len(data.y)),
        "class": map(class_name, data.y),
        "tokens": map(" ".join, data.tokens),
    }
    if LANGUAGE == "en" and data.corpus.translations:
        columns["English"] = data.corpus.translations
    return table({**columns, **(extra or {})})


def _is_number(value: Any) -> bool:
    return isinstance(value, Real) and not isinstance(value, bool)


def _formatted(column: list[Any], digits: int) -> list[str]:
    column = [x.item() if isinstance(x, np.ndarray) and x.size == 1 else x for x in column]
    numbers = np.array([x for x in column if _is_number(x)], dtype=float)
    # Within rounding error, so that another processor makes the same choice.
    unseen = min(1e-9, 0.1 ** (digits + 1))
    digits = 0 if np.allclose(numbers, numbers.round(), rtol=1e-12, atol=unseen) else digits
    return [_cell(value, digits) for value in column]


def _cell(value: Any, digits: int) -> str:
    if isinstance(value, bool | np.bool_):
        return _("yes") if value else _("no")
    if not _is_number(value):
        return str(value)
    places = 0 if isinstance(value, Integral) else digits
    # Rounded twice, so that a last-bit error cannot tip 0.0625 between 0.062 and 0.063.
    text = f"{float(f'{value:.12g}') if places else value:z,.{places}f}"
    return text.replace("-", "−").replace("inf", "∞")


def _layout(
    headings: list[str], rows: list[tuple[str, ...]], sides: list[str], caption: str
) -> Markup:
    def line(tag: str, cells: Iterable[str]) -> str:
        pairs = zip(cells, sides, strict=True)
        inner = (f'<{tag} style="text-align: {side}">{escape(x)}</{tag}>' for x, side in pairs)
        return f"<tr>{''.join(inner)}</tr>"

    title = f"<p><b>{escape(caption)}</b></p>" if caption else ""
    head = f"<thead>{line('th', headings)}</thead>" if headings else ""
    body = "\n".join(line("td", row) for row in rows)
    lines = [caption, *(" | ".join(row) for row in [headings, *rows])]
    return Markup(
        f'{title}<table style="font-size: 1.05em; margin-left: 0">{head}\n{body}</table>',
        "\n".join(filter(None, lines)),
    )
