"""The workbench: one corpus, and panels that all follow it."""

from collections.abc import Callable
from dataclasses import asdict, replace
from os import PathLike, fspath
from typing import Any, ClassVar

from textfs import Corpus, InputError
from textfs.classroom.canvas import DRAWING
from textfs.classroom.controls import choice, steps, switch, text_box
from textfs.classroom.projections import PROJECTIONS
from textfs.classroom.style import class_name
from textfs.errors import DownloadError
from textfs.language import _
from textfs.lessons.your_corpus.analysis import WITHOUT_LABELS
from textfs.lessons.your_corpus.chooser import Chooser
from textfs.lessons.your_corpus.figures import score_name, short
from textfs.lessons.your_corpus.panel import Panel, button
from textfs.lessons.your_corpus.preparing import Settings, Source
from textfs.lessons.your_corpus.views import Shown, Views
from textfs.selection.scoring import METHODS
from textfs.text.builtin import CORPORA
from textfs.text.reading.request import Column

_PICTURES = ("png", "svg")
_LARGE_CORPUS = 500


class Workbench:
    """Starts on a built-in corpus, a `Corpus`, or a path with the arguments of `read_corpus`.

    Each `show_…` method displays one panel.
    """

    _latest: ClassVar["Workbench | None"] = None

    def __init__(
        self,
        corpus: str | PathLike[str] | Corpus = "articles",
        text: Column = None,
        label: Column = None,
        encoding: str | None = None,
        *,
        sheet: str | None = None,
        by_line: bool = False,
    ) -> None:
        source = _source(corpus, Source("", False, text, label, encoding, sheet, by_line))
        # Running the first cell again makes a new workbench, which the old panels cannot follow.
        for panel in Workbench._latest.panels.values() if Workbench._latest else []:
            panel.retire()
        Workbench._latest = self
        self.panels: dict[str, Panel] = {}
        self.settings = Settings()
        self._views: Views | None = None
        self._failure: Exception | None = None
        self.chooser = Chooser(source, self.load)
        self.load(lambda: source)

    @property
    def views(self) -> Views:
        if self._views is None:
            raise InputError(_("No corpus has been read. See the message in panel 1."))
        return self._views

    def load(self, source: Callable[[], Source]) -> None:
        """Change the corpus. If the new one cannot be read, the old one is gone all the same."""
        with DRAWING:
            self._views, self._failure = None, None
            self._blank(list(self.panels))
            try:
                self._views = Views(source(), self.settings)
            except DownloadError as error:
                self._failure = InputError(str(error))
            except Exception as error:  # the first panel shows it
                self._failure = error
            self._fit_ranking_menus()
            self._fit_other_controls()
            self._follow(list(self.panels))

    def show_corpus(self) -> None:
        def work() -> Shown:
            if self._failure:
                raise self._failure
            return self.views.overview()

        self._show(Panel("corpus", work, {}, _PICTURES, inputs=self.chooser.widgets))

    def show_terms(self) -> None:
        def work(**values: Any) -> Shown:
            self._change_settings(Settings(**values))
            return self.views.terms()

        def reset() -> None:
            panel.set(**asdict(Settings()))
            panel.refresh()

        now = self.settings
        controls = {
            "stop_list": switch(_("use the course's stop list"), now.stop_list),
            "min_df": steps(_("frequency floor"), [1, 2, 3, 5, 10, 50], now.min_df, live=False),
            "more_stop_words": text_box(_("your stop words"), now.more_stop_words, live=False),
            "dictionary": text_box(_("your dictionary"), now.dictionary, live=False),
        }
        controls["more_stop_words"].placeholder = _("words with spaces or commas between them")
        controls["dictionary"].placeholder = _("words or phrases with commas between them")
        panel = Panel("terms", work, controls, inputs=[button(_("Reset"), reset)])
        self._show(panel)

    def show_ranking(self) -> None:
        methods, names = self._ranking_menus()
        controls = {
            "method": choice(_("ranked by"), methods),
            "name": choice(_("class"), names),
        }
        self._show(Panel("ranking", self._from(Views.ranking), controls, ("csv", *_PICTURES)))

    def show_documents(self) -> None:
        box = text_box(_("term"), "", live=False)
        box.placeholder = _("type a term and press Enter; empty for the best one")
        self._show(Panel("documents", self._from(Views.documents), {"typed": box}))

    def show_comparison(self) -> None:
        classifiers = {_("naive Bayes"): "naive_bayes", _("linear SVM"): "linear_svm"}
        controls = {
            "classifier": choice(_("classifier"), classifiers),
            "metric": choice(_("measure"), {_("accuracy"): "accuracy", _("macro-F1"): "macro_f1"}),
        }
        self._show(Panel("comparison", self._from(Views.comparison), controls, _PICTURES, True))

    def show_map(self) -> None:
        projections = {projection.title: name for name, projection in PROJECTIONS.items()}
        neighbours, reduce = self._map_settings()
        controls = {
            "function": choice(_("projection"), projections, "tsne"),
            "size": steps(_("documents, at most"), [30, 300, 1000, 5000], 1000, live=False),
            "neighbours": steps(
                _("number of neighbours"), [5, 12, 30, 100], neighbours, live=False
            ),
            "reduce": switch(_("reduce by PCA first"), reduce),
        }
        self._show(Panel("map", self._from(Views.map), controls, _PICTURES, True))

    def _from(self, view: Callable[..., Shown]) -> Callable[..., Shown]:
        """The view, of whichever corpus is loaded when it is called."""
        return lambda **values: view(self.views, **values)

    def _show(self, panel: Panel) -> None:
        if earlier := self.panels.pop(panel.name, None):
            earlier.retire()
        panel.show()
        self.panels[panel.name] = panel

    def _change_settings(self, settings: Settings) -> None:
        if settings != self.settings:
            self.settings = settings
            if self._views:
                self._views.settings = settings
            later = [name for name in self.panels if name not in ("corpus", "terms")]
            self._blank(later)
            self._follow(later)

    def _blank(self, names: list[str]) -> None:
        stale = _("The corpus or its terms have changed. Press Update to work this out again.")
        for name in names:
            panel = self.panels[name]
            panel.blank(stale if panel.slow else _("Working…"))

    def _follow(self, names: list[str]) -> None:
        for name in names:
            if not self.panels[name].slow:
                self.panels[name].refresh()

    def _ranking_menus(self) -> tuple[dict[str, str], dict[str, str]]:
        classes = sorted(set(self._views.corpus.labels or [])) if self._views else []
        supervised = [method for method in METHODS if method not in WITHOUT_LABELS]
        if len(classes) < 2:
            classes, supervised = [], []
        names = {f"{i}. {short(class_name(name), 40)}": name for i, name in enumerate(classes, 1)}
        methods = {score_name(method): method for method in [*supervised, *WITHOUT_LABELS]}
        return methods, {_("whole corpus"): "", **names}

    def _fit_ranking_menus(self) -> None:
        if panel := self.panels.get("ranking"):
            with panel.quietly():
                for menu, options in zip(
                    panel.controls.values(), self._ranking_menus(), strict=True
                ):
                    menu.options = list(options.items())
                    menu.index = 0

    def _map_settings(self) -> tuple[int, bool]:
        """The neighbours, and whether to reduce by PCA. What helps a large corpus harms a small."""
        large = self._views is not None and len(self._views.corpus) >= _LARGE_CORPUS
        return (30, True) if large else (12, False)

    def _fit_other_controls(self) -> None:
        if panel := self.panels.get("documents"):
            panel.set(typed="")
        if panel := self.panels.get("map"):
            neighbours, reduce = self._map_settings()
            panel.set(neighbours=neighbours, reduce=reduce)


def _source(corpus: object, reading: Source) -> Source:
    """With any of the `reading` options, even a built-in corpus's name is taken for a path."""
    if isinstance(corpus, Corpus):
        if reading.options:
            message = _("A Corpus has been read already, so leave out {0}=.")
            raise InputError(message.format(next(iter(reading.options))))
        return Source(_("your Corpus"), given=corpus)
    if not isinstance(corpus, str | PathLike):
        message = _("Give a corpus's name, a path or Corpus(texts, labels), not {0}.")
        raise InputError(message.format(type(corpus).__name__))
    return replace(reading, name=fspath(corpus), built_in=corpus in CORPORA and not reading.options)
