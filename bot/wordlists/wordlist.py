"""Reading a file into playable words, keeping count of what is left out."""

from collections import Counter
from dataclasses import dataclass, field

from bot import bundled
from bot.messages import ENGLISH, _
from bot.refusal import quote
from bot.wordlists.decoding import is_packed
from bot.wordlists.entries import Entries
from bot.wordlists.formats import read_entries
from bot.wordlists.languages.frequencies import everyday_words
from bot.wordlists.languages.recognition import by_vocabulary, is_english, looks_turkish, other_language
from bot.wordlists.layout import Kind, Layout
from bot.wordlists.normalise import Normalised
from bot.wordlists.tagging import tagged
from bot.wordlists.tally import Ignored, Skipped, Tally
from bot.words.arrays import WordArray, word_array
from bot.words.limits import BadList
from bot.words.spelling import MAX_LETTERS, MIN_LETTERS, Alphabet, is_word
from bot.words.tags import Lexicon

SMALL_BYTES = 4096  # a file this small is never held against other languages, so it can be read without a worker
_TURKISH = "tr"


@dataclass(frozen=True, slots=True)
class WordList:
    layout: Layout
    words: dict[int, WordArray]  # by length
    entries: Counter[int]  # by length, repeats and skipped entries included
    skipped: dict[Skipped, Tally] = field(default_factory=dict)
    ignored: dict[Ignored, Tally] = field(default_factory=dict)
    capitalised: int = 0
    clues: dict[str, str] = field(default_factory=dict)
    language: str | None = None
    everyday: dict[int, WordArray] | None = None  # the frequent words, in a language other than English
    first_words: list[str] = field(default_factory=list)  # in the file's order
    clue_column: int | None = None
    other_columns: list[tuple[int, str]] = field(default_factory=list)
    ages: dict[int, bytes] | None = None  # one beside each everyday word

    def lexicon(self, length: int) -> Lexicon:
        if self.layout.kind is Kind.BUNDLED:
            return bundled.lexicon(length)
        none = word_array((), length)
        everyday = None if self.everyday is None else self.everyday.get(length, none)
        return tagged(self.words.get(length, none), self.language, everyday, (self.ages or {}).get(length))


def bundled_list() -> WordList:
    words = bundled.words_by_length()
    entries = Counter({length: len(own) for length, own in words.items()})
    return WordList(Layout(Kind.BUNDLED), words, entries, language=ENGLISH)


def read_list(
    raw: bytes,
    filename: str = "",
    *,
    skip_capitalised: bool = False,
    column: str | None = None,
    clue_column: str | None = None,
) -> WordList:
    """The words in a file of any known format, or `BadList` with the cause.

    `column` is a heading, a number from 1, or `all`. `clue_column` is a heading, a number, or `none`.

    >>> read_list(b"COLD\\ncord\\ncat's").words[4].tolist()
    ['cold', 'cord']
    """
    entries = Entries(column, clue_column)
    layout = read_entries(raw, filename, entries)
    blocks = entries.blocks()
    alphabet = Alphabet(_TURKISH if looks_turkish(blocks) else None)
    found = Normalised(blocks, alphabet, skip_capitalised=skip_capitalised)
    if not found.words:
        raise _no_words(found)
    language = alphabet.language or (ENGLISH if is_english(found.words) else None)
    is_big = len(raw) > SMALL_BYTES or is_packed(raw)
    by_frequency = other_language(found.words) if is_big and language != ENGLISH else None
    everyday = everyday_words(found.words, by_frequency) if by_frequency else None
    clues: dict[str, str] = {}
    for entry, clue in entries.clues.items():
        if is_word(word := alphabet.lower(entry)) and found.keeps(entry):
            clues.setdefault(word, clue)
    return WordList(
        layout,
        found.words,
        found.entries,
        dict(found.skipped),
        dict(entries.ignored),
        found.capitalised,
        clues,
        by_frequency or language or by_vocabulary(found.words),
        everyday.words if everyday else None,
        found.first_words,
        entries.clues_from,
        list(entries.other_columns.items()),
        everyday.ages if everyday else None,
    )


def _no_words(found: Normalised) -> BadList:
    if capitalised := found.skipped.get(Skipped.CAPITALISED):
        reason = _(
            "Every word in the file starts with a capital, like {example}, so no words are left. "
            "Load it again without skipping capitalised words.",
            example=quote(capitalised.examples[0]),
        )
    elif found.skipped:
        reason = _(
            "The file has no words to play with, only things like {example}. "
            "A word has {fewest} to {most} letters, and nothing else. Put one word on each line.",
            example=quote(next(iter(found.skipped.values())).examples[0]),
            fewest=MIN_LETTERS,
            most=MAX_LETTERS,
        )
    else:
        reason = _("The file has no words to play with. Send a text file with one word on each line.")
    return BadList(reason)
