"""Every projection behind one call, for the lessons that compare them."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

import textfs
from textfs.checks import Labels, Matrix
from textfs.language import _


@dataclass(frozen=True)
class MapMethod:
    """A public function, by name, with the settings that suit TF-IDF rows of length 1."""

    title: str
    function: str
    settings: dict[str, Any]
    #: How many documents it maps in a few seconds. Its own limit is higher.
    comfortable_size: int
    supervised: bool = False

    def fit(self, X: Matrix, y: Labels | None = None, n_components: int = 2) -> Any:
        """The function's result. A supervised map needs `n_components` below the classes."""
        function: Callable[..., Any] = partial(getattr(textfs, self.function), **self.settings)
        return function(*((X, y) if self.supervised else (X,)), n_components=n_components)


_COSINE = {"metric": "cosine"}

PROJECTIONS = {
    projection.function: projection
    for projection in (
        MapMethod(_("PCA"), "pca", {}, 20_000),
        MapMethod(_("LDA"), "lda", {}, 10_000, supervised=True),
        MapMethod(_("kernel PCA"), "kernel_pca", {}, 4_000),
        MapMethod(_("kernel FDA"), "kernel_fda", {}, 3_000, supervised=True),
        MapMethod(_("classical MDS"), "mds", {}, 4_000),
        MapMethod(_("stress MDS"), "stress_mds", {}, 1_000),
        MapMethod(_("Isomap"), "isomap", _COSINE, 2_000),
        MapMethod(_("LLE"), "lle", _COSINE, 3_000),
        MapMethod(_("Laplacian eigenmaps"), "laplacian_eigenmaps", _COSINE, 5_000),
        MapMethod(_("t-SNE"), "tsne", _COSINE, 1_500),
    )
}
