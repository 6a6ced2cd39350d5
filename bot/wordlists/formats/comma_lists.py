"""Words that follow one another along a line: `cold, cord, card`."""

import re
from collections import Counter
from itertools import islice

from bot.messages import _
from bot.wordlists.entries import EVERY_COLUMN, NUMBER, ChooseColumn, Entries, find_column, most
from bot.wordlists.headwords import SENTENCE, holds_a_word, split_note
from bot.wordlists.layout import Kind, Layout
from bot.wordlists.lines import Lines
from bot.wordlists.tables.headings import names_words
from bot.wordlists.tally import Ignored
from bot.words import limits

# `Week 1:`, `words = [` or `words = "`
_OPENING = re.compile(r"""(?:[^,;\t:=]{1,60}+[:=])?\s*+(?P<bracket>(?:%w)?[\[({]|["'`](?=\w++[ ,;|]\s?\w))?""")
_CLOSING = re.compile(r"""(?:[\])}"'`]|["'`]\.split\(.*\))?[.;]?$""")
_FULL_STOP = re.compile(r"[.;]?$")
_BETWEEN_COMMAS = re.compile(r"[^,\s][^,]*+")
_PIECES_JUDGED = 300


def read_row(lines: Lines, entries: Entries) -> Layout | None:
    """All the words on one line, perhaps under a title."""
    *title, row = lines.top
    row = row.strip()
    separator = next((mark for mark in ",;\t|" if mark in row), None)
    if title and not (len(title) == 1 and separator and row.count(separator) > title[0].count(separator) + 1):
        return None
    label, start, end = _trimmed(row)
    is_defined = split_note(row)[1] and not label.endswith("=") and not names_words(label)
    if not separator and (is_defined or SENTENCE.fullmatch(row)):
        return None
    piece = re.compile(rf"[^{separator}\s][^{separator}]*+" if separator else r"\S++")
    if len(_words_of(row, piece)) < 2:
        return None
    if row.count(separator or " ", start, end - 1) >= limits.MAX_ENTRIES:
        raise limits.TooManyEntries
    entries.ignore(Ignored.HEADING, *filter(None, [*title, label]))
    for found in piece.finditer(row, start, end):
        entries.add(*split_note(found[0].strip()))
    return Layout(Kind.ROW)


def read_runs(lines: Lines, column: str | None, entries: Entries) -> Layout | None:
    """Several such lines. Unlike a table's rows, they have labels, run on, or differ in length."""
    shown = [line.strip() for line in lines.sample if ", " in line]
    runs = {line: words for line in shown if (words := _words_of(line, _BETWEEN_COMMAS)) and holds_a_word(words[0])}
    if 2 * len(runs) <= len(shown) or sum(map(len, runs.values())) <= 2 * (len(lines.sample) - len(runs)):
        return None
    labels = [_trimmed(line)[0] for line in runs]
    sizes = Counter(map(len, runs.values()))
    is_long = most(lambda words: len(words) > 2, list(runs.values()))
    is_ragged = 2 * max(sizes.values()) <= len(runs)
    runs_on = 2 * sum(line.endswith(",") for line in runs) >= len(runs)
    if not (runs_on or (is_long and (is_ragged or most(bool, labels)))):
        return None
    columns: tuple[int, ...] = ()
    if most(lambda label: holds_a_word(label[:-1]), labels) and len(runs) > 1:
        # `Monday: cold, cord, ward` and `cold: chilly, icy, cool` look alike.
        names = [labels[0][:-1], next(iter(runs.values()))[0]]
        place = find_column(column or "", names)
        if place == 0:
            return None
        if place is None and column != EVERY_COLUMN:
            cause = _("There are words on both sides of each colon, and I cannot tell which you want.")
            raise ChooseColumn(cause, list(enumerate(names, 1)))
        columns = (2,) if place else (1, 2)
    _add_runs(lines, entries, with_labels=1 in columns)
    return Layout(Kind.RUNS, columns=columns)


def _add_runs(lines: Lines, entries: Entries, *, with_labels: bool) -> None:
    if sum(block.count(",") for block in lines.blocks) > limits.MAX_ENTRIES:
        raise limits.TooManyEntries
    for line in map(str.strip, lines):
        label, start, end = _trimmed(line)
        if label and with_labels:
            entries.add(label[:-1])
        elif label:
            entries.ignore(Ignored.HEADING, label)
        for found in _BETWEEN_COMMAS.finditer(line, start, end):
            entries.add(*split_note(found[0].strip()))


def _words_of(line: str, piece: re.Pattern[str]) -> list[str]:
    """Its first pieces, other than numbers. None, unless most of them are words."""
    _label, start, end = _trimmed(line)
    first = (found[0].strip() for found in islice(piece.finditer(line, start, end), _PIECES_JUDGED))
    worded = [text for text in first if not NUMBER.fullmatch(text)]
    return worded if most(holds_a_word, worded) else []


def _trimmed(line: str) -> tuple[str, int, int]:
    """What introduces the words, and where they start and end."""
    opening = _OPENING.match(line)
    start, bracket = (opening.end(), opening["bracket"] or "") if opening else (0, "")
    is_closed = bracket or sum(map(line.count, "])}")) > sum(map(line.count, "[({"))
    closing = (_CLOSING if is_closed else _FULL_STOP).search(line, max(start, len(line) - 40))
    return line[: start - len(bracket)].strip(), start, closing.start() if closing else len(line)
