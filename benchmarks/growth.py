"""python -m benchmarks.growth gives each method's time and memory at n and at 10n documents."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
import pandas as pd

import textfs
from benchmarks.harness import peak_bytes, seconds
from textfs.classroom import load_counts


def headlines(n: int) -> tuple[list[list[str]], np.ndarray]:
    """n distinct documents: each is a headline and half of another from its class."""
    data, rng = load_counts("headlines"), np.random.default_rng(0)
    rows_of = {name: np.flatnonzero(data.y == name) for name in set(data.y)}
    first = rng.integers(len(data.y), size=n)
    second = [rng.choice(rows_of[name]) for name in data.y[first]]
    tokens = [data.tokens[i] + data.tokens[j][::2] for i, j in zip(first, second, strict=True)]
    return tokens, data.y[first]


def file_to_ranked_terms(path: Path) -> Any:
    corpus = textfs.read_corpus(path)
    X = textfs.count_terms([textfs.tokenize(text) for text in corpus.texts])[0]
    return textfs.rank_terms(textfs.score_terms(X, corpus.labels, "chi_square"))


def jobs(n: int, folder: Path) -> dict[str, tuple[int, Callable[[], Any]]]:
    """Those that compare every pair of documents get a tenth as many."""
    tokens, y = headlines(n)
    X = textfs.count_terms(tokens)[0]
    W = textfs.unit_length(textfs.tf_idf(X))
    few, cosine = W[: n // 10], {"metric": "cosine"}
    path = folder / f"{n}.csv"
    pd.DataFrame({"text": map("".join, tokens), "label": y}).to_csv(path, encoding="gb18030")
    linear = {
        "`read_corpus`, a GB18030 CSV file": partial(textfs.read_corpus, path),
        "that file → ranked terms": partial(file_to_ranked_terms, path),
        "tokens → counts": partial(textfs.count_terms, tokens),
        "TF-IDF": partial(textfs.tf_idf, X),
        "χ²": partial(textfs.score_terms, X, y, "chi_square"),
        "information gain": partial(textfs.score_terms, X, y, "information_gain"),
        "PCA": partial(textfs.pca, W),
        "LDA": partial(textfs.lda, W, y),
    }
    pairwise = {
        "kernel PCA": partial(textfs.kernel_pca, few),
        "kernel FDA": partial(textfs.kernel_fda, few, y[: n // 10]),
        "classical MDS": partial(textfs.mds, few),
        "Isomap": partial(textfs.isomap, few, **cosine),
        "LLE": partial(textfs.lle, few, **cosine),
        "Laplacian eigenmaps": partial(textfs.laplacian_eigenmaps, few, **cosine),
        "t-SNE": partial(textfs.tsne, few, **cosine),
    }
    return {name: (n, job) for name, job in linear.items()} | {
        name: (n // 10, job) for name, job in pairwise.items()
    }


def main(folder: Path) -> None:
    print("| Work | Documents | Time | Peak memory |\n|---|--:|--:|--:|")
    small, large = jobs(5_000, folder), jobs(50_000, folder)
    for name in small:
        sizes, runs = zip(small[name], large[name], strict=True)
        peaks = [f"{peak_bytes(run)[0] / 1e6:,.0f}" for run in runs]
        times = [f"{1000 * seconds(run):,.1f}" for run in runs]
        cells = [" → ".join(column) for column in (map("{:,}".format, sizes), times, peaks)]
        print(f"| {name} | {cells[0]} | {cells[1]} ms | {cells[2]} MB |", flush=True)


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        main(Path(scratch))
