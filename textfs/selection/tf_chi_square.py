"""χ² weighted by term frequency, a remedy for its low-frequency defect."""

import numpy as np
from scipy import sparse

from textfs.checks import Array, Labels, Matrix, encode_labels
from textfs.matrices import dense
from textfs.selection.chi_square import chi_square
from textfs.selection.contingency import Contingency
from textfs.selection.tfidf import term_frequency


def mean_term_frequency(X: Matrix, y: Labels | None) -> Array:
    """TF (eq. 3.1) averaged over the documents of each class: classes × terms."""
    tf = term_frequency(X)
    _classes, class_of = encode_labels(y, tf.shape[0])
    share = 1 / np.bincount(class_of)[class_of]  # each document's weight in its class's mean
    return dense(sparse.csr_array((share, (class_of, np.arange(len(share))))) @ tf)


def tf_chi_square(table: Contingency, mean_tf: Array) -> Array:
    """χ²(t, c_i) · the mean TF of t in the documents of c_i,  for every class and term."""
    return chi_square(table) * mean_tf
