"""From one Markdown source to a lesson and its solutions, in both languages and not yet run.

docs/authoring.md explains the cell tags.
"""

import copy
import hashlib
import re
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import jupytext
from nbformat import NotebookNode
from nbformat.v4 import new_markdown_cell, new_notebook

from textfs.classroom.source import translate_remarks
from textfs.course.edition import fingerprint
from textfs.course.prose import key_of, prose_to_do, read_translation
from textfs.course.slides import DECK_STYLE, paragraphs, role_of, unmarked, with_slides
from textfs.errors import InputError
from textfs.language import translations

_KERNEL = {"name": "python3", "display_name": "Python 3 (ipykernel)", "language": "python"}
_RELATIVE_LINK = re.compile(r"\]\((?=[\w/]+\.ipynb)")
_SOLUTIONS_OPENING = {
    "en": "{title}: solutions\n\nThe exercises of [the lesson]({lesson}), worked. "
    "Try each one yourself first: the checks there will tell you where you went wrong.",
    "zh": "{title}：习题解答\n\n这里是[本课]({lesson})习题的详细解答。"
    "请先自己动手，课中的自动检查会指出错在哪里。",
}


def find_sources(root: Path, prefixes: Sequence[str] = ()) -> list[Path]:
    """The files in root/lessons whose names start with any of `prefixes`; by default, all."""
    sources: set[Path] = set()
    for prefix in prefixes or ["[0-9]"]:
        found = set((root / "lessons").glob(f"{prefix.removesuffix('.md')}*.md"))
        if not found:
            raise InputError(
                f"No file matches lessons/{prefix}*.md. Run this in the repository's top folder."
            )
        sources |= found
    return sorted(sources)


def read_cells(source: Path) -> list[NotebookNode]:
    return jupytext.read(source).cells


def prose_of(source: Path) -> list[str]:
    return [cell.source for cell in read_cells(source) if cell.cell_type == "markdown"]


def notebooks_of(source: Path, language: str = "en") -> dict[Path, NotebookNode]:
    """The notebooks that a source makes, by their paths inside the notebooks folder."""
    cells = read_cells(source)
    first_lines = [unmarked(cell.source).partition("\n")[0] for cell in cells]
    for cell in cells:
        if cell.cell_type == "markdown":
            cell.metadata["roles"] = [role_of(text) for text in paragraphs(cell.source)]
            cell.source = unmarked(cell.source)
    folder, name = Path(), Path(f"{source.stem}.ipynb")
    if language == "zh":
        folder = Path("zh")
        _put_into_chinese(cells, source)
    lesson = copy.deepcopy([cell for cell in cells if not _has(cell, "solution")])
    notebooks = {folder / name: _notebook(with_slides(lesson), language)}
    if any(_has(cell, "solution") for cell in cells):
        title = cells[0].source.partition("\n")[0]
        opening = _SOLUTIONS_OPENING[language].format(title=title, lesson=name)
        worked = _solution_cells(cells, first_lines.index("## Exercises"), opening)
        notebooks[folder / "solutions" / name] = _notebook(worked, language)
    return notebooks


def _has(cell: NotebookNode, tag: str) -> bool:
    return tag in cell.metadata.get("tags", [])


def _put_into_chinese(cells: list[NotebookNode], source: Path) -> None:
    if prose_to_do(source, prose_of(source)):
        raise InputError(
            f"The Chinese of {source.name} is out of date. See: textfs translate {source.stem[:2]}"
        )
    chinese = read_translation(source)
    for cell in cells:
        if cell.cell_type == "markdown":
            cell.source = chinese[key_of(cell.source)]
        else:
            cell.source = translate_remarks(cell.source, translations("zh").gettext)


def _solution_cells(cells: list[NotebookNode], start: int, opening: str) -> list[NotebookNode]:
    setup = [cell for cell in cells[:start] if _has(cell, "setup")]
    worked = [cell for cell in cells[start:] if not _has(cell, "blank")]
    chosen = [new_markdown_cell(opening), *setup, *worked]
    for cell in chosen:
        if cell.cell_type == "markdown":
            cell.source = _RELATIVE_LINK.sub("](../", cell.source)
    return chosen


def _notebook(cells: list[NotebookNode], language: str) -> NotebookNode:
    if language == "zh":
        first = next(cell for cell in cells if cell.cell_type == "code")
        first.source = f"%load_ext textfs.chinese\n{first.source}"
    seen: Counter[str] = Counter()
    for cell in cells:
        # Ids follow the content, so that an edit to one cell leaves the others as they were.
        seen[cell.source] += 1
        cell.id = hashlib.sha256(f"{seen[cell.source]}{cell.source}".encode()).hexdigest()[:8]
        cell.metadata = {k: v for k, v in cell.metadata.items() if k in ("tags", "slideshow")}
        if _has(cell, "claims"):
            cell.metadata["jupyter"] = {"source_hidden": True}
    metadata = {
        "kernelspec": _KERNEL,
        "language_info": {"name": "python", "pygments_lexer": "ipython3"},
        "textfs": {"edition": fingerprint(cells)},
        **DECK_STYLE,
    }
    return new_notebook(cells=cells, metadata=metadata)
