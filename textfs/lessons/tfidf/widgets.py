"""Lesson 02's widgets."""

import numpy as np
from matplotlib.patches import Rectangle
from scipy.spatial.distance import pdist, squareform

from textfs import (
    InputError,
    count_terms,
    document_frequency,
    inverse_document_frequency,
    rank_terms,
    term_frequency,
    tf_idf,
    tokenize,
    unit_length,
)
from textfs.checks import Array, Matrix
from textfs.classroom import Canvas, explore, gloss, table
from textfs.classroom.controls import choice, switch, text_box
from textfs.classroom.datasets import Counted
from textfs.classroom.markup import Markup, escape
from textfs.classroom.style import BLACK, class_colour, class_name
from textfs.language import LANGUAGE, _
from textfs.lessons.tfidf.shading import shaded, side_by_side


def shaded_articles(data: Counted) -> None:
    counts, idf = data.X.toarray(), inverse_document_frequency(data.X)
    names = {
        18: _("robot contest"),
        3: _("swimming record"),
        2: _("marathon"),
        0: _("football match"),
        21: _("honeybees"),
        8: _("apple prices"),
    }
    rows = {
        _("{0} ({1} tokens)").format(name, counts[row].sum()): row for row, name in names.items()
    }

    def panel(row: int, weights: Array, darkest: float) -> Markup:
        present = np.flatnonzero(counts[row])
        best = present[rank_terms(weights[present])[:4]]
        page = table({"heaviest terms": map(gloss, data.terms[best]), "weight": weights[best]})
        by_term = dict(zip(data.terms[present], weights[present], strict=True))
        page += shaded(data.corpus.texts[row], by_term, darkest)
        if LANGUAGE == "en" and data.corpus.translations:
            english = data.corpus.translations[row]
            folded = f"<details><summary>In English</summary><i>{escape(english)}</i></details>"
            page += Markup(folded, english)
        return page

    def view(left: int, right: int, repeats: bool, by_length: bool, by_idf: bool) -> Markup:
        pair = counts[[left, right]]
        weights = pair if repeats else np.sign(pair)
        weights = weights / pair.sum(axis=1, keepdims=True) if by_length else weights
        weights = weights * idf if by_idf else weights
        darkest = weights.max()
        return side_by_side(panel(left, weights[0], darkest), panel(right, weights[1], darkest))

    switches = {
        "repeats": switch(_("count repeats"), True),
        "by_length": switch(_("divide by the number of tokens"), True),
        "by_idf": switch(_("multiply by IDF"), True),
    }
    menus = {
        "left": choice(_("on the left"), rows, 18),
        "right": choice(_("on the right"), rows, 3),
    }
    # The switches serve both articles, so they fill a row. Each menu stands over its article.
    for control in switches.values():
        control.indent, control.layout.width = False, "32%"
    for control in menus.values():
        control.layout.width = "48%"
    explore(view, **switches, **menus)


def your_sentence(text: str, articles: Counted, headlines: Counted, n_rows: int = 12) -> None:
    def view(text: str, data: Counted) -> Markup:
        tokens = tokenize(text)
        if not tokens:
            raise InputError(_("There is no term here yet. Type some words."))
        X, terms = count_terms([tokens])
        known, _terms = count_terms(data.tokens, vocabulary=terms)
        idf = inverse_document_frequency(known)
        weights = tf_idf(X, idf=idf).toarray()[0]
        best = rank_terms(weights)[:n_rows]
        columns = {
            "heaviest terms": [gloss(terms[j]) for j in best],
            "TF": term_frequency(X).toarray()[0, best],
            "df": document_frequency(known)[best],
            "IDF": idf[best],
            "TF-IDF": weights[best],
        }
        return shaded(text, dict(zip(terms, weights, strict=True)), weights.max()) + table(columns)

    corpora = {_("40 articles"): articles, _("10,000 headlines"): headlines}
    explore(view, text=text_box(_("your text"), text), data=choice(_("IDF from"), corpora))


def nearest_rows(X: Matrix) -> Array:
    """For each row, the other row at the least distance; of several, the first."""
    distances = squareform(pdist(X.toarray())).round(9)
    np.fill_diagonal(distances, np.inf)
    return distances.argmin(axis=1)


def nearest_articles(data: Counted) -> None:
    canvas = Canvas(
        _(
            "Each article against the article nearest to it. A dot inside a coloured block means "
            "that the two are in the same class, and a cross outside means that they are not."
        ),
        height=4.8,
    )
    ax, rows = canvas.ax, np.arange(len(data.y))
    for name in dict.fromkeys(data.y):
        first, size = np.argmax(data.y == name) - 0.5, (data.y == name).sum()
        block = Rectangle((first, first), size, size, color=class_colour(name), alpha=0.25, lw=0)
        block.set_label(class_name(name))
        ax.add_patch(block)
    ax.set(xlim=(-1, len(rows)), ylim=(-1.5, len(rows) + 0.5))
    ax.set(xlabel=_("article"), ylabel=_("its nearest article"))
    ax.legend(loc="center left", bbox_to_anchor=(1, 0.5), reverse=True)
    matrices = {_("counts"): data.X, "TF": term_frequency(data.X), "TF-IDF": tf_idf(data.X)}

    def view(weights: str, unit: bool) -> Canvas:
        nearest = nearest_rows(unit_length(matrices[weights]) if unit else matrices[weights])
        same = data.y[nearest] == data.y
        canvas.wipe()
        ax.plot(rows[same], nearest[same], "o", ms=8, color=BLACK)
        ax.plot(rows[~same], nearest[~same], "x", ms=7, mew=1.5, color=BLACK)
        title = _("{0} of {1} articles are nearest to one of their own class")
        ax.set_title(title.format(same.sum(), len(rows)))
        return canvas

    explore(
        view, weights=choice(_("weights"), list(matrices), "TF-IDF"), unit=switch(_("unit length"))
    )
