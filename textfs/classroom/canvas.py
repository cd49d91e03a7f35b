"""A figure that shows itself as a plain picture, and can be redrawn cheaply."""

import base64
import io
import threading
from typing import Any

from matplotlib.artist import Artist
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from PIL import Image

#: JupyterLab runs widget callbacks on another thread, and matplotlib is not thread-safe.
DRAWING = threading.RLock()

_DOTS_PER_INCH = 110
_SCREEN_PIXELS_PER_INCH = 92


class Canvas:
    """A grid of matplotlib axes, with `alt` text that says what the picture shows.

    `axes` lists the panels row by row and `ax` is the first. Other options, such as `sharey`
    or `width_ratios`, go to `Figure.subplots`.
    """

    def __init__(
        self,
        alt: str,
        columns: int = 1,
        rows: int = 1,
        *,
        width: float = 10,
        height: float = 4,
        **options: Any,
    ) -> None:
        self.alt = alt
        self.figure = Figure(
            (width, height), _DOTS_PER_INCH, facecolor="white", layout="constrained"
        )
        self._agg = FigureCanvasAgg(self.figure)
        self.axes: list[Any] = list(
            self.figure.subplots(rows, columns, squeeze=False, **options).flat
        )
        self.ax = self.axes[0]
        self._backgrounds: list[_Background] = []

    def wipe(self) -> None:
        """Start a new frame. Whatever was drawn before the first call stays; the rest goes.

        Titles, axis labels, ticks and fixed limits stay as they were last set.
        """
        self._backgrounds = self._backgrounds or [_Background(ax) for ax in self.axes]
        for background in self._backgrounds:
            background.restore()

    def png(self) -> bytes:
        with DRAWING:
            self._agg.draw()
            # The first frame fixes the layout: it is slow to work out, and panels should not jump.
            self.figure.set_layout_engine("none")
            picture = Image.frombuffer(
                "RGBA", self._agg.get_width_height(), self._agg.buffer_rgba()
            )
            file = io.BytesIO()
            picture.convert("RGB").save(file, "png", compress_level=1)
        return file.getvalue()

    def _repr_mimebundle_(self, **_options: Any) -> tuple[dict[str, str], dict[str, Any]]:
        width, height = (round(x * _SCREEN_PIXELS_PER_INCH) for x in self.figure.get_size_inches())
        data = {"image/png": base64.b64encode(self.png()).decode(), "text/plain": self.alt}
        return data, {"image/png": {"width": width, "height": height, "alt": self.alt}}


class _Background:
    """What one panel held before its first frame."""

    def __init__(self, ax: Any) -> None:
        self.ax = ax
        self.artists = set(self._drawn())
        self.containers = list(ax.containers)
        self.data_limits = ax.dataLim.frozen()
        self.was_empty = ax.ignore_existing_data_limits

    def _drawn(self) -> list[Artist]:
        ax = self.ax
        legends = [ax.get_legend()] if ax.get_legend() else []
        return [
            *ax.lines,
            *ax.patches,
            *ax.collections,
            *ax.texts,
            *ax.images,
            *ax.artists,
            *legends,
        ]

    def restore(self) -> None:
        for artist in self._drawn():
            if artist not in self.artists:
                artist.remove()
        self.ax.containers[:] = self.containers
        self.ax.dataLim.set(self.data_limits.frozen())
        self.ax.ignore_existing_data_limits = self.was_empty
        self.ax.set_prop_cycle(None)
