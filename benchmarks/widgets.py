"""python -m benchmarks.widgets [--memory] [LESSON ...] times the lessons in real JupyterLab.

A widget's time runs from the control's change in the browser to the new picture there.
"""

import argparse
import re
import time
from itertools import cycle
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import psutil

from tests.browser.running_lab import Lab, find_chromium, open_page, start_lab

MOVE_EVERY_CONTROL = (Path(__file__).parent / "moves.js").read_text(encoding="utf-8")
CELLS_WITH_CONTROLS = """() => jupyterapp.shell.currentWidget.content.widgets.flatMap(
    (cell, index) => cell.node.querySelector(".widget-inline-hbox")
        ? [[index, cell.model.sharedModel.getSource()]] : [])"""
MEMORY_MOVES = 500


def run_all(lab: Lab, name: str) -> float:
    lab.open(name)
    start = time.perf_counter()
    lab.run_all()
    seconds = time.perf_counter() - start
    lab.page.wait_for_timeout(1000)  # the last controls are still being laid out
    return seconds


def time_widgets(lab: Lab) -> dict[int, tuple[str, list[float]]]:
    """By cell, each widget's name and moves. These are first visits, so caches are paid for."""
    timed = {}
    for index, code in lab.page.evaluate(CELLS_WITH_CONTROLS):
        if times := lab.page.evaluate(MOVE_EVERY_CONTROL, index):
            timed[index] = re.findall(r"^\w+\.(\w+)\(", code, re.MULTILINE)[-1], times
    return timed


def megabytes_gained(lab: Lab, cells: list[int]) -> list[float]:
    """The kernel's growth over MEMORY_MOVES more moves, and over as many again."""
    (kernel,) = psutil.Process(lab.server.pid).children()
    sizes = [kernel.memory_info().rss]
    turns = cycle(cells)
    for _round in range(2):
        moves = 0
        while moves < MEMORY_MOVES:
            moves += len(lab.page.evaluate(MOVE_EVERY_CONTROL, next(turns)))
        sizes.append(kernel.memory_info().rss)
    return [(sizes[1] - sizes[0]) / 1e6, (sizes[2] - sizes[1]) / 1e6]


def report(lab: Lab, lessons: list[str], memory: bool) -> None:
    medians = []
    print("| Lesson | Run All | Widgets: median / slowest move, in ms |" + " Growth |" * memory)
    print("|---|--:|---|" + "--:|" * memory)
    for path in sorted(lab.folder.glob("[0-9]*.ipynb")):
        if not path.name.startswith(tuple(lessons) or ""):
            continue
        seconds, timed = run_all(lab, path.name), time_widgets(lab)
        medians += [median(times) for _name, times in timed.values()]
        widgets = [f"`{name}` {median(ms):,.0f} / {max(ms):,.0f}" for name, ms in timed.values()]
        cells = [path.name[:2], f"{seconds:.0f} s", ", ".join(widgets)]
        if memory:
            cells.append("{:z.1f}, then {:z.1f} MB".format(*megabytes_gained(lab, list(timed))))
        print(f"| {' | '.join(cells)} |", flush=True)
    print(f"\nThe median widget of {len(medians)} takes {median(medians):.0f} ms.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser("python -m benchmarks.widgets", description=__doc__)
    parser.add_argument("lessons", nargs="*", metavar="LESSON", help="such as 03")
    parser.add_argument("--memory", action="store_true", help="also watch the kernel's memory")
    options = parser.parse_args()
    if not (chromium := find_chromium()):
        parser.error("no Chromium on PATH; install it, or set CHROMIUM to a Chrome executable")
    with (
        TemporaryDirectory() as home,
        open_page(chromium) as page,
        start_lab(page, Path(home)) as lab,
    ):
        report(lab, options.lessons, options.memory)
