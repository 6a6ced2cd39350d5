"""What people write above the columns of a word list."""

import re

from bot.words.spelling import bare


def _known(words: str) -> frozenset[str]:
    return frozenset(map(bare, words.split()))


_OF_WORDS = _known("""
    answer answers word words headword headwords keyword keywords wordlist vocabulary vocab spelling spellings
    term terms lemma wort wörter woerter stichwort wortschatz vokabel vokabeln begriff palabra palabras
    vocabulario término mot mots vocabulaire terme palavra palavras termo parola parole vocabolario
    woord woorden słowo słowa wyraz slovo slova ord sana kelime sözcük слово слова λέξη शब्द
""")
_OF_CLUES = _known("""
    clue clues hint hints definition definitions meaning meanings description gloss translation explanation
    bedeutung erklärung hinweis übersetzung definición significado pista traducción sens signification indice
    traduction definição dica tradução definizione significato betekenis znaczenie значение перевод
""")
_OF_SENTENCES = _known("example examples sentence sentences beispiel satz ejemplo oración exemple exemplo frase")
_OF_FACTS = _OF_SENTENCES | _known("""
    no nr number id index rank count frequency freq length letters syllables score points pos speech type class
    category topic level grade difficulty cefr note notes comment comments pronunciation
    ipa gender article plural source date tags häufigkeit anzahl wortart artikel frecuencia categoría
    nivel fréquence niveau frequência
""")
_LANGUAGES = _known("""
    english french german spanish portuguese italian dutch polish russian turkish greek latin swedish danish
    norwegian finnish czech welsh irish arabic hindi chinese japanese korean en de es fr pt
    deutsch englisch französisch spanisch español inglés francés alemán français anglais allemand espagnol
    português inglês italiano inglese nederlands engels polski angielski türkçe русский английский
""")
_MADE_UP = _known("unnamed column col field spalte columna colonne coluna")  # by a program, for want of a heading
_LONGEST = 60


def stem(heading: str) -> tuple[str, ...]:
    """Its words, without what numbers it: `Week 1` and `Week 2` are alike, and so are `List A` and `List B`."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", heading[:_LONGEST])
    words = tuple(re.findall(r"[^\W\d_][^\s\d!-/:-@\[-`]+", bare(spaced)))
    return () if _MADE_UP.issuperset(words) else words


def _key_words(heading: str) -> tuple[str, ...]:
    """None, where it reads as a definition: `a naming word`."""
    words = stem(heading)
    return () if len(words) > 3 or heading.lower().startswith(("a ", "an ", "to ")) else words


def names_words(heading: str) -> bool:
    """`Spelling word`, but not `Word count`."""
    return not _OF_WORDS.isdisjoint(_key_words(heading)) and not names_other(heading)


def names_words_plainly(heading: str) -> bool:
    """Such a column comes before one headed `Root word` or `Term`."""
    return heading.strip().lower() in ("word", "words", "headword")


def names_clues(heading: str) -> bool:
    return not _OF_CLUES.isdisjoint(_key_words(heading))


def may_name_clues(heading: str) -> bool:
    """An example sentence makes a clue too, once its word is blanked."""
    return names_clues(heading) or not names_other(heading) or not _OF_SENTENCES.isdisjoint(_key_words(heading))


def names_other(heading: str) -> bool:
    """Whether it heads something that is said about the words."""
    return names_clues(heading) or not _OF_FACTS.isdisjoint(_key_words(heading))


def is_known(heading: str) -> bool:
    return names_words(heading) or names_other(heading) or bare(heading) in _LANGUAGES
