"""Telling a loaded list's everyday words from its rare ones."""

import numpy as np

from bot import bundled
from bot.messages import ENGLISH
from bot.words.arrays import WordArray, among
from bot.words.tags import Lexicon, Tag


def tagged(words: WordArray, language: str | None, everyday: WordArray | None = None) -> Lexicon:
    """One length of a list. `everyday` holds its frequent words, where its language was recognised by them."""
    length = words.itemsize // 4
    if everyday is not None:
        tags = np.where(among(words, everyday), 0, Tag.RARE.value).astype(np.uint8)
        lexicon = Lexicon(words, tags, language, newcomer=Tag.RARE)
    else:
        lexicon = _by_english(words, length, language)
    lexicon.tags[among(words, bundled.sensitive(language or ENGLISH, length))] |= (Tag.RARE | Tag.SENSITIVE).value
    return lexicon


def _by_english(words: WordArray, length: int, language: str | None) -> Lexicon:
    """A list with most of Morph's everyday words is a dictionary. Any other was chosen, so all its words count."""
    english = bundled.lexicon(length)
    known = english.words[~english.having(Tag.RARE)]
    if language in (None, ENGLISH) and 2 * int(among(words, known).sum()) > len(known):
        return Lexicon(words, english.tags_of(words, english.newcomer), ENGLISH, english.newcomer)
    return Lexicon(words, np.zeros(len(words), np.uint8), language)
