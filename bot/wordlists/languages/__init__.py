"""The word lists of other languages are made from simplemma's dictionaries and wordfreq's frequencies."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from difflib import get_close_matches
from functools import cache
from itertools import islice
from typing import TYPE_CHECKING

from bot import bundled
from bot.messages import ENGLISH, Text, _, joined, later
from bot.refusal import Refusal, quote
from bot.wordlists.languages.codes import NAMES
from bot.wordlists.languages.frequencies import everyday_words
from bot.wordlists.layout import Kind, Layout
from bot.wordlists.normalise import Normalised
from bot.words.spelling import Alphabet, bare

if TYPE_CHECKING:
    from bot.wordlists.wordlist import WordList

OFFERED = {code: name.own for code, name in NAMES.items() if name.dictionary}
UNACCENTED = "unaccented"  # This labels a misspelling such as French "pere".

_OTHER_CODES = {"no": "nb", "tl": "fil", "hr": "sh", "sr": "sh", "bs": "sh"}
_LEFT_OUT = ("offensive", "name", "foreign", UNACCENTED)
_CAPITALISES_NOUNS = ("de",)  # Elsewhere, a capital marks a name.
_BLOCK_SIZE = 50_000


def find_language(typed: str) -> str:
    """Return the code of an offered language, from its code or its name.

    >>> find_language("pt-BR"), find_language("espanol"), find_language("German")
    ('pt', 'es', 'de')
    """
    code, codes, wanted = _code_of(typed), _codes(), bare(typed.strip())
    if code == ENGLISH:
        raise Refusal(_("Morph's own list is already in English. To go back to it, use the list called default."))
    if code in OFFERED:
        return code
    close = [] if code else get_close_matches(wanted[:40], [name for name in codes if codes[name] in OFFERED], 3, 0.5)
    if not close:
        reason = _(
            "I have no words for the language {typed}. Load a file of your own, or choose one of these: {codes}.",
            typed=quote(typed),
            codes=", ".join(OFFERED),
        )
        raise Refusal(reason)
    nearest = (
        later("{} ({})".format, NAMES[code].spoken, code) for code in dict.fromkeys(map(codes.__getitem__, close))
    )
    reason = _(
        "I have no words for the language {typed}. The closest that I have are: {nearest}. "
        "Choose one of those, or load a file of your own.",
        typed=quote(typed),
        nearest=joined(", ", nearest),
    )
    raise Refusal(reason)


@cache
def _codes() -> dict[str, str]:
    """Return the code for each way of naming a language."""
    named = {bare(spelling): code for code, name in NAMES.items() for spelling in (code, *name.spellings())}
    return named | _OTHER_CODES


def _code_of(typed: str) -> str | None:
    codes, wanted = _codes(), bare(typed.strip())
    return codes.get(wanted) or codes.get(wanted.replace("_", "-").partition("-")[0])


def languages_like(typed: str) -> list[str]:
    """Return the offered languages whose code or name holds what was typed. One with that very code comes first."""
    wanted = bare(typed.strip())
    alike = [code for code in OFFERED if any(wanted in bare(name) for name in (code, *NAMES[code].spellings()))]
    return sorted(alike, key=lambda code: code != wanted)


def wordlist_for(typed: str, progress: Callable[[Text], object] = lambda _news: None) -> "WordList | None":
    """Return a language's list, or None for English, whose list is the bundled one."""
    return None if _code_of(typed) == ENGLISH else language_list(find_language(typed), progress)


def language_list(code: str, progress: Callable[[Text], object] = lambda _news: None) -> "WordList":
    from simplemma.strategies.dictionaries import DefaultDictionaryFactory

    from bot.wordlists.wordlist import WordList  # That module imports this package.

    progress(_("Gathering the words."))
    lemmas = DefaultDictionaryFactory(cache_max_size=0).get_dictionary(NAMES[code].dictionary)
    words = Normalised(_forms(code, lemmas), Alphabet(code)).words
    progress(_("Picking out the everyday words."))
    entries = Counter({length: len(own) for length, own in words.items()})
    everyday = everyday_words(words, code, lambda word: lemmas.get(word, word).lower() != word)
    return WordList(Layout(Kind.LANGUAGE), words, entries, language=code, everyday=everyday.words, ages=everyday.ages)


def _forms(code: str, lemmas: Mapping[str, str]) -> list[str]:
    """Return a language's inflected forms and their lemmas, in blocks of lines, without names or abbreviations."""
    unwanted = {word for word, label in bundled.labelled(code).items() if label in _LEFT_OUT}
    small_from = 1 if code in _CAPITALISES_NOUNS else 0

    def is_plain(word: str) -> bool:
        return word[small_from:] == word[small_from:].lower()

    def forms() -> Iterator[str]:
        yield from (*bundled.missing(code), *bundled.vocabulary(code))
        # A name or an abbreviation is often listed in small letters too, and only its lemma gives it away.
        seen = set()
        for form, lemma in lemmas.items():
            if is_plain(lemma):
                yield form
                if lemma != form and lemma not in seen:
                    seen.add(lemma)
                    yield lemma

    words = (word for word in forms() if is_plain(word) and word.lower() not in unwanted)
    return list(iter(lambda: "\n".join(islice(words, _BLOCK_SIZE)), ""))
