"""A workbook has tabs, and a page has tables. This module finds those that hold the word list."""

from collections.abc import Sequence
from dataclasses import replace

from bot.messages import Text, _
from bot.refusal import quote
from bot.wordlists.questions import ALL, ReadOptions, numbered
from bot.wordlists.reading import Reading, readings_of
from bot.wordlists.sampling import most
from bot.wordlists.tables.columns import is_headed_as_words, text_places, word_places
from bot.wordlists.tables.headings import stem
from bot.wordlists.tables.table import Table, find_named
from bot.words.limits import BadList

_MOST_OFFERED = 8


def readings_of_tabs(tables: Sequence[Table], options: ReadOptions) -> list[Reading]:
    """Return the one reading of the tabs that hold the list, or a reading for each tab that could be meant."""
    wordy = list(filter(word_places, tables))
    if options.tab:
        return readings_of(wordy if options.tab.lower() == ALL else [_find(options.tab, tables)], options)
    if len(tables) == 1 or (options.column.lower() not in ("", ALL) and not options.column.isdecimal()):
        return readings_of(tables, options)
    if headed := list(filter(is_headed_as_words, wordy)):
        looks = set(map(_capitals_and_clues, headed))
        return readings_of(
            [each for each in wordy if each in headed or (not each.start and _capitals_and_clues(each) in looks)],
            options,
        )
    wordy = [table for table in wordy if word_places(table)[0] not in table.other_uses()] or wordy
    if len({(_capitals_and_clues(table), tuple(map(stem, table.headings))) for table in wordy}) < 2:
        return readings_of(wordy, options)
    offers = [([table], str(tables.index(table) + 1), _label(table)) for table in wordy[:_MOST_OFFERED]]
    readings = []
    for some, tab, label in (*offers, (wordy, ALL, _("All of them"))):
        chosen = replace(options, tab=tab)
        # The choice among a tab's columns is left for a second question.
        readings += [replace(each, options=chosen, label=label) for each in readings_of(some, chosen)[:1]]
    return readings


def _find(tab: str, tables: Sequence[Table]) -> Table:
    names = [table.name or ", ".join(table.names) for table in tables]
    if (place := find_named(tab, names)) is None:
        reason = _(
            "The file has no tab {tab}. Set the tab option to one of these: {names}.",
            tab=quote(tab),
            names=numbered(list(enumerate(names, 1))),
        )
        raise BadList(reason)
    return tables[place]


def _capitals_and_clues(table: Table) -> tuple[bool, bool]:
    """Return whether a table's words have capitals and have clues, which tells a list of pupils from one of words."""
    first = word_places(table)[0]
    return most(str.istitle, table.columns[first]), bool(text_places(table, [first]))


def _label(table: Table) -> Text:
    if table.name:
        return _("The tab {name}", name=quote(table.name, 30))
    return _("The table {headings}", headings=quote(", ".join(table.names), 30))
