"""Making a scatter matrix invertible by pulling it towards a sphere, and solving with it."""

import numpy as np
from scipy import linalg, sparse
from scipy.sparse.linalg import LinearOperator, aslinearoperator, cg

from textfs.checks import Array, Matrix
from textfs.errors import InputError
from textfs.language import _
from textfs.matrices import divide, row_blocks, squared_lengths, with_values
from textfs.projection.centring import Centred
from textfs.projection.eigen import as_array

#: Without shrinkage Sw is written out in full, so there is a limit on its size.
MAX_UNSHRUNK_TERMS = 5_000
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
    lengths, norm = _squared_row_lengths(Z), _squared_norm_of_scatter(Z)
    noise = (lengths**2).sum() - norm / n
    distance = norm - lengths.sum() ** 2 / d
    return 1.0 if noise >= distance else float(max(noise / distance, _LEAST_AUTOMATIC))


def _squared_row_lengths(Z: Matrix) -> Array:
    """‖z‖² for each row of an array or a `Centred` operator:  ‖x‖² − 2x·m + ‖m‖²."""
    if not isinstance(Z, Centred):
        return squared_lengths(Z)
    overlap = ((Z.X @ Z.means.T) * Z.G).sum(axis=1)
    return np.maximum(squared_lengths(Z.X) - 2 * overlap + Z.G @ squared_lengths(Z.means), 0)


def squared_column_lengths(Z: Matrix) -> Array:
    """The diagonal of ZᵀZ, for an array or an operator `Centred` on class means."""
    if not isinstance(Z, Centred):
        return squared_lengths(Z.T)
    squares = with_values(Z.X, Z.X.data**2).sum(axis=0)
    return np.maximum(squares - Z.G.sum(axis=0) @ Z.means**2, 0)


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


def solve_shrunk(S: Matrix, B: Array, diagonal: Array) -> Array:
    """S⁻¹Bᵀ for a shrunk scatter matrix. An operator is solved by conjugate gradients.

    Dividing by S's `diagonal` puts rare and common terms on one scale, which saves most steps.
    """
    if isinstance(S, np.ndarray):
        return linalg.solve(S, B.T, assume_a="pos")
    m, d = B.shape
    lengths = np.sqrt(squared_lengths(B))
    # All m columns as one long vector, so that each pass over the documents serves them all.
    for_all = LinearOperator((d * m, d * m), lambda v: (S @ v.reshape(d, m)).ravel(), dtype=float)
    rescale = sparse.diags_array(np.repeat(1 / diagonal, m))
    V, unfinished = cg(for_all, divide(B.T, lengths).ravel(), rtol=1e-10, maxiter=5_000, M=rescale)
    if unfinished:
        raise InputError(
            "With so little shrinkage Sw is too close to singular to solve with. "
            'Raise it, or use shrinkage="auto".'
        )
    return V.reshape(d, m) * lengths


def solve_unshrunk(Sw: Matrix, B: Array, degrees_of_freedom: int, size: Array) -> Array:
    """Sw⁻¹Bᵀ as the textbook has it, or an explanation of why Sw has no inverse.

    `size` is the square of each column's magnitude, against which rounding error is judged.
    """
    d = Sw.shape[0]
    remedy = _('Use shrinkage="auto", or keep fewer terms.')
    if degrees_of_freedom < d:
        raise InputError(
            _(
                "Sw is singular: its rank is at most documents − classes = {rank:,}, "
                "but there are {d:,} terms. {remedy}"
            ).format(rank=degrees_of_freedom, d=d, remedy=remedy)
        )
    if d > MAX_UNSHRUNK_TERMS:
        raise InputError(f"shrinkage=0 takes at most {MAX_UNSHRUNK_TERMS:,} terms. {remedy}")
    Sw = as_array(Sw)
    # Rank is judged with every column on one scale, so that units do not decide it.
    spread = np.diag(Sw)
    varies = spread > 1e-24 * size
    unit = np.where(varies, 1 / np.sqrt(np.where(varies, spread, 1)), 0)[:, None]
    correlation = unit * Sw * unit.T
    rank = linalg.lapack.dpstrf(correlation, tol=1e-11)[2]
    if rank < d:
        raise InputError(
            _(
                "Sw is singular: its rank is {rank:,} with {d:,} terms, so some term or mix of "
                "terms does not vary inside any class. {remedy}"
            ).format(rank=rank, d=d, remedy=remedy)
        )
    return unit * linalg.solve(correlation, unit * B.T, assume_a="pos")
