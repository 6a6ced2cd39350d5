"""What people write above the columns of a word list."""

import re
from difflib import get_close_matches
from enum import Enum
from functools import lru_cache

from bot import bundled
from bot.words.spelling import bare, is_word


class Role(Enum):
    """What a column holds, with the headings that say so. The first that fits wins: `Word count` heads facts."""

    CLUES = """
        clue clues hint hints definition definitions meaning meanings description gloss translation explanation
        bedeutung erklärung hinweis übersetzung definición significado pista traducción sens signification indice
        traduction definição dica tradução definizione significato betekenis znaczenie значение перевод
    """
    SENTENCES = "example examples sentence sentences beispiel satz ejemplo oración exemple exemplo frase"
    FACTS = """
        no nr number id index rank count frequency freq length letters syllables score points pos speech type class
        category topic level grade difficulty cefr note notes comment comments pronunciation
        ipa gender article plural source date tags häufigkeit anzahl wortart artikel frecuencia categoría
        nivel fréquence niveau frequência grammar
    """
    WORDS = """
        answer answers word words headword headwords keyword keywords wordlist vocabulary vocab spelling spellings
        term terms lemma wort wörter woerter stichwort wortschatz vokabel vokabeln begriff palabra palabras
        vocabulario término mot mots vocabulaire terme palavra palavras termo parola parole vocabolario
        woord woorden słowo słowa wyraz slovo slova ord sana kelime sözcük слово слова λέξη शब्द
    """
    LANGUAGE = """
        english french german spanish portuguese italian dutch polish russian turkish greek latin swedish danish
        norwegian finnish czech welsh irish arabic hindi chinese japanese korean en de es fr pt
        deutsch englisch französisch spanisch español inglés francés alemán français anglais allemand espagnol
        português inglês italiano inglese nederlands engels polski angielski türkçe русский английский
    """


_ROLES = {bare(word): role for role in Role for word in role.value.split()}
_MADE_UP = {"unnamed", "column", "col", "field", "spalte", "columna", "colonne", "coluna"}  # by a program


def stem(heading: str) -> tuple[str, ...]:
    """Its words, without what numbers it: `Week 1` and `Week 2` are alike, and so are `List A` and `List B`."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", heading[:60])
    words = tuple(re.findall(r"[^\W\d_][^\s\d!-/:-@\[-`]+", bare(spaced)))
    return () if _MADE_UP.issuperset(words) else words


def role_of(heading: str) -> Role | None:
    """None for an unknown heading, and for one that reads as a definition.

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
    """An English word is no slip: `leaning` is not `meaning`. A short one must have the very same letters."""
    close = get_close_matches(word, _ROLES, 1, 0.75) if len(word) > 3 and is_word(word) else []
    if not close or word in bundled.lexicon(len(word)).words:
        return None
    is_near = len(word) > 5 and get_close_matches(word, close, 1, 0.82)
    return _ROLES[close[0]] if is_near or sorted(word) == sorted(close[0]) else None
