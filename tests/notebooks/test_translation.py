"""The Chinese edition is complete, up to date, and says what the English says."""

import re
from collections import Counter
from string import Formatter

import pytest
from markdown_it import MarkdownIt

from textfs.course import translate
from textfs.course.messages import read_messages, wanted_messages
from textfs.course.prose import key_of, prose_to_do, read_translation
from textfs.course.sources import find_sources, prose_of
from textfs.language import LOCALE
from textfs.paths import NOTEBOOKS

ROOT = NOTEBOOKS.parent
each_source = pytest.mark.parametrize("source", find_sources(ROOT), ids=lambda path: path.stem)


@pytest.fixture(scope="module")
def wanted():
    return wanted_messages(ROOT / "lessons")


@each_source
def test_every_prose_cell_is_translated_from_its_present_english(source):
    assert prose_to_do(source, prose_of(source)) == []


def equations(prose):
    found = re.findall(r"\$\$(.*?)\$\$", prose, re.DOTALL)
    return [re.sub(r"\\text\{[^}]*\}|[\s.,，。]", "", equation) for equation in found]


def links(prose):
    return Counter(re.findall(r"\]\(([^)#]+)", prose))


def decimals(prose):
    return set(re.findall(r"\d+\.\d+", prose))


@each_source
def test_equations_links_and_figures_carry_over(source):
    chinese = read_translation(source)
    for english in prose_of(source):
        translated = chinese[key_of(english)]
        assert equations(translated) == equations(english)
        assert links(translated) == links(english)
        assert decimals(english) <= decimals(translated), translated
        # Markdown does not close **bold。** when a character follows without a space.
        prose = re.sub(r"`[^`]*`|\$\$?[^$]*\$\$?", "x", translated)
        assert "**" not in (html := MarkdownIt().render(prose)), translated
        assert not re.search(r"<em>[^<]*[\u4e00-\u9fff]", html), "Chinese has no italics"


def fields(message):
    return {(name, spec) for _text, name, spec, _ in Formatter().parse(message) if name is not None}


@pytest.mark.parametrize("path", sorted((LOCALE / "zh").glob("*.po")), ids=lambda path: path.stem)
def test_every_message_is_translated_and_still_in_use(wanted, path):
    messages = read_messages(path)
    assert messages == wanted[path], "run: textfs translate"
    assert [english for english, chinese in messages.items() if not chinese] == []
    assert [text for text in messages if fields(text) != fields(messages[text])] == []


def test_no_catalogue_is_missing(wanted):
    assert [path for path in wanted if not path.exists()] == []


def test_a_change_to_the_english_is_noticed(tmp_path):
    source = tmp_path / "01_demo.md"
    (tmp_path / "zh").mkdir()
    (tmp_path / "zh" / source.name).write_text(f"<!-- {key_of('Yes.')} -->\n是。", encoding="utf-8")
    assert prose_to_do(source, ["<!-- shown -->\nYes."]) == []
    stale, missing = prose_to_do(source, ["No."])
    assert "has changed" in stale
    assert "lacks" in missing


def test_translate_reports_the_corpus_readers_messages_too(monkeypatch, tmp_path, capsys):
    blank = {tmp_path / "reading.po": {"New.": ""}, tmp_path / "lda.po": {"Other.": ""}}
    monkeypatch.setattr(translate, "wanted_messages", lambda _lessons: blank)
    translate.translate(ROOT, ["03"])
    assert "reading.po needs 1 more" in capsys.readouterr().out
    assert [path.name for path in tmp_path.iterdir()] == ["reading.po"]
