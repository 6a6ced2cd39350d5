"""This module chooses which letters are missing from the words of a worksheet's last exercise."""

from collections import Counter
from collections.abc import Iterable

from bot.words.spelling import bare

_VOWELS = "aeiouy"
_TRAPS = ("bt", "ch", "ck", "dg", "dn", "ei", "gh", "gn", "ie", "mb", "ph", "sc", "ua")  # These are often misspelt.
_LONGEST_GAP = 5


class GapChooser:
    """A gap chooser leaves out the letters that a list is teaching, which are those that its words share.

    >>> chooser = GapChooser(["vicious", "precious", "delicious"], for_beginners=False)
    >>> "".join("delicious"[place] for place in chooser.gaps("delicious"))
    'cious'
    """

    def __init__(self, listed: Iterable[str], *, for_beginners: bool) -> None:
        self._for_beginners = for_beginners
        self._words_with = Counter(
            piece for word in listed for piece in {word[place : place + 2] for place in range(len(word) - 1)}
        )

    def gaps(self, phrase: str) -> tuple[int, ...]:
        """Return the places of the missing letters. Each word of a phrase has a gap, unless it is very short."""
        found, start = list[int](), 0
        words = phrase.split(" ")
        for word in words:
            if len(word) >= min(3, max(map(len, words))):
                found += (start + place for place in self._gap(word) if word[place].isalpha())
            start += len(word) + 1
        return tuple(found) or tuple(place for place, letter in enumerate(phrase) if letter.isalpha())[-1:]

    def _gap(self, word: str) -> range:
        size = (2 if len(word) < 8 else 3) if self._for_beginners else min((len(word) + 1) // 2, _LONGEST_GAP)
        size = max(1, min(size, len(word) - 1))
        # The first letter is always printed, since it helps most in telling which word is meant.
        starts = range(min(1, len(word) - 1), len(word) - size + 1)
        start = max(starts, key=lambda start: self._worth(word[start : start + size]))
        return range(start, start + size)

    def _worth(self, piece: str) -> float:
        """Return how much there is to learn in these letters. Vowels, accents and traps are the hard parts."""
        pairs = [piece[place : place + 2] for place in range(len(piece) - 1)]
        shared = sum(self._words_with[pair] for pair in pairs)
        traps = sum(pair[0] == pair[1] or pair in _TRAPS for pair in pairs)
        return shared + 2 * traps + sum(0.6 * (bare(each) in _VOWELS) + (bare(each) != each) for each in piece)
