"""A table in text has its cells between tabs, bars, semicolons, commas or runs of spaces."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from statistics import mean

from bot.wordlists.headwords import holds_a_word, is_list, opens_with_a_word, split_label, split_note
from bot.wordlists.layout import Kind, Layout
from bot.wordlists.lines import Lines
from bot.wordlists.sampling import most, sample
from bot.wordlists.tables.columns import is_text, word_places
from bot.wordlists.tables.table import Row, Table, body_start

_SPACES = "  "
_ANY_SPACE = " "
_TABS = "\t\t"
_GAPS = {_SPACES: re.compile(r"\s\s++"), _ANY_SPACE: re.compile(r"\s++"), _TABS: re.compile(r"\t\s*+")}
_LONGEST_ROW = 100_000
_QUOTED_LINES = 2000
_LONG_LIST = 4


def table(lines: Lines, column: str) -> tuple[Table | None, bool]:
    """Return the table that the lines make, if any, and whether its separator is on nearly all of them."""
    if max(map(len, lines.sample)) > _LONGEST_ROW:
        return None, False
    # A single space parts the cells only for someone who asks for a column beyond the first.
    asked = [_ANY_SPACE] if column.isdecimal() and column != "1" else []
    occasional = None
    for separator in (_tabs(lines.sample), *_punctuation(lines.sample), _SPACES, *asked):
        rows = sample_rows(lines, separator)
        if not any(map(_has_cells, rows)):
            continue
        start = body_start(rows, column, is_sheet=lines.is_sheet)
        found = Table(Layout(Kind.TABLE, separator=separator[0]), rows_of(lines, separator), rows, start)
        # A short table may have as many title lines as rows.
        is_regular = most(_has_cells, [row for row in rows[len(rows) // 3 :] if any(map(is_text, row))]) or (
            start > 0 and (lines.is_sheet or _is_form(found))
        )
        if _parts_cells(found, separator, lines.sample):
            if is_regular:
                return found, True
            occasional = occasional or found
    return (None, False) if most(is_list, [line for line in lines.sample if "," in line]) else (occasional, False)


def _has_cells(row: Row) -> bool:
    return sum(map(bool, row)) > 1


def _is_form(table: Table) -> bool:
    """Tell whether the rows are as wide as the headings, though their other cells may be left blank to write in."""
    return most(lambda row: len(row) == len(table.heading_row) > 1, table.body)


def _tabs(lines: Sequence[str]) -> str:
    """Return one tab as the separator, or a run of them where they only line up the cells of equally full rows."""
    rows = [line.strip().split("\t") for line in lines if "\t" in line.strip()]
    are_lined_up = len(set(map(len, rows))) > len({sum(map(bool, row)) for row in rows}) == 1
    return _TABS if are_lined_up else "\t"


def _punctuation(lines: Sequence[str]) -> list[str]:
    """Return the marks that could part the cells. One with no space after it is likeliest, and then the earliest."""

    def unlikeliness(mark: str) -> tuple[bool, float]:
        marked = [line for line in lines if mark in line]
        is_spaced = most(lambda line: line.partition(mark)[2].startswith(" "), marked)
        return is_spaced, mean(line.find(mark) for line in marked)

    return sorted((mark for mark in "|;," if any(mark in line for line in lines)), key=unlikeliness)


def _parts_cells(table: Table, separator: str, lines: Sequence[str]) -> bool:
    """Tell whether the separator parts cells. Commas and gaps also stand in clues, and between the words of a list."""
    if separator[0] == "\t":
        is_one_list = len(lines) == 1 and is_list(lines[0]) and not table.start
        return not (is_one_list or most(lambda row: row[0].endswith(":") and holds_a_word(row[0][:-1]), table.body))
    if separator == _ANY_SPACE:
        return not most(lambda line: split_label(line)[1], lines)
    if separator == _SPACES:
        return len(word_places(table)) > 1 or sum(map(bool, table.roles)) > 2
    if sum(map(bool, table.roles)) > 1:
        return True
    marked = [line.strip() for line in lines if separator in line]
    firsts = [row[0] for row in table.body if len(row) > 1]
    is_spaced = most(lambda line: f"{separator} " in line, marked)
    is_in_clue = most(lambda cell: split_label(cell)[1] or (opens_with_a_word(cell) and not holds_a_word(cell)), firsts)
    is_in_word = is_spaced and most(lambda line: _is_one_entry(line, separator), marked)
    is_in_prose = is_spaced and most(lambda cell: " " in cell and not opens_with_a_word(cell), firsts)
    is_outnumbered = sum(":" in line for line in lines) > len(marked)
    if is_outnumbered or is_in_clue or is_in_word or is_in_prose or not word_places(table):
        return False
    return table.start > 0 or not _are_lists(marked, separator)


def _is_one_entry(line: str, separator: str) -> bool:
    """Tell whether the separator belongs to the headword, as it does in `der Hund, -e: the dog`."""
    word, note = split_note(line)
    return opens_with_a_word(line) and (separator in word or note.startswith(separator))


def _are_lists(lines: Sequence[str], separator: str) -> bool:
    """Tell whether these lines are lists of words. Unlike rows, they run on, hold groups, or differ in length."""
    widths = [line.strip(separator).count(separator) + 1 for line in lines]
    is_ragged = 3 * max(Counter(widths).values()) <= 2 * len(widths) and mean(widths) >= _LONG_LIST
    runs_on = all(line.endswith(separator) and f"{separator} " in line for line in lines[:-1])
    has_groups = separator == "," and most(lambda line: line.count(", ") > 1 and ("|" in line or ";" in line), lines)
    return most(is_list, lines) and (is_ragged or runs_on or has_groups)


def sample_rows(lines: Lines, separator: str) -> list[Row]:
    """Return a sample of the rows. A quoted cell may span lines, so where there are quotes it comes from the top."""
    has_quotes = any(line.count('"') % 2 for line in lines.sample)
    return sample(list(rows_of(islice(lines, _QUOTED_LINES) if has_quotes else lines.sample, separator)))


def rows_of(lines: Iterable[str], separator: str) -> Iterator[Row]:
    gap = _GAPS.get(separator)
    split = (gap.split(line.strip()) for line in lines) if gap else _parsed(lines, separator)
    for row in split:
        if any(cells := [cell.strip().strip('"') for cell in row]):
            yield cells


def _parsed(lines: Iterable[str], separator: str) -> Iterator[Row]:
    """Yield the rows of CSV. Where quoting fails, the lines are simply split, so that a stray quote swallows none."""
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
