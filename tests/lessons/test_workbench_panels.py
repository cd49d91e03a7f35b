"""Lesson 15's panels follow the corpus, and never leave an old result standing."""

from pathlib import Path

import pandas as pd
import pytest

from textfs import Corpus, InputError, load_corpus, read_corpus
from textfs.classroom import widgets
from textfs.lessons.your_corpus import chooser, panel
from textfs.lessons.your_corpus.preparing import Settings
from textfs.lessons.your_corpus.workbench import Workbench
from textfs.text.builtin import CORPORA

TINY = load_corpus("tiny")


class Output:
    """Stands in for a notebook's output, and keeps its plain text."""

    def __init__(self, shown, **_options):
        self.update(shown)

    def update(self, shown, **_options):
        self.text = shown["text/plain"] if isinstance(shown, dict) else shown.text


@pytest.fixture
def bench(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    for module in (widgets, panel):
        monkeypatch.setattr(module, "display", Output)
    monkeypatch.setattr("textfs.classroom.Canvas.png", lambda _canvas: b"")
    return opened("tiny")


def opened(*arguments, **keywords):
    bench = Workbench(*arguments, **keywords)
    for name in ("corpus", "terms", "ranking", "documents", "comparison", "map"):
        getattr(bench, f"show_{name}")()
    return bench


def screen(bench):
    return {name: f"{p.output.text}\n{p.footer.text}" for name, p in bench.panels.items()}


def read(bench, name, content):
    Path(name).write_text(content, encoding="utf-8")
    bench.chooser.path.value = f'"{name}"'
    bench.chooser.read.click()


def test_unlabelled_text_replaces_a_labelled_corpus_everywhere(bench):
    bench.panels["ranking"].controls["name"].value = "sports"
    read(bench, "mine.txt", "\n".join(TINY.translations))
    shown = screen(bench)
    assert all("mine.txt" in shown[name] for name in ("corpus", "terms", "ranking", "documents"))
    assert "'tf_idf'" in shown["ranking"] and "tiny" not in "".join(shown.values())
    for name in ("comparison", "map"):
        assert "Press Update" in shown[name]
        bench.panels[name].export("png")
        bench.panels[name].buttons[0].click()
    assert not Path("exports").exists()
    assert "needs labelled" in screen(bench)["comparison"] and "mine.txt" in screen(bench)["map"]


def test_settings_reach_the_later_panels_even_when_they_fail(bench):
    controls = bench.panels["terms"].controls
    controls["more_stop_words"].value = "球队"
    assert "{'球队'}" not in screen(bench)["corpus"] and "['球队']" in screen(bench)["ranking"]
    assert "Press Update" in screen(bench)["map"]
    controls["min_df"].value = 50
    assert all("Lower min_df" in screen(bench)[name] for name in ("terms", "ranking", "documents"))


def test_a_file_that_cannot_be_read_clears_the_panels_until_it_can(bench):
    rows = [
        f"{label},{text},{text[::-1]}" for label, text in zip(TINY.labels, TINY.texts, strict=True)
    ]
    read(bench, "a.csv", "\n".join(["label,问,答", *rows]))
    assert "column 2 (答)" in screen(bench)["corpus"] and "No corpus" in screen(bench)["ranking"]
    bench.chooser.text.value = "1"
    bench.chooser.read.click()
    assert "read_corpus('a.csv', text=1)" in screen(bench)["ranking"]
    bench.chooser.built_in.value = "tiny"
    assert "load_corpus('tiny')" in screen(bench)["ranking"]


def test_a_large_folder_read_by_line_sets_the_map_controls(bench):
    Path("lists").mkdir()
    for name, text in (("pos", "球队赢了\n"), ("neg", "股票下跌\n")):
        Path("lists", f"{name}.txt").write_text(text * 300, encoding="gbk")
    bench.chooser.path.value, bench.chooser.encoding.value = "lists", "'gbk'"
    bench.chooser.by_line.value = True
    bench.chooser.read.click()
    assert "read_corpus('lists', encoding='gbk', by_line=True)" in screen(bench)["ranking"]
    assert bench.panels["map"].controls["reduce"].value and "Press Update" in screen(bench)["map"]


def test_two_classes_give_a_supervised_map_one_axis(bench):
    rows = [f"{label}\t{text}" for label, text in zip(TINY.labels, TINY.texts, strict=True)]
    read(bench, "two.tsv", "\n".join(rows[:8]))
    bench.panels["map"].controls["function"].value = "lda"
    assert "n_components=1" in screen(bench)["map"] and "prove nothing" in screen(bench)["map"]


def test_saving_twice_keeps_both_results(bench):
    ranking = bench.panels["ranking"]
    for method in ("chi_square", "tf_idf"):
        ranking.controls["method"].value = method
        ranking.buttons[0].click()
    assert ranking.saved.value == "Saved exports/ranking-2.csv"
    assert "chi_square" in Path("exports/ranking.csv").read_text(encoding="utf-8")


def test_running_the_first_cell_again_retires_the_old_panels(bench):
    Workbench("tiny")
    assert all("Run its cell again" in text for text in screen(bench).values())


@pytest.mark.filterwarnings("ignore:Took line 1 for the header")
@pytest.mark.parametrize(
    "keywords",
    [
        {"text": "问", "label": "2024"},
        {"text": 2, "label": 0, "encoding": "gbk"},
        {"text": "答", "label": False},
    ],
)
def test_the_keywords_of_read_corpus_fill_the_boxes(bench, keywords):
    rows = [f"{y},{text},{text[::-1]}" for y, text in zip(TINY.labels, TINY.texts, strict=True)]
    Path("a.csv").write_text("\n".join(["2024,问,答", *rows]), encoding="gbk")
    bench = opened(Path("a.csv"), **keywords)
    first = screen(bench)["corpus"]
    assert bench.views.corpus == read_corpus("a.csv", **keywords)
    bench.chooser.read.click()
    assert screen(bench)["corpus"] == first
    line = next(line for line in first.splitlines() if "Run All" in line).partition(": ")[2]
    exec(line, again := {"Workbench": Workbench})
    assert again["bench"].views.corpus == bench.views.corpus


def test_a_keyword_makes_a_path_of_a_built_in_name(bench):
    Path("tiny").mkdir()
    for name in ("pos", "neg"):
        Path("tiny", f"{name}.txt").write_text("one\ntwo\nthree", encoding="utf-8")
    bench = opened("tiny", by_line=True)
    assert len(bench.views.corpus) == 6 and bench.chooser.by_line.value
    assert "Workbench('./tiny', by_line=True)" in screen(bench)["corpus"]


def test_a_corpus_made_of_a_data_frame_reaches_the_panels_and_stays_in_the_menu(bench):
    frame = pd.DataFrame({"text": TINY.texts, "stars": [1] * 4 + [5] * 8}, index=range(20, 32))
    corpus = Corpus(frame["text"], frame["stars"])
    bench = opened(corpus)
    mine = bench.chooser.built_in.value
    bench.chooser.built_in.value = "articles"
    bench.chooser.built_in.value = mine
    bench.panels["ranking"].controls["name"].value = "1"
    exec(bench.panels["ranking"].shown.script, got := {"corpus": corpus})
    assert got["terms"][got["best"][0]] == "球队"
    assert "Read your Corpus. Documents: 12. Classes: 2." in screen(bench)["corpus"]
    assert not any("Traceback" in text for text in screen(bench).values())


@pytest.mark.parametrize(
    ("corpus", "message"),
    [
        (Corpus([]), "needs a list of texts"),
        (Corpus("one text"), "needs a list of texts"),
        (Corpus(["a", float("nan")]), "Document 1 is nan"),
        (Corpus(["a", "b"], ["x"]), "2 texts but 1 labels"),
        (Corpus(["a", "b"], ["nan", None]), "Document 1 has no label"),
        (Corpus(["a", "b"], [1.0, float("nan")]), "Document 1 has no label"),
    ],
)
def test_a_faulty_corpus_is_explained_in_the_first_panel(bench, corpus, message):
    assert message in screen(opened(corpus))["corpus"]


def test_a_wrong_call_is_refused_and_leaves_the_panels_working(bench):
    with pytest.raises(InputError, match="leave out label="):
        Workbench(TINY, label=0)
    with pytest.raises(InputError, match="not list"):
        Workbench(TINY.texts)
    assert "load_corpus('tiny')" in screen(bench)["ranking"]


def test_the_panels_are_numbered_and_every_corpus_is_described(bench):
    for number, shown in enumerate(bench.panels.values(), 1):
        assert f"Panel {number} " in shown.title.value
    assert chooser.DESCRIPTIONS.keys() == CORPORA.keys()
    assert bench.chooser.built_in.label.startswith("tiny: twelve Chinese")


def test_reset_puts_every_setting_back(bench):
    before, terms = screen(bench), bench.panels["terms"]
    changes = {"stop_list": True, "more_stop_words": "球队", "dictionary": "中国球队", "min_df": 50}
    for name, value in changes.items():
        terms.controls[name].value = value
    next(w for w in terms.panel.children if getattr(w, "description", "") == "Reset").click()
    assert bench.settings == Settings() and terms.controls["dictionary"].value == ""
    assert all(screen(bench)[name] == before[name] for name in ("terms", "ranking", "documents"))


def test_a_new_corpus_empties_the_term_box(bench):
    bench.panels["documents"].controls["typed"].value = "球队"
    read(bench, "mine.txt", "\n".join(TINY.translations))
    assert bench.panels["documents"].controls["typed"].value == ""
    assert "Documents with" in screen(bench)["documents"]
