"""The lines above a weekly list give its sheet a title, and may name the class's school year."""

import re
from collections.abc import Iterable

from bot.messages import ENGLISH
from bot.words.ages import band_of
from bot.words.puzzles.worksheets import MAX_TITLE

_LONGEST_LABEL = 5  # A line that ends in a colon and has more words than this is a sentence.
# Each pattern finds a school year, and has the age that is added to it.
_SCHOOL_YEARS = {
    ENGLISH: {r"\b(?:years?|yr|y) ?(\d\d?)\b": 5, r"\bgrade (\d\d?)\b": 6, r"\b(\d\d?)(?:st|nd|rd|th) grade\b": 6},
    "de": {r"\b(\d\d?)\. klasse\b": 6, r"\bklasse (\d\d?)[a-f]?\b": 6},
    "fr": {r"\bce([12])\b": 6, r"\bcm([12])\b": 8},
}
_LAST_SCHOOL_YEAR = 11  # Later years would count as adults, whose words are too hard for most of a class.


def title_among(headings: Iterable[str]) -> str:
    """Return the first of these lines that is not a blank to fill in, a greeting or a sentence.

    >>> title_among(["Name: ______", "Dear parents,", "Week 7:", "silent k"])
    'Week 7'
    """
    for line in (" ".join(line.split()) for line in headings):
        is_sentence = line.endswith((".", ",", "!")) or (line.endswith(":") and len(line.split()) > _LONGEST_LABEL)
        if not is_sentence and "___" not in line and len(line) <= MAX_TITLE:
            return line.strip("*: ")
    return ""


def age_in(title: str, language: str | None) -> int | None:
    """Return the band of age for the school year that a title names, in the language of the list's words.

    A year in another language is not used, since a class that is learning French knows fewer words than a French one.

    >>> age_in("Year 4 spellings", "en"), age_in("Grade 2, week 5", "en"), age_in("Y9 French", "fr")
    (9, 7, None)
    """
    for pattern, age_at_zero in _SCHOOL_YEARS.get(language or "", {}).items():
        if found := re.search(pattern, title, re.IGNORECASE):
            return band_of(min(int(found[1]), _LAST_SCHOOL_YEAR) + age_at_zero)
    return None
