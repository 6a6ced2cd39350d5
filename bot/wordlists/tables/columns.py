"""SettingChanges the columns of a table that hold its words and its clues, and reading them."""

import re
from collections.abc import Iterable
from itertools import islice

from bot.messages import _
from bot.wordlists.entries import EVERY_COLUMN, NUMBER, ChooseColumn, Entries, NoSuchColumn, find_column, most, tidy
from bot.wordlists.headwords import split_note
from bot.wordlists.languages.recognition import are_english
from bot.wordlists.tables import headings
from bot.wordlists.tables.table import Row, Table
from bot.wordlists.tally import Ignored

_TOTAL = re.compile(r"(?:Grand )?(?:Total|TOTAL)s?:?")


def choose_columns(table: Table, column: str | None) -> list[int]:
    """The places of the columns to read; none, if none holds words. Where that would be a guess, it asks."""
    wordy = table.word_columns()
    if column and (place := find_column(column, table.names)) is not None and table.names[place]:
        return [place]
    if column and column != EVERY_COLUMN:
        raise NoSuchColumn(column, [(place + 1, name) for place, name in enumerate(table.names) if name])
    likely = [place for place in wordy if not headings.names_other(table.headings[place])] or wordy
    plainly = [place for place, heading in enumerate(table.headings) if headings.names_words_plainly(heading)]
    if column or (len(plainly) != 1 and _is_grid(table, likely)):
        return likely
    named = plainly or [place for place, heading in enumerate(table.headings) if headings.names_words(heading)]
    # `Word` says nothing against a column of words that has no heading of its own.
    if named := [place for place in named if table.columns[place]]:
        likely = sorted({*named, *(place for place in likely if not table.headings[place])})
    if len(likely) < 2 or _is_grid(table, likely):
        return likely
    offered = [(place + 1, table.names[place]) for place in likely]
    raise ChooseColumn(_("Several columns have words in them, and I cannot tell which you want."), offered)


def _is_grid(table: Table, places: list[int]) -> bool:
    """Whether these columns are one list, set side by side."""
    stems = [headings.stem(table.headings[place]) for place in places]
    if len(places) > 1 and stems[0] and len(set(stems)) == 1:
        return True
    columns = [[tidy(split_note(cell)[0]).lower() for cell in table.columns[place]] for place in places]
    # Two columns are more often a word and its translation, and one that repeats itself holds labels.
    if len(places) < 3 or any(stems[1:]) or any(4 * len(set(cells)) <= 3 * len(cells) for cells in columns):
        return False
    return headings.names_words(table.headings[places[0]]) or all(map(are_english, columns))


def _clue_columns(table: Table, places: list[int]) -> dict[int, int | None]:
    """Beside each column of words. Where there are several, only a heading can show which clues are whose."""
    if len(places) == 1:
        return {places[0]: _clue_column(table, places[0])}
    headed = {place for place, heading in enumerate(table.headings) if headings.names_clues(heading)}
    return {place: place + 1 if place + 1 in headed else None for place in places}


def _clue_column(table: Table, word_place: int) -> int | None:
    """The one that is headed so, or else the one with the most to say."""
    texts = [
        place
        for place, cells in enumerate(table.columns)
        if place != word_place
        and most(lambda cell: not NUMBER.fullmatch(cell) and any(map(str.isalpha, cell)), cells)
        and headings.may_name_clues(table.headings[place])
    ]
    return max(
        texts,
        key=lambda place: (headings.names_clues(table.headings[place]), sum(map(len, table.columns[place]))),
        default=None,
    )


def read_columns(table: Table, rows: Iterable[Row], places: list[int], entries: Entries) -> tuple[int, ...]:
    """Gives the numbers of the columns that it read."""
    clue_places, rows = _clue_columns(table, places), iter(rows)
    for row in islice(rows, table.start):
        entries.ignore(Ignored.HEADING, *filter(None, row))

    def read(row: Row) -> None:
        if row == table.heading_row:  # again, at the top of a page
            entries.ignore(Ignored.HEADING, *filter(None, row))
            return
        unread: dict[int | None, str] = dict(enumerate(row))
        for place, clue_place in clue_places.items():
            if cell := unread.pop(place, ""):
                word, note = split_note(cell)
                clue = unread.pop(clue_place, "")
                if clue and note:
                    entries.ignore(Ignored.NOTE, note)
                entries.add(word, clue or note)
        entries.ignore(Ignored.COLUMN, *filter(None, unread.values()))

    last = next(rows, [])
    for row in rows:
        read(last)
        last = row
    texts = [cell for cell in last if cell and not NUMBER.fullmatch(cell)]
    if len(texts) == 1 and _TOTAL.fullmatch(texts[0]) and len(last) > 1:
        entries.ignore(Ignored.HEADING, *filter(None, last))
    else:
        read(last)
    return tuple(place + 1 for place in places)
