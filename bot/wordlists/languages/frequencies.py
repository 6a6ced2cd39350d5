"""The commonest words of each language, from wordfreq. It is slow to import, so only these functions do."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain, product

from bot.messages import ENGLISH
from bot.words.arrays import WordArray, word_array
from bot.words.spelling import is_word

EVERYDAY_ZIPF = 3.3  # two in a million words of running text

_UNSPELT = (ENGLISH, "ja", "zh")  # English is told by the bundled list, and the others have no letters to change


def known_languages() -> list[str]:
    import wordfreq

    return sorted(code for code in wordfreq.available_languages("small") if code not in _UNSPELT)


def _bands(language: str) -> list[list[str]]:
    """Band n holds the words with a Zipf frequency of 9 - n/100. Read afresh, since wordfreq's cache keeps all."""
    import wordfreq

    bands: list[list[str]] = wordfreq.read_cBpack(wordfreq.available_languages("small")[language])
    return bands


def commonest(language: str) -> Iterator[str]:
    """Its words, from the commonest down."""
    return filter(is_word, chain.from_iterable(_bands(language)))


def spellings(word: str, language: str) -> Iterator[str]:
    """wordfreq folds case, which loses ß and the final sigma.

    >>> list(spellings("gross", "de")), list(spellings("φωσ", "el"))
    (['gross', 'groß'], ['φως'])
    """
    if language == "de":
        first, *parts = word.split("ss")
        for joints in product(("ss", "ß"), repeat=len(parts)):
            yield first + "".join(map(str.__add__, joints, parts))
    else:
        yield word[:-1] + "ς" if word.endswith("σ") else word


def held(words: Mapping[int, WordArray], wanted: Iterable[str]) -> dict[int, WordArray]:
    """The wanted words that a list has, at each of its lengths."""
    by_length: defaultdict[int, list[str]] = defaultdict(list)
    for word in wanted:
        by_length[len(word)].append(word)
    return {length: shared(own, word_array(by_length[length], length)) for length, own in words.items()}


def shared(many: WordArray, few: WordArray) -> WordArray:
    """The words in both. Its time does not grow with `many`, which must not be empty."""
    return few.compress(many[many.searchsorted(few).clip(max=len(many) - 1)] == few)


def everyday_words(words: Mapping[int, WordArray], language: str) -> dict[int, WordArray]:
    frequent = chain.from_iterable(_bands(language)[: round(100 * (9 - EVERYDAY_ZIPF)) + 1])
    return held(words, (spelling for word in frequent for spelling in spellings(word, language)))
