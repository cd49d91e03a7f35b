"""Lesson 15's results, the scripts that reproduce them, and its files."""

import csv
import io

import numpy as np
import pytest

from textfs import Corpus, InputError, load_corpus
from textfs.classroom import load_counts
from textfs.classroom.map_quality import neighbour_agreement
from textfs.classroom.projections import PROJECTIONS
from textfs.lessons.your_corpus import analysis, exercises, files
from textfs.lessons.your_corpus.preparing import Settings, Source, duplicates, word_list
from textfs.lessons.your_corpus.views import Views, joined
from textfs.selection.scoring import METHODS

ODD_LABELS = {"sports": "=1+1", "finance": "<b>it's</b>", "science": "$\\bad{$"}
SETTINGS = Settings(True, "记者 ＡＩ", "研究人员, A股", 2)


@pytest.fixture(scope="module")
def views(tmp_path_factory):
    """The articles as a user's file, with awkward labels, a class of one and a wordless text."""
    articles = load_corpus("articles")
    labels = [ODD_LABELS.get(label, label) for label in articles.labels]
    path = tmp_path_factory.mktemp("corpus") / "it's 语料.csv"
    with path.open("w", encoding="gb18030", newline="") as file:
        rows = [
            *zip(labels, articles.texts, strict=True),
            ("lone", "<b>学校</b> $x$"),
            ("=1+1", "？"),
        ]
        csv.writer(file).writerows([("栏目", "稿件"), *rows])
    return Views(Source(str(path), text="稿件", label=0), SETTINGS)


def tickets(slip="Billing", **settings):
    """Two classes of five, one text twice, and one more document with the label `slip`."""
    billing = ["my credit card", "credit card fee", "new credit card", "a fee", "the invoice"]
    shipping = ["my parcel", "late parcel", "wet parcel", "the box", "a courier", "my parcel"]
    texts = [*billing, *shipping, "cancelled"]
    labels = ["billing"] * 5 + ["shipping"] * 6 + [slip]
    return Views(Source("tickets", given=Corpus(texts, labels)), Settings(**settings))


def notes(shown):
    return joined(shown.notes).text


def run(script):
    exec(script, namespace := {})
    return namespace


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("name", ["", "<b>it's</b>"])
def test_the_ranking_script_gives_the_ranking(views, method, name):
    ranking, got = analysis.rank(views.data, method, name), run(views.ranking(method, name).script)
    assert [got["terms"][j] for j in got["best"]] == list(ranking.terms)
    assert np.allclose(got["scores"][got["best"]], ranking.scores)
    assert "研究人员" in got["terms"] and not {"的", "记者"} & set(got["terms"])


@pytest.mark.parametrize("function", PROJECTIONS)
@pytest.mark.parametrize("reduce", [False, True])
def test_the_map_script_gives_the_map(views, function, reduce):
    result = analysis.map_documents(views.data, function, 30, 100, reduce)
    got = run(views.map(function, 30, 100, reduce).script)
    assert result.n_empty == 1 and len(result.rows) == 30
    assert np.array_equal(got["rows"], result.rows) and np.allclose(got["points"], result.points)


@pytest.mark.parametrize("function", PROJECTIONS)
def test_every_map_of_real_headlines_gathers_topics_and_fills_the_page(function):
    data = load_counts("headlines")
    result = analysis.map_documents(data, function, 500, 30, reduce=True)
    assert neighbour_agreement(result.points, data.y[result.rows]) > 0.18  # chance gives 0.1
    low, lower, upper, high = np.quantile(result.points, [0, 0.05, 0.95, 1], axis=0)
    assert ((upper - lower) / (high - low) > 0.2).all()


def test_the_comparison_script_gives_the_comparison(views, monkeypatch):
    monkeypatch.setattr(analysis, "COMPARED_DOCUMENTS", 38)
    result, shown = (
        analysis.validate(views.data, "naive_bayes", 2),
        views.comparison("naive_bayes", "accuracy"),
    )
    got = run(shown.script)["result"]
    assert all(np.array_equal(got.accuracy[m], result.comparison.accuracy[m]) for m in METHODS)
    assert "sample of the 42" in shown.notes[0].text and "lone" in shown.notes[1].text


