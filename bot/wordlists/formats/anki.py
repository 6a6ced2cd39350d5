"""Anki's "Notes in Plain Text" is a table, under settings such as `#separator:tab` and `#html:true`."""

import re
from itertools import chain

from bot.wordlists.formats.delimited import rows_of, sample_rows
from bot.wordlists.formats.html_text import plain_text
from bot.wordlists.layout import Kind, Layout
from bot.wordlists.lines import Lines
from bot.wordlists.sampling import most
from bot.wordlists.tables.table import Row, Table, body_start

_SETTING = re.compile(r"^#(separator|html|columns|(?:guid|notetype|deck|tags) column):(.+)", re.MULTILINE)
_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":"}
_MARKUP = re.compile(r"</\w++>|<br\b|&nbsp;|\[sound:")
_SOUND_OR_CLOZE = re.compile(r"\[sound:[^\]\[]*+\]|\{\{c\d++::([^:{}]*+)[^{}]*+\}\}")


def table(lines: Lines, column: str) -> Table | None:
    """Return the notes as plain text. Older versions of Anki write no settings, so markup between tabs counts too."""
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

    headings = [settings["columns"].split(separator)] if "columns" in settings else []
    shown = [*headings, *map(fields, sample_rows(lines, separator))]
    start = len(headings) if settings else body_start(shown, column, is_sheet=False)
    return Table(Layout(Kind.ANKI), chain(headings, map(fields, rows_of(lines, separator))), shown, start)
