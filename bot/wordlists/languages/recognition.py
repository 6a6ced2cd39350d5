"""This module tells a list's language."""

from collections.abc import Mapping, Sequence
from itertools import islice

from bot import bundled
from bot.wordlists.languages import frequencies
from bot.words.arrays import WordArray, among, word_array
from bot.words.spelling import is_word
from bot.words.tags import Tag

_GREAT_MAJORITY = 0.8
_COMMONEST = 1500
_FEWEST_COMMON = 100  # With fewer common words at a list's lengths, a language would match by chance.
_SHARE = 0.55  # A full list has 68% or more of its language's common words, and seldom 45% of another's.


def is_english(words: Mapping[int, WordArray]) -> bool:
    """Tell whether nearly all of a list's words are in the bundled list, or it has most of the everyday ones."""
    known = everyday = everyday_held = 0
    main_lengths = _main_lengths(words)
    for length, own in words.items():
        english = bundled.lexicon(length)
        shared = among(english.words, frequencies.shared(own, english.words))
        known += int(shared.sum())
        if length in main_lengths:
            plain = ~english.having(Tag.RARE | Tag.DULL)  # A dictionary of headwords has no inflected forms.
            everyday += int(plain.sum())
            everyday_held += int((shared & plain).sum())
    return known >= _GREAT_MAJORITY * sum(map(len, words.values())) or 2 * everyday_held > everyday > 0


def are_english(texts: Sequence[str]) -> bool:
    words = list(filter(is_word, texts))
    return bool(words) and is_english({length: word_array(words, length) for length in set(map(len, words))})


def looks_turkish(blocks: Sequence[str]) -> bool:
    """Tell whether a list is Turkish, before its case is lowered. An İ that opens a line may be only a name's."""
    if not any("ı" in block or "İ" in block for block in blocks):
        return False
    turkish = sum(block.count("ı") + block.count("İ", 1) - block.count("\nİ") for block in blocks)
    return 10 * turkish > sum(block.count("i") + block.count("I") for block in blocks)


def by_vocabulary(words: Mapping[int, WordArray]) -> str | None:
    """Return the language whose beginners' words make up most of a list that is too short to tell by frequency."""
    listed = [word for own in words.values() for word in own[:_COMMONEST].tolist()]
    known = {code: sum(word in bundled.vocabulary(code) for word in listed) for code in bundled.clued_languages()}
    best, second = sorted([0, 0, *known.values()], reverse=True)[:2]
    return max(known, key=known.__getitem__) if best >= _SHARE * len(listed) and best > second else None


def other_language(words: Mapping[int, WordArray]) -> str | None:
    """Return the language of whose commonest words the list holds the largest share, if that is most of them."""
    if sum(map(len, words.values())) < _SHARE * _FEWEST_COMMON:
        return None
    main = {length: words[length] for length in _main_lengths(words)}
    shares = {}
    for code in frequencies.known_languages():
        common = (word for word in islice(frequencies.commonest(code), _COMMONEST) if len(word) in main)
        first = list(islice(common, _FEWEST_COMMON))
        if _share(main, first, code) >= _SHARE / 2:  # This cheaply rules out nearly every language.
            shares[code] = _share(main, [*first, *common], code)
    return max((code for code in shares if shares[code] >= _SHARE), key=shares.__getitem__, default=None)


def _share(words: Mapping[int, WordArray], common: Sequence[str], language: str) -> float:
    forms = {form: word for word in common for form in frequencies.spellings(word, language)}
    found = {forms[form] for held in frequencies.held(words, forms).values() for form in held.tolist()}
    return len(found) / max(len(common), _FEWEST_COMMON)


def _main_lengths(words: Mapping[int, WordArray]) -> set[int]:
    """Return the lengths to judge a list at, leaving out those of a few stray words."""
    most = max(map(len, words.values()))
    return {length for length, own in words.items() if len(own) >= min(most / 50, 500)}
