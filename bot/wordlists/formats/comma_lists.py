"""Words that follow one another along a line: `cold, cord, card`."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice

from bot.messages import _
from bot.wordlists.entries import Entries, most
from bot.wordlists.headwords import NUMBER, SENTENCE, holds_a_word, split_note
from bot.wordlists.layout import Kind, Layout
from bot.wordlists.lines import Lines
from bot.wordlists.tables.headings import Role, role_of
from bot.wordlists.tally import Ignored
from bot.words import limits

# `Week 1:`, `words = [` or `words = "`
_OPENING = re.compile(r"""(?P<label>[^,;\t:=]{1,60}+[:=])?\s*+(?P<bracket>(?:%w)?[\[({]|["'`](?=\w++[ ,;|]\s?\w))?""")
_CLOSING = re.compile(r"""(?:[\])}"'`]|["'`]\.split\(.*\))?[.;]?$""")
_FULL_STOP = re.compile(r"[.;]?$")
_GROUPS = re.compile(r"[^,|;]++,[^|;]++[|;][^,|;]++,")  # `fat, hat | den, hen`
_NUMBERED_TITLE = re.compile(r"[^\W\d]++ \d++:")  # `Week 2:`
_SEPARATORS = ",;|"


def read(lines: Lines, entries: Entries) -> Layout | None:
    is_headed = lines.is_sheet and role_of(re.split("[,;\t]", lines.top[0], maxsplit=1)[0]) is Role.WORDS
    one_line = None if is_headed or entries.column else _read_one_line(lines, entries)
    return one_line or (None if lines.is_sheet else _read_several(lines, entries))


def _read_one_line(lines: Lines, entries: Entries) -> Layout | None:
    """It may stand under a title."""
    *title, row = map(str.strip, lines.top)
    separators = "".join(mark for mark in ",;\t|" if mark in row)
    if title and not (len(title) == 1 and separators and row.count(separators[0]) > title[0].count(separators[0]) + 1):
        return None
    is_defined = split_note(row)[1] and not _label(row).endswith("=") and role_of(_label(row)) is not Role.WORDS
    if (not separators and (is_defined or SENTENCE.fullmatch(row))) or len(_words(row, separators or " ")) < 2:
        return None
    entries.ignore(Ignored.HEADING, *title)
    _add([row], separators or " ", entries)
    return Layout(Kind.ROW)


def _read_several(lines: Lines, entries: Entries) -> Layout | None:
    """Unlike a table's rows, these lines have labels or groups, run on, or differ in length."""
    shown = [line.strip() for line in lines.sample if ", " in line]
    separators = _SEPARATORS if 3 * sum(bool(_GROUPS.match(line)) for line in shown) >= len(shown) else ","
    runs = {line: words for line in shown if (words := _words(line, separators)) and holds_a_word(words[0])}
    if 2 * len(runs) <= len(shown) or sum(map(len, runs.values())) <= 2 * (len(lines.sample) - len(runs)):
        return None
    labels = list(map(_label, runs))
    is_long = most(lambda words: len(words) > 2, list(runs.values()))
    is_ragged = 2 * max(Counter(map(len, runs.values())).values()) <= len(runs)
    runs_on = 2 * sum(line.endswith(",") for line in runs) >= len(runs)
    are_numbered_titles = most(_NUMBERED_TITLE.fullmatch, labels)
    if not (
        runs_on or are_numbered_titles or (is_long and (is_ragged or most(bool, labels) or separators == _SEPARATORS))
    ):
        return None
    columns: tuple[int, ...] = ()
    if most(lambda label: holds_a_word(label[:-1]), labels) and len(runs) > 1:
        # `Monday: cold, cord, ward` and `cold: chilly, icy, cool` look alike.
        question = _("There are words on both sides of each colon, and I cannot tell which you want.")
        columns = tuple(place + 1 for place in entries.choose([labels[0][:-1], next(iter(runs.values()))[0]], question))
        if columns == (1,):
            return None
    _add(map(str.strip, lines), separators, entries, with_labels=1 in columns)
    return Layout(Kind.RUNS, columns=columns)


def _add(lines: Iterable[str], separators: str, entries: Entries, *, with_labels: bool = False) -> None:
    for line in lines:
        if line.count(separators[0]) > limits.MAX_ENTRIES:  # far quicker than finding it out word by word
            raise limits.TooManyEntries
        if (label := _label(line)) and with_labels:
            entries.add(label[:-1])
        else:
            entries.ignore(Ignored.HEADING, label)
        for piece in _pieces(line, separators):
            entries.add(*split_note(piece))


def _words(line: str, separators: str) -> list[str]:
    """Its first pieces, other than numbers. None, unless most of them are words."""
    worded = [piece for piece in islice(_pieces(line, separators), 300) if not NUMBER.fullmatch(piece)]
    return worded if most(holds_a_word, worded) else []


def _label(line: str) -> str:
    return opening["label"] or "" if (opening := _OPENING.match(line)) else ""


def _pieces(line: str, separators: str) -> Iterator[str]:
    """Those after its label, and inside any brackets."""
    start, bracket = (opening.end(), opening["bracket"]) if (opening := _OPENING.match(line)) else (0, "")
    is_closed = bracket or sum(map(line.count, "])}")) > sum(map(line.count, "[({"))
    closing = (_CLOSING if is_closed else _FULL_STOP).search(line, max(start, len(line) - 40))
    pieces = re.compile(rf"[^{separators}\s][^{separators}]*+").finditer(
        line, start, closing.start() if closing else len(line)
    )
    return (piece[0].strip() for piece in pieces)
