"""This module turns entries into sorted arrays of words. NumPy takes a block at a time, so that millions are quick."""

from collections import Counter, defaultdict
from collections.abc import Callable

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from bot.wordlists.tally import EXAMPLES, Skipped, Tally
from bot.words.arrays import Flags, WordArray
from bot.words.limits import MAX_THEME_WORDS
from bot.words.spelling import MAX_LETTERS, MIN_LETTERS, Alphabet, is_letters

Codes = NDArray[np.uint32]

_LONGEST_BLOCK = 10_000_000  # In a block of more characters, the entries are cut short to spare memory.


class Normalised:
    """The words are made from `blocks`, which hold one entry a line and are emptied to spare memory."""

    def __init__(self, blocks: list[str], alphabet: Alphabet, *, skip_capitalised: bool = False) -> None:
        self.entries: Counter[int] = Counter()  # Entries are counted by length, with repeats and skipped ones.
        self.skipped: defaultdict[Skipped, Tally] = defaultdict(Tally)
        self.capitalised = 0
        self.first_words: list[str] = []
        self._alphabet = alphabet
        # In a list written all in capitals, a capital says nothing about a word.
        self._has_case = any(text.isalpha() and not text.isupper() for block in blocks for text in block.split("\n"))
        self._skips_capitalised = skip_capitalised and self._has_case
        # A bytearray grows in place, unlike a NumPy array.
        self._found: defaultdict[int, bytearray] = defaultdict(bytearray)
        blocks.reverse()
        while blocks:
            self._add(blocks.pop())
        self.words = {length: self._distinct(length) for length in sorted(self._found)}

    def keeps(self, entry: str) -> bool:
        """Tell whether an entry that is a word was let in."""
        return not (self._skips_capitalised and entry[0].isupper())

    def _add(self, block: str) -> None:
        if len(block) > _LONGEST_BLOCK:
            block = "\n".join(text[: 2 * MAX_LETTERS] for text in block.split("\n"))
        lowered = self._alphabet.lower(block)
        codes, starts, lengths = _code_points(lowered)
        sizes = np.unique_counts(lengths)
        self.entries.update(dict(zip(sizes.values.tolist(), sizes.counts.tolist(), strict=True)))
        kept = np.ones(len(starts), bool)

        def skip(reason: Skipped, which: Flags) -> None:
            if len(places := np.flatnonzero(which & kept)):
                kept[places] = False
                self.skipped[reason].add(
                    len(places), (block.split("\n", place + 1)[place] for place in places[:EXAMPLES])
                )

        # A combining mark is a letter anywhere but at the start.
        strays = _flag(codes, lambda char: char != "\n" and not is_letters("a" + char))
        not_letters = ~_flag(codes[starts], is_letters)
        not_letters[starts.searchsorted(np.flatnonzero(strays), "right") - 1] = True
        skip(Skipped.NOT_LETTERS, not_letters)
        skip(Skipped.SHORT, lengths < MIN_LETTERS)
        skip(Skipped.LONG, lengths > MAX_LETTERS)
        if self._has_case and lowered != block:
            written, firsts, _ = _code_points(block)
            capitalised = _flag(written[firsts], str.isupper) & kept
            self.capitalised += int(capitalised.sum())
            skip(Skipped.CAPITALISED, capitalised & self._skips_capitalised)
        starts, lengths = starts[kept], lengths[kept]
        if len(self.first_words) < MAX_THEME_WORDS:
            spans = zip(starts[: 2 * MAX_THEME_WORDS].tolist(), lengths, strict=False)
            first = (lowered[start : start + length] for start, length in spans)
            self.first_words = list(dict.fromkeys([*self.first_words, *first]))[:MAX_THEME_WORDS]
        for length in np.flatnonzero(np.bincount(lengths)).tolist():
            self._found[length] += sliding_window_view(codes, length)[starts[lengths == length]].tobytes()

    def _distinct(self, length: int) -> WordArray:
        words: WordArray = np.frombuffer(self._found.pop(length), f"U{length}")
        words.sort(kind="stable")  # This is quick on a file that is nearly in order, as most are.
        if not len(repeats := np.flatnonzero(words[1:] == words[:-1])):
            return words
        self.skipped[Skipped.REPEATED].add(len(repeats), words[repeats[:EXAMPLES]].tolist())
        return np.delete(words, repeats)


def _code_points(block: str) -> tuple[Codes, NDArray[np.intp], NDArray[np.intp]]:
    """Return a block's code points, and the start and length of each line."""
    codes = np.frombuffer(f"{block}\n".encode("utf-32-le", "surrogatepass"), "<u4").astype(np.uint32, copy=False)
    ends = np.flatnonzero(codes == ord("\n"))
    starts = np.concatenate(([0], ends[:-1] + 1))
    return codes, starts, ends - starts


def _flag(codes: Codes, test: Callable[[str], bool]) -> Flags:
    """Return which of the characters pass a test. Each distinct one is tested once."""
    counts = np.bincount(codes)
    flagged = [code for code in np.flatnonzero(counts).tolist() if test(chr(code))]
    return np.isin(codes, flagged)
