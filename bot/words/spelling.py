"""What a word is, and how two words differ."""

import unicodedata

from bot.refusal import Refusal, quote

MIN_LETTERS = 2
MAX_LETTERS = 32

# Quotes, markdown and invisible marks may stand on either side of a word. Punctuation may only follow it:
# `!play`, `.play` and `:play:` belong to other bots and to emoji.
_BEFORE = " \t\r\n\u00a0\u200b\ufeff*_`~|\"'“”‘’„«»(¡¿"
_AFTER = _BEFORE + ".,!?;:…)"


class NotAWord(Refusal):
    def __init__(self, text: str) -> None:
        super().__init__(f"{quote(text)} is not a word: a word is {MIN_LETTERS} to {MAX_LETTERS} letters.")


def normalise(text: str) -> str:
    """The form in which words are compared. Lower-cased, not case-folded, so ß stays one letter."""
    # Python lowers the Turkish İ to two code points, which would change the word's length.
    return unicodedata.normalize("NFC", text.lower().replace("i\u0307", "i"))


def is_word(text: str) -> bool:
    return MIN_LETTERS <= len(text) <= MAX_LETTERS and text.isalpha()


def unwrap(text: str) -> str:
    """`**Cord!**` is `cord`."""
    return normalise(text.lstrip(_BEFORE).rstrip(_AFTER))


def read_word(text: str) -> str:
    """The word that someone typed, or a refusal."""
    word = unwrap(text)
    if not is_word(word):
        raise NotAWord(text)
    return word


def split_words(text: str) -> list[str]:
    """The parts of `cold, cord → card`, unchecked."""
    for separator in ("->", "→", ">", ",", ";"):
        text = text.replace(separator, " ")
    return text.split()


def changes(before: str, after: str) -> list[int]:
    """The places where two words of one length differ."""
    return [place for place, (old, new) in enumerate(zip(before, after, strict=True)) if old != new]


def adjacent(one: str, other: str) -> bool:
    return len(one) == len(other) and len(changes(one, other)) == 1
