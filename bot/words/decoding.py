"""From a file's bytes to its text."""

import gzip
import io
import zlib
from contextlib import suppress

from bot.words import limits
from bot.words.limits import BadList

GZIP_MAGIC = b"\x1f\x8b"

_ENCODINGS = ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252", "cp1251"]
_NOT_LISTS = {
    (b"%PDF-",): "a PDF. Copy its words into a text file, one a line, and send that",
    (b"PK\x03\x04",): "a zip archive, workbook or document. Unzip it, or save it as CSV or plain text",
    (b"\xd0\xcf\x11\xe0",): "an Excel workbook or a Word document. Save it as CSV or plain text",
    (b"{\\rtf",): "a rich text document. Save it as plain text",
    (b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a"): "a picture. Send a text file with one word a line",
    (b"<!DOCTYPE", b"<!doctype", b"<html", b"<?xml"): "a web page or XML. Download the raw list, and send that",
}


def list_text(raw: bytes) -> str:
    import chardet  # slow to import, and the bundled list does not need it

    limits.check_file_size(len(raw))
    if raw.startswith(GZIP_MAGIC):
        raw = _unpack(raw)
    for signatures, kind in _NOT_LISTS.items():
        if raw.startswith(signatures):
            raise BadList(f"This file is {kind}.")
    if encoding := chardet.detect(raw, include_encodings=_ENCODINGS, max_bytes=len(raw) or 1)["encoding"]:
        with suppress(UnicodeDecodeError):
            return raw.decode(encoding)
    raise BadList("This file is not text. Send a text file with one word a line, saved as UTF-8.")


def _unpack(raw: bytes) -> bytes:
    try:
        unpacked = gzip.GzipFile(fileobj=io.BytesIO(raw)).read(limits.MAX_UNPACKED_BYTES + 1)
    except (OSError, EOFError, zlib.error):
        raise BadList("This gzip file is damaged or cut short. Pack it again, or send it unpacked.") from None
    if len(unpacked) > limits.MAX_UNPACKED_BYTES:
        raise BadList(f"The file unpacks to more than {limits.MAX_UNPACKED_BYTES // limits.MB} MB, which is the limit.")
    return unpacked
