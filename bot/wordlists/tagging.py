"""This module tells a loaded list's everyday words from its rare ones, and says who knows each."""

import numpy as np

from bot import bundled
from bot.messages import ENGLISH
from bot.words.ages import ADULT, AGE_TAGS, BANDS
from bot.words.arrays import WordArray, among, word_array
from bot.words.tags import Lexicon, Tag


def tagged(
    words: WordArray, language: str | None, everyday: WordArray | None = None, ages: bytes | None = None
) -> Lexicon:
    """Tag one length of a list. `everyday` holds its frequent words, if its language was recognised by them."""
    lexicon = _by_english(words, language) if everyday is None else _by_frequency(words, language, everyday, ages)
    vocabulary = {
        word: entry for word, entry in bundled.vocabulary(language).items() if len(word) == words.itemsize // 4
    }
    for band in {entry.age for entry in vocabulary.values()}:
        known = word_array((word for word, entry in vocabulary.items() if entry.age == band), words.itemsize // 4)
        lexicon.tags[among(words, known)] = BANDS[band]
    bundled.mark_unfit(lexicon, language or ENGLISH)
    return lexicon


def _by_frequency(words: WordArray, language: str | None, everyday: WordArray, ages: bytes | None) -> Lexicon:
    """Tag words by frequency. Where Morph has a vocabulary, no word outside it is for children or ends a puzzle."""
    rare, for_adults = Tag.RARE | BANDS[None], Tag.DULL | BANDS[ADULT]
    tags, has_vocabulary = np.full(len(words), rare, np.uint16), bundled.has_clues(language)
    tags[among(words, everyday)] = for_adults if has_vocabulary else 0
    for band in set(() if has_vocabulary else ages or ()):
        tags[among(words, everyday[np.frombuffer(ages or b"", np.uint8) == band])] = (
            for_adults if band == ADULT else BANDS[band]
        )
    return Lexicon(words, tags, language, newcomer=rare)


def _by_english(words: WordArray, language: str | None) -> Lexicon:
    """Tag an English dictionary as Morph's own list is tagged. Any other list was chosen, so all its words count."""
    english = bundled.lexicon(words.itemsize // 4)
    known = english.words[~english.having(Tag.RARE)]
    if language in (None, ENGLISH) and 2 * int(among(words, known).sum()) > len(known):
        return Lexicon(words, english.tags_of(words, english.newcomer), ENGLISH, english.newcomer)
    ages = english.tags_of(words, english.newcomer) & (AGE_TAGS.value if language == ENGLISH else 0)
    return Lexicon(words, ages.astype(np.uint16), language)
