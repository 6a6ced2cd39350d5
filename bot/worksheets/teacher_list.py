"""This module takes a teacher's entries apart, into words, capitals, articles and clues."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from unicodedata import normalize

from bot import bundled
from bot.messages import ENGLISH, _
from bot.refusal import Refusal, quote
from bot.words.puzzles.worksheets import MAX_PHRASE, ListedWord, Worksheet, check_list_size, checked_clue
from bot.words.spelling import Alphabet
from bot.worksheets.subjects import subject_clues

_GERMAN = "de"
_ARTICLES = {
    "de": r"(?:der|die|das|eine?) ",
    "es": r"(?:el|l[ao]s|la|una?) ",
    "fr": r"(?:les?|la|une?|des) |l' ?",
    "it": r"(?:il|l[aeo]|gli|i|un[ao]?) |(?:l|un)' ?",
    "nl": r"(?:de|het|een) ",
    "pt": r"(?:[oa]s?|uma?) ",
}


@dataclass(frozen=True, slots=True)
class TeacherList:
    """Each mapping has the list's words and phrases, in small letters and without articles, for its keys."""

    clues: dict[str, str]  # Every word is here, in the list's order. One with no clue of its own has an empty one.
    spellings: dict[str, str]
    articles: dict[str, str]


def read_entries(entries: Iterable[ListedWord], language: str | None) -> TeacherList:
    """Return the entries taken apart. A repeated word counts once, and an entry that cannot be practised is refused.

    >>> read_entries([ListedWord("der Hund", "Er bellt")], "de")
    TeacherList(clues={'hund': 'Er bellt'}, spellings={'hund': 'Hund'}, articles={'hund': 'der'})
    """
    entries = [entry for entry in entries if entry.text.strip()]
    check_list_size(len({entry.text.lower() for entry in entries}))
    lower, found = Alphabet(language).lower, TeacherList({}, {}, {})
    for entry in entries:
        article, text = _split_article(_checked(entry.text), language)
        word = lower(text)
        found.clues[word] = found.clues.get(word) or checked_clue(entry.clue)
        if article := article or entry.article.lower().replace("’", "'"):
            found.articles.setdefault(word, article)
        if text != word and not text.isupper() and len(text) == len(word):
            found.spellings.setdefault(word, text)
    # Where every entry has a capital, that is how the list was typed, and not how its words are spelt.
    if len(found.spellings) == len(found.clues) > 1 and language != _GERMAN:
        for word in found.clues:
            if language != ENGLISH or all(map(bundled.age, word.split())):
                del found.spellings[word]
    return _with_names(_with_subject(found)) if language == ENGLISH else found


def with_spellings(sheet: Worksheet, own: TeacherList) -> Worksheet:
    """Return the sheet with the capitals and articles of its words. The teacher's come before Morph's."""
    words = [*(word for ladder in sheet.ladders for word in ladder.route), *sheet.extras]
    known = bundled.articles(sheet.language)
    if sheet.language == _GERMAN and own.spellings:  # She gives nouns their capitals, so her other words are not nouns.
        known = {
            word: known[word] for word in words if word in known and (word in own.spellings or word not in own.clues)
        }
    articles = {word: article for word in words if (article := own.articles.get(word) or known.get(word))}
    nouns = {word: word.capitalize() for word in articles if sheet.language == _GERMAN}
    spellings = nouns | {word: own.spellings[word] for word in words if word in own.spellings}
    return replace(sheet, spellings=spellings, articles=articles)


def with_article(entry: ListedWord, language: str | None) -> str:
    """Return an entry's text after its article, if `read_entries` can take the two apart again."""
    text = entry.article + ("" if entry.article.endswith(("'", "’")) else " ") + entry.text
    return text if entry.article and _split_article(text.replace("’", "'"), language)[0] else entry.text


def word_of(typed: str, language: str | None) -> str:
    """Return the form in which a sheet holds an entry, or refuse an entry that cannot be practised.

    >>> word_of("der Hund", "de")
    'hund'
    """
    return Alphabet(language).lower(_split_article(_checked(typed), language)[1])


def _checked(typed: str) -> str:
    text = " ".join(normalize("NFC", typed).replace("’", "'").split())
    if len(text) > MAX_PHRASE or not any(map(str.isalpha, text)):
        reason = _(
            "I cannot put {text} on a sheet. Write a word, or a phrase of up to {most} characters.",
            text=quote(text),
            most=MAX_PHRASE,
        )
        raise Refusal(reason)
    return text


def _split_article(text: str, language: str | None) -> tuple[str, str]:
    found = language in _ARTICLES and re.fullmatch(rf"({_ARTICLES[str(language)]})(\S+)", text, re.IGNORECASE)
    return (found[1].strip().lower(), found[2]) if found else ("", text)


def _with_subject(found: TeacherList) -> TeacherList:
    """Give the words of a topic list their subject's clues, where the teacher wrote none."""
    known = subject_clues(found.clues)
    return replace(found, clues={word: clue or known.get(word, "") for word, clue in found.clues.items()})


def _with_names(found: TeacherList) -> TeacherList:
    """Give the days, months, other names and contractions of an English list their capitals and their clues."""
    known = bundled.names_and_contractions()
    names = {word for word in found.clues if word in known and not bundled.is_accepted(word)}
    # MAY and MARCH are months only if she wrote them with a capital, or if her list has other months.
    has_months = any("month" in known[word].clue.lower() for word in names)
    names |= {word for word in found.clues if word in known and (has_months or word in found.spellings)}
    names |= {word for word in found.clues if word in known and not bundled.clue(word)}
    clues = {word: clue or (known[word].clue if word in names else "") for word, clue in found.clues.items()}
    return replace(found, clues=clues, spellings={word: known[word].text for word in names} | found.spellings)
