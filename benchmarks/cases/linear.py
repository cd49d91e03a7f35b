from collections.abc import Iterator
from functools import partial

import numpy as np
from sklearn.decomposition import PCA
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis

from benchmarks.harness import Case
from benchmarks.inputs import digits, same_span, weighted
from textfs import lda, pca, rank_terms


def cases() -> Iterator[Case]:
    headlines, y = weighted("headlines")
    X = headlines[:, rank_terms(headlines.count_nonzero(axis=0))[:2000]]
    for name, data, r in (
        ("headlines, 2 axes", headlines, 2),
        ("headlines, 50 axes", headlines, 50),
        ("newsgroups, 10 axes", weighted("newsgroups")[0], 10),
        ("digits (dense), 2 axes", digits(), 2),
        ("headlines, 384 terms (dense), 20 axes", X[:, :384].toarray(), 20),
    ):
        yield Case(
            "PCA",
            name,
            "`PCA`",
            2,
            partial(pca, data, r),
            partial(PCA(r, random_state=0).fit_transform, data),
            lambda ours, theirs: np.allclose(ours.eigenvalues, theirs.var(axis=0, ddof=1)),
        )
    yield Case(
        "LDA, shrinkage 0.5",
        "headlines, 2,000 terms",
        "`LinearDiscriminantAnalysis`",
        2,
        partial(lda, X, y, shrinkage=0.5),
        # The peer needs dense input. Its other solvers cannot both shrink and project.
        partial(LinearDiscriminantAnalysis("eigen", 0.5).fit, X.toarray(), y),
        lambda ours, theirs: same_span(ours.axes, (theirs.coef_[1:] - theirs.coef_[0]).T),
    )
