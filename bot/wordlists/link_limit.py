"""A list with too many links is refused before they are indexed, which would take hundreds of megabytes."""

import numpy as np

from bot.words import limits
from bot.words.arrays import WordArray
from bot.words.moves import CLASSIC

_ONE_IN = 16


def check_links(words: WordArray) -> None:
    """Refuse words with too many links. A sample shows cheaply whether all of them are worth counting."""
    some = words[np.random.default_rng(0).random(len(words)) < 1 / _ONE_IN]
    if _has_more_links(some, limits.MAX_LINKS * 0.9 / _ONE_IN**2) and _has_more_links(words, limits.MAX_LINKS):
        raise limits.TooManyLinks


def _has_more_links(words: WordArray, limit: float) -> bool:
    count = 0
    return any((count := count + len(firsts)) > limit for firsts, _ in CLASSIC.own_pairs(words))
