"""This module finds the columns of a table that hold its words and its clues."""

import re
from collections.abc import Sequence

from bot.wordlists.headwords import (
    ARTICLE,
    NUMBER,
    holds_a_word,
    is_list,
    opens_with_a_word,
    split_clue,
    split_note,
    tidy,
)
from bot.wordlists.languages.recognition import are_english
from bot.wordlists.questions import ALL
from bot.wordlists.sampling import most, share
from bot.wordlists.tables.headings import Role, stem
from bot.wordlists.tables.table import Table

_ENGLISH_ARTICLE = re.compile("(?i:the|an?|to) ")
_UNSPELT = re.compile("[\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff]")  # These scripts put no spaces between words.
_NUMBERED = re.compile(r"\d++[.)]")
_MOST_OFFERED = 6


def likely_columns(table: Table, clue_column: str = "") -> list[str]:
    """Return the values of the column option that could be meant. More than one means that Morph must ask."""
    if table.word_columns:
        return list(table.word_columns)
    places = word_places(table)
    # A column that is headed just `Word` comes before one headed `Root word` or `Term`.
    plainly = [place for place in places if table.headings[place].lower() in ("word", "words", "headword")]
    if len(plainly) != 1 and _is_grid(table, places):
        return [ALL]
    titled = [place for place in places if table.roles[place] is Role.WORDS and table.rows_are_entries]
    # `Word` says nothing against a column of words that has no heading of its own.
    if named := plainly or titled:
        places = [place for place in places if place in named or not table.headings[place]]
    if table.rows_are_entries:
        places = [place for place in places if place != table.find(clue_column)] or places
        places = [place for place in places if not most(_UNSPELT.search, table.columns[place])] or places
        places[1:] = [place for place in places[1:] if place in named or not _defines(table, place, places[0])]
    if _is_grid(table, places):
        return [ALL]
    return [str(place + 1) for place in places[:_MOST_OFFERED]] + [ALL] * (len(places) > 1)


def word_places(table: Table) -> list[int]:
    """Return the places of the columns that hold words, and that no heading gives another use."""
    fullest = max(map(len, table.columns), default=0)
    filled = [
        place for place, cells in enumerate(table.columns) if table.headings[place] or len(cells) > 1 or fullest < 4
    ]
    varied = [place for place in filled if table.roles[place] is Role.WORDS or not are_labels(table.columns[place])]
    filled = varied if any(most(is_text, table.columns[place]) for place in varied) else filled
    listed = [place for place in filled if share(_holds_words, table.columns[place]) > 1 / 3]
    headed = [place for place in filled if table.roles[place] is Role.WORDS]
    free = [place for place in listed if place not in table.other_uses()]
    return (
        free
        or [place for place in headed if any(map(opens_with_a_word, table.columns[place]))]
        or [place for place in filled if most(opens_with_a_word, table.columns[place])]
    )


def is_headed_as_words(table: Table) -> bool:
    """Tell whether a heading is `Word`, or the first is like `German` and has a meaning or a language beside it."""
    places = word_places(table)
    if any(table.roles[place] is Role.WORDS for place in places):
        return True
    beside = table.roles[places[0] + 1 :] if places and table.roles[places[0]] is Role.LANGUAGE else []
    return Role.CLUES in beside or Role.LANGUAGE in beside


def text_places(table: Table, places: Sequence[int]) -> list[int]:
    """Return the places of the columns that could hold clues, when the words are in `places`."""
    others = (place for place in range(len(table.columns)) if place not in places and table.rows_are_entries)
    return [place for place in others if most(is_text, table.columns[place])]


def clue_places(table: Table, places: Sequence[int], asked: str) -> dict[int, int | None]:
    """Return the place of the clues for each column of words. Among several, only a heading shows whose they are."""
    texts, chosen = text_places(table, places), table.find(asked)
    beside = {place - 1: place for place in texts if table.roles[place] is Role.CLUES}
    if len(places) > 1 and (not asked or chosen in beside.values()):
        return {place: beside.get(place) for place in places}
    if asked:
        return dict.fromkeys(places, chosen if chosen in texts else None)

    def merit(place: int) -> tuple[bool, bool, bool, int]:
        role = table.roles[place]
        pairs = [(row[places[0]], row[place]) for row in table.body if len(row) > max(place, *places)]
        uses_word = most(lambda pair: split_note(pair[0])[0].lower()[:5] in pair[1].lower(), pairs)
        translates = role is table.roles[places[0]] is Role.LANGUAGE
        length = sum(len(split_clue(cell)[1]) for cell in table.columns[place])
        return role is Role.CLUES, translates, bool(length) and not (role is Role.SENTENCES or uses_word), length

    likely = [place for place in texts if table.roles[place] is not Role.FACTS]
    if table.word_columns:
        return {places[0]: 1 - places[0] if 1 - places[0] in likely else None}
    likely = [place for place in likely if not are_labels(table.columns[place])]
    return {places[0]: max(likely, key=merit, default=None)}


def is_text(cell: str) -> bool:
    return any(map(str.isalpha, cell)) and not NUMBER.fullmatch(cell) and not cell.startswith(("http:", "https:"))


def _holds_words(cell: str) -> bool:
    return len(cell) > 1 and (holds_a_word(cell) or is_list(cell))


def are_labels(cells: Sequence[str]) -> bool:
    """Tell whether a column sorts the rows into kinds, as a column of topics or of parts of speech does."""
    return 2 * len(set(cells)) <= len(cells) > 3 or (len(cells) > 1 and not any(split_clue(cell)[1] for cell in cells))


def _defines(table: Table, place: int, words: int) -> bool:
    """Tell whether a later column explains the words. `a rope` does, and so does `der Hund` beside a bare `dog`."""
    article = _ENGLISH_ARTICLE if any(map(ARTICLE.match, table.columns[words])) else ARTICLE
    is_language = table.roles[place] is Role.LANGUAGE and table.roles[words] is Role.LANGUAGE
    article = _ENGLISH_ARTICLE if is_language else article
    return not most(lambda cell: holds_a_word(cell) and not article.match(cell), table.columns[place])


def _is_grid(table: Table, places: Sequence[int]) -> bool:
    """Tell whether these columns are one list, set side by side."""
    if len(places) < 2:
        return False
    stems, columns = [stem(table.headings[place]) for place in places], [table.columns[place] for place in places]
    if (stems[0] and len(set(stems)) == 1) or all(most(_NUMBERED.match, cells) for cells in columns):
        return True
    # Each column of words may have a column of numbers before it, which go on from one to the next.
    numbers = [row[place - 1] for row in table.body for place in places if place < len(row) and row[place]]
    if 0 not in places and all(map(NUMBER.fullmatch, numbers)) and len(set(numbers)) == len(numbers):
        return True
    # Two columns are more often a word and its translation.
    if len(places) < 3 or any(stems[1:]) or not table.rows_are_entries:
        return False
    words = ([tidy(split_note(cell)[0]).lower() for cell in cells] for cells in columns)
    return table.roles[places[0]] is Role.WORDS or all(map(are_english, words))
