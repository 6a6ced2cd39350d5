"""Knuth's Stanford GraphBase list: five letters a line, and then marks and counts."""

import re

from bot.wordlists.entries import Entries
from bot.wordlists.layout import Kind, Layout
from bot.wordlists.lines import Lines
from bot.wordlists.tally import Ignored

_LINE = re.compile(r"[^\W\d_]{5}(?:[*+][\d,]*| [\d,]+)?")


def read(lines: Lines, entries: Entries) -> Layout | None:
    body = [line.strip() for line in lines.sample if not line.lstrip().startswith("*")]
    marked = lines.top[0].lstrip().startswith("*") or any(line[5:6] in ("*", "+") for line in body)
    # Nine in ten, so that a plain list under a starred title is not cut to five letters.
    if not (body and marked and 10 * sum(bool(_LINE.fullmatch(line)) for line in body) >= 9 * len(body)):
        return None
    for line in map(str.strip, lines):
        if line.startswith("*"):
            entries.ignore(Ignored.COMMENT, line)
        else:
            entries.add(line if any(map(str.isalpha, line[5:])) else line[:5])
    return Layout(Kind.GRAPHBASE)
