"""A collection of documents."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from textfs.text.reading.report import ReadingReport


@dataclass(frozen=True, repr=False)
class Corpus:
    """Documents and their class labels, in matching order.

    `labels` is None for unlabelled text. The corpora written for the course also have
    English `translations`, and one that comes from `read_corpus` has a `report`.
    """

    texts: list[str]
    labels: list[str] | None = None
    translations: list[str] | None = None
    report: "ReadingReport | None" = field(default=None, compare=False)

    def __len__(self) -> int:
        return len(self.texts)

    def __repr__(self) -> str:
        n = 0 if self.labels is None else len(set(self.labels))
        classes = "unlabelled" if self.labels is None else f"{n} class{'es' * (n != 1)}"
        n_skipped = self.report.n_skipped if self.report else 0
        skipped = f", {n_skipped:,} skipped" if n_skipped else ""
        return f"<Corpus: {len(self):,} documents, {classes}{skipped}>"
