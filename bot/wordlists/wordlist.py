"""This module reads a file into playable words, and keeps count of what is left out."""

from collections import Counter
from dataclasses import dataclass, field

from bot import bundled
from bot.messages import ENGLISH, _
from bot.refusal import quote
from bot.wordlists.decoding import is_packed
from bot.wordlists.languages.frequencies import everyday_words
from bot.wordlists.languages.recognition import by_vocabulary, is_english, looks_turkish, other_language
from bot.wordlists.layout import Kind, Layout, Tab
from bot.wordlists.normalise import Normalised
from bot.wordlists.questions import ReadOptions
from bot.wordlists.tagging import tagged
from bot.wordlists.tally import Ignored, Skipped, Tally
from bot.words.arrays import WordArray, word_array
from bot.words.limits import BadList
from bot.words.spelling import Alphabet, is_word
from bot.words.tags import Lexicon

SMALL_BYTES = 4096  # A file this small is never held against other languages, so it can be read without a worker.
_TURKISH = "tr"


@dataclass(frozen=True, slots=True)
class WordList:
    layout: Layout
    words: dict[int, WordArray]  # The key is the words' length.
    entries: Counter[int]  # Entries are counted by length, with repeats and skipped ones.
    skipped: dict[Skipped, Tally] = field(default_factory=dict)
    ignored: dict[Ignored, Tally] = field(default_factory=dict)
    capitalised: int = 0
    clues: dict[str, str] = field(default_factory=dict)
    language: str | None = None
    everyday: dict[int, WordArray] | None = None  # These are the frequent words of a language other than English.
    # These words are in the file's order, up to the size of a theme.
    first_words: list[str] = field(default_factory=list)
    clue_column: int | None = None
    other_columns: list[tuple[int, str]] = field(default_factory=list)  # These columns could hold the clues instead.
    ages: dict[int, bytes] | None = None  # Each byte is the age for the everyday word at the same index.
    # Each column has its number, and its heading or first cell.
    columns: list[tuple[int, str]] = field(default_factory=list)
    tabs: list[Tab] = field(default_factory=list)

    def rows(self) -> list[tuple[str, str]]:
        """Return the words as they were read, in the file's order, each with its clue or an empty text."""
        return [(word, self.clues.get(word, "")) for word in self.first_words]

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
    tab: str | None = None,
    read_as: str | None = None,
    encoding: str | None = None,
) -> WordList:
    """Return the words in a file of any known format, or raise `BadList` with the cause.

    Where the file can be read in several ways, the refusal is a `ChooseReading`, which has the options for each.
    `column` is a heading, a number from 1, or `all`. `clue_column` is a heading, a number, or `none`.
    `tab` is a name, a number, or `all`. `read_as` is a value of `ReadAs`. `encoding` names a code page.

    >>> read_list(b"COLD\\ncord\\ncat's").words[4].tolist()
    ['cold', 'cord']
    """
    from bot.wordlists.files import read_file  # The readers take memory that most bots never need.

    options = ReadOptions(*((asked or "").strip() for asked in (encoding, tab, read_as, column, clue_column)))
    file = read_file(raw, filename, options)
    entries, blocks = file.entries, file.entries.blocks()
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
        file.layout,
        found.words,
        found.entries,
        dict(found.skipped),
        dict(entries.ignored),
        found.capitalised,
        clues,
        by_frequency or language or by_vocabulary(found.words),
        everyday.words if everyday else None,
        found.first_words,
        file.clue_column,
        file.other_columns,
        everyday.ages if everyday else None,
        file.columns,
        file.tabs,
    )


def _no_words(found: Normalised) -> BadList:
    from bot.wordlists.choosing import only_things_like

    if capitalised := found.skipped.get(Skipped.CAPITALISED):
        reason = _(
            "Every word in the file starts with a capital, like {example}, so no words are left. "
            "Load it again without skipping capitalised words.",
            example=quote(capitalised.examples[0]),
        )
        return BadList(reason)
    return only_things_like(next(iter(found.skipped.values())).examples[0])
