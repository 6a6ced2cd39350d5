"""This module reads a teacher's list as she wrote it. A sheet has room for what no game has: phrases and capitals."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice

from bot.wordlists.choosing import choose
from bot.wordlists.formats import open_file
from bot.wordlists.headwords import ARTICLE, is_phrase, split_clue, split_label, tidy, words_of
from bot.wordlists.questions import NO_CLUES, ReadAs, ReadOptions
from bot.wordlists.reading import Reading
from bot.wordlists.tables.table import BareWords
from bot.wordlists.tally import Ignored, LeftOut, Skipped, Tally
from bot.wordlists.wordlist import WordList, read_list
from bot.words.limits import BadList
from bot.words.puzzles.worksheets import MAX_PHRASE, ListedWord, check_list_size
from bot.words.spelling import Alphabet, is_letters

_PUNCTUATION = re.compile("[-'’ ¿¡?!.]")
_STILL_SKIPPED = frozenset[Skipped]((Skipped.REPEATED, Skipped.CAPITALISED))
_NEARLY_ALL = 0.9


@dataclass(frozen=True, slots=True)
class ListFile:
    entries: list[ListedWord]
    wordlist: (
        WordList | None
    )  # Its tallies count only what is not among the entries. A list of no single word has none.


def read_list_file(raw: bytes, filename: str, options: ReadOptions) -> ListFile:
    """Return the words and phrases of a file, in its order, or raise `BadList` or `ChooseReading` as `read_list` does.

    >>> read_list_file(b"Monday\\nrain\\nice cream: Cold and sweet", "week.txt", ReadOptions()).entries[::2]
    [ListedWord(text='Monday', clue='', article=''), ListedWord(text='ice cream', clue='Cold and sweet', article='')]
    """
    try:
        wordlist = read_list(raw, filename, skip_capitalised=False, **options.given())
    except BadList:
        if entries := _without_single_words(raw, filename, options):
            return ListFile(entries, None)
        raise
    return with_phrases(wordlist, raw, filename, options)


def with_phrases(wordlist: WordList, raw: bytes, filename: str, options: ReadOptions) -> ListFile:
    """Return the entries of a file that has been read as this word list."""
    check_list_size(sum(map(len, wordlist.words.values())))
    reading = choose(open_file(raw, filename, options, LeftOut()).candidates, options)
    entries, skipped = _entries(reading, wordlist)
    tallies = {why: tally for why, tally in wordlist.skipped.items() if why in _STILL_SKIPPED}
    if skipped:
        tallies[Skipped.NOT_LETTERS] = Tally()
        tallies[Skipped.NOT_LETTERS].add(len(skipped), skipped)
    has_articles = any(entry.article for entry in entries)
    ignored = {why: tally for why, tally in wordlist.ignored.items() if not (has_articles and why is Ignored.ARTICLE)}
    return ListFile(entries, replace(wordlist, skipped=tallies, ignored=ignored))


def _without_single_words(raw: bytes, filename: str, options: ReadOptions) -> list[ListedWord]:
    """Return a list of contractions, or of phrases with clues, which is no use to a game. Any other file gives none."""
    lines = replace(options, read_as=ReadAs.LINES)
    try:
        (reading,) = (each for candidate in open_file(raw, filename, lines, LeftOut()).candidates for each in candidate)
    except (BadList, ValueError):
        return []
    entries, skipped = _entries(reading, None)
    plain = [entry for entry in entries if entry.clue or " " not in entry.text or options.read_as]
    is_mostly_words = 2 * sum(is_letters(entry.text) for entry in entries) > len(entries)
    return entries if len(plain) >= _NEARLY_ALL * len(entries) and not skipped and not is_mostly_words else []


def _entries(reading: Reading, wordlist: WordList | None) -> tuple[list[ListedWord], list[str]]:
    """Return the entries that can be practised, and the text of the others."""
    lower, entries, skipped = Alphabet(wordlist.language if wordlist else None).lower, list[ListedWord](), list[str]()
    written = list(_written(reading))
    is_in_small_letters = 2 * sum(text.islower() for text, _note, _drops in written) > len(written)
    letters = sum(len(text) == 1 for text, _note, _drops in written)
    for text, note, drops_article in written:
        article = ARTICLE.match(text)
        words = words_of(text) if drops_article or not article else []
        if words and (len(text) > 1 or letters <= 2):  # Many single letters are the headings of an alphabetical list.
            for word in words:
                clue = wordlist.clues.get(lower(word), "") if wordlist else split_clue(note)[1]
                entries.append(ListedWord(word, clue, article[0].strip("() ") if article and len(words) == 1 else ""))
        elif phrase := _phrase(text, note, is_in_small_letters, is_first=not entries):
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


def _phrase(text: str, note: str, is_in_small_letters: bool, *, is_first: bool) -> ListedWord | None:
    """Return the phrase or contraction in an entry, or None for a title, an instruction or anything else."""
    text, label_note = split_label(text)
    clue = split_clue(note or label_note)[1]
    if not (is_phrase(text) and 1 < len(text) <= MAX_PHRASE and is_letters(_PUNCTUATION.sub("", text))):
        return None
    is_name = text.istitle() and not is_first
    is_heading = is_in_small_letters and " " in text and text[0].isupper() and not is_name
    return None if (is_heading or text[-1] in ".!?") and not clue else ListedWord(text, clue)
