"""Tags hold what Morph knows about each word of a list, beyond its letters."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from enum import IntFlag, auto

import numpy as np
from numpy.typing import NDArray

from bot.words.arrays import Flags, WordArray, among


class Tag(IntFlag):
    """A word with no tag is one that everybody knows, and that makes a good end for a puzzle."""

    RARE = auto()
    SENSITIVE = auto()  # Such a word is always rare too.
    UNDEFINED = auto()  # The word is rare, and has no definition.
    DULL = auto()  # The word is inflected or little used, so it is a poor end for a puzzle.
    UNFIT = auto()  # The word is fine to play, but not for Morph to choose.
    THEMED = auto()
    UNFAMILIAR = auto()  # It has no age: only word-game players know it.
    NOT_FOR_CHILDREN = auto()
    OVER_7 = auto()  # Most children of that age do not know it.
    OVER_9 = auto()
    OVER_12 = auto()


@dataclass(frozen=True, slots=True)
class Lexicon:
    """A lexicon holds sorted words with their tags."""

    words: WordArray
    tags: NDArray[np.uint16]
    language: str | None = None
    newcomer: int = 0  # A word that is added later gets these tags.

    @classmethod
    def untagged(cls, words: WordArray) -> "Lexicon":
        return cls(words, np.zeros(len(words), np.uint16))

    @classmethod
    def merged(cls, parts: Sequence["Lexicon"]) -> "Lexicon":
        """Return several lengths of one list as one lexicon. The part with the most words speaks for the whole."""
        if len(parts) == 1:
            return parts[0]
        words = np.concatenate([part.words for part in parts])
        order = words.argsort(kind="stable")
        tags = np.concatenate([part.tags for part in parts])
        return replace(max(parts, key=lambda part: len(part.words)), words=words[order], tags=tags[order])

    def having(self, tag: Tag) -> Flags:
        return np.asarray(self.tags & tag.value != 0)

    def only(self, wanted: Flags) -> "Lexicon":
        return replace(self, words=self.words[wanted], tags=self.tags[wanted])

    def tags_of(self, words: WordArray, otherwise: int) -> NDArray[np.uint16]:
        """Return this lexicon's tags for other sorted words."""
        tags = np.full(len(words), otherwise, np.uint16)
        shared = among(words, self.words)
        tags[shared] = self.tags[self.words.searchsorted(words[shared])]
        return tags

    def amended(
        self, added: Collection[str] = (), removed: Collection[str] = (), themed: Collection[str] = (), kept: int = 0
    ) -> "Lexicon":
        """Return the lexicon with a few words more or fewer. A theme's words keep only the `kept` tags."""

        dtype = np.promote_types(self.words.dtype, f"U{max(map(len, ['', *added, *removed, *themed]))}")

        def array(words: Collection[str]) -> WordArray:
            return np.array(sorted(words), dtype)

        wanted = array({*added, *themed})
        new = wanted[~among(wanted, self.words[among(self.words, wanted)])]
        words, tags = self.words, self.tags.copy()
        if len(new):
            places = words.searchsorted(new)
            words, tags = np.insert(words.astype(dtype), places, new), np.insert(tags, places, self.newcomer)
        in_theme = among(words, array(themed))
        tags[in_theme] = tags[in_theme] & int(kept) | Tag.THEMED.value
        if (gone := among(words, array(removed))).any():
            words, tags = words[~gone], tags[~gone]
        return replace(self, words=words, tags=tags)
