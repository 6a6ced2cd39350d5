"""Lists in JSON, and arrays pasted from source code."""

import json
import re
from collections.abc import Sequence
from itertools import chain
from typing import Any

from bot.messages import _
from bot.wordlists.entries import Entries, most, sample
from bot.wordlists.formats.source_code import Source, opens_an_array
from bot.wordlists.headwords import NUMBER, holds_a_word
from bot.wordlists.layout import Kind, Layout
from bot.wordlists.lines import Lines
from bot.wordlists.tables.columns import read_tables
from bot.wordlists.tables.headings import Role, role_of
from bot.wordlists.tables.table import Table
from bot.wordlists.tally import Ignored
from bot.words import limits
from bot.words.limits import BadList
from bot.words.spelling import is_word

OPENS_JSON = re.compile(r"""\s*+(?!\[ \] \w)[\[{]\s*+(?:["'\[\]{}/]|-?\d++\s*+,|null|$)""")
_FENCE = re.compile(r"^```\w*+[ \t]*+$", re.MULTILINE)
_RECORD = re.compile(r"\{.*\}\s*+")
_MOST_FIELDS = 50

Array = tuple[str, Sequence[Any]]  # with its name


class NoWordsInJson(BadList):
    def __init__(self) -> None:
        super().__init__(_("I found no words in this JSON. Send an array like {example}.", example='["cold", "warm"]'))


def read(lines: Lines, entries: Entries) -> Layout | None:
    is_json = bool(OPENS_JSON.match(lines.top[0]))
    if not (is_json or opens_an_array(lines)):
        return None
    text = _FENCE.sub("", "".join(lines.blocks))
    # Counted first, because parsing would take many times the file's size in memory.
    if max(text.count(","), text.count("[") + text.count("{") - 1) >= limits.MAX_ENTRIES:
        raise limits.TooManyEntries
    if lines.count > 1 and all(_RECORD.fullmatch(line) for line in lines.top):  # JSON Lines
        text = "[{}]".format(",\n".join(lines))
    try:
        value = json.loads(text)
    except (ValueError, RecursionError) as error:
        if layout := _source(Source(text, entries), entries):
            return layout
        if not is_json:
            raise BadList(_("I cannot find a whole array of words in this code. Put one word on each line.")) from None
        line = error.lineno if isinstance(error, json.JSONDecodeError) else 1
        reason = _(
            "The JSON is broken at line {line}. Check that the file is complete, or send a plain list.", line=str(line)
        )
        raise BadList(reason) from None
    try:
        return _value(value, entries)
    except RecursionError:
        raise NoWordsInJson from None


def _source(source: Source, entries: Entries) -> Layout | None:
    if len(source.records) > 1 and len(source.records) >= len(source.arrays):
        entries.ignore(Ignored.COLUMN, *(text for _name, texts in source.arrays for text in texts))
        return Layout(Kind.CODE, columns=_array(source.records, entries).columns)
    entries.ignore(Ignored.CODE, *(text for record in source.records for text in record.values()))
    return Layout(Kind.CODE, columns=_read_arrays(source.arrays, entries)) if source.arrays else None


def _value(value: dict[str, Any] | list[Any], entries: Entries) -> Layout:
    return _object(value, entries) if isinstance(value, dict) else _array(value, entries)


def _object(value: dict[str, Any], entries: Entries) -> Layout:
    """Its arrays of words; or else what it wraps; or else its keys."""
    inner = {key: held for key, held in value.items() if isinstance(held, list | dict)}
    arrays = {key: held for key, held in inner.items() if isinstance(held, list)}
    is_thesaurus = len(arrays) > _MOST_FIELDS and most(is_word, sample(list(arrays)))
    of_words = (
        {} if is_thesaurus else {key: held for key, held in arrays.items() if any(map(_holds_a_word, sample(held)))}
    )
    if 2 * len(of_words) <= len(arrays):
        of_words = {}
    named = [key for key in inner if role_of(key) is Role.WORDS] if len(value) <= _MOST_FIELDS else []
    wrapped = next((list(keys) for keys in (arrays, inner, named) if len(keys) == 1), [])
    if not (of_words or wrapped):
        for key, held in value.items():
            entries.add(key, clue := _clue(held))
            if not clue:
                entries.ignore(Ignored.COLUMN, str(held))
        return Layout(Kind.JSON_KEYS)
    entries.ignore(Ignored.CODE, *(key for key in value if key not in (of_words or wrapped)))
    if of_words:
        return Layout(Kind.JSON_ARRAY, columns=_read_arrays(list(of_words.items()), entries))
    return _value(value[wrapped[0]], entries)


def _array(items: list[Any], entries: Entries) -> Layout:
    shown = sample(items)
    if not items or most(lambda item: isinstance(item, str), shown):
        return Layout(Kind.JSON_ARRAY, columns=_read_arrays([("", items)], entries))
    fields = list(dict.fromkeys(key for item in shown if isinstance(item, dict) for key in item))[:_MOST_FIELDS]

    def row(item: object) -> list[str]:
        if isinstance(item, dict):
            item = [*map(item.get, fields), *(inner for key, inner in item.items() if key not in fields)]
        return ["" if cell is None else _text(cell).strip() for cell in (item if isinstance(item, list) else [item])]

    rows = chain([fields] if fields else [], map(row, items))
    table = Table(rows, entries.column, list(map(row, shown)), start=1 if fields else -1)
    if not (columns := read_tables([table], entries)):
        raise NoWordsInJson
    return Layout(Kind.JSON_RECORDS, columns=columns)


def _read_arrays(arrays: Sequence[Array], entries: Entries) -> tuple[int, ...]:
    """Several arrays are offered as columns are. Gives the numbers of those read, if there was a choice."""
    names = [name or _text(next(iter(items), "")) for name, items in arrays]
    chosen = entries.choose(names, _("The file has several lists of words, and I cannot tell which you want."))
    for place, (_name, items) in enumerate(arrays):
        if place in chosen:
            for item in items:
                entries.add(_text(item))
        else:
            entries.ignore(Ignored.COLUMN, *map(_text, items))
    return tuple(place + 1 for place in chosen) if entries.column else ()


def _holds_a_word(item: object) -> bool:
    return isinstance(item, str) and holds_a_word(item)


def _text(item: object) -> str:
    """`null` and `true` must not pass for words."""
    if isinstance(item, str):
        return item
    text = json.dumps(item)
    return text if NUMBER.fullmatch(text) else f"<{text}>"


def _clue(value: object) -> str:
    first = next(iter(value), "") if isinstance(value, list) else value
    return first if isinstance(first, str) and any(map(str.isalpha, first)) else ""
