"""Keeping the .po files in step with the labels, messages and displayed comments in the sources."""

import ast
import inspect
import io
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from babel.messages import Catalog, pofile

from textfs.classroom.source import remarks_in
from textfs.course.sources import read_cells
from textfs.language import LOCALE

_PACKAGE = LOCALE.parent
_MARKERS, _TABLES = ("_", "phrase"), ("table", "report", "document_table")


def messages_by_file(lessons: Path) -> dict[str, dict[str, bool]]:
    """{.po name: {string: whether it is certainly a message}}, for every string in the sources.

    A string that only one lesson uses belongs to that lesson's file. So does one of the corpus
    reader or the encoder to theirs, and the remarks in displayed code to "source". The rest go to
    "common".
    Table headings are translated as they are shown, so one that reaches a table through a
    variable cannot be recognised here. The notebook tests report it when they meet it.
    """
    users: dict[str, set[str]] = defaultdict(set)
    certain: set[str] = set()
    for owner, code, is_cell in _sources(lessons):
        tree = ast.parse(code)
        found = [*_marked(tree), *(remarks_in(code) if is_cell else [])]
        certain.update(found)
        for text in found + [text for node in ast.walk(tree) for text in _literals(node)]:
            users[text].add(owner)
    for code in _displayed_code(lessons):
        for text in remarks_in(code):
            users[text] = {"source"}
            certain.add(text)
    files: dict[str, dict[str, bool]] = defaultdict(dict)
    for text, owners in users.items():
        files[min(owners) if len(owners) == 1 else "common"][text] = text in certain
    return files


def _sources(lessons: Path) -> Iterator[tuple[str, str, bool]]:
    for source in sorted(lessons.glob("[0-9]*.md")):
        name = source.stem.partition("_")[2]
        yield from ((name, c.source, True) for c in read_cells(source) if c.cell_type == "code")
    for path in sorted(_PACKAGE.rglob("*.py")):
        folders = path.relative_to(_PACKAGE).parts[:-1]
        owner = folders[1] if len(folders) > 1 else "common"
        yield owner, path.read_text(encoding="utf-8"), False


def _displayed_code(lessons: Path) -> Iterator[str]:
    """The source of everything that a lesson passes to `show_source`."""
    for source in sorted(lessons.glob("[0-9]*.md")):
        tree = ast.parse("\n".join(c.source for c in read_cells(source) if c.cell_type == "code"))
        names: dict[str, Any] = {}
        for node in ast.walk(tree):
            if isinstance(node, ast.ImportFrom | ast.Import) and "textfs" in ast.unparse(node):
                exec(ast.unparse(node), names)
            elif isinstance(node, ast.Call) and ast.unparse(node.func) == "show_source":
                yield from (inspect.getsource(eval(ast.unparse(arg), names)) for arg in node.args)


def _literals(*nodes: ast.AST | None) -> list[str]:
    return [n.value for n in nodes if isinstance(n, ast.Constant) and isinstance(n.value, str)]


def _marked(tree: ast.AST) -> Iterator[str]:
    for call in ast.walk(tree):
        if not (isinstance(call, ast.Call) and isinstance(call.func, ast.Name)):
            continue
        if call.func.id in _MARKERS:
            yield from _literals(*call.args)
        elif call.func.id in _TABLES:
            keys = [key for arg in call.args if isinstance(arg, ast.Dict) for key in arg.keys]
            captions = [option.value for option in call.keywords if option.arg == "caption"]
            yield from filter(None, _literals(*keys, *captions))


def read_messages(path: Path) -> dict[str, str]:
    catalogue = pofile.read_po(io.BytesIO(path.read_bytes())) if path.exists() else Catalog()
    return {str(message.id): str(message.string) for message in catalogue if message.id}


def wanted_messages(lessons: Path) -> dict[Path, dict[str, str]]:
    """What each Chinese .po file should hold. A message not yet translated has ""."""
    folder = LOCALE / "zh"
    known = {
        english: chinese
        for path in sorted(folder.glob("*.po"))
        for english, chinese in read_messages(path).items()
        if chinese
    }
    files = {
        folder / f"{name}.po": {
            text: known.get(text, "")
            for text, certain in strings.items()
            if certain or text in known
        }
        for name, strings in messages_by_file(lessons).items()
    }
    return {path: messages for path, messages in files.items() if messages}


def write_messages(path: Path, messages: dict[str, str]) -> None:
    catalogue = Catalog(charset="utf-8")
    for english, chinese in messages.items():
        catalogue.add(english, chinese).flags.clear()
    body = io.BytesIO()
    pofile.write_po(body, catalogue, width=0, omit_header=True)
    # A header without dates, so that the file changes only when its messages do.
    header = b'msgid ""\nmsgstr "Content-Type: text/plain; charset=utf-8\\n"\n\n'
    partial = path.with_suffix(".part")
    partial.write_bytes(header + body.getvalue().rstrip() + b"\n")
    partial.replace(path)
