"""Choosing the columns of a table that hold its words and its clues, and reading them."""

import re
from collections.abc import Iterable
from itertools import islice

from bot.messages import _
from bot.wordlists.entries import ChooseColumn, Entries, NoSuchColumn, find_column, most
from bot.wordlists.headwords import ARTICLE, NUMBER, holds_a_word, split_clue, split_note, tidy
from bot.wordlists.languages.recognition import are_english
from bot.wordlists.tables.headings import Role, stem
from bot.wordlists.tables.table import Row, Table
from bot.wordlists.tally import Ignored, short

_ENGLISH_ARTICLE = re.compile("(?i:the|an?) ")
_TOTAL = re.compile(r"(?:Grand )?(?:Total|TOTAL)s?:?")


def read_tables(tables: Iterable[Table], entries: Entries, unread: Ignored | None = None) -> tuple[int, ...]:
    """Gives the numbers of the columns that it read. The cells of a table without words are counted as `unread`."""
    numbers: set[int] = set()
    missing = None
    for table in tables:
        try:
            places = _word_places(table, entries)
        except NoSuchColumn as refusal:
            places, missing = [], missing or refusal
        if places:
            _read_rows(table, _clue_places(table, places, entries), entries)
            numbers.update(place + 1 for place in places)
        elif unread:
            entries.ignore(unread, *(cell for row in table.rows for cell in row))
    if missing and not numbers:
        raise missing
    return tuple(sorted(numbers))


def _word_places(table: Table, entries: Entries) -> list[int]:
    """None, if no column holds words. Where the choice would be a guess, it asks."""
    if (asked := find_column(entries.column, table.names)) is not None and table.names[asked]:
        return [asked]
    if entries.column and not entries.wants_all:
        raise NoSuchColumn(entries.column, [(place + 1, name) for place, name in enumerate(table.names) if name])
    wordy = table.word_columns()
    likely = [place for place in wordy if table.roles[place] in (None, Role.WORDS, Role.LANGUAGE)] or wordy
    # A column that is headed just `Word` comes before one headed `Root word` or `Term`.
    plainly = [place for place, name in enumerate(table.headings) if name.lower() in ("word", "words", "headword")]
    if entries.wants_all or (len(plainly) != 1 and _is_grid(table, likely)):
        return likely
    named = plainly or [place for place, role in enumerate(table.roles) if role is Role.WORDS]
    # `Word` says nothing against a column of words that has no heading of its own.
    if named := [place for place in named if table.columns[place]]:
        likely = sorted({*named, *(place for place in likely if not table.headings[place])})
    # After the words, `a rope` is a definition. So is `der Hund`, if the words have no articles of their own.
    defines = _ENGLISH_ARTICLE if likely and any(map(ARTICLE.match, table.columns[likely[0]])) else ARTICLE
    likely[1:] = [
        place
        for place in likely[1:]
        if place in named or most(lambda cell: holds_a_word(cell) and not defines.match(cell), table.columns[place])
    ]
    likely = [place for place in likely if place != find_column(entries.clue_column, table.names)] or likely
    if len(likely) < 2 or _is_grid(table, likely):
        return likely
    offered = [(place + 1, table.names[place]) for place in likely]
    raise ChooseColumn(_("Several columns have words in them, and I cannot tell which you want."), offered)


def _is_grid(table: Table, places: list[int]) -> bool:
    """Whether these columns are one list, set side by side."""
    stems = [stem(table.headings[place]) for place in places]
    if len(places) > 1 and stems[0] and len(set(stems)) == 1:
        return True
    columns = [[tidy(split_note(cell)[0]).lower() for cell in table.columns[place]] for place in places]
    # Two columns are more often a word and its translation, and one that repeats itself holds labels.
    if len(places) < 3 or any(stems[1:]) or any(4 * len(set(cells)) <= 3 * len(cells) for cells in columns):
        return False
    return table.roles[places[0]] is Role.WORDS or all(map(are_english, columns))


def _clue_places(table: Table, places: list[int], entries: Entries) -> dict[int, int | None]:
    """For each column of words. Where there are several, only a heading can show which clues are whose."""
    texts = [place for place, cells in enumerate(table.columns) if place not in places and most(_is_text, cells)]
    asked = find_column(entries.clue_column, table.names) if entries.wants_clues else None
    beside = {place - 1: place for place in texts if table.roles[place] is Role.CLUES}

    def merit(place: int) -> tuple[bool, bool, int]:
        translates = table.roles[place] is table.roles[places[0]] is Role.LANGUAGE
        return (
            table.roles[place] is Role.CLUES,
            translates,
            sum(len(split_clue(cell)[1]) for cell in table.columns[place]),
        )

    if len(places) > 1 and (not entries.clue_column or asked in beside.values()):
        clue_places = {place: beside.get(place) for place in places}
    elif entries.clue_column:
        clue_places = dict.fromkeys(places, asked if asked in texts else None)
    else:
        likely = (place for place in texts if table.roles[place] is not Role.FACTS)
        clue_places = {places[0]: max(likely, key=merit, default=None)}
    for place in texts:
        if place in clue_places.values():
            entries.clues_from = entries.clues_from or place + 1
        else:
            entries.other_columns.setdefault(place + 1, short(table.names[place]))
    entries.other_columns.pop(entries.clues_from or 0, None)
    return clue_places


def _is_text(cell: str) -> bool:
    return not NUMBER.fullmatch(cell) and any(map(str.isalpha, cell))


def _read_rows(table: Table, clue_places: dict[int, int | None], entries: Entries) -> None:
    for row in islice(table.rows, table.start):
        entries.ignore(Ignored.HEADING, *row)

    def read(row: Row) -> None:
        if row == table.heading_row:  # again, at the top of a page
            entries.ignore(Ignored.HEADING, *row)
            return
        cells: dict[int | None, str] = dict(enumerate(row))
        for place, clue_place in clue_places.items():
            if cell := cells.pop(place, ""):
                clue = row[clue_place] if clue_place is not None and clue_place < len(row) else ""
                cells.pop(clue_place, "")
                is_list = "," in cell and not holds_a_word(cell) and most(holds_a_word, cell.split(","))
                for word, note in map(split_note, map(str.strip, cell.split(",")) if is_list else [cell]):
                    if clue and note:
                        entries.ignore(Ignored.NOTE, note)
                    entries.add(word, clue or note)
        entries.ignore(Ignored.COLUMN, *cells.values())

    last = next(table.rows, [])
    for row in table.rows:
        read(last)
        last = row
    if len(last) > 1 and _TOTAL.fullmatch(" ".join(filter(_is_text, last))):
        entries.ignore(Ignored.HEADING, *last)
    else:
        read(last)
