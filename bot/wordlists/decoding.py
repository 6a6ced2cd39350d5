"""From a file's bytes to its text."""

import gzip
import io
import zlib
from collections.abc import Iterator

from bot.messages import _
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
    """Whether a file may grow when it is read."""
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
    import chardet  # slow to import, and the bundled list does not need it

    for signatures, reason in _NOT_LISTS.items():
        if raw.startswith(signatures):
            raise BadList(reason)
    encoding = chardet.detect(raw, include_encodings=_ENCODINGS, max_bytes=len(raw) or 1)["encoding"]
    if not encoding:
        raise NotText
    return encoding


def text_blocks(raw: bytes, encoding: str) -> Iterator[str]:
    """The text, in pieces that end where a line does, so that a file can be refused before all of it is decoded."""
    text = io.TextIOWrapper(io.BytesIO(raw), encoding)
    try:
        while lines := text.readlines(_BLOCK_CHARACTERS):
            yield "".join(lines)
    except UnicodeError:
        raise NotText from None
