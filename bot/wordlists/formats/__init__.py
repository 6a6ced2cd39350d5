"""Recognising a word list's format by its content. Each reader gives None for a file that is not its kind."""

from dataclasses import replace

from bot.messages import _
from bot.refusal import quote
from bot.wordlists.decoding import ZIP_MAGIC, encoding_of, gunzipped, text_blocks
from bot.wordlists.entries import NO_CLUES, Entries, numbered
from bot.wordlists.formats import (
    anki,
    comma_lists,
    delimited,
    glossary,
    graphbase,
    hunspell,
    json_data,
    markdown,
    plain,
    workbook,
)
from bot.wordlists.layout import WITHOUT_COLUMNS, Layout
from bot.wordlists.lines import Lines
from bot.wordlists.tally import Ignored, short
from bot.words import limits
from bot.words.limits import BadList

_TEXT_FORMATS = (anki, graphbase, hunspell, glossary, comma_lists, delimited)


def read_entries(raw: bytes, filename: str, entries: Entries) -> Layout:
    limits.check_file_size(len(raw))
    raw = gunzipped(raw)
    if raw.startswith(ZIP_MAGIC):
        layout = workbook.read(raw, entries)
    else:
        encoding = encoding_of(raw)
        lines = Lines(text_blocks(raw, encoding), filename)
        del raw  # up to 100 MB
        layout = markdown.read(lines, entries, _read_text) or _read_text(lines, entries)
        if not encoding.lower().startswith(("ascii", "utf")):
            layout = replace(layout, encoding=encoding)
    if not (layout.columns or entries.wants_all or entries.column in ("", "1")):
        raise BadList(_("The file has no column {column}. Leave the column option out.", column=quote(entries.column)))
    _check_clue_column(layout, entries)
    return layout


def _read_text(lines: Lines, entries: Entries) -> Layout:
    if not lines.count:
        raise BadList(_("The file is empty. Send a text file with one word on each line."))
    if layout := json_data.read(lines, entries):
        return layout
    if lines.comments.count:
        entries.ignored[Ignored.COMMENT] = lines.comments
    return next(filter(None, (each.read(lines, entries) for each in _TEXT_FORMATS)), None) or plain.read(lines, entries)


def _check_clue_column(layout: Layout, entries: Entries) -> None:
    if entries.first_clue and layout.kind in WITHOUT_COLUMNS:
        if entries.clue_column in ("", "2"):
            entries.clues_from = 2
        else:
            entries.other_columns[2] = short(entries.first_clue)
    if entries.clues_from or not (entries.clue_column and entries.wants_clues):
        return
    if not entries.other_columns:
        raise BadList(_("The file has no column that could hold clues. Leave the clue_column option out."))
    reason = _(
        "I cannot take the clues from column {column}. Set the clue_column option to one of these: {names}. "
        "For no clues, set it to {none}.",
        column=quote(entries.clue_column),
        names=numbered(list(entries.other_columns.items())),
        none=quote(NO_CLUES),
    )
    raise BadList(reason)