def test_the_documents_behind_a_term_stay_text(views):
    shown = views.documents(" 学校 ")
    expected = [i for i, tokens in enumerate(views.data.tokens) if "学校" in tokens]
    assert list(run(shown.script)["rows"]) == expected
    assert "&lt;b&gt;<mark>学校</mark>&lt;/b&gt; <span>$</span>x" in shown.picture.html
    with pytest.raises(InputError, match="not one of the terms"):
        views.documents("的")


def test_a_passage_finds_the_whole_word():
    assert analysis.passage("Within, IN it", "in") == ("Within, ", "IN", " it")
    assert analysis.passage("新的５Ｇ手机啊", "5g", reach=1) == ("…的", "5g", "手…")


def test_a_passage_of_english_is_longer_and_cuts_no_word():
    text = "Tracking says delivered but no parcel"
    assert "".join(analysis.passage(text, "parcel")) == text
    text = "Sadly I can't see my parcel on the doorstep"
    assert analysis.passage(text, "parcel", 5) == ("…see my ", "parcel", " on the…")


def test_a_terms_usual_neighbour_is_named():
    assert (
        "In 3 of its 3 uses it comes just after “credit”."
        in tickets().documents("card").picture.text
    )
    assert "just before “card”" in tickets().documents("credit").picture.text
    assert "uses" not in tickets().documents("parcel").picture.text


def test_a_translated_document_is_introduced_in_english():
    text = Views(Source("articles", True), Settings()).documents("人员").picture.text
    assert "just after “研究 research”" in text
    assert "It opens: Honeybees can tell more from fewer too.\n" in text


def test_reuters_has_odd_terms_to_look_up():
    ranking = analysis.rank(load_counts("reuters"), "chi_square", "earn")
    assert list(ranking.terms[:2]) == ["vs", "cts"]


def test_a_small_class_and_a_repeat_are_shown_by_their_texts():
    said = notes(tickets().overview())
    assert "very few documents: Billing (1)" in said and "label beside “cancelled”" in said
    assert "2 copies of “my parcel”" in said
    assert "very few" not in notes(tickets("billing").overview())
    assert "mistyped" not in notes(Views(Source("tiny", True), Settings()).overview())


def test_the_ranking_names_the_terms_that_a_small_class_lifts():
    said = notes(tickets().ranking("chi_square", ""))
    assert "Billing (1)" in said and said.endswith("by chance: cancelled.")
    assert "happen to use" in notes(tickets().ranking("chi_square", "Billing"))
    assert "None of the terms" in notes(tickets(min_df=2).ranking("chi_square", ""))
    assert not tickets().ranking("tf_idf", "").notes
    assert not tickets().ranking("chi_square", "shipping").notes
    assert not tickets("billing").ranking("chi_square", "").notes


def test_the_bars_are_numbered_and_name_their_class():
    left, right = tickets("billing").ranking("chi_square", "").picture.axes
    assert {"billing  3 / 3", "shipping  4 / 4"} <= {text.get_text() for text in left.texts}
    assert len({bar.get_facecolor() for bar in left.patches}) == 2
    assert right.get_yticklabels()[0].get_text() == "11"
    assert analysis.pointers(tickets("billing").data, ["the"])[0].name == ""


@pytest.mark.parametrize("typed", ["credit card", "Credit card,", "credit card 信用卡"])
def test_the_dictionary_keeps_a_phrase_whole(typed):
    views = tickets(dictionary=typed)
    assert "credit card" in views.data.terms and "card" not in views.data.terms
    assert "Kept whole by your dictionary: “credit card”." in views.terms().picture.text
    exec(views.terms().script, got := {"corpus": views.corpus})
    assert got["terms"] == list(views.data.terms)


