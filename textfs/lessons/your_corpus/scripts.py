"""The lines of Python that give each panel's result. Each script runs on its own."""

from typing import Any

from textfs.classroom.projections import PROJECTIONS
from textfs.language import _
from textfs.lessons.your_corpus import analysis
from textfs.lessons.your_corpus.analysis import DocumentMap, Ranking, Validation
from textfs.lessons.your_corpus.preparing import Settings, Source, is_file_name, word_list
from textfs.selection.scoring import FROM_TABLE
from textfs.text.builtin import CORPORA


def script(*parts: list[str]) -> str:
    """The parts as one program, with their imports gathered at the top."""
    lines = [line for part in parts for line in part]
    imports = {line for line in lines if line.startswith(("import ", "from "))}
    top = sorted(imports, key=lambda line: (line.startswith("from "), line))
    return "\n".join([*top, "", *(line for line in lines if line not in imports)])


def _keywords(arguments: dict[str, Any]) -> str:
    return "".join(f", {name}={value!r}" for name, value in arguments.items() if value is not None)


def reading(source: Source) -> list[str]:
    if source.given is not None:
        labels = "" if source.given.labels is None else ", list(map(str, corpus.labels))"
        return [
            "import textfs",
            "# " + _("First give the name corpus to the Corpus that you passed to Workbench."),
            f"corpus = textfs.Corpus(list(corpus.texts){labels})",
        ]
    function = "load_corpus" if source.built_in else "read_corpus"
    call = f"textfs.{function}({source.name!r}{_keywords(source.options)})"
    return ["import textfs", f"corpus = {call}"]


def reopening(source: Source) -> str:
    """The line that starts a workbench on this file."""
    path = f"./{source.name}" if source.name in CORPORA else source.name
    return f"bench = Workbench({path!r}{_keywords(source.options)})"


def counting(settings: Settings) -> list[str]:
    lines, cut, stop = [], "textfs.tokenize", []

    def words(typed: str, phrases: bool = False) -> str:
        if not is_file_name(typed):
            return repr(word_list(typed, phrases))
        lines.append("from textfs.lessons.your_corpus.preparing import word_list")
        return f"word_list({typed!r})"

    if settings.dictionary.strip():
        cut = "tokenize"
        lines.append(f"tokenize = textfs.make_tokenizer({words(settings.dictionary, True)})")
    if settings.stop_list:
        stop.append("textfs.stop_words()")
    if settings.more_stop_words.strip():
        stop.append(f"set({words(settings.more_stop_words)})")
    terms = f"[t for t in {cut}(text) if t not in stop]" if stop else f"{cut}(text)"
    return [
        *lines,
        *([f"stop = {' | '.join(stop)}"] if stop else []),
        f"tokens = [{terms} for text in corpus.texts]",
        f"X, terms = textfs.count_terms(tokens, min_df={settings.min_df})",
    ]


def ranking(result: Ranking) -> list[str]:
    if result.name:
        lines = [
            "import numpy as np",
            f"inside = np.array(corpus.labels) == {result.name!r}",
            *_class_scores(result.method),
            "best = [j for j in textfs.rank_terms(scores) if listed[j]]",
        ]
    else:
        lines = [
            f"scores = textfs.score_terms(X, corpus.labels, {result.method!r})",
            "best = textfs.rank_terms(scores)",
        ]
    return [*lines, "print([terms[j] for j in best[:20]])"]


def _class_scores(method: str) -> list[str]:
    present = "listed = X[inside].sum(axis=0) > 0"
    if method == "tf_idf":
        return ["scores = textfs.tf_idf(X)[inside].sum(axis=0)", present]
    if method == "document_frequency":
        return ["scores = textfs.document_frequency(X[inside])", present]
    if method in FROM_TABLE:
        scoring = [f"scores = np.atleast_2d(textfs.{method}(table))[-1]"]
    else:
        scoring = [
            "mean_tf = textfs.term_frequency(X)[inside].mean(axis=0)",
            "scores = textfs.chi_square(table)[-1] * mean_tf",
        ]
    return [
        "table = textfs.contingency(X, inside)  # the last row is the class",
        *scoring,
        "listed = (table.a * table.d > table.b * table.c)[-1]  # more common inside it",
    ]


def documents(term: str) -> list[str]:
    return [
        f"rows = X[:, [terms.index({term!r})]].nonzero()[0]",
        "print([corpus.texts[i] for i in rows[:3]])",
    ]


def _sampling(size: int) -> str:
    return f"rows = np.sort(np.random.default_rng(0).permutation(rows)[:{size}])"


def validation(result: Validation, n_documents: int, min_df: int, metric: str) -> list[str]:
    lines = ["import numpy as np", "y, rows = np.array(corpus.labels), np.arange(len(corpus))"]
    if n_documents > analysis.COMPARED_DOCUMENTS:
        lines.append(_sampling(analysis.COMPARED_DOCUMENTS))
    if result.too_small:
        lines.append(f"rows = rows[~np.isin(y[rows], {result.too_small!r})]")
    options = {"ks": result.comparison.ks, "classifier": result.classifier, "min_df": min_df}
    return [
        *lines,
        "from textfs.evaluation import compare_scores",
        "from textfs.selection.scoring import METHODS",
        "documents = [tokens[i] for i in rows]",
        f"result = compare_scores(documents, y[rows], METHODS{_keywords(options)})",
        "for method in METHODS:",
        f"    print(method, result.mean(method, {metric!r}).round(2))",
    ]


def mapping(result: DocumentMap) -> list[str]:
    labels = ", np.array(corpus.labels)[rows]" if PROJECTIONS[result.function].supervised else ""
    call = f"textfs.{result.function}(weights[rows]{labels}{_keywords(result.arguments)})"
    reduction = f"weights = textfs.unit_length(textfs.pca(weights, {result.n_axes}).embedding)"
    return [
        "import numpy as np",
        "weights = textfs.unit_length(textfs.tf_idf(X))",
        "rows = np.flatnonzero(abs(weights).sum(axis=1))",
        _sampling(len(result.rows)),
        *([reduction] if result.n_axes else []),
        f"points = {call}.embedding",
    ]
