"""The commonest words of each language come from wordfreq. It is slow to import, so each function imports it."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence, Set
from itertools import product
from math import log10
from typing import NamedTuple

from bot.messages import ENGLISH
from bot.words.ages import ADULT
from bot.words.arrays import WordArray, word_array
from bot.words.spelling import bare, is_word

EVERYDAY_ZIPF = 3.3  # This is two in a million words of running text.

_UNSPELT = (ENGLISH, "ja", "zh")  # English is told by the bundled list, and the others have no letters to change.
_AGES = {7: 4.6, 9: 4.2, 12: 3.8, ADULT: EVERYDAY_ZIPF}  # Each band has its least Zipf frequency.
# In capitals, Greek loses its accents and Turkish ı looks like the capital of i.
_LOST_IN_CAPITALS: dict[str, Callable[[str], str]] = {"el": bare, "tr": lambda word: word.replace("ı", "i")}


class Everyday(NamedTuple):
    words: dict[int, WordArray]
    ages: dict[int, bytes]  # Each byte is the age for the word at the same index.


def known_languages() -> list[str]:
    import wordfreq

    return sorted(code for code in wordfreq.available_languages("small") if code not in _UNSPELT)


def commonest(language: str) -> Iterator[str]:
    """Return a language's words, from the commonest down."""
    import wordfreq

    words = wordfreq.iter_wordlist(language, "small")
    _clear_caches()
    return filter(is_word, words)


def _clear_caches() -> None:
    """Free wordfreq's memory. It keeps every language that it has read, and recognising a list reads all forty."""
    import wordfreq

    for function in vars(wordfreq).values():
        if hasattr(function, "cache_clear"):
            function.cache_clear()


def known_shares(samples: Sequence[Set[str]]) -> list[float]:
    """Return, for each sample of case-folded words, the largest share of them that is common in one language."""
    import wordfreq

    shares = [0.0] * len(samples)
    for language in wordfreq.available_languages("small"):
        known = set(wordfreq.iter_wordlist(language, "small"))
        _clear_caches()
        if fold := _LOST_IN_CAPITALS.get(language):
            known.update(list(map(fold, known)))
        shares = [
            max(best, len(words & known) / max(1, len(words))) for best, words in zip(shares, samples, strict=True)
        ]
    return shares


def spellings(word: str, language: str) -> Iterator[str]:
    """Yield the ways to spell one of wordfreq's words. It folds case, which loses ß and the final sigma.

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
    """Return the wanted words that a list has, at each of its lengths."""
    by_length: defaultdict[int, list[str]] = defaultdict(list)
    for word in wanted:
        by_length[len(word)].append(word)
    return {length: shared(own, word_array(by_length[length], length)) for length, own in words.items()}


def shared(many: WordArray, few: WordArray) -> WordArray:
    """Return the words that are in both. The time does not grow with `many`, which must not be empty."""
    return few.compress(many[many.searchsorted(few).clip(max=len(many) - 1)] == few)


def everyday_words(
    words: Mapping[int, WordArray], language: str, is_inflected: Callable[[str], bool] = lambda _word: False
) -> Everyday:
    """Return a list's frequent words and their ages. An inflected form is for adults, so children get base forms."""
    import wordfreq

    shares = wordfreq.get_frequency_dict(language, "small")
    _clear_caches()
    zipfs = ((word, round(log10(share) + 9, 2)) for word, share in shares.items())
    frequent = {
        spelling: zipf for word, zipf in zipfs if zipf >= EVERYDAY_ZIPF for spelling in spellings(word, language)
    }

    def age(word: str) -> int:
        return ADULT if is_inflected(word) else next(age for age, least in _AGES.items() if frequent[word] >= least)

    everyday = held(words, frequent)
    return Everyday(everyday, {length: bytes(map(age, own.tolist())) for length, own in everyday.items()})
