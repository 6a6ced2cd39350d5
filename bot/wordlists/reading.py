"""A reading says which columns of which tables hold a file's words. It can be tried on a sample, or carried out."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice

from bot.messages import Text, _
from bot.refusal import quote
from bot.wordlists.entries import Entries
from bot.wordlists.headwords import (
    ARTICLE,
    entries_of,
    is_list,
    is_phrase,
    split_clue,
    split_label,
    split_note,
    words_of,
)
from bot.wordlists.layout import WITHOUT_COLUMNS, Kind
from bot.wordlists.questions import ALL, NO_CLUES, Choice, ReadOptions
from bot.wordlists.sampling import share
from bot.wordlists.tables.columns import clue_places, is_text, likely_columns, word_places
from bot.wordlists.tables.table import Aside, BareWords, Row, Table
from bot.wordlists.tally import Ignored, LeftOut

_TOTAL = re.compile(r"(?:Grand )?(?:Total|TOTAL)s?:?")
_BLANK = re.compile(r"_*+ ?/ ?\d++|_{3,}+")
_MOST_TRIED = 2000
_PREVIEW_SIZE = 4


@dataclass(frozen=True)
class Part:
    """A part is a table, with the place of each column of words and the place of that column's clues."""

    table: Table
    places: dict[int, int | None]

    def entries(self, rows: Iterable[Row], ignored: LeftOut, *, with_clues: bool = True) -> Iterator[tuple[str, str]]:
        """Yield each entry of these rows with its note, and count all else that the rows hold."""
        used = {*self.places, *self.places.values()}
        unused = Ignored.NOTE if self.table.layout.kind in WITHOUT_COLUMNS else Ignored.COLUMN
        for row in rows:
            # Headings come again at the top of each page.
            if isinstance(row, Aside) or row == self.table.heading_row or self._is_total(row) or self._is_field(row):
                ignored.add(row.reason if isinstance(row, Aside) else Ignored.HEADING, *row)
                continue
            if len(row) > self.table.usual_width and self.table.layout.separator == ",":
                row = self._rejoined(row)
            for place, clue_place in self.places.items():
                clue = row[clue_place] if clue_place is not None and clue_place < len(row) else ""
                cell = row[place] if place < len(row) else ""
                if cell[:1].isupper() and self._capitals_stand_out and not clue:
                    cell = _without_label(cell, ignored)
                for entry, note in _entries_in(cell):
                    if note and (clue or not with_clues):
                        ignored.add(Ignored.NOTE, note)
                    yield entry, clue or (note if with_clues else "")
            if not used.issuperset(range(len(row))) or not all(row):
                is_entry = any(row[place] for place in self.places if place < len(row))
                ignored.add(unused, *(cell for place, cell in enumerate(row) if place not in used or not is_entry))

    def _rejoined(self, row: Row) -> Row:
        """Put back together a clue in the last column that has commas and no quotation marks."""
        last = self.table.usual_width - 1
        return [*row[:last], ", ".join(filter(None, row[last:]))] if last in self.places.values() else row

    def _is_total(self, row: Row) -> bool:
        """Tell whether this is the sum at the foot of a table."""
        return len(row) > 1 and row == self.table.sample[-1] and bool(_TOTAL.fullmatch(" ".join(filter(is_text, row))))

    def _is_field(self, row: Row) -> bool:
        """Tell whether this is a place to fill in below the list, such as `Score` beside `/10` or a blank line."""
        return len(row) > 1 and bool(_BLANK.fullmatch(row[1])) and row[0].istitle() and self._capitals_stand_out

    @cached_property
    def _capitals_stand_out(self) -> bool:
        """Tell whether this is a real table whose entries are nearly all bare words in small letters."""
        words = [split_note(cell) for place in self.places for cell in self.table.columns[place]]
        is_plain = share(lambda pair: pair[0].islower() and not pair[1], words) >= 3 / 4
        return is_plain and self.table.layout.kind in (Kind.TABLE, Kind.WORKBOOK)

    @cached_property
    def tried(self) -> list[tuple[str, str]]:
        """Return the entries of the table's sample."""
        return list(islice(self.entries(self.table.body, LeftOut()), _MOST_TRIED))

    @cached_property
    def drops_articles(self) -> bool:
        """Tell whether many entries have an article. In any other list, one such as L'Oreal is part of a name."""
        count = sum(bool(ARTICLE.match(entry) and words_of(entry)) for entry, _note in self.tried)
        return count >= max(2, len(self.tried) / 6) or count == len(self.tried)


