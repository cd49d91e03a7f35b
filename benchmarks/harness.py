"""Timing our function and its peer side by side."""

import time
import tracemalloc
from collections.abc import Callable
from dataclasses import dataclass
from statistics import median
from typing import Any


@dataclass(frozen=True)
class Case:
    """One job on one input. `equal_quality(our result, the peer's)` must hold for a ratio."""

    work: str
    data: str
    peer: str
    target: float | None
    ours: Callable[[], Any]
    theirs: Callable[[], Any]
    equal_quality: Callable[[Any, Any], Any]


HEADER = (
    "| Work | Input | Peer | Ours | Peer's | Ratio | Target | Our peak memory |\n"
    "|---|---|---|--:|--:|--:|--:|--:|"
)


def measure(case: Case, budget_seconds: float = 3) -> str:
    """A table row with the median times of alternating runs."""
    peak, result = peak_bytes(case.ours)
    equal = case.equal_quality(result, case.theirs())
    ours: list[float] = []
    theirs: list[float] = []
    while not ours or (sum(ours + theirs) < budget_seconds and len(ours) < 9):
        ours.append(seconds(case.ours))
        theirs.append(seconds(case.theirs))
    ratio = f"{median(theirs) / median(ours):,.1f}" if equal else "quality differs"
    times = [f"{1000 * median(runs):,.1f} ms" for runs in (ours, theirs)]
    target = f"{case.target:,}" if case.target else ""
    cells = [case.work, case.data, case.peer, *times, ratio, target, f"{peak / 1e6:,.0f} MB"]
    return f"| {' | '.join(cells)} |"


def peak_bytes(function: Callable[[], Any]) -> tuple[int, Any]:
    """The most that Python and NumPy hold at once during the call, and the call's result."""
    tracemalloc.start()
    result = function()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak, result


def seconds(function: Callable[[], Any]) -> float:
    # BLAS and OpenMP threads spin for a while after a job, and would slow whoever runs next.
    time.sleep(0.2)
    start = time.perf_counter()
    function()
    return time.perf_counter() - start
