import inspect
import runpy
import time
from pathlib import Path
from unittest.mock import Mock

import numpy as np
import pytest
from matplotlib import font_manager
from matplotlib.text import Text
from pylopdf_fonts_zh_cn import sans_path

from textfs import InputError, chi_square
from textfs.classroom import Canvas, glosses, report, source, table, widgets
from textfs.classroom.controls import slider
from textfs.classroom.markup import paragraph
from textfs.classroom.plots import class_legend, label_points, term_bars
from textfs.classroom.style import class_colours


@pytest.fixture
def screen(monkeypatch):
    display = Mock()
    monkeypatch.setattr(widgets, "display", display)
    return display


def test_an_error_takes_the_pictures_place_until_the_control_moves_on(screen):
    def view(x):
        if x == 1:
            raise InputError("one <b>is</b> too few")
        return paragraph(str(6 / x))

    x = slider("x", 0, 3, 2)
    widgets.explore(view, x=x)
    for value, expected in [(1, "one &lt;b&gt;is"), (0, "ZeroDivisionError"), (3, "<p>2.0</p>")]:
        x.value = value
        assert expected in screen.return_value.update.call_args.args[0]["text/html"]


def test_a_bug_in_the_first_frame_fails_the_cell(screen):
    with pytest.raises(ZeroDivisionError):
        widgets.explore(lambda x: 1 / x, x=slider("x", 0, 3, 0))


def test_slow_work_shows_a_busy_sign_and_clears_it(screen, monkeypatch):
    def view(x):
        for _wait in range(1000 * x):
            if explorer.status.value:
                break
            time.sleep(0.01)
        return paragraph(explorer.status.value)

    monkeypatch.setattr(widgets, "_BUSY_AFTER_SECONDS", 0)
    explorer = widgets.Explorer(view, {"x": slider("x", 0, 1, 0)})
    explorer.show()
    explorer.controls["x"].value = 1
    assert screen.return_value.update.call_args.args[0]["text/plain"] == "Working…"
    assert explorer.status.value == ""


def test_frames_leave_nothing_behind():
    canvas = Canvas("alt")
    canvas.ax.axhline(1)

    def frame(size):
        canvas.wipe()
        canvas.ax.bar([0, 1], [size, 2], label="bars")
        canvas.ax.scatter([size], [size])
        canvas.ax.legend()
        return canvas.png(), len(canvas.ax.get_children()), len(canvas.ax.containers)

    first = frame(3)
    assert frame(900) != first
    assert frame(3) == first


def test_chinese_comes_from_the_bundled_font():
    font = font_manager.FontProperties(family="Noto Sans SC")
    assert Text(text="球队").get_fontfamily()[0] == "Noto Sans SC"
    assert sans_path().name in {
        Path(entry.fname).name for entry in font_manager.fontManager.ttflist
    }
    assert font_manager.get_font(font_manager.findfont(font)).get_char_index(ord("队"))


def test_users_text_is_not_read_as_maths_or_html():
    awkward = ["$\\bad{$", "_<b>"]
    canvas = Canvas("alt")
    term_bars(canvas.ax, awkward, [2, 1])
    class_legend(canvas.ax, awkward)
    label_points(canvas.ax, [[1, 0], [1.5, 1]], awkward)
    assert canvas.png()
    assert [text.get_text() for text in canvas.ax.get_legend().get_texts()] == awkward
    html = table({"<i>": awkward}).html
    assert "<b>" not in html
    assert "<i>" not in html
    assert "$\\" not in html


def test_a_class_keeps_its_colour_in_any_company():
    assert (
        class_colours(["sports"])["sports"] == class_colours(["a", "finance", "sports"])["sports"]
    )
    assert len(set(class_colours(["a", "b", "sports", "negative"]).values())) == 4


def test_numbers_print_the_same_whatever_their_last_bit():
    assert report({"x": 0.0625 + 1e-17 * 2}).text == report({"x": 0.0625 - 1e-17}).text
    assert table({"x": [-1e-17, 0.5, -np.inf]}, 2).text.split() == ["x", "0.00", "0.50", "−∞"]
    assert table({"x": [1000.0, 3 - 1e-15]}).text.split() == ["x", "1,000", "3"]


def test_the_source_shown_is_the_source_that_runs(monkeypatch):
    monkeypatch.setattr(source, "display", display := Mock())
    source.show_source(chi_square)
    assert inspect.getsource(chi_square) in display.call_args.args[0]["text/markdown"]


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize(
    ("draw", "fault"),
    [
        (lambda ax, x: None, "changes nothing"),
        (lambda ax, x: ax.plot([1 / x]), "ZeroDivisionError"),
        (lambda ax, x: ax.plot([x or np.nan]), "NaN"),
        (lambda ax, x: ax.text(0.5, 0.5, "\U000f0000" * (1 - x)), "Glyph"),
        (lambda ax, x: ax.text(0.5, 0.5, "wide " * 80 * (1 - x)), "runs off"),
        (lambda ax, x: [ax.text(0.5, 0.5, word * x) for word in ("ab", "cd")], "overlaps"),
        (lambda ax, x: ax.text(0.5, 0.5, glosses.gloss("齾齾" * x)), "no gloss"),
    ],
)
def test_the_notebook_inspector_notices(screen, monkeypatch, draw, fault):
    for owner, name in (
        (Canvas, "png"),
        (Text, "draw"),
        (widgets.Explorer, "show"),
        (glosses, "glosses"),
    ):
        monkeypatch.setattr(owner, name, getattr(owner, name))  # so that they are put back
    inspector = runpy.run_path(Path(__file__).parents[1] / "notebooks/inspector.py")["Inspector"]()
    canvas = Canvas("alt", height=2)

    def view(x):
        canvas.wipe()
        draw(canvas.ax, x)
        return canvas

    widgets.explore(view, x=slider("x", 0, 1, 1))
    with pytest.raises(AssertionError, match=fault):
        inspector.check_saved_figures()
        inspector.check_controls()


def test_a_tiny_number_is_shown_when_enough_digits_are_asked_for():
    assert "0.000000000300" in report({"p": 3e-10}, digits=12)._repr_mimebundle_()[0]["text/plain"]


def test_translating_displayed_source_changes_its_remarks_and_nothing_else():
    code = 'def f():\n    """One.\n\n    Two.\n    """\n    return "# three"  # four\n'
    expected = 'def f():\n    """ONE.\n\n    TWO.\n    """\n    return "# three"  # FOUR\n'
    assert source.translate_remarks(code, str.upper) == expected
