"""Recognising a word list's format by its content."""

import re
from itertools import islice

from bot.messages import _
from bot.refusal import quote
from bot.wordlists.decoding import ZIP_MAGIC, gunzipped, text_blocks
from bot.wordlists.entries import EVERY_COLUMN, Entries
from bot.wordlists.formats.comma_lists import read_row, read_runs
from bot.wordlists.formats.delimited import read_sheet
from bot.wordlists.formats.json_data import read_code
from bot.wordlists.formats.workbook import read_workbook
from bot.wordlists.headwords import read_headwords
from bot.wordlists.layout import Kind, Layout
from bot.wordlists.lines import Lines
from bot.wordlists.tables.headings import names_words
from bot.wordlists.tally import Ignored
from bot.words import limits
from bot.words.limits import BadList

_GRAPHBASE = re.compile(r"[^\W\d_]{5}(?:[*+][\d,]*| [\d,]+)?")


def read_entries(raw: bytes, filename: str, column: str | None) -> tuple[Layout, Entries]:
    limits.check_file_size(len(raw))
    raw, entries = gunzipped(raw), Entries()
    if raw.startswith(ZIP_MAGIC):
        return read_workbook(raw, column, entries), entries
    lines = Lines(text_blocks(raw))
    del raw  # up to 100 MB
    if not lines.count:
        raise BadList(_("The file is empty. Send a text file with one word on each line."))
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
        or (None if is_headed or column else read_row(lines, entries))
        or (None if is_sheet else read_runs(lines, column, entries))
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
