"""An Explorer with notes, its script and buttons that save its result."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

import ipywidgets as widgets
from IPython.display import display

from textfs.classroom.canvas import DRAWING, Canvas
from textfs.classroom.markup import Markup, callout, escape
from textfs.classroom.style import GREY
from textfs.classroom.widgets import Explorer
from textfs.language import _
from textfs.lessons.your_corpus import files
from textfs.lessons.your_corpus.views import Shown, joined

TITLES = {
    "corpus": _("Panel 1 · Corpus"),
    "terms": _("Panel 2 · Terms"),
    "ranking": _("Panel 3 · Ranking"),
    "documents": _("Panel 4 · Documents"),
    "comparison": _("Panel 5 · Comparison"),
    "map": _("Panel 6 · Map"),
}


def button(label: str, action: Callable[[], None], **options: Any) -> widgets.Button:
    made = widgets.Button(description=label, layout={"width": "170px"}, **options)
    made.on_click(lambda _button: action())
    return made


class Panel(Explorer):
    """Shows `work(**values)`. `exports` lists the kinds of file: "png", "svg" or "csv".

    A `slow` panel does not follow the corpus by itself. It goes blank until it is asked again.
    `inputs` are widgets that act by themselves, and are only displayed here.
    """

    def __init__(
        self,
        name: str,
        work: Callable[..., Shown],
        controls: dict[str, widgets.ValueWidget],
        exports: Iterable[str] = (),
        slow: bool = False,
        inputs: Iterable[widgets.Widget] = (),
    ) -> None:
        super().__init__(self._picture, controls)
        self.name, self.work, self.slow = name, work, slow
        self.shown: Shown | None = None
        self.listening = True
        self.saved = widgets.HTML()  # a Label would typeset a $ in a folder's name
        self.buttons = [button(_("Update"), self.refresh)] if slow else []
        for kind in exports:
            label = _("Save as {0}").format(kind.upper())
            self.buttons.append(button(label, partial(self.export, kind)))
        row = widgets.Box(
            [*self.buttons, self.saved],
            layout={"width": "100%", "flex_flow": "wrap", "margin": "0 0 8px 0"},
        )
        self.title = widgets.HTML(f"<b>{escape(TITLES[name])}</b>")
        self.status.layout = {"margin": "2px 16px"}
        top = widgets.Box([self.title, self.status], layout={"width": "100%"})
        self.panel.children = [top, *controls.values(), *inputs, row]

    def _picture(self, **values: Any) -> Canvas | Markup:
        self.shown = None
        self.shown = self.work(**values)
        return self.shown.picture

    def show(self) -> None:
        super().show()
        self.footer = display(self._footer(), display_id=True)

    def redraw(self, change: object) -> None:
        if self.listening:
            with DRAWING:
                self.saved.value = ""
                super().redraw(change)
                self.footer.update(self._footer())

    def refresh(self) -> None:
        self.redraw(None)

    def set(self, **values: Any) -> None:
        """Change some controls, without a redraw."""
        with self.quietly():
            for name, value in values.items():
                self.controls[name].value = value

    def blank(self, message: str) -> None:
        """Take the result away, so that it can be neither misread nor saved."""
        self.shown, self.saved.value = None, ""
        self.output.update(callout(message, GREY))
        self.footer.update(self._footer())

    def retire(self) -> None:
        self.blank(_("This panel has been replaced. Run its cell again to use it."))
        self.listening = False
        self.panel.children = []

    @contextmanager
    def quietly(self) -> Iterator[None]:
        """Change the controls without a redraw for each change."""
        self.listening = False
        try:
            yield
        finally:
            self.listening = True

    def _footer(self) -> Markup:
        if self.shown is None:
            return Markup("", "")
        title = _("The Python for this result")
        code = Markup(
            f"<details><summary>{escape(title)}</summary>"
            f'<pre style="white-space: pre-wrap">{escape(self.shown.script)}</pre></details>',
            f"{title}:\n{self.shown.script}",
        )
        return joined([*self.shown.notes, code])

    def export(self, kind: str) -> None:
        try:
            content = self._content(kind)
            if content is None:
                message = _("There is no result to save.")
            else:
                path = files.save(files.EXPORTS, f"{self.name}.{kind}", content)
                message = _("Saved {0}").format(path.as_posix())
        except Exception as error:  # JupyterLab would hide it
            message = _("Not saved: {0}").format(error)
        self.saved.value = escape(message)

    def _content(self, kind: str) -> bytes | None:
        if self.shown and kind == "csv" and self.shown.csv:
            return self.shown.csv()
        if self.shown and isinstance(self.shown.picture, Canvas):
            return files.picture_file(self.shown.picture, kind)
        return None
