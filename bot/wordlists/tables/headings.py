"""This module knows what people write above the columns of a word list."""

import re
from difflib import get_close_matches
from enum import Enum
from functools import lru_cache

from bot import bundled
from bot.words.spelling import bare, is_word


class Role(Enum):
    """A role is what a column holds, with the headings for it. The first that fits wins: `Word count` heads facts."""

    CLUES = """
        clue clues hint hints definition definitions meaning meanings means description gloss translation explanation
        bedeutung erklärung hinweis übersetzung definición significado pista traducción sens signification indice
        traduction definição dica tradução definizione significato betekenis znaczenie значение перевод
    """
    SENTENCES = "example examples sentence sentences beispiel satz ejemplo oración exemple exemplo frase"
    FACTS = """
        no nr number id index rank count frequency freq length letters syllables score points pos speech type class
        category topic level grade difficulty cefr note notes comment comments pronunciation
        ipa gender article plural source date day tags häufigkeit anzahl wortart artikel frecuencia categoría
        nivel fréquence niveau frequência grammar group pupil pupils student students surname marks
        phonetic phonetics audio image url
    """
    WORDS = """
        answer answers word words headword headwords keyword keywords wordlist vocabulary vocab spelling spellings
        term terms lemma wort wörter woerter stichwort wortschatz vokabel vokabeln begriff palabra palabras
        vocabulario término mot mots vocabulaire terme palavra palavras termo parola parole vocabolario
        woord woorden słowo słowa wyraz slovo slova ord sana kelime sözcük слово слова λέξη शब्द
    """
    # Either of two such columns can hold the words, as either side of a flashcard can.
    LANGUAGE = """
        english french german spanish portuguese italian dutch polish russian turkish greek latin swedish danish
        norwegian finnish czech welsh irish arabic hindi chinese japanese korean en de es fr pt
        deutsch englisch französisch spanisch español inglés francés alemán français anglais allemand espagnol
        português inglês italiano inglese nederlands engels polski angielski türkçe русский английский
        front back question noun verb adjective adverb infinitive singular
    """


_ROLES = {bare(word): role for role in Role for word in role.value.split()}
# Each line has a language's name for itself, and then its names for the languages that its speakers learn.
_LANGUAGE_NAMES = (
    "english french german spanish portuguese italian dutch latin welsh irish polish russian",
    "deutsch englisch franzosisch spanisch",
    "espanol ingles frances aleman",
    "francais anglais allemand espagnol",
    "portugues ingles frances",
)
_MADE_UP = {"unnamed", "column", "col", "field", "spalte", "columna", "colonne", "coluna"}  # Programs write these.


def stem(heading: str) -> tuple[str, ...]:
    """Return a heading's words without what numbers it, so that `Week 1` and `Week 2` are alike."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", heading[:60])
    words = tuple(re.findall(r"[^\W\d_][^\s\d!-/:-@\[-`]+", bare(spaced)))
    return () if _MADE_UP.issuperset(words) else words


def foreign_side(left: str, right: str) -> int | None:
    """Return which of two headings names the language being learnt, 0 or 1, or None if they do not show it.

    A teacher writes both headings in her class's own language, so the column of the other one holds the words.

    >>> foreign_side("English", "French"), foreign_side("Anglais", "Français"), foreign_side("Français", "English")
    (1, 0, None)
    """
    names = [" ".join(stem(heading)) for heading in (left, right)]
    for own, *others in map(str.split, _LANGUAGE_NAMES):
        if own in names and names[side := 1 - names.index(own)] in others:
            return side
    return None


@lru_cache(1000)
def role_of(heading: str) -> Role | None:
    """Return the role that a heading names, or None if it is unknown or reads as a definition.

    >>> role_of("Spelling word").name, role_of("Defintion").name, role_of("a naming word")
    ('WORDS', 'CLUES', None)
    """
    words = stem(heading)
    if len(words) > 3 or heading.lower().startswith(("a ", "an ", "to ")):
        return None
    found = {_ROLES.get(word) or _misspelt(word) for word in words}
    return next((role for role in Role if role in found and (role is not Role.LANGUAGE or len(found) == 1)), None)


@lru_cache(1000)
def _misspelt(word: str) -> Role | None:
    """Return the role of a misspelt heading. An English word is no slip, so `leaning` is not `meaning`."""
    close = get_close_matches(word, _ROLES, 1, 0.75) if len(word) > 3 and is_word(word) else []
    if not close or word in bundled.lexicon(len(word)).words:
        return None
    is_near = len(word) > 5 and get_close_matches(word, close, 1, 0.82)
    return _ROLES[close[0]] if is_near or sorted(word) == sorted(close[0]) else None
