"""A list may be in JSON, or in arrays that were pasted from source code."""

import json
import re
from collections.abc import Sequence
from itertools import chain, islice, zip_longest
from typing import Any

from bot.messages import _
from bot.wordlists.formats.source_code import Source, opens_an_array
from bot.wordlists.headwords import NUMBER, holds_a_word
from bot.wordlists.layout import Kind, Layout
from bot.wordlists.lines import Lines
from bot.wordlists.sampling import most, sample
from bot.wordlists.tables.headings import Role, role_of
from bot.wordlists.tables.table import Row, Table, body_start
from bot.wordlists.tally import Ignored, LeftOut
from bot.words import limits
from bot.words.limits import BadList

OPENS_JSON = re.compile(r"""\s*+(?!\[ \] \w)[\[{]\s*+(?:["'\[\]{}/]|-?\d++\s*+,|null|$)""")
_FENCE = re.compile(r"^```\w*+[ \t]*+$", re.MULTILINE)
_RECORD = re.compile(r"\{.*\}")
_MOST_FIELDS = 50


def table(lines: Lines, column: str, ignored: LeftOut) -> Table | None:
    is_json = bool(OPENS_JSON.match(lines.top[0]))
    if not (is_json or opens_an_array(lines)):
        return None
    text = _FENCE.sub("", "".join(lines.blocks))
    # The entries are counted first, because parsing would take many times the file's size in memory.
    if max(text.count(","), text.count("[") + text.count("{") - 1) >= limits.MAX_ENTRIES:
        raise limits.TooManyEntries
    if lines.count > 1 and all(_RECORD.fullmatch(line.rstrip()) for line in lines.top):  # This is JSON Lines.
        text = "[{}]".format(",\n".join(lines))
    try:
        return _table_in(json.loads(text), column, ignored)
    except (ValueError, RecursionError) as error:
        if found := _table_in_code(Source(text, ignored), column, ignored):
            found.layout = Layout(Kind.CODE)
            return found
        if not is_json:
            raise BadList(_("I cannot find a whole array of words in this code. Put one word on each line.")) from None
        line = error.lineno if isinstance(error, json.JSONDecodeError) else 1
        reason = _(
            "The JSON is broken at line {line}. Check that the file is complete, or send a plain list.", line=str(line)
        )
        raise BadList(reason) from None


def _table_in_code(source: Source, column: str, ignored: LeftOut) -> Table | None:
    listed = [text for name, texts in source.arrays if role_of(name) is Role.WORDS for text in texts]
    has_word_field = any(role_of(key) is Role.WORDS for record in source.records[:1] for key in record)
    if len(source.records) > 1 and (has_word_field or (len(source.records) >= len(source.arrays) and not listed)):
        ignored.add(Ignored.COLUMN, *(text for _name, texts in source.arrays for text in texts))
        return _records(source.records, column)
    ignored.add(Ignored.CODE, *(text for record in source.records for text in record.values()))
    if len(source.arrays) > 2 and most(lambda array: not array[0], source.arrays):
        return _records([texts for _name, texts in source.arrays], column)
    arrays: dict[str, list[Any]] = {}
    for name, texts in source.arrays:
        arrays.setdefault(name, []).extend(texts)
    return _arrays(arrays) if arrays else None


def _table_in(value: dict[str, Any] | list[Any], column: str, ignored: LeftOut) -> Table:
    """Return the list in a JSON value, going down through whatever only wraps it or sorts it into groups."""
    if isinstance(value, dict):
        return _table_in_object(value, column, ignored)
    shown = sample(value)
    if not value or most(lambda item: isinstance(item, str), shown):
        return _arrays({"": value})
    records = [item for item in shown if isinstance(item, dict)]
    fields = [(key, held) for record in records for key, held in record.items() if held]
    has_words = any(isinstance(held, str) and role_of(key) in (Role.WORDS, Role.LANGUAGE) for key, held in fields)
    inner = [key for key, held in fields if isinstance(held, list) and role_of(key) is Role.WORDS]
    inner += [key for key, held in fields if isinstance(held, list) and isinstance(held[0], dict)]
    if inner and not has_words:
        return _table_in(_merged([item.get(inner[0]) for item in value if isinstance(item, dict)]), column, ignored)
    return _records(value, column)


