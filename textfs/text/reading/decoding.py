"""From bytes to text."""

import codecs
from collections.abc import Iterable

import chardet
import regex

from textfs.errors import InputError
from textfs.language import _
from textfs.text.reading.report import ReadingReport, first_few
from textfs.text.reading.request import Request

# No single-byte code page: one fits any bytes, so damaged Chinese would come back as mojibake.
_ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "gb18030")
_LEAST_CONFIDENCE = 0.02  # one headline in GBK scores 0.03 or more
_UTF16_MARKS = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)


def detect(content: bytes, least_confidence: float = _LEAST_CONFIDENCE) -> str:
    found = chardet.detect(
        content,
        max_bytes=len(content) + 1,
        include_encodings=_ENCODINGS,
        no_match_encoding=None,
        compat_names=False,
    )
    if found["encoding"] is None or (content and found["confidence"] < least_confidence):
        raise UnicodeError("No encoding fits.")
    return found["encoding"]


def decode_files(files: Iterable[tuple[str, bytes]], request: Request) -> list[str]:
    """The text of each (name, content), with Unix line ends. One error names all that fail."""
    texts, failed, overruled = [], [], []
    for name, content in files:
        # A folder may mix encodings, and the one that is given for some files would garble others.
        own = _evident_encoding(content) if request.encoding else None
        try:
            texts.append(_decode(name, content, own or request.encoding, request.report))
        except UnicodeError:
            failed.append(name)
        if own and own not in codecs.lookup(str(request.encoding)).name:  # utf-8 is in utf-8-sig
            overruled.append(name)
    if failed:
        message = _(
            "The encoding of {0:,} file(s) is unclear, or some bytes are damaged: {1}. "
            "Give encoding='gb18030' for Chinese from Windows, 'utf-8', 'big5', or 'cp1252' for "
            "Western text. Damaged characters are then replaced and counted."
        )
        raise InputError(message.format(len(failed), first_few(failed, 30)))
    if overruled:
        message = _("Did not use {0} for what is plainly UTF-8 or UTF-16: {1}.")
        request.report.doubts.append(message.format(request.encoding, first_few(overruled)))
    return texts


def _evident_encoding(content: bytes) -> str | None:
    """What a byte-order mark declares, or UTF-8 if the whole is valid and has a Chinese word."""
    if content.startswith(_UTF16_MARKS) and not content.startswith(codecs.BOM_UTF32_LE):
        return "utf-16"
    try:
        return "utf-8" if regex.search(r"^\ufeff|\p{Han}{2}", content.decode()) else None
    except UnicodeError:
        return None


def _decode(name: str, content: bytes, given: str | None, report: ReadingReport) -> str:
    encoding = given or detect(content)
    text = content.decode(encoding, "replace" if given else "strict")
    report.encodings.add(encoding)
    if "\ufffd" in text and (lost := len(text) - len(content.decode(encoding, "ignore"))):
        report.replaced[name] = lost
    # Files that were joined end to end have a byte-order mark at each join.
    return unix_lines(text).replace("\ufeff", "")


def unix_lines(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")


def decode_names(names: list[bytes]) -> list[str]:
    """File names that were stored without their encoding, judged together as they are short."""
    try:
        encoding = detect(b"\n".join(names), least_confidence=0)
        return [name.decode(encoding) for name in names]
    except UnicodeError:
        raise InputError(
            _(
                "The encoding of the file names is unclear. Unpack the zip if it is one, "
                "and rename any folder whose name looks garbled."
            )
        ) from None
