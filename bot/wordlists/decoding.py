"""This module turns a file's bytes into its text."""

import codecs
import gzip
import io
import re
import zlib
from collections.abc import Iterator
from contextlib import suppress
from itertools import filterfalse, islice

from bot.messages import _
from bot.refusal import quote
from bot.words import limits
from bot.words.limits import BadList

ZIP_MAGIC = b"PK\x03\x04"
_GZIP_MAGIC = b"\x1f\x8b"

_BLOCK_CHARACTERS = 500_000
# With every encoding that chardet knows, it misreads most Western lists that are written in capitals.
_ENCODINGS = [
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"),
    *(f"cp{page}" for page in (*range(1250, 1258), 866, 874, 932, 949)),
    *("koi8-r", "koi8-u", "iso8859-2", "iso8859-5", "gb18030"),
]
_LATIN = ("cp1250", "cp1252", "cp1254", "cp1257", "iso8859-2")
_SURE = 0.25  # chardet gives up to 0.23 to its wrong guesses for Russian or Greek in capitals.
_CLOSE = 0.8
_LINES_COMPARED = 200
_NO_LETTER = re.compile("[\x80-\x9f\ufffd]")  # These are bytes that a code page does not use.
_NOT_LISTS = {
    (b"%PDF-",): _("This file is a PDF. Copy its words into a text file, one on each line, and send that."),
    (b"\xd0\xcf\x11\xe0",): _(
        "This file is an old or locked Excel workbook, or a Word document. Save it as .xlsx, CSV or plain text."
    ),
    (b"{\\rtf",): _("This file is a rich text document. Save it as plain text."),
    (b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a"): _(
        "This file is a picture. Send a text file with one word on each line."
    ),
    (b"<!DOCTYPE", b"<!doctype", b"<html", b"<?xml"): _(
        "This file is a web page or XML. Copy its words into a text file, and send that."
    ),
}


class UnpacksTooFar(BadList):
    def __init__(self) -> None:
        limit = limits.MAX_UNPACKED_BYTES // limits.MB
        super().__init__(_("This file is over {limit} MB once it is unpacked. Send a shorter list.", limit=limit))


class NotText(BadList):
    def __init__(self) -> None:
        super().__init__(_("I cannot read this file as text. Save it as plain text in UTF-8, and send that."))


def is_packed(raw: bytes) -> bool:
    """Tell whether a file may grow when it is read."""
    return raw.startswith((_GZIP_MAGIC, ZIP_MAGIC))


def gunzipped(raw: bytes) -> bytes:
    if not raw.startswith(_GZIP_MAGIC):
        return raw
    try:
        unpacked = gzip.GzipFile(fileobj=io.BytesIO(raw)).read(limits.MAX_UNPACKED_BYTES + 1)
    except (OSError, EOFError, zlib.error):
        raise BadList(_("This gzip file is damaged or cut short. Pack it again, or send it unpacked.")) from None
    if len(unpacked) > limits.MAX_UNPACKED_BYTES:
        raise UnpacksTooFar
    return unpacked


def encoding_of(raw: bytes) -> str:
    """Return a file's encoding, or refuse a file that leaves it in doubt."""
    encoding, *others = likely_encodings(raw)
    if others:
        raise BadList(_("The file does not say how its letters are stored. Save it as UTF-8, and send that."))
    return encoding


def likely_encodings(raw: bytes) -> dict[str, list[str]]:
    """Return chardet's best guess. Where it is unsure, return each guess with some lines that it reads differently."""
    import chardet  # chardet is slow to import, and the bundled list does not need it.

    for signatures, reason in _NOT_LISTS.items():
        if raw.startswith(signatures):
            raise BadList(reason)
    guesses = chardet.detect_all(raw, ignore_threshold=True, include_encodings=_ENCODINGS, max_bytes=len(raw) or 1)
    if not (best := guesses[0]["encoding"]):
        raise NotText
    if (confidence := guesses[0]["confidence"]) >= _SURE or is_unicode(best):
        return {best: []}
    # Code pages for the Latin alphabet mostly agree, so there only a close guess is a rival.
    least = confidence * _CLOSE if codecs.lookup(best).name in _LATIN else 0
    accented = list(islice(filterfalse(bytes.isascii, io.BytesIO(raw)), _LINES_COMPARED))
    texts: dict[tuple[str, ...], str] = {}
    for guess in guesses:
        if (encoding := guess["encoding"]) and guess["confidence"] >= least:
            lines = tuple(line.decode(encoding, "replace").strip() for line in accented)
            if not any(map(_NO_LETTER.search, lines)):
                texts.setdefault(lines, encoding)
    differing = [number for number, lines in enumerate(zip(*texts, strict=True)) if len(set(lines)) > 1]
    return {encoding: [lines[number] for number in differing] for lines, encoding in texts.items()} or {best: []}


def known_encoding(name: str) -> str:
    """Return Python's short name for the encoding that someone named, or refuse one that Morph does not read."""
    with suppress(LookupError, ValueError):
        if (short := codecs.lookup(name).name) in {codecs.lookup(known).name for known in _ENCODINGS}:
            return short
    raise BadList(_("I do not know the encoding {name}. Save the file as UTF-8, and send that.", name=quote(name)))


def is_unicode(encoding: str) -> bool:
    return encoding.lower().startswith(("ascii", "utf"))


def text_blocks(raw: bytes, encoding: str) -> Iterator[str]:
    """Yield the text in pieces that end where a line does, so that a file can be refused before it is all decoded."""
    text = io.TextIOWrapper(io.BytesIO(raw), encoding)
    try:
        while lines := text.readlines(_BLOCK_CHARACTERS):
            yield "".join(lines)
    except UnicodeError:
        raise NotText from None
