"""The classifier inside the wrapper searches. They train thousands, so it has no overheads."""

import numpy as np

from textfs.checks import Array, Matrix


def bernoulli_naive_bayes(X_train: Matrix, y_train: Array, X_test: Matrix) -> Array:
    """For each test row, the class with the top  P(c_i) · Π P(t | c_i) · Π (1 − P(t | c_i)).

    The first product is over the terms present, the second over those absent. From table 3-1,
    P(t | c_i) = (a + 1) / (a + c + 2). Classes are numbered from 0, and a tie goes to the first.
    """
    sizes = np.bincount(y_train)
    classes = np.flatnonzero(sizes)
    in_class = (y_train == classes[:, None]).astype(float)
    p = (in_class @ (X_train > 0) + 1) / (sizes[classes, None] + 2)
    all_absent = np.log(sizes[classes]) + np.log1p(-p).sum(axis=1)
    log_joint = all_absent + (X_test > 0) @ np.log(p / (1 - p)).T
    return classes[log_joint.round(9).argmax(axis=1)]  # rounded, so that equals stay equal
