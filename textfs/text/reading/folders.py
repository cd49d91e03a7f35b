"""One file a document, and one folder a class."""

from collections.abc import Iterator
from pathlib import PurePosixPath
from posixpath import commonpath

from textfs.errors import InputError
from textfs.language import _
from textfs.text.corpus import Corpus
from textfs.text.reading.cells import mostly
from textfs.text.reading.decoding import decode_files
from textfs.text.reading.limits import capped
from textfs.text.reading.listing import Listing
from textfs.text.reading.report import first_few
from textfs.text.reading.request import Request

_FEW = 30
_NOTES = ("readme", "license", "licence", "说明")


def is_text_file(path: PurePosixPath) -> bool:
    suffix = path.suffix.lower()
    return suffix in ("", ".txt", ".text", ".md") or suffix[1:].isdigit()


def without_readme(listing: Listing, request: Request) -> Listing:
    """The files less any that describes the rest: a README or a licence in the outermost folder."""
    top = commonpath([str(path.parent) for path in listing] or [""])
    data = {
        path: read
        for path, read in listing.items()
        if path.stem.lower() not in _NOTES or path.parent != PurePosixPath(top)
    }
    for path in listing if data else []:
        if path not in data:
            request.report.skip("beside the data", str(path))
    return data or listing


def folder_corpus(listing: Listing, request: Request) -> Corpus:
    report, files = request.report, list(filter(is_text_file, listing))
    if not listing:
        raise InputError(_("There are no files in this folder or zip."))
    if not files:
        message = _("There are no .txt files here, only {0}. For a table, give its own path.")
        raise InputError(message.format(first_few(list(map(str, listing)))))
    if request.text is not None or isinstance(request.label, str):
        raise InputError(_("A folder of text files has no columns, so leave out text= and label=."))
    for path in listing:
        if not is_text_file(path):
            report.skip("not plain text", str(path))
    label_of = dict.fromkeys(files, "") if request.label is False else _labels(files, request)
    report.notes.append(_("One document a line.") if request.by_line else _("One document a file."))
    if any(label_of.values()):
        report.notes.append(_("One class a folder."))
    elif request.by_line and request.label is not False:
        label_of = {path: path.stem.strip() for path in label_of}
        report.notes.append(_("One class a file."))
    contents = decode_files(((str(path), listing[path]()) for path in label_of), request)
    documents = capped(_documents(label_of, contents, request))
    if not documents:
        raise InputError(_("There are no documents: every file is empty."))
    texts, labels = map(list, zip(*documents, strict=True))
    if _look_like_lists(texts):
        message = _("These {0} files are long. If each line is a document, give by_line=True.")
        report.doubts.append(message.format(len(texts)))
    return Corpus(texts, labels if any(labels) else None, report=report)


def _documents(
    label_of: dict[PurePosixPath, str], contents: list[str], request: Request
) -> Iterator[tuple[str, str]]:
    for (path, label), content in zip(label_of.items(), contents, strict=True):
        if not content.strip():
            request.report.skip("without a text", str(path))
        parts = content.split("\n") if request.by_line else [content]
        yield from ((text, label) for text in map(str.strip, parts) if text)


def _look_like_lists(texts: list[str]) -> bool:
    """A few files of many lines, such as pos.txt and neg.txt."""
    return len(texts) <= _FEW and mostly(lambda text: text.count("\n") >= _FEW, texts)


def _labels(files: list[PurePosixPath], request: Request) -> dict[PurePosixPath, str]:
    """Each document's class: its folder at the first level where the folders differ."""
    inside = files
    while True:
        level = len(PurePosixPath(commonpath({path.parent for path in inside})).parts)
        deeper = [path for path in inside if len(path.parts) > level + 1]
        if not deeper:
            labels = dict.fromkeys(inside, "")
            break
        if 2 * len(deeper) <= len(inside):
            message = _(
                "Some files are in folders, such as {0}, but most are not. "
                "Put each in its class's folder, or give label=False."
            )
            raise InputError(message.format(deeper[0]))
        inside = deeper  # what lies beside the folders is a README or the like
        if len({path.parts[level] for path in inside}) > 1:
            labels = _folder_names(inside, level, request)
            break
    for path in files:
        if path not in labels:
            request.report.skip("outside the class folders", str(path))
    return labels


def _folder_names(
    files: list[PurePosixPath], level: int, request: Request
) -> dict[PurePosixPath, str]:
    folders = {path: path.parts[level:-1] for path in files}
    deepest = max(folders.values(), key=len)
    if request.label is None and len(deepest) > 1:
        message = _(
            "There are folders within folders, such as {0}. "
            "Give label=0 if {1!r} is the class, or label=1 if {2!r} is."
        )
        raise InputError(message.format("/".join(deepest), *deepest))
    try:
        return {path: names[int(request.label or 0)].strip() for path, names in folders.items()}
    except IndexError:
        message = _("Not every file has a folder at level {0}.")
        raise InputError(message.format(request.label)) from None
