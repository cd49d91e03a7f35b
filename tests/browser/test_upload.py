"""Lesson 15 with a file of the reader's own."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_slides import HEIGHT, MARGINS, MEASURE
from textfs import load_corpus

LONG = 120_000
LABELS = {"sports": "<b>", "finance": "$x$", "science": "=1+1"}
MARKUP = "<b>bold</b> $x$ =1+1"


def upload(lab, name, content):
    with lab.page.expect_file_chooser() as chooser:
        lab.cell("bench.show_corpus()").get_by_role("button", name="Upload").click()
    chooser.value.set_files({"name": name, "mimeType": "text/csv", "buffer": content})


def test_an_upload_reaches_every_panel_and_its_text_stays_text(lab):
    tiny = load_corpus("tiny")
    rows = [f"{LABELS[y]},{text} {MARKUP}" for y, text in zip(tiny.labels, tiny.texts, strict=True)]
    lab.open("15_your_corpus.ipynb")
    lab.run_all()
    upload(lab, "$新闻$.csv", "\r\n".join(["类别,正文", *rows, ",没有类别"]).encode("gbk"))

    corpus = lab.cell("bench.show_corpus()")
    expect(corpus).to_contain_text("Read uploads/$新闻$.csv", timeout=LONG)
    expect(corpus).to_contain_text("Skipped 1 without a label: line 14")
    expect(corpus).to_contain_text("Classes with very few documents: <b> (4), $x$ (4), =1+1 (4).")

    documents = lab.cell("bench.show_documents()")
    expect(documents).to_contain_text(MARKUP, timeout=LONG)
    documents.get_by_role("textbox", name="term").fill("今天")
    documents.get_by_role("textbox", name="term").press("Enter")
    expect(documents).to_contain_text("<b> 1, $x$ 1, =1+1 1", timeout=LONG)
    expect(documents.locator("b")).to_have_text(["Panel 4 · Documents", "0 <b>", "4 $x$", "8 =1+1"])

    terms = lab.cell("bench.show_terms()")
    dictionary = terms.get_by_role("textbox", name="your dictionary")
    dictionary.fill("<b>bold</b> $x$")
    dictionary.press("Enter")
    expect(terms).to_contain_text("by your dictionary: “<b>bold</b> $x$”", timeout=LONG)
    terms.get_by_role("button", name="Reset").click()
    expect(dictionary).to_have_value("", timeout=LONG)
    expect(terms).not_to_contain_text("Kept whole", timeout=LONG)

    ranking = lab.cell("bench.show_ranking()")
    ranking.get_by_role("combobox", name="class").select_option(index=1)
    expect(ranking).to_contain_text("== '$x$'", timeout=LONG)
    ranking.get_by_role("button", name="Save as CSV").click()
    expect(ranking).to_contain_text("Saved exports/ranking.csv", timeout=LONG)
    assert ",'=1+1,1," in (lab.folder / "exports/ranking.csv").read_text(encoding="utf-8-sig")

    drawn = lab.cell("bench.show_map()")
    expect(drawn.locator("img")).to_have_count(0)
    drawn.get_by_role("button", name="Update").click()
    expect(drawn.locator("img")).to_be_visible(timeout=LONG)
    for cell in (corpus, documents, ranking, drawn):
        expect(cell.locator("mjx-container")).to_have_count(0)

    upload(lab, "$新闻$.csv", "\n".join(tiny.translations).encode())
    expect(corpus).to_contain_text("Read uploads/$新闻$-2.csv", timeout=LONG)


def test_an_upload_past_the_servers_usual_limit_arrives_whole(lab):
    rows = [f"{'ab'[i % 2]},{'w' * 1000} {i}" for i in range(17_000)]
    content = "\n".join(["label,text", *rows]).encode()
    lab.open("15_your_corpus.ipynb")
    lab.cell("bench.show_terms()").locator(".jp-InputArea-editor").click()
    lab.page.evaluate("jupyterapp.commands.execute('notebook:run-all-above')")
    upload(lab, "large.csv", content)
    expect(lab.cell("bench.show_corpus()")).to_contain_text("Documents: 17,000.", timeout=LONG)
    assert (lab.folder / "uploads/large.csv").read_bytes() == content


PANEL_CELLS = """() => [...jupyterapp.shell.currentWidget.model.cells].flatMap(
    (cell, index) => cell.sharedModel.getSource().includes("bench.show_") ? [index] : [])"""


@pytest.mark.parametrize("name", ["15_your_corpus.ipynb", "zh/15_your_corpus.ipynb"])
def test_each_live_panel_fits_a_slide(lab, name):
    lab.present(name, run=True)
    cells = lab.page.evaluate(PANEL_CELLS)
    assert len(cells) == 6
    for index in cells:
        lab.page.evaluate(MEASURE, index)
        expect(lab.page.locator(".jp-mod-active .widget-html b")).to_be_visible(timeout=LONG)
        slide = lab.page.evaluate(MEASURE, index)
        assert slide["height"] + MARGINS <= HEIGHT and not slide["too_wide"], slide["start"]