def test_the_dictionary_owns_up_to_entries_that_do_nothing():
    said = tickets(dictionary="parcel, fee invoice").terms().picture.text
    assert "change nothing: “parcel”" in said and "Not among the terms: “fee invoice”" in said
    assert "Kept whole" not in said
    said = Views(Source("tiny", True), Settings(dictionary="中国球队 股票")).terms().picture.text
    assert "dictionary: “中国球队”" in said and "change nothing: “股票”" in said


def test_no_column_keeps_more_terms_than_there_are():
    views = tickets()
    shown = views.comparison("naive_bayes", "macro_f1")
    assert [label.get_text() for label in shown.picture.ax.get_xticklabels()] == ["10", "all"]
    assert "no column for more" in notes(shown) and "ks=[10, None]" in shown.script


def test_a_map_says_whether_it_shows_every_document():
    assert tickets().map("pca", 30, 5).picture.ax.get_title("left") == "PCA, all 12 documents"
    assert tickets().map("pca", 8, 5).picture.ax.get_title("left") == "PCA, 8 of 12 documents"


def test_the_experiment_recognises_per_cent():
    assert "per cent" in exercises.rescue.check([14, 62]).text


def test_a_class_lists_only_the_terms_that_speak_for_it():
    ranking = analysis.rank(Views(Source("tiny", True), Settings()).data, "chi_square", "sports")
    assert list(ranking.terms[:2]) == ["球队", "比赛"] and "股票" not in ranking.terms
    assert ranking.scores[:2] == pytest.approx([12, 4.6875])
    assert (ranking.in_class[1], ranking.in_corpus[1]) == (3, 4)


def test_word_lists_come_from_typing_or_a_file_that_the_script_reads_too(tmp_path):
    assert word_list(" 的  ＡＩ ") == ["ai", "的"]
    assert word_list("New York，的,") == ["new york", "的"]
    (tmp_path / "w.txt").write_bytes(
        "新的芯片 5 n\r\n\r\niPhone 15\r\n中国球队 nz\r\n".encode("gbk")
    )
    typed = f'"{tmp_path / "w.txt"}"'
    assert word_list(typed) == ["iphone 15", "中国球队", "新的芯片"]
    tiny = Views(Source("tiny", True), Settings(dictionary=typed))
    assert run(tiny.terms().script)["terms"] == list(tiny.data.terms)
    assert "中国球队" in tiny.data.terms
    with pytest.raises(InputError, match="no word list"):
        word_list("absent.txt")


def test_duplicates():
    assert duplicates(Corpus(list("aaabbc"), list("xxxxyx"))) == (3, 1)
    assert duplicates(Corpus(list("aab"))) == (1, 0)


def test_the_csv_suits_excel(views):
    content = views.ranking("chi_square", "").csv()
    assert content.startswith(b"\xef\xbb\xbf")
    rows = list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"))))
    assert list(rows[0]) == ["method", "class", "rank", "term", "score", "df_in_class", "df"]
    assert {"", "'=1+1", "<b>it's</b>"} < {row["class"] for row in rows}
    best = analysis.rank(views.data, "chi_square")
    assert (rows[0]["term"], float(rows[0]["score"])) == (
        best.terms[0],
        pytest.approx(best.scores[0]),
    )


def test_only_what_excel_would_change_is_guarded():
    safe = ["球队", "2010", "-1", "3.14", "5g", "", "$x$"]
    changed = ["=1+1", "+1", "-a", "@x", "007", "1e5", "3.10", "1-2", "123456789012", "true"]
    assert [cell for cell in safe + changed if files.as_text(cell) != cell] == changed


def test_labels_are_not_typeset_in_any_figure(views):
    for shown in (views.overview(), views.ranking("tf_idf", "$\\bad{$"), views.map("pca", 50, 5)):
        assert b"$\\bad{$" in files.picture_file(shown.picture, "svg")


def test_no_file_is_written_over(tmp_path):
    names = [files.save(tmp_path, "../a.csv", content).name for content in (b"1", b"2", b"1", b"3")]
    assert names == ["a.csv", "a-2.csv", "a.csv", "a-3.csv"]
    assert (tmp_path / "a.csv").read_bytes() == b"1"
