"""Anki's "Notes in Plain Text": a table, under settings such as `#separator:tab` and `#html:true`."""

import re
from itertools import chain

from bot.wordlists.entries import Entries, most
from bot.wordlists.formats.delimited import rows_of
from bot.wordlists.formats.html_text import plain_text
from bot.wordlists.layout import Kind, Layout
from bot.wordlists.lines import Lines
from bot.wordlists.tables.columns import read_tables
from bot.wordlists.tables.table import Row, Table

_SETTING = re.compile(r"^#(separator|html|columns|(?:guid|notetype|deck|tags) column):(.+)", re.MULTILINE)
_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":"}
_MARKUP = re.compile(r"</\w++>|<br\b|&nbsp;|\[sound:")
_SOUND_OR_CLOZE = re.compile(r"\[sound:[^\]]*+\]|\{\{c\d++::([^:}]*+)[^}]*+\}\}")


def read(lines: Lines, entries: Entries) -> Layout | None:
    """Older versions of Anki write no settings."""
    settings = dict(_SETTING.findall(lines.blocks[0]))
    if not (settings or (most(lambda line: "\t" in line, lines.sample) and any(map(_MARKUP.search, lines.sample)))):
        return None
    named = settings.get("separator", "tab")
    named = named[0] if named[0] in _SEPARATORS.values() else _SEPARATORS.get(named.rstrip(",; \t").lower(), "\t")
    # A spreadsheet saves the file with its own separator, and leaves the setting as it was.
    separator = next((mark for mark in (named, *"\t;,") if all(mark in line for line in lines.top)), named)
    is_html = not settings.get("html", "").startswith("false")
    not_fields = {value.strip(",; \t") for name, value in settings.items() if name.endswith(" column")}

    def fields(row: Row) -> Row:
        cells = (
            "" if str(number) in not_fields else _SOUND_OR_CLOZE.sub(r"\1", cell) for number, cell in enumerate(row, 1)
        )
        return list(map(plain_text if is_html else str.strip, cells))

    others = [fields(row) for line in lines.sample for row in rows_of([line], separator)]
    rows = chain(
        [settings.get("columns", "").split(separator)] * bool(settings), map(fields, rows_of(lines, separator))
    )
    table = Table(rows, entries.column, others, is_sheet=False, start=1 if settings else -1)
    columns = read_tables([table], entries)
    return Layout(Kind.ANKI, columns=columns) if columns else None
