"""Telling a table's headings from its body, by its top rows and a sample of the others."""

from collections.abc import Iterable, Sequence
from itertools import chain, islice, zip_longest

from bot.wordlists.entries import most, sample
from bot.wordlists.headwords import NUMBER, holds_a_word
from bot.wordlists.lines import TOP
from bot.wordlists.tables.headings import Role, role_of, stem

Row = list[str]


class Table:
    """`others` is a sample of rows that can be read only once. `headings` are blank where there are none."""

    def __init__(
        self, rows: Iterable[Row], column: str, others: Sequence[Row] = (), *, is_sheet: bool = True, start: int = -1
    ) -> None:
        """`start` is the first row of the body, if the format shows it."""
        rest = iter(rows)
        top = list(islice(rest, TOP))
        self.rows = chain(top, rest)
        seen = [*top, *(row for row in (sample(rows) if isinstance(rows, list) else others) if row not in top)]
        self.width = max(map(len, seen), default=0)
        self._is_sheet = is_sheet
        self.start = self._body_start(seen, column) if start < 0 else start
        self.heading_row = top[self.start - 1] if self.start else []
        self.headings = [*self.heading_row, *[""] * self.width][: self.width]
        self.roles = list(map(role_of, self.headings))
        self.columns = self._columns(seen[self.start :])  # the cells that hold something
        self.names = [name or next(iter(cells), "") for name, cells in zip(self.headings, self.columns, strict=True)]

    def word_columns(self) -> list[int]:
        """Those that hold mostly words, leaving out any that holds only a single note."""
        fullest = max(map(len, self.columns), default=0)
        wordy = (place for place, cells in enumerate(self.columns) if most(holds_a_word, cells))
        return [place for place in wordy if self.headings[place] or len(self.columns[place]) > 1 or fullest < 4]

    def _columns(self, rows: Sequence[Row]) -> list[list[str]]:
        return [list(filter(None, cells)) for cells in zip_longest([""] * self.width, *rows, fillvalue="")]

    def _body_start(self, rows: Sequence[Row], column: str) -> int:
        """After the last row of headings that comes before the words begin."""
        start = 0
        for number, row in enumerate(rows[:TOP]):
            below = rows[number + 1 :]
            is_named = column and not column.isdecimal() and column.casefold() in map(str.casefold, row)
            if is_named and not start:
                return number + 1
            # Under a full row, capitals alone make no heading: the words may be names.
            is_plain = all(holds_a_word(cell) and not role_of(cell) for cell in row)
            if number and all(rows[number - 1]) and len(rows[number - 1]) > 1 and is_plain:
                break
            if self._is_heading(row, self._columns(below)):
                start = number + 1
                # A heading that stands alone may be a title, with the real ones under it.
                if is_named or (any(map(role_of, row)) and sum(map(bool, row)) >= min(2, self.width)):
                    break
            elif any(map(holds_a_word, row)) and _shape(row) in map(_shape, below[len(below) // 3 :]):
                break
        return start

    def _is_heading(self, row: Row, columns: list[list[str]]) -> bool:
        filled = [(cell, below) for cell, below in zip(row, columns, strict=False) if cell]
        cells = [cell for cell, _ in filled]
        over_words = [(cell, below) for cell, below in filled if not below or most(holds_a_word, below)]
        stands_out = bool(over_words) and all(top[0].isupper() and most(str.islower, rest) for top, rest in over_words)
        named = any(role_of(cell) is Role.WORDS for cell, _ in over_words)
        if any(map(NUMBER.fullmatch, cells)):
            return named and stands_out  # `Word,2024`, but not `word,7`
        if len(cells) == 1:
            return named
        # In `word<tab>a unit of speech`, it is a word.
        is_defined = not self._is_sheet and len(cells) == 2 and " " in cells[1] and not cells[1].istitle()
        stems = [stem(cell) for cell, _ in over_words if not holds_a_word(cell)]
        return (
            (named and not (is_defined and not cells[1][0].isupper()))
            or all(map(role_of, cells))
            or any(most(NUMBER.fullmatch, below) for _, below in filled)
            or (len(stems) > 1 and len(set(stems)) < len(stems))
            or (stands_out and all(cell[0].isupper() for cell in cells) and (len(over_words) > 1 or not is_defined))
        )


def _shape(row: Row) -> list[tuple[int, bool, bool]]:
    return [(place, cell[0].isupper(), cell[0].isdigit()) for place, cell in enumerate(row) if cell]
