"""End-to-end training: one loss moves every weight, from the class scores to the characters."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import chain

import numpy as np

from textfs.checks import Array, Labels, check_whole, encode_labels
from textfs.deep.adam import Adam
from textfs.deep.characters import PADDING, UNKNOWN, as_texts, batches, encode, make_alphabet
from textfs.deep.layers import MaxPool, backward, dropout, forward
from textfs.deep.loss import softmax_loss
from textfs.deep.network import CharacterNetwork, random_layers
from textfs.errors import InputError
from textfs.language import _
from textfs.progress import progress_bar

# Chosen on validation headlines. The rate is divided by the depth, and falls to 0 during training.
RATE, DROPOUT, MASKED_CHARACTERS = 0.01, 0.3, 0.15
MIN_EPOCHS, MIN_STEPS = 5, 250


@dataclass(frozen=True, eq=False, repr=False)
class Classifier(CharacterNetwork):
    """A trained network, with its learning curve."""

    losses: list[float] = field(default_factory=list)  #: one for each batch
    #: Before training and after each epoch, if there were validation texts.
    validation_accuracy: list[float] = field(default_factory=list)
    training_accuracy: list[float] = field(default_factory=list)  #: likewise, on a sample


def learn(model: CharacterNetwork, ids: Array, y: Array, rng: np.random.Generator) -> float:
    """Find the gradient of every weight on one batch, and return the batch's loss."""
    masked = (rng.random(ids.shape) < MASKED_CHARACTERS) & (ids != PADDING)
    ids = np.where(masked, UNKNOWN, ids)  # practice for characters never seen
    drop = dropout((len(ids), len(model.output.W.value)), DROPOUT, rng)
    layers = [*chain(*model.stages(ids)), MaxPool(), drop, model.output]
    values = forward(layers, ids)
    loss, grad = softmax_loss(values[-1], y)
    backward(layers, values, grad)
    return loss


def train_classifier(
    texts: Iterable[str],
    labels: Labels,
    seed: int = 0,
    *,
    depth: int = 1,
    width: int = 3,
    n_filters: int = 128,
    epochs: int | None = None,
    max_length: int = 1000,
    validation: tuple[Iterable[str], Labels] | None = None,
) -> Classifier:
    """Train `depth` convolutions, each with `n_filters` filters `width` positions wide.

    Only the first `max_length` characters of a text are read. By default there are 5 epochs, or
    as many as make 250 steps; 0 leaves the network untrained. `validation` is (texts, labels)
    for the learning curve, and has no effect on the weights.
    """
    sizes = {"depth": depth, "width": width, "n_filters": n_filters, "max_length": max_length}
    for name, size in sizes.items():
        check_whole(name, size, 1)
    check_whole("seed", seed, 0)
    texts = as_texts(texts, max_length)
    if not any(texts):
        raise InputError("There is nothing to learn from: no text has any characters.")
    classes, y = encode_labels(labels, len(texts))
    epochs = (
        max(MIN_EPOCHS, math.ceil(MIN_STEPS / len(batches(texts)))) if epochs is None else epochs
    )
    check_whole("epochs", epochs, 0)

    rng, alphabet = np.random.default_rng(seed), make_alphabet(texts)
    layers = random_layers(len(alphabet) + 2, len(classes), depth, width, n_filters, rng)
    model = Classifier(classes, alphabet, max_length, width, *layers)
    _fit(model, texts, y, epochs, _as_validation(validation, max_length), rng)
    return model


def _as_validation(
    validation: tuple[Iterable[str], Labels] | None, max_length: int
) -> tuple[list[str], Labels] | None:
    if validation is None:
        return None
    if not (isinstance(validation, tuple | list) and len(validation) == 2):
        raise InputError("validation must be a pair: (texts, labels).")
    return as_texts(validation[0], max_length), list(validation[1])


def _fit(
    model: Classifier,
    texts: list[str],
    y: Array,
    epochs: int,
    validation: tuple[list[str], Labels] | None,
    rng: np.random.Generator,
) -> None:
    def measure() -> None:
        if validation:
            every = math.ceil(len(texts) / 1000)
            sample = texts[::every], [model.classes[i] for i in y[::every]]
            model.training_accuracy.append(model.accuracy(*sample))
            model.validation_accuracy.append(model.accuracy(*validation))

    adam = Adam([model.embedding, *model.convolutions, model.output])
    rate, n_steps = RATE / len(model.convolutions), epochs * len(batches(texts))
    measure()
    with progress_bar(_("Training"), total=n_steps) as bar:
        for _epoch in range(epochs):
            for rows in batches(texts, rng):
                ids = encode([texts[row] for row in rows], model.alphabet)
                model.losses.append(learn(model, ids, y[rows], rng))
                adam.step(rate * (1 - adam.steps / n_steps))
                bar.update()
            measure()
