"""Lesson 09's data, each with a part held out."""

import numpy as np
from sklearn.datasets import make_circles, make_moons

from textfs import inverse_document_frequency, tf_idf, unit_length
from textfs.classroom import load_counts
from textfs.language import _
from textfs.lessons.pca.split import Split


def rings() -> Split:
    X, y = make_circles(600, noise=0.06, factor=0.3, random_state=0)
    y = np.array([_("outer ring"), _("inner ring")])[y]
    return Split(X[:300], y[:300], X[300:], y[300:])


def halves(split: Split) -> Split:
    """The same points, labelled by the sign of their first coordinate."""
    names = _("left half"), _("right half")
    y_train, y_test = (np.where(X[:, 0] < 0, *names) for X in (split.X_train, split.X_test))
    return Split(split.X_train, y_train, split.X_test, y_test)


def moons() -> Split:
    X, y = make_moons(1120, noise=0.25, random_state=0)
    y = np.array([_("upper moon"), _("lower moon")])[y]
    return Split(X[:120], y[:120], X[120:], y[120:])


def text(name: str, n: int = 2000) -> Split:
    """n training and n held-out documents, as TF-IDF rows of length 1 with the training IDF."""
    data = load_counts(name)
    train, test = np.random.default_rng(0).permutation(len(data.y))[: 2 * n].reshape(2, n)
    idf = inverse_document_frequency(data.X[train])
    X_train, X_test = (unit_length(tf_idf(data.X[rows], idf=idf)) for rows in (train, test))
    return Split(X_train, data.y[train], X_test, data.y[test], data.terms)
