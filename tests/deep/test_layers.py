from itertools import chain

import numpy as np
import pytest
from scipy import signal, special
from sklearn.metrics import log_loss
from sklearn.neural_network._stochastic_optimizers import AdamOptimizer

from textfs import InputError, deep
from textfs.deep import Dense, Embedding, Mask, MaxPool, ReLU, Windows, numerical_gradient
from textfs.deep.characters import encode


def normal(*shape):
    return np.random.default_rng(shape).normal(size=shape)


def full_gradient(parameter):
    gradient = np.zeros_like(parameter.value)
    gradient[parameter.rows] = parameter.gradient
    return gradient


def assert_parameter_gradients(layers, loss):
    for parameter in chain.from_iterable(layer.parameters for layer in layers):
        expected = numerical_gradient(loss, parameter.value)
        np.testing.assert_allclose(full_gradient(parameter), expected, atol=1e-6)


def test_numerical_gradient_of_a_cubic_leaves_the_weights_alone():
    w = normal(2, 3)
    np.testing.assert_allclose(numerical_gradient(lambda: (w**3).sum(), w), 3 * w**2, atol=1e-7)
    assert (w == normal(2, 3)).all()


LAYERS = {
    "dense": lambda: Dense(normal(3, 5), normal(5)),
    "relu": ReLU,
    "pool": MaxPool,
    "mask": lambda: Mask(normal(2, 4, 1) > 0),
    "dropout": lambda: deep.dropout((2, 4, 3), 0.5, np.random.default_rng(0)),
    **{f"windows of {width}": lambda width=width: Windows(width) for width in (1, 2, 3, 6)},
}


@pytest.mark.parametrize("name", LAYERS)
def test_backward_matches_finite_differences(name):
    layer, x = LAYERS[name](), normal(2, 4, 3)
    grad = np.cos(normal(*layer.forward(x).shape))

    def loss():
        return (layer.forward(x) * grad).sum()

    np.testing.assert_allclose(layer.backward(x, grad), numerical_gradient(loss, x), atol=1e-6)
    assert_parameter_gradients([layer], loss)


def test_embedding_adds_up_the_gradients_of_a_repeated_row():
    layer, ids, grad = Embedding(normal(6, 3)), np.array([[4, 1, 4], [1, 4, 2]]), normal(2, 3, 3)
    layer.backward(ids, grad)
    assert list(layer.table.rows) == [1, 2, 4]
    assert_parameter_gradients([layer], lambda: (layer.forward(ids) * grad).sum())


def test_tied_maxima_share_the_gradient():
    grad = MaxPool().backward(np.array([[[2.0], [1], [2]]]), np.array([[6.0]]))
    assert grad.ravel().tolist() == [3, 0, 3]


def test_whole_network_with_padding_matches_finite_differences():
    texts = ["abcab", "ca", ""]
    model = deep.train_classifier(texts, "xyz", depth=2, width=2, n_filters=3, epochs=0)
    ids, y = encode(texts, model.alphabet), np.arange(3)
    layers = [*chain(*model.stages(ids)), MaxPool(), model.output]
    for parameter in chain.from_iterable(layer.parameters for layer in layers):
        parameter.value = parameter.value + 0.1 * normal(*parameter.value.shape)  # now float64
    values = deep.forward(layers, ids)
    deep.backward(layers, values, deep.softmax_loss(values[-1], y)[1])
    assert model.embedding.table.gradient.any()
    assert_parameter_gradients(
        layers, lambda: deep.softmax_loss(deep.forward(layers, ids)[-1], y)[0]
    )


@pytest.mark.parametrize("shape", [(3,), (4, 3), (2, 1, 4, 3), (0, 3)])
def test_dense_takes_any_leading_dimensions(shape):
    x, W, b = normal(*shape), normal(3, 5), normal(5)
    np.testing.assert_allclose(Dense(W, b).forward(x), x @ W + b)


def test_windows_then_dense_is_scipys_correlation():
    x, kernel = normal(7, 4), normal(3, 4)
    ours = deep.forward([Windows(3), Dense(kernel.reshape(-1, 1), np.zeros(1))], x[None])[-1]
    theirs = sum(signal.correlate(a, k, "same") for a, k in zip(x.T, kernel.T, strict=True))
    np.testing.assert_allclose(ours.ravel(), theirs)


def test_dropout_keeps_the_mean():
    out = deep.dropout((100_000,), 0.3, np.random.default_rng(0)).forward(np.ones(100_000))
    assert [out.mean(), (out == 0).mean()] == pytest.approx([1, 0.3], abs=0.01)


def test_losses_and_their_gradients():
    s, y, target = normal(5, 3), np.array([0, 2, 1, 1, 0]), np.ones((5, 3))
    assert deep.softmax_loss(s, y)[0] == pytest.approx(log_loss(y, special.softmax(s, axis=1)))
    assert deep.squared_loss(target + 2, target)[0] == 12
    for loss in (lambda: deep.softmax_loss(s, y), lambda: deep.squared_loss(s, target)):
        expected = numerical_gradient(lambda loss=loss: loss()[0], s)
        np.testing.assert_allclose(loss()[1], expected, atol=1e-7)


def test_softmax_survives_huge_scores():
    s = np.array([[1e4, -1e4]], np.float32)
    assert deep.softmax(s).tolist() == [[1, 0]]
    assert deep.softmax_loss(s, np.array([1]))[0] == 2e4


def test_adam_matches_scikit_learn():
    layer, theirs = Dense(normal(3, 2), normal(2)), [normal(3, 2), normal(2)]
    ours, oracle = deep.Adam([layer]), AdamOptimizer(theirs, learning_rate_init=0.1)
    for rows in range(4, 12):
        layer.backward(normal(rows, 3), normal(rows, 2))
        oracle.update_params(theirs, [layer.W.gradient, layer.b.gradient])
        ours.step(0.1)
    np.testing.assert_allclose(layer.W.value, theirs[0], atol=1e-5)


def test_adam_moves_only_the_rows_that_a_batch_used():
    layer = Embedding(np.zeros((3, 1)))
    adam = deep.Adam([layer])
    for row in (0, 1):
        layer.backward(np.array([row]), np.ones((1, 1)))
        adam.step(0.1)
    first, second, unused = layer.table.value.ravel()
    assert first == pytest.approx(-0.1) and second < 0 and unused == 0


def test_a_numerical_gradient_is_refused_where_its_step_would_drown():
    with pytest.raises(InputError, match="float32"):
        numerical_gradient(lambda: 0.0, np.ones(2, np.float32))
