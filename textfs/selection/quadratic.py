"""Quadratic mutual information, in its Cauchy–Schwarz form.

The textbook names a score called QEMI and gives no formula. This is our reading of it.
"""

import numpy as np

from textfs.checks import Array
from textfs.selection.contingency import Contingency, cells
from textfs.selection.logarithm import log


def quadratic_mutual_information(table: Contingency, base: float = 2) -> Array:
    """QMI(t) = log(Σp² · Σq² / (Σpq)²),  one value a term.

    p is the joint distribution of term and class, and q is what independence predicts.
    """
    a, _, c, _ = cells(table)
    p = np.stack([a, c]) / table.N  # (present, absent) × classes × terms
    q = p.sum(axis=1, keepdims=True) * p.sum(axis=0, keepdims=True)
    pp, qq, pq = (product.sum(axis=(0, 1)) for product in (p * p, q * q, p * q))
    return np.maximum(log(pp * qq / pq**2, base), 0)  # rounding can leave −1e-16
