"""Bi-normal separation (Forman, 2003)."""

import numpy as np
from scipy.special import ndtri

from textfs.checks import Array
from textfs.matrices import divide
from textfs.selection.contingency import Contingency, cells

LEAST_RATE = 0.0005


def bi_normal_separation(table: Contingency) -> Array:
    """BNS(t, c_i) = |Φ⁻¹(tpr) − Φ⁻¹(fpr)|,  for every class and term.

    Φ⁻¹ (SciPy's `ndtri`) is infinite at 0 and 1, so the rates are kept within [0.0005, 0.9995].
    """
    a, b, c, d = cells(table)
    tpr, fpr = np.clip([divide(a, a + c), divide(b, b + d)], LEAST_RATE, 1 - LEAST_RATE)
    return abs(ndtri(tpr) - ndtri(fpr))
