"""This module reads a teacher's list as she wrote it. A sheet has room for what no game has: phrases and capitals."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import PurePath
from typing import TypeVar

from bot.wordlists.choosing import choose
from bot.wordlists.decoding import encoding_of, text_blocks
from bot.wordlists.formats import open_file
from bot.wordlists.headwords import ARTICLE, is_list, is_phrase, split_clue, split_label, tidy, words_of
from bot.wordlists.layout import Kind
from bot.wordlists.questions import NO_CLUES, ChooseReading, ReadAs, ReadOptions
from bot.wordlists.reading import Reading
from bot.wordlists.tables.headings import foreign_side, role_of
from bot.wordlists.tables.table import BareWords
from bot.wordlists.tally import Ignored, LeftOut, Skipped, Tally, short
from bot.wordlists.wordlist import WordList, read_list
from bot.words.limits import BadList
from bot.words.puzzles.worksheets import MAX_PHRASE, ListedWord, check_list_size
from bot.words.spelling import Alphabet, is_letters
from bot.worksheets.headings import title_among
from bot.worksheets.reminders import is_reminder

_PUNCTUATION = re.compile("[-'’ ¿¡?!.]")
_STILL_SKIPPED = frozenset[Skipped]((Skipped.REPEATED, Skipped.CAPITALISED))
_PUNCTUATION_IN_A_WORD = re.compile(r"^\S*\w[-'’]\w\S*$")
_TYPED_KINDS = (Kind.LINES, Kind.ROW, Kind.RUNS, Kind.TABLE, Kind.GLOSSARY)
_NEARLY_ALL = 0.9
_MOST_HEADINGS = 4
_LONGEST_NAME = 2  # This is a number of words, as in New York or Guten Morgen.

Reason = TypeVar("Reason", Skipped, Ignored)


@dataclass(frozen=True, slots=True)
class ListFile:
    entries: list[ListedWord]
    # The word list's tallies count only what is not among the entries. A list of no single word has none.
    wordlist: WordList | None
    title: str = ""  # This is the heading above a list that was typed as text.


def read_list_file(raw: bytes, filename: str, options: ReadOptions) -> ListFile:
    """Return the words and phrases of a file, in its order, or raise `BadList` or `ChooseReading` as `read_list` does.

    >>> read_list_file(b"Monday\\nrain\\nice cream: Cold and sweet", "week.txt", ReadOptions()).entries[::2]
    [ListedWord(text='Monday', clue='', article=''), ListedWord(text='ice cream', clue='Cold and sweet', article='')]
    """
    try:
        wordlist = read_list(raw, filename, skip_capitalised=False, **options.given())
    except BadList as error:
        if (
            isinstance(error, ChooseReading)
            and not options.column
            and (column := _learnt_column(raw, filename, options, error))
        ):
            return read_list_file(raw, filename, replace(options, column=column))
        if found := _without_single_words(raw, filename, options):
            return found
        raise
    return with_phrases(wordlist, raw, filename, options)


def with_phrases(wordlist: WordList, raw: bytes, filename: str, options: ReadOptions) -> ListFile:
    """Return the entries of a file that has been read as this word list."""
    check_list_size(sum(map(len, wordlist.words.values())))
    opened = open_file(raw, filename, options, LeftOut())
    entries, skipped = _entries(choose(opened.candidates, options), wordlist)
    tallies = {why: tally for why, tally in wordlist.skipped.items() if why in _STILL_SKIPPED}
    tallies[Skipped.NOT_LETTERS] = Tally()
    tallies[Skipped.NOT_LETTERS].add(len(skipped), skipped)
    has_articles = any(entry.article for entry in entries)
    ignored = {why: tally for why, tally in wordlist.ignored.items() if not (has_articles and why is Ignored.ARTICLE)}
    title = ""
    if wordlist.layout.kind in _TYPED_KINDS and PurePath(filename).suffix.lower() in ("", ".txt"):
        unread = {*map(short, skipped), *(text for tally in ignored.values() for text in tally.examples)}
        title = title_among(_headings(_top_lines(raw, options.encoding or opened.encoding), unread))
    wordlist = replace(wordlist, skipped=_without_title(tallies, title), ignored=_without_title(ignored, title))
    return ListFile(entries, wordlist, title)


def _learnt_column(raw: bytes, filename: str, options: ReadOptions, question: ChooseReading) -> str:
    """Return the column to practise in a table of two languages, if its headings or its articles show which it is.

    A game could use either column, so its reader asks. A sheet is for the language that the class is learning.
    """
    offered = [choice.options for choice in question.choices if choice.options.column.isdecimal()]
    if len(offered) != 2 or any(replace(each, column="") != options for each in offered):
        return ""
    left, right = (choose(open_file(raw, filename, each, LeftOut()).candidates, each).parts[0] for each in offered)
    side = foreign_side(*(left.table.headings[int(each.column) - 1] for each in offered))
    if side is None and left.drops_articles and not right.drops_articles:
        side = 0
    return "" if side is None else offered[side].column


def _top_lines(raw: bytes, encoding: str) -> list[str]:
    lines = next(text_blocks(raw, encoding or encoding_of(raw)), "").splitlines()
    return list(islice(filter(None, map(str.strip, lines)), _MOST_HEADINGS))


def _headings(top: list[str], unread: set[str]) -> Iterator[str]:
    """Yield the lines above the first entry. `unread` holds texts that the reader did not take for entries."""
    for line in top:
        label, rest = split_label(line)
        if is_list(rest) and short(label) in unread:
            yield label
        if (
            is_list(rest)
            or line.startswith(("#", "//"))
            or unread.isdisjoint(map(short, (line, line.rstrip(","), label)))
        ):
            return
        if not ("\t" in line and all(map(role_of, line.split("\t")))):  # The names of columns are no title.
            yield line


def _without_title(tallies: Mapping[Reason, Tally], title: str) -> dict[Reason, Tally]:
    """Return the tallies that count something besides the title, which is on the sheet."""
    kept = {}
    for why, tally in tallies.items():
        examples = [text for text in tally.examples if not (title and title.startswith(text.strip("*: ")))]
        if examples:
            kept[why] = Tally(tally.count - len(tally.examples) + len(examples), examples)
    return kept


def _without_single_words(raw: bytes, filename: str, options: ReadOptions) -> ListFile | None:
    """Return a list that is no use to a game: contractions, words with hyphens, or phrases with clues."""
    lines = replace(options, read_as=ReadAs.LINES)
    try:
        opened = open_file(raw, filename, lines, LeftOut())
        (reading,) = (each for candidate in opened.candidates for each in candidate)
        first_line, *_others = _top_lines(raw, options.encoding or opened.encoding)
    except (BadList, ValueError):
        return None
    entries, skipped = _entries(reading, None)
    title = title_among([first_line]) if len(entries) > 2 and not _PUNCTUATION_IN_A_WORD.search(first_line) else ""
    if title and entries[0].clue and title.startswith(entries[0].text):
        title = ""
    entries = [entry for entry in entries if entry.text != title]
    skipped = [text for text in skipped if not title.startswith(text)]
    plain = [entry for entry in entries if entry.clue or " " not in entry.text or options.read_as]
    is_mostly_words = 2 * sum(is_letters(entry.text) for entry in entries) > len(entries)
    is_a_list = entries and len(plain) >= _NEARLY_ALL * len(entries) and not skipped and not is_mostly_words
    return ListFile(entries, None, title) if is_a_list else None


def _entries(reading: Reading, wordlist: WordList | None) -> tuple[list[ListedWord], list[str]]:
    """Return the entries that can be practised, and the text of the others."""
    lower, entries, skipped = Alphabet(wordlist.language if wordlist else None).lower, list[ListedWord](), list[str]()
    written = list(_written(reading))
    is_in_small_letters = 2 * sum(text.islower() for text, _note, _drops in written) > len(written)
    letters = sum(len(text) == 1 for text, _note, _drops in written)
    # In a list of single words, a first line of several may be a heading even where every word has a capital.
    is_plain = len(written) > _MOST_HEADINGS and all(words_of(text) for text, _note, _drops in written[1:])
    for text, note, drops_article in written:
        article = ARTICLE.match(text)
        words = words_of(text) if drops_article or not article else []
        if words and (len(text) > 1 or letters <= 2):  # Many single letters are the headings of an alphabetical list.
            for word in words:
                clue = wordlist.clues.get(lower(word), "") if wordlist else split_clue(note)[1]
                entries.append(ListedWord(word, clue, article[0].strip("() ") if article and len(words) == 1 else ""))
        elif phrase := _phrase(text, note, is_in_small_letters or (is_plain and _may_head(text)), is_first=not entries):
            entries.append(replace(phrase, clue="") if reading.options.clue_column == NO_CLUES else phrase)
        else:
            skipped.append(text)
    return entries, skipped


def _written(reading: Reading) -> Iterator[tuple[str, str, bool]]:
    """Yield each entry with its note, and with whether its table's entries have articles."""
    for part in reading.parts:
        for entry, note in part.entries(islice(part.table.rows, part.table.start, None), LeftOut()):
            for text in entry.split("\n") if isinstance(entry, BareWords) else [entry]:
                if text := tidy(text):
                    yield text, note, part.drops_articles


def _may_head(text: str) -> bool:
    """Return whether a phrase reads as a heading, such as `Days of the week`, and not as a name or a greeting."""
    return len(text.split()) > _LONGEST_NAME


def _phrase(text: str, note: str, capitals_stand_out: bool, *, is_first: bool) -> ListedWord | None:
    """Return the phrase or contraction in an entry, or None for a title, an instruction or anything else."""
    text, label_note = split_label(text)
    clue = split_clue(note or label_note)[1]
    if not (is_phrase(text) and 1 < len(text) <= MAX_PHRASE and is_letters(_PUNCTUATION.sub("", text))):
        return None
    is_name = text.istitle() and not is_first
    is_heading = capitals_stand_out and " " in text and text[0].isupper() and not is_name
    is_heading |= text.lower().endswith((" words", " spellings")) or is_reminder(text)
    return None if (is_heading or text[-1] in ".!?") and not clue else ListedWord(text, clue)
