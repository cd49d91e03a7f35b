"""One look for every figure: large type, Chinese glyphs, and a fixed colour for each class."""

from collections.abc import Hashable, Iterable
from itertools import cycle
from typing import Any

import matplotlib
from cycler import cycler
from matplotlib import font_manager
from pylopdf_fonts_zh_cn import sans_path

from textfs.language import _

# From the colour-blind-safe sets of Okabe and Ito, and of Paul Tol (red, wine, olive, indigo).
BLUE, RED, GREEN, ORANGE, PINK = "#0072B2", "#CC3311", "#009E73", "#E69F00", "#CC79A7"
SKY, BLACK, WINE, OLIVE, INDIGO = "#56B4E9", "#222222", "#882255", "#999933", "#332288"
GREY, PALE = "#777777", "#CCCCCC"
PALETTE = (BLUE, RED, GREEN, ORANGE, PINK, SKY, BLACK, WINE, OLIVE, INDIGO)

_CLASSES: dict[Hashable, tuple[str, str]] = {
    "finance": (BLUE, _("finance")),
    "sports": (RED, _("sports")),
    "science": (GREEN, _("science")),
    "education": (ORANGE, _("education")),
    "entertainment": (PINK, _("entertainment")),
    "game": (SKY, _("game")),
    "politics": (BLACK, _("politics")),
    "realty": (WINE, _("realty")),
    "society": (OLIVE, _("society")),
    "stocks": (INDIGO, _("stocks")),
    "positive": (BLUE, _("positive")),
    "negative": (RED, _("negative")),
}

#: Each score's colour and name, for figures that compare scores.
SCORES = {
    "chi_square": (BLUE, _("χ²")),
    "tf_chi_square": (GREY, _("χ² × TF")),
    "information_gain": (GREEN, _("information gain")),
    "mutual_information": (RED, _("mutual information")),
    "cross_entropy": (ORANGE, _("cross entropy")),
    "document_frequency": (BLACK, _("document frequency")),
    "tf_idf": (SKY, _("total TF-IDF")),
    "odds_ratio": (PINK, _("odds ratio")),
    "weight_of_evidence": (OLIVE, _("weight of evidence")),
    "quadratic_mutual_information": (INDIGO, _("quadratic MI")),
    "bi_normal_separation": (WINE, _("bi-normal separation")),
}


def class_colours(classes: Iterable[Hashable]) -> dict[Any, str]:
    """A colour for each class. The built-in corpora's classes keep theirs through the course."""
    classes = list(dict.fromkeys(classes))
    fixed = {name: _CLASSES[name][0] for name in classes if name in _CLASSES}
    if len(set(fixed.values())) < len(fixed):  # a mix of topics and sentiments
        fixed = {}
    spare = cycle([colour for colour in PALETTE if colour not in fixed.values()] or PALETTE)
    return {name: fixed.get(name) or next(spare) for name in classes}


def class_colour(name: Hashable) -> str:
    return class_colours([name])[name]


def class_name(name: Hashable) -> str:
    """A class's name in the reader's language."""
    return _CLASSES[name][1] if name in _CLASSES else str(name)


def use_course_style() -> None:
    font_manager.fontManager.addfont(sans_path())
    matplotlib.rcParams.update(
        {
            "font.family": ["Noto Sans SC", "DejaVu Sans"],
            "font.size": 13,
            "axes.titlesize": 14,
            "axes.titlelocation": "left",
            "axes.titley": 1.0,  # a fixed height saves a measuring pass on every redraw
            "axes.spines.top": False,
            "axes.spines.right": False,
            "axes.prop_cycle": cycler(color=PALETTE),
            "axes.axisbelow": True,
            "xtick.labelsize": 12,
            "ytick.labelsize": 12,
            "legend.fontsize": 12,
            "legend.frameon": False,
            "lines.linewidth": 2.2,
            "grid.color": "#E5E5E5",
        }
    )