@dataclass(frozen=True)
class Trial:
    """A trial is what a reading makes of a sample of the file."""

    words: list[tuple[str, str]]  # Each word comes with its clue.
    phrases: list[str]  # These are entries but not words, such as `ice cream` or `cat's`.
    lost: list[str]  # The reading cannot say what these are.

    @property
    def size(self) -> int:
        return max(1, len(self.words) + len(self.phrases) + len(self.lost))

    @cached_property
    def distinct(self) -> set[str]:
        return {word for word, _clue in self.words}

    @property
    def unexplained(self) -> float:
        """Return the share of the sample that gave no new word. A phrase or a repeat is half explained."""
        return (len(self.lost) + (len(self.phrases) + len(self.words) - len(self.distinct)) / 2) / self.size


@dataclass(frozen=True)
class Reading:
    parts: Sequence[Part]
    options: ReadOptions  # These options select the reading.
    label: Text

    @cached_property
    def trial(self) -> Trial:
        words: list[tuple[str, str]] = []
        others: list[str] = []
        titles = 0
        for part in self.parts:
            for entry, note in part.tried:
                found = words_of(entry) if part.drops_articles or not ARTICLE.match(entry) else []
                words += ((word, split_clue(note)[1]) for word in found)
                if not found:
                    others.append(entry)
                    titles += not words
        others = others[titles:] if titles <= len(words) else others
        return Trial(words, list(filter(is_phrase, others)), [entry for entry in others if not is_phrase(entry)])

    @property
    def is_guess(self) -> bool:
        return any(part.table.is_guess for part in self.parts)

    def as_choice(self) -> Choice:
        uses = Counter(clue for _word, clue in self.trial.words)
        first = islice(dict(self.trial.words).items(), _PREVIEW_SIZE)
        return Choice(self.label, [(word, clue if uses[clue] < 3 else "") for word, clue in first], self.options)

    def fill(self, entries: Entries) -> None:
        """Read the whole file into `entries`. This can be done only once."""
        with_clues = self.options.clue_column.lower() != NO_CLUES
        for part in self.parts:
            rows, drops_article = iter(part.table.rows), part.drops_articles
            for row in islice(rows, part.table.start):
                entries.ignored.add(Ignored.HEADING, *row)
            for entry, note in part.entries(rows, entries.ignored, with_clues=with_clues):
                if isinstance(entry, BareWords):
                    entries.add_lines(entry)
                else:
                    entries.add(entry, note, drops_article=drops_article)
        if not self.options.clue_column:
            entries.drop_shared_clues()


def _entries_in(cell: str) -> Iterable[tuple[str, str]]:
    return [(cell, "")] if cell.isalpha() or isinstance(cell, BareWords) else entries_of(cell)


def _without_label(cell: str, ignored: LeftOut) -> str:
    """Return the list in a cell such as `Bonus: cold, cord`, or nothing for a remark such as `Note: test on Friday`."""
    label, rest = split_label(cell)
    if not rest:
        return cell
    ignored.add(Ignored.HEADING, label if is_list(rest) else cell)
    return rest if is_list(rest) else ""


def readings_of(tables: Sequence[Table], options: ReadOptions, label: Text | None = None) -> list[Reading]:
    """Return the one way to read these tables together, or a way for each column where that would be a guess."""
    likely = [likely_columns(table, options.clue_column) for table in tables]
    if options.column or all(len(columns) < 2 for columns in likely):
        parts = [part for table in tables if (part := _part(table, options, is_alone=len(tables) == 1))]
        return [Reading(parts, options, label or _column_label(parts[0]))] if parts else []
    asked = (replace(options, column=column) for column in next(columns for columns in likely if len(columns) > 1))
    return [reading for each in asked for reading in readings_of(tables, each)]


def _part(table: Table, options: ReadOptions, *, is_alone: bool) -> Part | None:
    column, likely = options.column.lower(), likely_columns(table, options.clue_column)
    # Among several tables, a column's number settles only those that left a doubt.
    if not column or (not is_alone and len(likely) == 1 and (column.isdecimal() or column == ALL)):
        column = next(iter(likely), "")
    found = table.find(column)
    places = word_places(table) if column == ALL and found is None else [] if found is None else [found]
    if not places:
        return None
    asked = options.clue_column
    return Part(table, dict.fromkeys(places) if asked.lower() == NO_CLUES else clue_places(table, places, asked))


def _column_label(part: Part) -> Text:
    if len(part.places) > 1:
        return _("All the columns")
    (place,) = part.places
    return _("Column {number}, {name}", number=place + 1, name=quote(part.table.names[place], 24))
