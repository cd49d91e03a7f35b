"""The training and held-out rows of lessons 07 to 09."""

import numpy as np

from textfs import pca
from textfs.classroom import load_counts
from textfs.lessons.kernel_methods import data
from textfs.lessons.pca.split import Split, hold_out, validation_split


def test_each_part_of_a_split_has_its_own_labels():
    outer = hold_out(load_counts("headlines"))
    for split in outer, validation_split(outer), data.moons():
        assert split.X_train.shape[0] == len(split.y_train)
        assert split.X_test.shape[0] == len(split.y_test)
    assert outer.X_train.shape[1] == outer.X_test.shape[1] == len(outer.terms)


def test_released_copies_of_lesson_09_can_use_their_own_names():
    X, y = np.array([[0.0], [1], [9], [10]]), np.array(list("aabb"))
    X_new, y_new = np.array([[2.0], [8]]), np.array(list("ab"))
    split = data.Split(X, y, X_new, y_new)
    assert isinstance(split, Split)
    for name, part in {"X": X, "y": y, "X_new": X_new, "y_new": y_new}.items():
        assert getattr(split, name) is part
    assert split.accuracy(pca(X, 1)) == 1
