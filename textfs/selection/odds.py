"""Scores built on odds, in natural logarithms unless `base` says otherwise."""

import numpy as np

from textfs.checks import Array, check_positive
from textfs.selection.contingency import Contingency, cells
from textfs.selection.logarithm import log


def smoothed_cells(table: Contingency, smoothing: float) -> list[Array]:
    """a, b, c and d with a little added to each, so that no odds are 0 or infinite."""
    check_positive("smoothing", smoothing)
    return [cell + smoothing for cell in cells(table)]


def odds_ratio(table: Contingency, base: float = np.e, smoothing: float = 0.5) -> Array:
    """OR(t, c_i) = log(ad / bc),  with ½ added to each cell, for every class and term.

    It is negative where the term avoids the class.
    """
    a, b, c, d = smoothed_cells(table, smoothing)
    return log((a * d) / (b * c), base)


def weight_of_evidence(table: Contingency, base: float = np.e, smoothing: float = 0.5) -> Array:
    """WET(t) = P(t) · Σ P(c_i) · |log(odds(c_i | t) / odds(c_i))|,  one value a term.

    The odds are taken with ½ added to each cell.
    """
    a, b, c, d = smoothed_cells(table, smoothing)
    p_term, p_class = table.a.sum(axis=0) / table.N, (table.a + table.c) / table.N
    odds_before, odds_after = (a + c) / (b + d), a / b
    return p_term * (p_class * abs(log(odds_after / odds_before, base))).sum(axis=0)
