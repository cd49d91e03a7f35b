"""Making a scatter matrix invertible by pulling it towards a sphere."""

import numpy as np
from scipy import sparse
from scipy.sparse.linalg import aslinearoperator

from textfs.checks import Array, Matrix
from textfs.matrices import row_blocks, squared_lengths
from textfs.projection.centring import Centred

_LEAST_AUTOMATIC = 1e-4


def shrink(S: Matrix, shrinkage: float, mean_eigenvalue: float) -> Matrix:
    """(1 − α)·S + α·s·I,  where s = trace(S) / d: the same total spread, shared more evenly."""
    d = S.shape[0]
    identity = np.eye(d) if isinstance(S, np.ndarray) else aslinearoperator(sparse.eye_array(d))
    return (1 - shrinkage) * S + shrinkage * mean_eigenvalue * identity


def ledoit_wolf(Z: Matrix) -> float:
    """Ledoit and Wolf's α for S = ZᵀZ:  (sampling noise in S) / (distance from S to a sphere).

        α = (Σ‖z‖⁴ − ‖S‖²/n) / (‖S‖² − trace(S)²/d),  summed over the rows z of Z.

    It is kept above 0, because a tiny sample can show no noise and still be singular.
    """
    n, d = Z.shape
    lengths, norm = squared_row_lengths(Z), _squared_norm_of_scatter(Z)
    noise = (lengths**2).sum() - norm / n
    distance = norm - lengths.sum() ** 2 / d
    return 1.0 if noise >= distance else float(max(noise / distance, _LEAST_AUTOMATIC))


def squared_row_lengths(Z: Matrix) -> Array:
    """‖z‖² for each row of an array or a `Centred` operator:  ‖x‖² − 2x·m + ‖m‖²."""
    if not isinstance(Z, Centred):
        return squared_lengths(Z)
    overlap = ((Z.X @ Z.means.T) * Z.G).sum(axis=1)
    return np.maximum(squared_lengths(Z.X) - 2 * overlap + Z.G @ squared_lengths(Z.means), 0)


def _squared_norm_of_scatter(Z: Matrix) -> float:
    """‖ZᵀZ‖². For class means, ZᵀZ = XᵀX − MᵀM, where M has one row √n·mean for each class."""
    if not isinstance(Z, Centred):
        return _squared_norm_of_gram(Z)
    M = np.sqrt(Z.G.sum(axis=0))[:, None] * Z.means
    return _squared_norm_of_gram(Z.X) - 2 * ((Z.X @ M.T) ** 2).sum() + ((M @ M.T) ** 2).sum()


def _squared_norm_of_gram(X: Matrix) -> float:
    """‖XᵀX‖², which equals ‖XXᵀ‖²: take the cheaper of the two, a block of rows at a time."""
    if not sparse.issparse(X):
        X = X if X.shape[0] < X.shape[1] else X.T
        return sum(np.square(X[rows] @ X.T).sum() for rows in row_blocks(len(X), len(X), 2**23))
    by_term = X.T.tocsr()
    blocks = row_blocks(X.shape[1], X.shape[1], 2**25)
    return sum(np.square((by_term[terms] @ X).data).sum() for terms in blocks)
