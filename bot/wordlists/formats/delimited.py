"""Tables in text: CSV, and cells between tabs, semicolons, bars or runs of spaces."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence

from bot.wordlists.entries import Entries, most
from bot.wordlists.headwords import holds_a_word, opens_with_a_word, split_clue, split_note
from bot.wordlists.layout import Kind, Layout
from bot.wordlists.lines import TOP, Lines
from bot.wordlists.tables.columns import read_tables
from bot.wordlists.tables.table import Row, Table

_SPACES = "  "
_ANY_SPACE = " "
_SEPARATORS = ("\t", ";", ",", "|", _SPACES)
_GAPS = {_SPACES: re.compile(r"\s\s++"), _ANY_SPACE: re.compile(r"\s++")}
_LONGEST_ROW = 100_000


def read(lines: Lines, entries: Entries) -> Layout | None:
    if max(map(len, (*lines.top, *lines.sample))) > _LONGEST_ROW:
        return None
    column = entries.column
    # A single space parts the cells only for someone who asks for a column beyond the first.
    asked = (_ANY_SPACE,) if entries.wants_all or (column.isdecimal() and column != "1") else ()
    for separator in (*_SEPARATORS, *asked, ""):
        rows = [row for line in lines.sample for row in rows_of([line], separator or ",")]
        # A short table may have as many title lines as rows.
        if separator and not most(lambda row: len(row) > 1, rows[len(rows) // 3 :]):
            continue
        others = rows if lines.count > TOP else []
        table = Table(rows_of(lines, separator or ","), column, others, is_sheet=lines.is_sheet)
        if _is_table(table, separator, lines.sample, lines.is_sheet or bool(column)) and (
            columns := read_tables([table], entries)
        ):
            return Layout(Kind.TABLE, separator=separator[:1], columns=columns)
    return None


def _is_table(table: Table, separator: str, lines: Sequence[str], expected: bool) -> bool:
    """Commas and gaps also stand in definitions, and a single column is a table only by its heading."""
    if not separator:
        # In a CSV, a few of the words may have a clue.
        return expected and (table.start > 0 or (table.width > 1 and not most(_is_phrase, table.columns[0])))
    if separator == _ANY_SPACE and most(_has_clue, lines):
        return False
    if table.start or separator == "\t":
        return True
    if separator in _GAPS:
        return len(table.word_columns()) > 1
    if separator == "," and most(lambda line: holds_a_word(line) or (", " in line and _has_clue(line)), lines):
        return False  # `der Hund, -e: the dog`
    is_prose = most(lambda line: f"{separator} " in line or line.endswith(separator), lines)
    return table.width > 0 and not most(_is_phrase if is_prose else _has_clue, table.columns[0])


def _has_clue(cell: str) -> bool:
    return bool(split_clue(split_note(cell)[1])[1])


def _is_phrase(cell: str) -> bool:
    return _has_clue(cell) or (" " in split_note(cell)[0] and cell[0].isalpha() and not opens_with_a_word(cell))


def rows_of(lines: Iterable[str], separator: str) -> Iterator[Row]:
    gap = _GAPS.get(separator)
    split = (gap.split(line.strip()) for line in lines) if gap else _parsed(lines, separator)
    for row in split:
        if any(cells := [cell.strip().strip('"') for cell in row]):
            yield cells


def _parsed(lines: Iterable[str], separator: str) -> Iterator[Row]:
    """A stray quotation mark must not swallow the lines after it, so where quoting fails they are simply split."""
    taken: list[str] = []

    def source() -> Iterator[str]:
        for line in lines:
            taken.append(line)
            yield line + "\n"

    reader = csv.reader(source(), delimiter=separator, skipinitialspace=True, strict=True)
    while True:
        try:
            row = next(reader)
        except StopIteration:
            return
        except csv.Error:
            row = None
        if row is None or (separator == "\t" and any("\t" in cell for cell in row)):
            yield from (line.split(separator) for line in taken)
        else:
            yield row
        taken.clear()
