"""A Hunspell dictionary: a count, and then a stem and its flags on each line."""

import re
from itertools import islice

from bot.wordlists.entries import Entries
from bot.wordlists.layout import Kind, Layout
from bot.wordlists.lines import Lines
from bot.wordlists.tally import Ignored


def read(lines: Lines, entries: Entries) -> Layout | None:
    if not (lines.top[0].strip().isdigit() and any(re.match(r"\s*+[^\s/]++/\w", line) for line in lines.sample)):
        return None
    entries.ignore(Ignored.HEADING, lines.top[0].strip())
    for line in islice(lines, 1, None):
        if stem := line.partition("\t")[0].partition("/")[0]:
            entries.add(stem)
        else:
            entries.ignore(Ignored.COMMENT, line.strip())
    return Layout(Kind.HUNSPELL)
