"""A convolutional network that reads characters."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np

from textfs.checks import Array, decode_labels
from textfs.deep.characters import PADDING, as_texts, batches, encode
from textfs.deep.layers import (
    Dense,
    Embedding,
    Layer,
    Mask,
    MaxPool,
    ReLU,
    Windows,
    forward,
    random_dense,
)
from textfs.deep.loss import softmax
from textfs.errors import InputError

EMBEDDING_SIZE = 64


@dataclass(frozen=True, eq=False, repr=False)
class CharacterNetwork:
    """Embedding, convolutions, max pooling, and a dense layer that scores the classes."""

    classes: list[Any]
    alphabet: dict[str, int]
    max_length: int
    width: int
    embedding: Embedding
    convolutions: list[Dense]
    output: Dense

    def stages(self, ids: Array) -> list[list[Layer]]:
        """The layers that turn characters into features, one list for each level of depth."""
        no_padding = Mask((ids[:, :, None] != PADDING).astype(np.float32))
        return [[self.embedding, no_padding]] + [
            [Windows(self.width), filters, ReLU(), no_padding] for filters in self.convolutions
        ]

    def activations(self, texts: list[str]) -> Iterator[tuple[Array, list[Array]]]:
        """Batch by batch: which texts, and each stage's texts × positions × channels."""
        for rows in batches(texts):
            values = [encode([texts[row] for row in rows], self.alphabet)]
            for stage in self.stages(values[0]):
                values.append(forward(stage, values[-1])[-1])
            yield rows, values[1:]

    def probabilities(self, texts: Iterable[str]) -> Array:
        """texts × classes. An empty text fires no filter, so the biases alone decide it."""
        texts = as_texts(texts, self.max_length)
        scores = np.zeros((len(texts), len(self.classes)))
        for rows, values in self.activations(texts):
            scores[rows] = forward([MaxPool(), self.output], values[-1])[-1]
        return softmax(scores)

    def predict(self, texts: Iterable[str]) -> Array:
        """The most probable class of each text."""
        return decode_labels(self.classes, self.probabilities(texts).argmax(axis=1))

    def accuracy(self, texts: Iterable[str], labels: Iterable[Any]) -> float:
        """The share of the texts that get their label."""
        guesses, labels = self.predict(texts), list(labels)
        if not len(guesses) == len(labels) > 0:
            raise InputError(f"There are {len(guesses)} documents and {len(labels)} labels.")
        return float((guesses == np.fromiter(labels, object)).mean())

    def __repr__(self) -> str:
        layers = [self.embedding, *self.convolutions, self.output]
        size = sum(parameter.value.size for layer in layers for parameter in layer.parameters)
        return f"<CharacterNetwork: depth {len(self.convolutions)}, {size:,} weights>"


def random_layers(
    n_symbols: int, n_classes: int, depth: int, width: int, n_filters: int, rng: np.random.Generator
) -> tuple[Embedding, list[Dense], Dense]:
    """The weights that training starts from."""
    table = rng.normal(0, 0.1, (n_symbols, EMBEDDING_SIZE)).astype(np.float32)
    convolutions = [random_dense(width * EMBEDDING_SIZE, n_filters, rng, gain=np.sqrt(2))]
    convolutions += [_nearly_a_copy(width, n_filters, rng) for _ in range(depth - 1)]
    return Embedding(table), convolutions, random_dense(n_filters, n_classes, rng)


def _nearly_a_copy(width: int, n_filters: int, rng: np.random.Generator) -> Dense:
    """Filters that start by passing on the middle of their window.

    A stack of purely random layers scrambles the signal, and ends several points less accurate.
    """
    filters = random_dense(width * n_filters, n_filters, rng, gain=0.4)
    middle = Windows(width).before * n_filters  # the first row of W for the middle position
    filters.W.value += np.eye(width * n_filters, n_filters, -middle)
    return filters
