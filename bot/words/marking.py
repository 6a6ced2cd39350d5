"""Telling everyday words from rare ones."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from bot.words.links import Words

Flags = NDArray[np.bool_]


def among(words: Words, wanted: Words) -> Flags:
    """Which of the sorted `words` are `wanted`."""
    flags = np.zeros(len(words), bool)
    if len(words):
        places = words.searchsorted(wanted).clip(max=len(words) - 1)
        flags[places[words[places] == wanted]] = True
    return flags


@dataclass(frozen=True)
class Marking:
    """What the bundled list knows about words of one length."""

    everyday: Words
    inflected: Words
    offensive: Words
    avoided: Words  # the offensive words, and those that are only sensitive

    def is_english(self, words: Words) -> bool:
        """Whether a list holds most of the everyday words."""
        return 2 * int(among(words, self.everyday).sum()) > len(self.everyday)

    def rare(self, words: Words, english: bool) -> Flags:
        return ~among(words, self.everyday) if english else among(words, self.avoided)
