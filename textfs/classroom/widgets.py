"""The one way to make a widget: controls above, and a picture that follows them."""

import threading
import traceback
from collections.abc import Callable
from typing import Any

import ipywidgets as widgets
from IPython.display import display

from textfs.classroom.canvas import DRAWING, Canvas
from textfs.classroom.markup import Markup, callout
from textfs.classroom.style import ORANGE, RED
from textfs.errors import InputError
from textfs.language import _

View = Callable[..., Canvas | Markup]
Bundle = tuple[dict[str, str], dict[str, Any]]

_BUSY_AFTER_SECONDS = 0.3


def explore(view: View, **controls: widgets.ValueWidget) -> None:
    """Show the controls, and under them `view(**values)`, redrawn whenever a value changes.

    If `view` raises after a move, the error takes the picture's place until the next one.
    """
    Explorer(view, controls).show()


class Explorer:
    """Controls and picture are separate outputs, so a saved notebook keeps the picture."""

    def __init__(self, view: View, controls: dict[str, widgets.ValueWidget]) -> None:
        self.view, self.controls = view, controls
        self.status = widgets.Label(layout={"width": "100%", "height": "20px", "margin": "0 2px"})
        self.panel = widgets.Box(
            [*controls.values(), self.status], layout={"flex_flow": "row wrap"}
        )

    def show(self) -> None:
        data, metadata = self.frame()  # a bug in the first frame fails the cell, as it should
        labels = " · ".join(
            filter(None, (getattr(w, "description", "") for w in self.panel.children))
        )
        hint = _("[Run this cell in JupyterLab for the controls: {labels}]").format(labels=labels)
        display(self.panel._repr_mimebundle_() | {"text/plain": hint}, raw=True)
        self.output = display(data, metadata=metadata, raw=True, display_id=True)
        for control in self.controls.values():
            control.observe(self.redraw, "value")

    def frame(self) -> Bundle:
        """The picture for the present values, or the reason why these values have none."""
        values = {name: control.value for name, control in self.controls.items()}
        with DRAWING:
            try:
                return self.view(**values)._repr_mimebundle_()
            except InputError as error:
                return callout(str(error), ORANGE)._repr_mimebundle_()

    def redraw(self, _change: object) -> None:
        busy = threading.Timer(_BUSY_AFTER_SECONDS, setattr, (self.status, "value", _("Working…")))
        busy.start()
        try:
            data, metadata = self.frame()
        except Exception:  # JupyterLab would hide it and leave the old picture standing
            data, metadata = callout(traceback.format_exc(), RED)._repr_mimebundle_()
        finally:
            busy.cancel()
            busy.join()
            self.status.value = ""
        self.output.update(data, metadata=metadata, raw=True)
