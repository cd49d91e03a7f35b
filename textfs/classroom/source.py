"""Showing the code that runs."""

import inspect
import io
import tokenize
from collections.abc import Callable
from typing import Any

from IPython.display import display

from textfs.language import _


def show_source(*functions: Callable[..., Any]) -> None:
    """Display each function's source, read from the package, under the name of its file.

    Docstrings and comments are shown in the reader's language.
    """
    parts, file = [], None
    for function in functions:
        home = function.__module__.replace(".", "/") + ".py"
        heading = f"# {home}\n" if home != file else ""
        parts.append(heading + translate_remarks(inspect.getsource(function), _))
        file = home
    code = "\n\n".join(parts)
    display({"text/markdown": f"```python\n{code}```", "text/plain": code}, raw=True)


def remarks_in(code: str) -> dict[str, tokenize.TokenInfo]:
    """The wording of each comment and docstring, with the token that holds it."""
    remarks = {}
    for token in tokenize.generate_tokens(io.StringIO(code).readline):
        if token.type == tokenize.COMMENT:
            remarks[token.string[2:]] = token
        elif token.type == tokenize.STRING and token.string.startswith('"""'):
            remarks[inspect.cleandoc(token.string[3:-3])] = token
    return remarks


def translate_remarks(code: str, translate: Callable[[str], str]) -> str:
    remarks = remarks_in(code)
    for english in sorted(remarks, key=len, reverse=True):  # one comment may begin with another
        token = remarks[english]
        text, indent = translate(english), " " * token.start[1]
        if text == english:
            continue
        if token.type == tokenize.COMMENT:
            code = code.replace(token.string, f"# {text}")
        else:
            lines = [*text.split("\n"), '"""'] if "\n" in text else [f'{text}"""']
            rest = [line and indent + line for line in lines[1:]]
            code = code.replace(token.string, "\n".join([f'"""{lines[0]}', *rest]))
    return code
