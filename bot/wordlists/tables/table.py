"""A table is a file cut into rows of cells. Its top rows and a sample of the others show what its columns hold."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import zip_longest
from statistics import mode

from bot.wordlists.headwords import LINE_READ, NUMBER, holds_a_word
from bot.wordlists.layout import Layout
from bot.wordlists.questions import is_called
from bot.wordlists.sampling import TOP, most
from bot.wordlists.tables.headings import Role, role_of, stem
from bot.wordlists.tally import Ignored

Row = Sequence[str]


class Aside(list[str]):
    """This row holds no entry. The report counts its cells under `reason`."""

    reason: Ignored


class Title(Aside):
    reason = Ignored.HEADING


class Comment(Aside):
    reason = Ignored.COMMENT


class OtherText(Aside):
    reason = Ignored.TEXT


class BareWords(str):
    """This cell stands for many rows that each hold only a word. It makes a list of millions quick to read."""


@dataclass(eq=False)
class Table:
    """A table's `rows` can be read only once, and `sample` opens like them. The body begins at row `start`."""

    layout: Layout
    rows: Iterable[Row]
    sample: Sequence[Row]
    start: int = 0
    name: str = ""  # A workbook's tabs have names.
    word_columns: Sequence[str] = ()  # These values of the column option are likely, where the format shows it.
    is_guess: bool = False  # Nothing in the file shows that it is meant to be cut like this.
    rows_are_entries: bool = True  # When this is false, each column is a separate list and holds no clues.
    headings: list[str] = field(default_factory=list)  # By default the headings are the row above the body.

    def __post_init__(self) -> None:
        self.body = [row for row in self.sample[self.start :] if not isinstance(row, Aside)]
        self.heading_row = self.sample[self.start - 1] if self.start else []
        width = max(map(len, [self.heading_row, *self.body]))
        self.usual_width = max(len(self.heading_row), mode(map(len, self.body or [[]])))
        self.headings = [*(self.headings or self.heading_row), *[""] * width][:width]
        self.roles = list(map(role_of, self.headings))
        self.columns = _filled_cells(self.body, width)
        names = (name or next(iter(cells), "") for name, cells in zip(self.headings, self.columns, strict=True))
        self.names = [name[:LINE_READ] for name in names]  # One cell may hold the whole list.

    def other_uses(self) -> list[int]:
        """Return the places of the columns whose headings say that they hold something other than the words."""
        return [place for place, role in enumerate(self.roles) if role in (Role.CLUES, Role.SENTENCES, Role.FACTS)]

    def find(self, column: str) -> int | None:
        """Return the place of the column that someone gave by its number or its name."""
        place = find_named(column, self.names)
        return place if place is not None and self.names[place] else None


def find_named(asked: str, names: Sequence[str]) -> int | None:
    """Return the place of the name that someone gave, or that they gave the number of."""
    if asked.isdecimal() and len(asked) < 9 and 0 < int(asked) <= len(names):
        return int(asked) - 1
    return next((place for place, name in enumerate(names) if name and is_called(name, asked)), None)


def body_start(rows: Sequence[Row], column: str, *, is_sheet: bool = True) -> int:
    """Return the number of rows of titles and headings. A row that holds the `column` asked for is the headings."""
    start, width = 0, max(map(len, rows), default=0)
    for number, row in enumerate(rows[:TOP]):
        below = rows[number + 1 :]
        is_named = column and not column.isdecimal() and any(is_called(cell, column) for cell in row)
        if is_named and not start:
            return number + 1
        # Under a full row, capitals alone make no heading: the words may be names.
        is_plain = all(holds_a_word(cell) and not role_of(cell) for cell in row)
        if number and all(rows[number - 1]) and len(rows[number - 1]) > 1 and is_plain:
            break
        if _is_heading(row, _filled_cells(below, width), is_sheet):
            start = number + 1
            # A heading that stands alone may be a title, with the real ones under it.
            if is_named or (any(map(role_of, row)) and sum(map(bool, row)) >= min(2, width)):
                break
        elif any(map(holds_a_word, row)) and _shape(row) in map(_shape, below[len(below) // 3 :]):
            break
    return start


def _filled_cells(rows: Sequence[Row], width: int) -> list[list[str]]:
    return [list(filter(None, cells)) for cells in zip_longest([""] * width, *rows, fillvalue="")]


def _is_heading(row: Row, columns: list[list[str]], is_sheet: bool) -> bool:
    filled = [(cell, below) for cell, below in zip(row, columns, strict=False) if cell]
    cells = [cell for cell, _ in filled]
    over_words = [(cell, below) for cell, below in filled if not below or most(holds_a_word, below)]
    stands_out = bool(over_words) and all(top[0].isupper() and most(str.islower, rest) for top, rest in over_words)
    named = any(role_of(cell) is Role.WORDS for cell, _ in over_words)
    if any(cell.endswith(".") and cell.count(" ") > 1 for cell in cells):
        return False  # A sentence is a clue, even beside a word such as `answer`.
    if any(map(NUMBER.fullmatch, cells)):
        return named and stands_out  # `Word,2024` is a heading, and `word,7` is not.
    if len(cells) == 1:
        return named or (stands_out and len(row) > 1 and most(lambda below: len(below) > 1, columns[1:]))
    # The first cell of `word<tab>a unit of speech` is a word.
    is_defined = not is_sheet and len(cells) == 2 and " " in cells[1] and not cells[1].istitle()
    stems = [stem(cell) for cell, _ in over_words if not holds_a_word(cell)]
    return (
        (named and not (is_defined and not cells[1][0].isupper()))
        or sum(map(bool, map(role_of, cells))) >= max(2, len(cells) / 2)
        or any(most(NUMBER.fullmatch, below) for _, below in filled)
        or (len(stems) > 1 and len(set(stems)) < len(stems))
        or (stands_out and all(cell[0].isupper() for cell in cells) and (len(over_words) > 1 or not is_defined))
    )


def _shape(row: Row) -> list[tuple[int, bool, bool]]:
    return [(place, cell[0].isupper(), cell[0].isdigit()) for place, cell in enumerate(row) if cell]
