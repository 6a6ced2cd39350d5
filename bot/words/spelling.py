"""This module says what a word is, and how each language writes its letters."""

import re
import unicodedata
from collections.abc import Callable
from difflib import SequenceMatcher
from functools import cache

from msgspec import Struct

from bot.messages import _
from bot.refusal import Refusal, quote

MIN_LETTERS = 2
MAX_LETTERS = 32

# Quotes, markdown and invisible marks may stand on either side of a word. Punctuation and emoji may only follow it:
# `!play`, `.play` and `:play:` belong to other bots and to emoji.
_BEFORE = " \t\r\n\u00a0\u200b\u200e\u200f\ufeff*_`~|\"'“”‘’„«»(¡¿"
_AFTER = _BEFORE + ".,!?;:…)。"
# A Chinese or Japanese keyboard types Latin letters, punctuation and spaces at full width.
_USUAL_WIDTH = {code + 0xFEE0: code for code in range(ord("!"), ord("~") + 1)} | {0x3000: ord(" ")}
_EMOJI = re.compile("[\u200d\u2600-\u27bf\u2b00-\u2bff\ufe0f\U0001f000-\U0001faff]|<a?:\\w+:\\d+>")
_LAST_SIGMA = re.compile(r"(?<=\w)σ\b")
_DOTLESS_I = ("tr", "az")  # In these languages I is the capital of ı, and İ of i.
_LEFT_TO_RIGHT_MARK = "\u200e"
# Unicode does not take these letters apart into a plain letter and an accent.
_PLAIN_LETTERS = str.maketrans({"œ": "oe", "æ": "ae", "ø": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "ı": "i"})
_SPELT_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "å": "aa", "ø": "oe", "đ": "dj"})


class NotAWord(Refusal):
    def __init__(self, text: str) -> None:
        reason = _(
            "{text} is not a word. A word has {fewest} to {most} letters, and nothing else.",
            text=quote(text),
            fewest=MIN_LETTERS,
            most=MAX_LETTERS,
        )
        super().__init__(reason)


class Alphabet(Struct, frozen=True):
    """An alphabet knows a language's letter case. Words are compared in small letters, and shown in capitals."""

    language: str | None = None

    def lower(self, text: str) -> str:
        """Return the text in small letters. It is not case-folded, so ß stays one letter."""
        if self.language in _DOTLESS_I:
            text = unicodedata.normalize("NFC", text).replace("I", "ı")
        # Python lowers İ to two code points, which would change the word's length.
        lowered = text.lower()
        if lowered.isascii():
            return lowered
        lowered = _LAST_SIGMA.sub("ς", lowered) if "σ" in lowered else lowered  # A final ς is easy to mistype.
        return unicodedata.normalize("NFC", lowered.replace("i\u0307", "i"))

    def upper(self, word: str) -> str:
        """Return the word in capitals, letter for letter, so that it keeps its length.

        >>> Alphabet("tr").upper("kiş"), Alphabet("de").upper("maß"), Alphabet().upper("φως")
        ('KİŞ', 'MAẞ', 'ΦΩΣ')
        """
        if self.language in _DOTLESS_I:
            return word.replace("i", "İ").upper()
        return word.upper() if word.isascii() else "".join(map(_capital, word))

    def show(self, word: str) -> str:
        """Return the word in capitals, fenced in if it runs right to left, so that its ladder keeps its order."""
        shown = self.upper(word)
        if word.isascii() or not any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in word):
            return shown
        return f"{_LEFT_TO_RIGHT_MARK}{shown}{_LEFT_TO_RIGHT_MARK}"

    def read(self, text: str) -> str:
        """Return the word that someone typed, or raise `NotAWord`."""
        word = self.lower(unwrap(text))
        if not is_word(word):
            raise NotAWord(text)
        return word


def _capital(letter: str) -> str:
    capital = "ẞ" if letter == "ß" else letter.upper()
    return capital if capital.lower() == letter or letter == "ς" else letter


@cache
def _letters_match() -> Callable[[str], object]:
    import regex  # It is slow to import, and English does not need it.

    return regex.compile(r"(?V1)(?!\p{M})[[\p{L}\p{M}]--\p{Default_Ignorable_Code_Point}]++").fullmatch


def is_letters(text: str) -> bool:
    """Vowel signs and other combining marks are letters. Invisible fillers are not."""
    return text.isalpha() if text.isascii() else bool(_letters_match()(text))


def is_word(text: str) -> bool:
    return MIN_LETTERS <= len(text) <= MAX_LETTERS and is_letters(text)


def unwrap(text: str) -> str:
    """Return the text without the marks and emoji around it, so that `**Cord!** 👍` gives `Cord`.

    Full-width letters become ordinary ones.
    """
    if text.isascii() and text.isalpha():
        return text
    text = (text if text.isascii() else text.translate(_USUAL_WIDTH)).lstrip(_BEFORE)
    if (emoji := _EMOJI.search(text)) and not _EMOJI.sub("", text[emoji.start() :]).strip(_AFTER):
        text = text[: emoji.start()]
    return text.rstrip(_AFTER)


def split_words(text: str) -> list[str]:
    """Return the parts of a text such as `cold, cord → card 👍`, without checking that they are words."""
    if text.isascii() and text.isalpha():
        return [text]
    text = _EMOJI.sub(" ", text.translate(_USUAL_WIDTH))
    for separator in ("->", "→", ">", ",", ";"):
        text = text.replace(separator, " ")
    return text.split()


def bare(word: str) -> str:
    """Return the word in small letters and without its accents."""
    return "".join(char for char in unicodedata.normalize("NFD", word.casefold()) if not unicodedata.combining(char))


def plain_letters(word: str) -> str:
    """Return the word as a keyboard without accents or special letters would type it.

    >>> plain_letters("CŒUR"), plain_letters("łąka"), plain_letters("Maß")
    ('coeur', 'laka', 'mass')
    """
    return bare(word).translate(_PLAIN_LETTERS)


def folding_keys(word: str) -> set[str]:
    """Return the ways to type a word in plain letters: with its accents dropped, and with its umlauts spelt out.

    >>> sorted(folding_keys("GÄREN"))
    ['gaeren', 'garen']
    """
    return {plain_letters(word), plain_letters(unicodedata.normalize("NFC", word.lower()).translate(_SPELT_OUT))}


def is_respelling(typed: str, word: str) -> bool:
    """Tell whether the typed text is this word, apart from its case, its accents and its special letters.

    French `cote` is a respelling of `côte` and also a word, so look the typed text up in the list first.

    >>> is_respelling("café", "cafe"), is_respelling("gaeren", "gären"), is_respelling("gaeren", "garen")
    (True, True, False)
    """
    return not folding_keys(typed).isdisjoint(folding_keys(word))


def matching(word: str, target: str) -> list[bool]:
    """Tell which of a word's letters the target has in the same place, or in the same order if the lengths differ.

    >>> matching("ace", "lace"), matching("cold", "word")
    ([True, True, True], [False, True, False, True])
    """
    if len(word) == len(target):
        return [letter == wanted for letter, wanted in zip(word, target, strict=True)]
    blocks = SequenceMatcher(None, word, target).get_matching_blocks()
    return [any(block.a <= place < block.a + block.size for block in blocks) for place in range(len(word))]
