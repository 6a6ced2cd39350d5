"""Knuth's Stanford GraphBase list has five letters on each line, and then marks and counts."""

import re

from bot.wordlists.layout import Kind, Layout
from bot.wordlists.lines import Lines
from bot.wordlists.sampling import share
from bot.wordlists.tables.table import Comment, Row, Table

_LINE = re.compile(r"[^\W\d_]{5}(?:[*+][\d,]*+| [\d,]++)?")


def table(lines: Lines) -> Table | None:
    body = [line.strip() for line in lines.sample if not line.lstrip().startswith("*")]
    marked = lines.top[0].lstrip().startswith("*") or any(line[5:6] in ("*", "+") for line in body)
    # Nearly every line must fit, so that a plain list under a starred title is not cut to five letters.
    if not (marked and share(_LINE.fullmatch, body) >= 0.9):
        return None
    return Table(Layout(Kind.GRAPHBASE), map(_row, lines), list(map(_row, lines.sample)), word_columns=("1",))


def _row(line: str) -> Row:
    if (line := line.strip()).startswith("*"):
        return Comment([line])
    return [line if any(map(str.isalpha, line[5:])) else line[:5]]
