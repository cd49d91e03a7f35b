"""The controls that choose a corpus: an upload, a path or a built-in name."""

from collections.abc import Callable
from typing import Any

import ipywidgets as widgets

from textfs.classroom.controls import choice, switch, text_box
from textfs.language import _
from textfs.lessons.your_corpus import files
from textfs.lessons.your_corpus.panel import button
from textfs.lessons.your_corpus.preparing import Source, bare_path
from textfs.text.reading.request import Column

DESCRIPTIONS = {
    "articles": _("articles: Chinese news, model-written"),
    "tiny": _("tiny: twelve Chinese sentences, model-written"),
    "headlines": _("headlines: real Chinese news headlines"),
    "reviews": _("reviews: Chinese reviews, positive or negative"),
    "reuters": _("reuters: English business news"),
    "newsgroups": _("newsgroups: English forum posts"),
}


class Chooser:
    """Hands `load` a function that gives the source, so that any error in it is shown too."""

    def __init__(self, source: Source, load: Callable[[Callable[[], Source]], None]) -> None:
        self.load = load
        self.sources = {name: Source(name, built_in=True) for name in DESCRIPTIONS}
        corpora = {_("(your own file)"): "", **{text: name for name, text in DESCRIPTIONS.items()}}
        if source.given is not None:
            corpora[source.name], self.sources[source.name] = source.name, source
        is_file = not source.built_in and source.given is None
        self.built_in = choice(_("corpus"), corpora, "" if is_file else source.name)
        self.built_in.layout.width = "520px"
        self.upload = widgets.FileUpload(description=_("Upload"), layout={"width": "130px"})
        # Another server drops a larger message before the kernel can hear of it, so say so here.
        limit = widgets.Label(_("Over 10 MB? Give its path."))
        self.path = text_box(_("file or folder"), "")
        labels = {
            "text=": _("text column"),
            "label=": _("label column"),
            "encoding=": _("encoding"),
            "sheet=": _("sheet"),
        }
        self.options = [text_box(label, "") for label in labels.values()]
        self.text, self.label, self.encoding, self.sheet = self.options
        for box, argument in zip(self.options, labels, strict=True):
            box.placeholder = _("{0} (automatic if empty)").format(argument)
            box.layout.width = "430px"
        self.no_labels = switch(_("no labels (label=False)"))
        self.by_line = switch(_("a document a line (by_line=True)"))
        self.read = button(_("Read the file"), self._read_path, button_style="primary")
        if is_file:
            self._fill(source)
        self.built_in.observe(self._choose_built_in, "value")
        self.upload.observe(self._read_upload, "value")
        self.widgets = [
            self.built_in, self.upload, limit, self.path, *self.options,
            self.no_labels, self.by_line, self.read,
        ]  # fmt: skip

    def _choose_built_in(self, _change: object) -> None:
        if name := self.built_in.value:
            self._fill(Source(""))
            self.load(lambda: self.sources[name])

    def _read_path(self) -> None:
        self.load(self._typed_source)

    def _read_upload(self, _change: object) -> None:
        if uploads := self.upload.value:
            self.upload.value = ()  # so that the same file can be chosen again
            self.load(lambda: self._kept(uploads[0]))

    def _kept(self, upload: Any) -> Source:
        """An upload is saved, so that the scripts have a file to name."""
        path = files.save(files.UPLOADS, upload["name"], bytes(upload["content"]))
        self._fill(Source(path.as_posix()))
        return self._typed_source()

    def _fill(self, source: Source) -> None:
        """Set the boxes so that they give this source when they are read."""
        self.path.value, self.by_line.value = source.name, bool(source.by_line)
        self.no_labels.value = source.label is False
        self.text.value, self.label.value = _typed(source.text), _typed(source.label)
        self.encoding.value, self.sheet.value = str(source.encoding or ""), str(source.sheet or "")

    def _typed_source(self) -> Source:
        self.built_in.value = ""
        return Source(
            bare_path(self.path.value),
            text=_column(self.text.value),
            label=False if self.no_labels.value else _column(self.label.value),
            encoding=_bare(self.encoding.value) or None,
            sheet=_bare(self.sheet.value) or None,
            by_line=self.by_line.value,
        )


def _bare(typed: str) -> str:
    """A value without the quotes that it has in a message."""
    return typed.strip().strip("'\"‘’“”")


def _column(typed: str) -> Column:
    """A position, or a name. Quotes make a name of a number."""
    return int(typed) if typed.strip().removeprefix("-").isdecimal() else _bare(typed) or None


def _typed(column: Column) -> str:
    """What `_column` reads back as this column."""
    if column is None or column is False:
        return ""
    is_numeral = isinstance(column, str) and isinstance(_column(column), int)
    return repr(column) if is_numeral else str(column)
