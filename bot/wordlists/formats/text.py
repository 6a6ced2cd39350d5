"""Plain text does not say how it is laid out, so this module gives every way to cut it that could be meant."""

from dataclasses import replace

from bot.wordlists.choosing import Candidate
from bot.wordlists.formats import delimited, glossary, plain, spaced
from bot.wordlists.headwords import is_list, split_label
from bot.wordlists.lines import Lines
from bot.wordlists.questions import ALL, READ_AS_LABELS, ReadAs, ReadOptions
from bot.wordlists.reading import readings_of
from bot.wordlists.sampling import most


def _is_spaced(line: str) -> bool:
    return " " in line and not (is_list(line) or split_label(line)[1])


def candidates(lines: Lines, options: ReadOptions) -> list[Candidate]:
    """Return the candidates, with the simplest first. A separator on every line makes a table, which has no rival."""
    table, is_regular = delimited.table(lines, options.column)
    if table and is_regular and options.read_as in ("", ReadAs.TABLE):
        return [readings_of([table], options)]
    style = plain.Style(lines)
    if options.column.lower() == ALL and not options.read_as and most(_is_spaced, style.shown):
        options = replace(options, read_as=ReadAs.EVERY_WORD)
    tables = {
        ReadAs.LINES: plain.table(lines, style),
        ReadAs.TABLE: table,
        ReadAs.GLOSSARY: glossary.table(lines),
        **spaced.tables(lines, style, options),
    }
    return [
        readings_of([cut], replace(options, read_as=way), None if way is ReadAs.TABLE else READ_AS_LABELS[way])
        for way, cut in tables.items()
        if cut and options.read_as in ("", way)
    ]
