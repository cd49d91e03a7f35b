"""read_corpus on folders and zips."""

import zipfile

import pytest

from textfs import Corpus, InputError, load_corpus, read_corpus
from textfs.text.reading import ReadingWarning, limits

pytestmark = pytest.mark.filterwarnings("error")

ARTICLES = load_corpus("articles")
TEXTS = ARTICLES.texts[:4]
CLEAN = Corpus(TEXTS, ["体育", "体育", "财经", "财经"])
FILES = {f"{CLEAN.labels[i]}/{i}.txt": text.encode() for i, text in enumerate(TEXTS)}


class Unflagged(zipfile.ZipInfo):
    """A member whose name is stored as bare bytes, as Windows and macOS store it."""

    __slots__ = ("encoding",)

    def _encodeFilenameFlags(self):
        return self.filename.encode(self.encoding), self.flag_bits


def write_zip(path, files, names=None):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            if names:
                name = Unflagged(name)
                name.encoding = names
            archive.writestr(name, content)
    return path


@pytest.fixture(params=["folder", "zip", "gbk", "utf-8"])
def pack(request, tmp_path):
    def pack(files):
        if request.param != "folder":
            names = None if request.param == "zip" else request.param
            return write_zip(tmp_path / "corpus.zip", files, names)
        for name, content in files.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_bytes(content)
        return tmp_path

    return pack


def test_one_folder_a_class_whatever_surrounds_it(pack):
    files = {f"语料/{name}": content for name, content in reversed(FILES.items())}
    junk = ["__MACOSX/语料/体育/._0.txt", "语料/.DS_Store", "语料/体育/Thumbs.db", ".git/a/HEAD"]
    assert read_corpus(pack(files | dict.fromkeys(junk, b"\0\xff"))) == CLEAN


def test_each_file_has_its_own_encoding(pack):
    encodings = ["gbk", "utf-16", "utf-8-sig", "utf-8"]
    assert (
        read_corpus(pack(dict(zip(FILES, map(str.encode, TEXTS, encodings), strict=True)))) == CLEAN
    )


def test_an_encoding_given_for_one_file_does_not_garble_the_others(pack):
    files = dict(
        zip(FILES, map(str.encode, TEXTS, ["gbk", "utf-16", "utf-8-sig", "utf-8"]), strict=True)
    )
    also_utf8 = {"财经/4.txt": "一直".encode("gbk")}
    with pytest.warns(ReadingWarning, match=r"gbk .*: 体育/1.txt, 财经/2.txt, 财经/3.txt\.$"):
        assert read_corpus(pack(files | also_utf8), encoding="gbk").texts == [*TEXTS, "一直"]


@pytest.mark.parametrize("name", ["数据/{}.txt", "{}/all.txt"])
def test_one_file_a_class_with_a_document_a_line(pack, name):
    content = "\r\n\r\n".join(ARTICLES.texts).encode()
    path = pack({name.format(label): content for label in ("neg", "pos")})
    with pytest.warns(ReadingWarning, match="by_line=True"):
        assert len(read_corpus(path)) == 2
    assert read_corpus(path, by_line=True) == Corpus(
        ARTICLES.texts * 2, ["neg"] * 40 + ["pos"] * 40
    )
    assert read_corpus(path, label=False, by_line=True) == Corpus(ARTICLES.texts * 2)


def test_what_is_left_out_is_reported(pack):
    extras = {"README.txt": b"notes", "体育/a.jpg": b"\xff", "财经/9.txt": b" \r\n"}
    with pytest.warns(ReadingWarning):
        corpus = read_corpus(pack(FILES | extras))
    assert corpus == CLEAN
    assert {name for names in corpus.report.skipped.values() for name in names} == set(extras)


@pytest.mark.parametrize("damage", [b"\xff\xff", b"\xb0 ", b"\x80"])
def test_damaged_files_are_named_and_never_garbled(pack, damage):
    files = dict(zip(FILES, (text.encode("gbk") for text in TEXTS), strict=True))
    for name, text in (("体育/1.txt", TEXTS[1]), ("财经/3.txt", TEXTS[3])):
        files[name] = text[:50].encode("gbk") + damage + text[50:].encode("gbk")
    path = pack(files)
    with pytest.raises(InputError, match=r"2 file.*: 体育/1.txt, 财经/3.txt\. .*encoding="):
        read_corpus(path)
    with pytest.warns(ReadingWarning, match="Replaced"):
        corpus = read_corpus(path, encoding="gb18030")
    assert [text.replace("\ufffd", "").replace(" ", "") for text in corpus.texts] == TEXTS
    assert corpus.report.replaced == {
        "体育/1.txt": corpus.texts[1].count("\ufffd"),
        "财经/3.txt": corpus.texts[3].count("\ufffd"),
    }


def test_files_without_class_folders_are_unlabelled(pack):
    assert read_corpus(pack({f"all/{name[3:]}": x for name, x in FILES.items()})) == Corpus(TEXTS)


def test_folders_within_folders_need_a_choice(pack):
    parts = ["test", "train", "test", "train"]
    path = pack({f"{part}/{name}": FILES[name] for part, name in zip(parts, FILES, strict=True)})
    with pytest.raises(InputError, match="label=0 if 'test'"):
        read_corpus(path)
    assert read_corpus(path, label=1).labels == ["体育", "财经"] * 2
    assert read_corpus(path, label=False).labels is None


def test_a_lone_table_is_read_and_several_are_not(pack):
    table = "类别,正文\n体育,球队赢了今天的比赛\n".encode("gbk")
    assert read_corpus(pack({"数据/a.csv": table})).labels == ["体育"]
    with pytest.raises(InputError, match=r"a\.csv, 数据/b\.csv"):
        read_corpus(pack({"数据/a.csv": table, "数据/b.csv": table}))


def test_backslashes_and_a_gbk_character_that_ends_in_one(tmp_path):
    files = {"誠信\\1.txt": b"one", "体育\\2.txt": b"two"}
    assert read_corpus(write_zip(tmp_path / "a.zip", files, "gbk")).labels == ["体育", "誠信"]


def test_a_zip_is_judged_by_its_unpacked_size_and_never_unpacked(tmp_path, monkeypatch):
    path = write_zip(tmp_path / "a.zip", {"a/1.txt": b"a " * 9000, "b/2.txt": b"b " * 9000})
    assert len(read_corpus(path)) == 2
    assert list(tmp_path.iterdir()) == [path]
    monkeypatch.setattr(limits, "MAX_BYTES", 20_000)
    with pytest.raises(InputError, match=r"Unpacked, a\.zip is over"):
        read_corpus(path)


def test_a_missing_path_is_given_in_full(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(InputError, match=tmp_path.name):
        read_corpus("absent.csv")


def test_a_readme_beside_the_files_is_neither_a_class_nor_a_document(tmp_path):
    for name in ("pos.txt", "neg.txt", "README.md"):
        (tmp_path / name).write_text(f"the text of {name}", encoding="utf-8")
    with pytest.warns(ReadingWarning, match="README"):
        assert read_corpus(tmp_path, by_line=True).labels == ["neg", "pos"]


def test_a_document_in_a_class_folder_may_be_called_readme(tmp_path):
    for folder in ("a", "b"):
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "说明.txt").write_text("使用说明", encoding="utf-8")
    assert read_corpus(tmp_path).labels == ["a", "b"]
