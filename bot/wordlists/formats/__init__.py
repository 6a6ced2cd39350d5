"""Each format cuts a file into tables, and gives the readings of them that could be meant.

A format that declares itself, as JSON does, is the only one tried. Plain text can be cut in several ways.
"""

import re
from dataclasses import dataclass, field, replace

from bot.messages import _, later
from bot.wordlists.choosing import Candidate
from bot.wordlists.decoding import ZIP_MAGIC, gunzipped, is_unicode, known_encoding, likely_encodings, text_blocks
from bot.wordlists.formats import anki, graphbase, hunspell, json_data, markdown, text, workbook
from bot.wordlists.languages.frequencies import known_shares
from bot.wordlists.lines import Lines
from bot.wordlists.questions import MOST_CHOICES, Choice, ChooseReading, ReadOptions
from bot.wordlists.reading import readings_of
from bot.wordlists.tables.table import Table
from bot.wordlists.tabs import readings_of_tabs
from bot.wordlists.tally import Ignored, LeftOut, short
from bot.words import limits
from bot.words.limits import BadList

_BETWEEN_WORDS = re.compile(r"[\s!-@\[-`{-~“”«»]")
_LEAST_KNOWN = 1 / 3  # This is a share of the words. Short runs of garbled letters can be words by chance.
_NEARLY_AS_KNOWN = 0.75


@dataclass(frozen=True, slots=True)
class Opened:
    candidates: list[Candidate]
    tabs: list[Table] = field(default_factory=list)  # These are a workbook's tabs, or the tables of a page.
    encoding: str = ""  # The encoding is empty unless it had to be guessed.


def open_file(raw: bytes, filename: str, options: ReadOptions, ignored: LeftOut) -> Opened:
    """Return the ways to read a file. What its format shows to be no part of the list is counted in `ignored`."""
    limits.check_file_size(len(raw))
    raw, named = gunzipped(raw), options.encoding and known_encoding(options.encoding)
    if raw.startswith(ZIP_MAGIC):
        tabs = workbook.tables(raw, options.column, ignored)
        if not (readings := readings_of_tabs(tabs, replace(options, read_as=""))) and not options.column:
            raise BadList(_("I found no column of words in this spreadsheet. Put one word in each cell."))
        return Opened([readings], tabs)
    encoding = named or _guessed_encoding(raw, options)
    lines = Lines(text_blocks(raw, encoding), filename)
    del raw  # The bytes can take 100 MB.
    guessed = "" if options.encoding or is_unicode(encoding) else encoding
    return replace(_open_text(lines, options, ignored), encoding=guessed)


def _guessed_encoding(raw: bytes, options: ReadOptions) -> str:
    """Return chardet's guess. Where it is unsure, ask, and offer only the encodings that give words of a language."""
    if len(likely := likely_encodings(raw)) == 1:
        return next(iter(likely))
    shares = known_shares(list(map(_words_beyond_ascii, likely.values())))
    least = max(_LEAST_KNOWN, _NEARLY_AS_KNOWN * max(shares))
    choices = [
        Choice(later(str, name), [(short(line), "") for line in lines[:3]], replace(options, encoding=name))
        for (name, lines), share in zip(likely.items(), shares, strict=True)
        if share >= least
    ]
    if not choices:
        reason = _(
            "The file does not say how its letters are stored, and none of my guesses gives words that I know. "
            "Save it as UTF-8, or set the encoding option."
        )
        raise BadList(reason)
    cause = _("The file does not say how its letters are stored. Check that the words look right, or save it as UTF-8.")
    raise ChooseReading(cause, choices[:MOST_CHOICES])


def _words_beyond_ascii(lines: list[str]) -> set[str]:
    pieces = _BETWEEN_WORDS.split(" ".join(lines).replace("İ", "i").casefold())
    return {piece for piece in pieces if len(piece) > 1 and not piece.isascii()}


def _open_text(lines: Lines, options: ReadOptions, ignored: LeftOut) -> Opened:
    if not lines.count:
        raise BadList(_("The file is empty. Send a text file with one word on each line."))
    if markdown.is_page(lines):
        return Opened(*markdown.candidates(lines, options, ignored))
    if options.tab:
        raise BadList(_("The file has no tabs. Leave the tab option out."))
    if table := json_data.table(lines, options.column, ignored):
        return Opened([readings_of([table], options)])
    if lines.comments.count:
        ignored[Ignored.COMMENT] = lines.comments
    table = anki.table(lines, options.column) or graphbase.table(lines) or hunspell.table(lines)
    return Opened([readings_of([table], options)] if table else text.candidates(lines, options))
