"""Lesson 09's exercises and quiz."""

import numpy as np

from textfs import kernel_pca
from textfs.checks import Array
from textfs.classroom.exercises import Exercise, Mistake
from textfs.classroom.quiz import Option, Question, Quiz
from textfs.language import _
from textfs.lessons.kernel_methods.data import rings
from textfs.projection.kernel_pca import centre_new_rows
from textfs.projection.kernels import linear, polynomial, rbf

_X, _OTHER = np.array([[1.0, 2.0]]), np.array([[3.0, 1.0]])

by_hand = Exercise(
    solution=lambda: [polynomial(_X, _OTHER, 1, 2).item(), rbf(_X, _OTHER, 0.2).item()],
    mistakes=[
        Mistake(
            lambda: [linear(_X, _OTHER).item() ** 2, rbf(_X, _OTHER, 0.2).item()],
            _("You left out the + 1. It is what keeps the single terms beside their products."),
        ),
        Mistake(
            lambda: [
                polynomial(_X, _OTHER, 1, 2).item(),
                np.exp(-0.2 * np.linalg.norm(_X - _OTHER)),
            ],
            _("The RBF kernel uses the squared distance. You took its root."),
        ),
    ],
    tolerance=0.01,
    hint_text=_("The inner product is 5, and so is the squared distance."),
    lesson=_("Neither needed φ, though the second one's φ has infinitely many entries."),
)


def _kernel_rows() -> list[tuple[Array, Array]]:
    rng = np.random.default_rng(0)
    X, new = rng.integers(4, size=(4, 2)), rng.integers(4, size=(2, 2))
    return [(polynomial(new, X, 1, 2), polynomial(X, X, 1, 2))]


centring = Exercise(
    solution=lambda K_new, K: centre_new_rows(K_new, K.mean(axis=0)),
    cases=_kernel_rows,
    mistakes=[
        Mistake(
            lambda K_new, K: centre_new_rows(K_new, K_new.mean(axis=0)),
            _(
                "You centred the new documents on their own mean. A document's place would then "
                "depend on which others came with it. Use the column means of K."
            ),
        ),
        Mistake(
            lambda K_new, K: K_new - K.mean(axis=0),
            _("That is one of the two subtractions. Each row must lose its own mean too."),
        ),
        Mistake(
            lambda K_new, K: K_new - K.mean(axis=0) - K_new.mean(axis=1, keepdims=True),
            _("You took away the overall mean twice. Add K.mean() back."),
        ),
    ],
    hint_text=_("Expand (φ(x) − μ)·(φ(xⱼ) − μ), where μ is the mean of the training documents."),
    lesson=_("The mean belongs to the training set, just as it does in plain PCA."),
)


def _widths_that_work(n_axes: int) -> list[float]:
    split = rings()
    widths = (0.1, 1, 3, 30, 300)
    return [g for g in widths if split.accuracy(kernel_pca(split.X_train, n_axes, gamma=g)) > 0.95]


widths = Exercise(
    solution=lambda: _widths_that_work(3),
    canonical=sorted,
    mistakes=[
        Mistake(lambda: _widths_that_work(2), _("That is the list for two axes. Ask for three.")),
    ],
    hint_text=_("rings.accuracy(kernel_pca(rings.X_train, 3, gamma=g)) tests one γ."),
    lesson=_("The three widest kernels work. The widest had the right axis too, ranked third."),
)

quiz = Quiz(
    Question(
        _("You run kernel PCA on 3,000 documents with 25,000 terms. What is decomposed?"),
        Option(
            _("A 25,000 × 25,000 covariance matrix."),
            _("That is plain PCA. Here the terms appear only inside the kernel's values."),
        ),
        Option(
            _("A matrix whose size depends on the kernel's degree."),
            _("The feature space's size does, but that space is never written out."),
        ),
        Option(
            _("A 3,000 × 3,000 matrix of kernel values."),
            _("So more terms cost little, and twice the documents take four times the memory."),
            right=True,
        ),
    ),
    Question(
        _("With a very large γ, kernel FDA gets every training document right. Why?"),
        Option(
            _("Each document resembles only itself, so the axis can memorise the labels."),
            _("K is then nearly the identity, and a new document resembles nothing at all."),
            right=True,
        ),
        Option(
            _("A large γ finds the classes' true shape."),
            _("The held-out documents say otherwise: it succeeds with random labels too."),
        ),
        Option(
            _("A large γ makes the kernel linear."),
            _("It is a small γ that does that."),
        ),
    ),
    Question(
        _("You change the labels and run kernel PCA again. What happens to the axes?"),
        Option(
            _("They turn to separate the new classes."),
            _("That is what kernel FDA does."),
        ),
        Option(
            _("Nothing."),
            _("Kernel PCA never sees labels, so it cannot promise to separate classes."),
            right=True,
        ),
        Option(
            _("Only their order changes."),
            _("Their order is by variance, which has no labels."),
        ),
    ),
)
