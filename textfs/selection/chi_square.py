"""The χ² statistic (eq. 3.3)."""

from textfs.checks import Array
from textfs.matrices import divide
from textfs.selection.contingency import Contingency, cells


def chi_square(table: Contingency) -> Array:
    """Eq. 3.3:  χ² = N(ad − bc)² / ((a+b)(c+d)(a+c)(b+d)),  for every class and term.

    A term in no document, or in all of them, is no evidence either way and scores 0.
    """
    a, b, c, d = cells(table)
    return divide(table.N * (a * d - b * c) ** 2, (a + b) * (c + d) * (a + c) * (b + d))
