"""Finding the column of words in a CSV, TSV or semicolon-separated file."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import zip_longest

from bot.refusal import quote
from bot.words.entries import NUMBER, Entries, most, sample
from bot.words.limits import BadList
from bot.words.spelling import normalise

_DELIMITERS = {"\t": "tabs", ";": "semicolons", ",": "commas", "|": "bars"}
_WORD_HEADINGS = {"word", "words", "headword"}
_OTHER_HEADINGS = {"definition", "definitions", "description", "example", "meaning", "notes", "translation"}
_TOTAL_ROW = re.compile(r"\W*+(Total|TOTAL)[\W\d]*+")
_TITLE_LINES = 5
_LONGEST_ROW = 100_000

Row = list[str]


def read_table(lines: Sequence[str], filename: str) -> Entries | None:
    """The words of a table, or None if the lines are not one."""
    if max(map(len, lines)) > _LONGEST_ROW:
        return None
    for delimiter, name in _DELIMITERS.items():
        rows = [row for line in sample(lines) for row in _rows([line], delimiter)]
        # A short table may have as many title lines as rows, and every row has its columns.
        if not most(lambda row: len(row) > 1, rows[len(rows) // 3 :]):
            continue
        top = list(_rows(lines[: _TITLE_LINES + 1], delimiter))
        if found := _headed_column(top, filename) or _only_column(top, rows):
            skipped, column = found
            body = (row for number, row in enumerate(_rows(lines, delimiter)) if number >= skipped)
            cells = [row[column] for row in body if column < len(row) and row[column]]
            if cells and _TOTAL_ROW.fullmatch(lines[-1]):
                cells[-1] = lines[-1]  # so that the report shows it as skipped
            return Entries(f"a table separated by {name}, column {column + 1}", cells)
    if _is_sheet(filename) and (found := _headed_column(list(_rows(lines[: _TITLE_LINES + 1], ",")), filename)):
        # Further down a sorted list, `word` is a word.
        above = lines[: found[0] - 1]
        if not any(line.strip().isalpha() for line in above):
            return Entries("a table of one column", lines[found[0] :])
    return None


def is_header(line: str, filename: str) -> bool:
    return _is_sheet(filename) and bool(re.match(rf"\W*({'|'.join(_WORD_HEADINGS)})\b", line, re.IGNORECASE))


def _is_sheet(filename: str) -> bool:
    return filename.lower().removesuffix(".gz").endswith((".csv", ".tsv"))


def _rows(lines: Iterable[str], delimiter: str) -> Iterator[Row]:
    # Between tabs a quotation mark is part of a definition, and may never be closed.
    quoting = csv.QUOTE_NONE if delimiter == "\t" else csv.QUOTE_MINIMAL
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, quoting=quoting)  # type: ignore[arg-type]
    try:
        for row in reader:
            if any(cells := [cell.strip().strip('"') for cell in row]):
                yield cells
    except csv.Error:
        raise BadList("A cell opens with a quotation mark that is never closed. Close it, and try again.") from None


def _is_wordy(cell: str) -> bool:
    return normalise(cell).isalpha()


def _headed_column(top: list[Row], filename: str) -> tuple[int, int] | None:
    """How many rows to skip, and the column, where a header names it."""
    for number, row in enumerate(top):
        named = [column for column, cell in enumerate(row) if cell.lower() in _WORD_HEADINGS]
        if named and not any(map(NUMBER.fullmatch, row)):
            if len(named) > 1:
                raise _several_columns(row, named)
            is_defined = len(row) == 2 and " " in row[1] and not _is_sheet(filename)
            return None if is_defined else (number + 1, named[0])
        if sum(map(bool, row)) > 1 and any(map(_is_wordy, row)) and all(map(str.islower, filter(_is_wordy, row))):
            break  # the words have begun
    return None


def _only_column(top: list[Row], rows: list[Row]) -> tuple[int, int] | None:
    """How many rows to skip, and the column, where just one holds words."""
    body = [row for row in rows[len(rows) // 3 :] if len(row) > 1]
    columns = list(zip_longest(*body, fillvalue=""))
    wordy = [number for number, cells in enumerate(columns) if most(_is_wordy, cells)]
    if not wordy:
        return None
    skipped, first = next(((n, row) for n, row in enumerate(top) if most(bool, row) and len(row) > 1), (0, top[0]))
    if len(wordy) > 1:
        raise _several_columns(first, wordy)
    over_numbers = any(
        cell and not NUMBER.fullmatch(cell) and most(NUMBER.fullmatch, cells)
        for cell, cells in zip(first, columns, strict=False)
    )
    is_header = over_numbers or any(cell.lower() in _OTHER_HEADINGS for cell in first[wordy[0] + 1 :])
    return (skipped + 1 if is_header else 0), wordy[0]


def _several_columns(first: Row, columns: list[int]) -> BadList:
    names = ", ".join(quote(first[n]) if n < len(first) else f"column {n + 1}" for n in columns[:6])
    return BadList(f"Several columns hold words: {names}. Head the right one “word”, or send one word a line.")