def _table_in_object(value: dict[str, Any], column: str, ignored: LeftOut) -> Table:
    inner = {key: held for key, held in value.items() if isinstance(held, list | dict) and held}
    is_small = len(value) <= _MOST_FIELDS
    if not inner or (not is_small and 2 * len(inner) < len(value)):
        return _keys(value)
    shown = sample(list(inner.values()))
    arrays = {key: held for key, held in inner.items() if isinstance(held, list) and any(map(_is_word, sample(held)))}
    if 2 * len(arrays) > len(inner) and (is_small or not most(holds_a_word, sample(list(arrays)))):
        ignored.add(Ignored.CODE, *(key for key in value if key not in arrays))
        return _arrays(arrays)
    named = [key for key in inner if role_of(key) is Role.WORDS and is_small]
    lists = [key for key, held in inner.items() if isinstance(held, list)]
    if wrapped := next((keys[0] for keys in (named, lists, list(inner)) if len(keys) == 1), None):
        ignored.add(Ignored.CODE, *(key for key in value if key != wrapped))
        return _table_in(value[wrapped], column, ignored)
    if most(lambda held: isinstance(held, list) and isinstance(held[0], dict) and _has_word_field(held[0]), shown):
        return _table_in(_merged(list(inner.values())), column, ignored)
    if not most(lambda held: isinstance(held, dict), shown):
        return _keys(value)
    records = [held for held in shown if isinstance(held, dict)]
    if 2 * len({key for record in records for key in record}) > sum(map(len, records)) + 1:  # They share no fields.
        merged = {key: held for group in inner.values() if isinstance(group, dict) for key, held in group.items()}
        return _table_in(merged, column, ignored)
    if _has_word_field(records[0]):
        return _table_in(list(inner.values()), column, ignored)
    return _records([{"word": key, **held} for key, held in inner.items() if isinstance(held, dict)], column)


def _has_word_field(record: dict[str, Any]) -> bool:
    return any(role_of(key) in (Role.WORDS, Role.LANGUAGE) for key in islice(record, _MOST_FIELDS))


def _merged(lists: Sequence[object]) -> list[Any]:
    return [item for items in lists if isinstance(items, list) for item in items]


def _keys(value: dict[str, Any]) -> Table:
    rows = ([key, _cell(held)] for key, held in value.items())
    shown = [[key, _cell(value[key])] for key in sample(list(value))]
    is_numbered = most(lambda row: NUMBER.fullmatch(row[0]), shown)
    return Table(Layout(Kind.JSON_KEYS), rows, shown, word_columns=("2",) if is_numbered else ("1",))


def _records(items: Sequence[Any], column: str) -> Table:
    shown = sample(items)
    fields = list(dict.fromkeys(key for item in shown if isinstance(item, dict) for key in item))[:_MOST_FIELDS]

    def row(item: object) -> Row:
        cells = list(map(item.get, fields)) if isinstance(item, dict) else item if isinstance(item, list) else [item]
        return list(map(_cell, cells))

    headings = [fields] if fields else []
    top = [*headings, *map(row, shown)]
    return Table(
        Layout(Kind.JSON_RECORDS), chain(headings, map(row, items)), top, len(headings) or body_start(top, column)
    )


def _arrays(arrays: dict[str, list[Any]]) -> Table:
    """Return a table with a column for each array, so that the column option chooses among them."""
    if len(arrays) > _MOST_FIELDS:
        arrays = {"": _merged(list(arrays.values()))}
    rows = zip_longest(*(map(_text, items) for items in arrays.values()), fillvalue="")
    shown = zip_longest(*(map(_text, sample(items)) for items in arrays.values()), fillvalue="")
    table = Table(Layout(Kind.JSON_ARRAY), rows, list(shown), headings=list(arrays), rows_are_entries=False)
    table.word_columns = ("1",) if len(arrays) == 1 else ()
    return table


def _is_word(item: object) -> bool:
    return isinstance(item, str) and holds_a_word(item)


def _cell(value: object) -> str:
    """Return a field as text. A list or a record stands for the first text in it, such as the first meaning."""
    while isinstance(value, list | dict):
        held = value if isinstance(value, list) else [value[key] for key in sorted(value, key=_is_no_clue)]
        value = next(iter(held), None)
    return "" if value is None or isinstance(value, bool) else _text(value).strip()


def _is_no_clue(key: str) -> tuple[bool, bool]:
    return role_of(key) is not Role.CLUES, role_of(key) is Role.FACTS


def _text(item: object) -> str:
    """Return an item as text, in which `null` and `true` cannot pass for words."""
    if isinstance(item, str):
        return item
    text = json.dumps(item)
    return text if NUMBER.fullmatch(text) else f"<{text}>"
