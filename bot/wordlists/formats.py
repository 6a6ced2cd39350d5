"""Recognising a word list's format by its content."""

import re
from itertools import islice

from bot.messages import _
from bot.refusal import quote
from bot.wordlists.code import read_code
from bot.wordlists.decoding import ZIP_MAGIC, gunzipped, text_blocks
from bot.wordlists.entries import EVERY_COLUMN, NUMBER, Entries, most
from bot.wordlists.headings import names_words
from bot.wordlists.headwords import SENTENCE, holds_a_word, read_headwords, split_note
from bot.wordlists.layout import Kind, Layout
from bot.wordlists.lines import Lines
from bot.wordlists.sheets import read_sheet
from bot.wordlists.tally import Ignored
from bot.wordlists.workbooks import read_workbook
from bot.words import limits
from bot.words.limits import BadList

_GRAPHBASE = re.compile(r"[^\W\d_]{5}(?:[*+][\d,]*| [\d,]+)?")
_OPENING = re.compile(r"""(?:[^,;\t:=]{1,60}+[:=])?\s*+(?P<bracket>[\[({]|["'`](?=\w++[ ,;|]\s?\w))?""")  # `words = [`
_CLOSING = re.compile(r"""(?:[\])}"'`]|["'`]\.split\(.*\))?[.;]?$""")


def read_entries(raw: bytes, filename: str, column: str | None) -> tuple[Layout, Entries]:
    limits.check_file_size(len(raw))
    raw, entries = gunzipped(raw), Entries()
    if raw.startswith(ZIP_MAGIC):
        return read_workbook(raw, column, entries), entries
    lines = Lines(text_blocks(raw))
    del raw  # up to 100 MB
    if not lines.count:
        raise BadList(_("The file is empty. Send a text file with one word a line."))
    is_sheet = filename.lower().removesuffix(".gz").endswith((".csv", ".tsv"))
    layout = read_code(lines, column, entries) or _read_text(lines, column, entries, is_sheet=is_sheet)
    if column not in (None, "1", EVERY_COLUMN) and not layout.columns:
        raise BadList(_("The file has no column {column}. Leave the column option out.", column=quote(column or "")))
    return layout, entries


def _read_text(lines: Lines, column: str | None, entries: Entries, *, is_sheet: bool) -> Layout:
    if lines.comments.count:
        entries.ignored[Ignored.COMMENT] = lines.comments
    is_headed = is_sheet and names_words(re.split("[,;\t]", lines.top[0], maxsplit=1)[0])
    return (
        _graphbase(lines, entries)
        or _hunspell(lines, entries)
        or (None if is_headed or column else _row(lines, entries))
        or read_sheet(lines, column, entries, is_sheet=is_sheet)
        or read_headwords(lines, column, entries)
    )


def _graphbase(lines: Lines, entries: Entries) -> Layout | None:
    body = [line.strip() for line in lines.sample if not line.lstrip().startswith("*")]
    marked = lines.top[0].lstrip().startswith("*") or any(line[5:6] in ("*", "+") for line in body)
    # Nine in ten, so that a plain list under a starred title is not cut to five letters.
    if not (body and marked and 10 * sum(bool(_GRAPHBASE.fullmatch(line)) for line in body) >= 9 * len(body)):
        return None
    for line in map(str.strip, lines):
        if line.startswith("*"):
            entries.ignore(Ignored.COMMENT, line)
        else:
            entries.add(line if any(map(str.isalpha, line[5:])) else line[:5])
    return Layout(Kind.GRAPHBASE)


def _hunspell(lines: Lines, entries: Entries) -> Layout | None:
    if not (lines.top[0].strip().isdigit() and any(re.match(r"\s*+[^\s/]++/\w", line) for line in lines.sample)):
        return None
    entries.ignore(Ignored.HEADING, lines.top[0].strip())
    for line in islice(lines, 1, None):
        if stem := line.partition("\t")[0].partition("/")[0]:
            entries.add(stem)
        else:
            entries.ignore(Ignored.COMMENT, line.strip())
    return Layout(Kind.HUNSPELL)


def _row(lines: Lines, entries: Entries) -> Layout | None:
    """All the words on one line, perhaps under a title."""
    *title, row = lines.top
    row = row.strip()
    separator = next((mark for mark in ",;\t|" if mark in row), None)
    if title and not (len(title) == 1 and separator and row.count(separator) > title[0].count(separator) + 1):
        return None
    label, start, end = _trimmed(row)
    if not separator and (
        SENTENCE.fullmatch(row) or (split_note(row)[1] and label[-1:] != "=" and not names_words(label))
    ):
        return None
    piece = re.compile(rf"[^{separator}\s][^{separator}]*+" if separator else r"\S++")
    first = [found[0] for found in islice(piece.finditer(row, start, end), 300)]
    worded = [text for text in first if not NUMBER.fullmatch(text.strip())]
    if len(worded) < 2 or not most(holds_a_word, worded):
        return None
    if next(islice(piece.finditer(row, start, end), limits.MAX_ENTRIES, None), None):
        raise limits.TooManyEntries
    entries.ignore(Ignored.HEADING, *filter(None, [*title, label]))
    for found in piece.finditer(row, start, end):
        entries.add(*split_note(found[0].strip()))
    return Layout(Kind.ROW)


def _trimmed(row: str) -> tuple[str, int, int]:
    """What introduces the words, and where they start and end."""
    opening = _OPENING.match(row)
    if not opening or not opening["bracket"]:
        label = opening[0] if opening else ""
        return label.strip(), len(label), len(row) - row.endswith(".")
    closing = _CLOSING.search(row, max(opening.end(), len(row) - 40))
    return opening[0][:-1].strip(), opening.end(), closing.start() if closing else len(row)
