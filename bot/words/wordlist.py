"""Reading a file into playable words, keeping count of what is left out."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

from bot.refusal import quote
from bot.words.decoding import list_text
from bot.words.formats import read_entries
from bot.words.graph import word_array
from bot.words.limits import BadList
from bot.words.links import Words
from bot.words.spelling import MAX_LETTERS, MIN_LETTERS, normalise

EXAMPLES = 3


@dataclass(slots=True)
class Tally:
    """A count, with its first few examples."""

    count: int = 0
    examples: list[str] = field(default_factory=list)

    def add(self, example: str) -> None:
        self.count += 1
        if len(self.examples) < EXAMPLES:
            self.examples.append(example[:40].encode(errors="replace").decode())  # JSON can hold half a character


@dataclass(frozen=True, slots=True)
class WordList:
    format: str
    words: dict[int, Words]  # by length
    entries: Counter[int]  # by length, repeats and skipped entries included
    skipped: dict[str, Tally] = field(default_factory=dict)  # by reason
    capitalised: int = 0
    warning: str = ""


def read_list(raw: bytes, filename: str = "", *, skip_capitalised: bool = False) -> WordList:
    """The words in a file of any known format, or `BadList` with the cause.

    >>> read_list(b"COLD\\ncord\\ncat's").words[4].tolist()
    ['cold', 'cord']
    """
    found = read_entries(list_text(raw), filename)
    texts = [text.strip().strip('"\ufeff\u200b') for text in found.texts]
    # In a list written all in capitals, a capital says nothing about a word.
    has_case = any(text.isalpha() and not text.isupper() for text in texts)
    words: defaultdict[int, dict[str, None]] = defaultdict(dict)  # keeps the file's order, which is often sorted
    skipped: defaultdict[str, Tally] = defaultdict(Tally)
    entries: Counter[int] = Counter()
    capitalised = 0
    for text in texts:
        word = normalise(text)
        length = len(word)
        entries[length] += 1
        if not word.isalpha():
            skipped["not only letters"].add(text)
        elif not MIN_LETTERS <= length <= MAX_LETTERS:
            skipped["one letter" if length < MIN_LETTERS else f"over {MAX_LETTERS} letters"].add(text)
        else:
            is_capitalised = has_case and text[0].isupper()
            capitalised += is_capitalised
            if is_capitalised and skip_capitalised:
                skipped["capitalised"].add(text)
            elif word in words[length]:
                skipped["repeated"].add(text)
            else:
                words[length][word] = None
    if not words:
        why = "".join(f" Skipped as {reason}: {quote(tally.examples[0])}." for reason, tally in skipped.items())
        raise BadList(f"The file has no words to play with.{why} Send a text file with one word a line.")
    arrays = {length: word_array(words[length], length) for length in sorted(words)}
    return WordList(found.format, arrays, entries, dict(skipped), capitalised, found.warning)
