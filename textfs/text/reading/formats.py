"""Sending a path to the reader for its format."""

import zipfile
import zlib
from os import PathLike
from pathlib import Path, PurePosixPath

from textfs.errors import InputError
from textfs.language import _
from textfs.text.corpus import Corpus
from textfs.text.reading import spreadsheets
from textfs.text.reading.decoding import decode_files
from textfs.text.reading.delimited import delimited_table
from textfs.text.reading.documents import corpus_of
from textfs.text.reading.folders import folder_corpus, is_text_file, without_readme
from textfs.text.reading.json_lines import json_table
from textfs.text.reading.limits import check_bytes
from textfs.text.reading.listing import Listing, list_folder, list_zip
from textfs.text.reading.request import Request

_JSON = (".jsonl", ".ndjson", ".json")
_TABLES = (".csv", ".tsv", ".tab", *_JSON, *spreadsheets.SUFFIXES)
_OTHER_ARCHIVES = (".rar", ".7z", ".gz", ".tgz", ".tar", ".bz2", ".xz", ".zip")
_NOT_READ = (".doc", ".docx", ".wps", ".rtf", ".pdf", ".html", ".htm", ".xml", ".parquet")


def read_path(path: str | PathLike[str], request: Request) -> Corpus:
    if not isinstance(path, str | PathLike) or path == "":
        raise InputError(_("Give the path of one file or folder, not {0!r:.60}.").format(path))
    file = Path(path).expanduser()
    try:
        if file.is_dir():
            return _read_listing(list_folder(file), request)
        check_bytes(file.name, file.stat().st_size)
        if file.suffix.lower() != ".zip":
            return _read_file(file.name, file.read_bytes(), request)
        with zipfile.ZipFile(file) as archive:
            return _read_listing(list_zip(file.name, archive), request)
    except FileNotFoundError as error:
        missing = Path(error.filename).absolute()
        raise InputError(_("There is no file or folder at {0}.").format(missing)) from error
    except OSError as error:
        raise InputError(_("{0} cannot be read: {1}.").format(file, error)) from error
    except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError) as error:
        message = _("{0} is damaged, or is a kind of zip that Python cannot read ({1}).")
        raise InputError(message.format(file.name, error)) from error


def _read_listing(listing: Listing, request: Request) -> Corpus:
    """A lone file, or a lone table with its README, is read as if it had been named."""
    listing = without_readme(listing, request)
    path = next(iter(listing)) if len(listing) == 1 else None
    if not (path and (path.suffix.lower() in _TABLES or is_text_file(path))):
        return folder_corpus(listing, request)
    request.report.notes.append(_("File: {0}.").format(path))
    return _read_file(str(path), listing[path](), request)


def _read_file(name: str, content: bytes, request: Request) -> Corpus:
    suffix = PurePosixPath(name).suffix.lower()
    if suffix in _OTHER_ARCHIVES:
        raise InputError(_("Only zip archives are read. Unpack {0} first.").format(name))
    if suffix in _NOT_READ:
        message = _("{0} files are not read. Save {1} as .txt, .csv or .xlsx.")
        raise InputError(message.format(suffix, name))
    if suffix in spreadsheets.SUFFIXES:
        return corpus_of(spreadsheets.spreadsheet_table(name, content, request), request)
    (text,) = decode_files([(name, content)], request)
    if suffix in _JSON or text.startswith('{"'):
        return corpus_of(json_table(name, text, request), request)
    return corpus_of(delimited_table(text, suffix, request), request)
