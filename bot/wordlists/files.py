"""Reading a file has three steps: cut it into tables, choose a reading of them, and carry that out."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.messages import _
from bot.refusal import quote
from bot.wordlists.choosing import choose
from bot.wordlists.entries import Entries
from bot.wordlists.formats import Opened, open_file
from bot.wordlists.layout import WITHOUT_COLUMNS, Extra, Layout, Tab
from bot.wordlists.questions import ALL, NO_CLUES, ReadAs, ReadOptions, numbered
from bot.wordlists.reading import Part, Reading
from bot.wordlists.tables.columns import text_places, word_places
from bot.wordlists.tally import Ignored, LeftOut, short
from bot.words.limits import BadList

Named = list[tuple[int, str]]  # Each column has its number from 1, and its heading or first cell.


@dataclass(frozen=True, slots=True)
class FileAsRead:
    entries: Entries
    layout: Layout
    columns: Named
    clue_column: int | None
    other_columns: Named  # These columns could hold the clues instead.
    tabs: list[Tab]


def read_file(raw: bytes, filename: str, options: ReadOptions) -> FileAsRead:
    if options.read_as not in ("", *ReadAs):
        raise BadList(_("Set the read_as option to one of these: {ways}.", ways=", ".join(ReadAs)))
    entries = Entries()
    opened = open_file(raw, filename, options, entries.ignored)
    if options.column and not any(opened.candidates):
        raise _no_such_column(raw, filename, options)
    reading = choose(opened.candidates, options)
    clue_column, other_columns = _clue_columns(reading.parts, options.clue_column)
    reading.fill(entries)
    tabs = _tabs(opened, reading, entries.ignored)
    layout = replace(_layout(reading, has_clues=bool(entries.clues)), encoding=opened.encoding)
    columns = _named(reading.parts[0], range(len(reading.parts[0].table.names)))
    return FileAsRead(entries, layout, columns, clue_column if entries.clues else None, other_columns, tabs)


def _layout(reading: Reading, *, has_clues: bool) -> Layout:
    table = reading.parts[0].table
    numbers = tuple(sorted({place + 1 for part in reading.parts for place in part.places}))
    is_plain = numbers == (1,) and (table.layout.kind in WITHOUT_COLUMNS or table.word_columns)
    extras = tuple(extra for extra in table.layout.extras if has_clues or extra is not Extra.DEFINITIONS)
    return replace(table.layout, extras=extras, columns=() if is_plain else numbers)


def _named(part: Part, places: Sequence[int]) -> Named:
    return [(place + 1, short(part.table.names[place])) for place in places if part.table.names[place]]


def _clue_columns(parts: Sequence[Part], asked: str) -> tuple[int | None, Named]:
    """Return the number of the column of clues and the others that could be, or refuse one that cannot be."""
    used = [place + 1 for part in parts for place in part.places.values() if place is not None]
    texts = (column for part in parts for column in _named(part, text_places(part.table, list(part.places))))
    others = sorted({number: name for number, name in texts if number not in used}.items())
    if used or asked.lower() in ("", NO_CLUES):
        return next(iter(used), None), others
    if not others:
        raise BadList(_("The file has no column that could hold clues. Leave the clue_column option out."))
    reason = _(
        "I cannot take the clues from column {column}. Set the clue_column option to one of these: {names}. "
        "For no clues, set it to {none}.",
        column=quote(asked),
        names=numbered(others),
        none=quote(NO_CLUES),
    )
    raise BadList(reason)


def _tabs(opened: Opened, reading: Reading, ignored: LeftOut) -> list[Tab]:
    """Return a workbook's tabs if it has several, and count the cells of the tabs and tables that went unread."""
    read = [part.table for part in reading.parts]
    for table in opened.tabs:
        if table not in read:
            ignored.add(Ignored.SHEET if table.name else Ignored.TABLE, *(cell for row in table.rows for cell in row))
    named = [(number, table) for number, table in enumerate(opened.tabs, 1) if table.name and len(opened.tabs) > 1]
    return [Tab(number, short(table.name), table in read, bool(word_places(table))) for number, table in named]


def _no_such_column(raw: bytes, filename: str, options: ReadOptions) -> BadList:
    unasked = open_file(raw, filename, replace(options, column=""), LeftOut()).candidates
    parts = [reading.parts[0] for candidate in unasked for reading in candidate]
    if not parts or len(columns := _named(parts[0], range(len(parts[0].table.names)))) < 2:
        return BadList(_("The file has no column {column}. Leave the column option out.", column=quote(options.column)))
    reason = _(
        "The file has no column {column}. Set the column option to one of these: {names}. "
        "To use them all, set it to {all}.",
        column=quote(options.column),
        names=numbered(columns),
        all=quote(ALL),
    )
    return BadList(reason)
