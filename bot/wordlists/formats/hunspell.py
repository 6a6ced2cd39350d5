"""A Hunspell dictionary has a count, and then a stem and its flags on each line."""

import re

from bot.wordlists.layout import Kind, Layout
from bot.wordlists.lines import Lines
from bot.wordlists.tables.table import Comment, Row, Table

_FLAGGED = re.compile(r"\s*+[^\s/]++/\S")


def table(lines: Lines) -> Table | None:
    if not (lines.top[0].strip().isdigit() and any(map(_FLAGGED.match, lines.sample))):
        return None
    return Table(Layout(Kind.HUNSPELL), map(_row, lines), list(map(_row, lines.sample)), 1, word_columns=("1",))


def _row(line: str) -> Row:
    stem = line.partition("\t")[0].partition("/")[0].partition(" po:")[0].strip()
    return [stem] if stem else Comment([line.strip()])
