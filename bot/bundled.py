"""This module reads the files that ship with Morph: its words, clues, definitions, themes and puzzles."""

import gzip
from collections.abc import Mapping
from functools import cache, lru_cache
from importlib.resources import files
from typing import NamedTuple

import numpy as np

from bot.messages import ENGLISH
from bot.words.ages import BANDS
from bot.words.arrays import Route, WordArray, among, letters_of, word_array
from bot.words.puzzles.clues import ClueTable, look_up
from bot.words.puzzles.fairness import Puzzle
from bot.words.spelling import MAX_LETTERS, MIN_LETTERS
from bot.words.tags import Lexicon, Tag

# The licences ask for these words, so they are not translated.
LANGUAGE_CREDIT = (
    "Words of other languages: simplemma by Adrien Barbaresi, whose data is largely under the Open Database License; "
    "and wordfreq by Robyn Speer, whose data is under CC BY-SA 4.0 and includes the freely available SUBTLEX lists "
    "of Marc Brysbaert and others."
)
ENGLISH_CREDIT = (
    "SCOWL © Kevin Atkinson, with the UK Advanced Cryptics Dictionary: "
    "Copyright (c) J Ross Beresford 1993-1999. All Rights Reserved."
)
CREDITS = (
    ENGLISH_CREDIT,
    "WordNet 3.0 © 2006 Princeton University.",
    LANGUAGE_CREDIT,
    "Inter © The Inter Project Authors, under the SIL Open Font License. "
    "Worksheets are set with Typst, under the Apache License 2.0.",
)
_ADULTS_ONLY = "not-for-children"
_MARKS = {"common": Tag(0), "everyday": Tag.DULL, "inflected": Tag.DULL, "defined": Tag.RARE}


class Definition(NamedTuple):
    word: str
    base: str  # This is the word that this one is a form of, if any.
    gloss: str


class Entry(NamedTuple):
    age: int
    clue: str
    meaning: str  # This is in English.


class Name(NamedTuple):
    text: str  # This has the capitals with which the word is written.
    clue: str


def _read(name: str) -> bytes:
    """Return a bundled file's bytes, or none where there is no such file."""
    path = files("data").joinpath(name)
    return path.read_bytes() if path.is_file() else b""


@lru_cache(maxsize=8)
def _searchable(name: str) -> bytes:
    """Return a file with a newline before it, so that its first line can be found as any other is."""
    return b"\n" + _read(name)


def _table(name: str) -> dict[str, str]:
    """Return each line's word, and whatever follows its tab."""
    rows = (line.partition("\t") for line in _read(name).decode().splitlines())
    return {word: rest for word, _, rest in rows}


def _columns(name: str, length: int, more: int) -> tuple[WordArray, WordArray]:
    """Return a file's words, which are all this long, and the first `more` characters after each one's space."""
    rows = np.array(_read(name).splitlines(), f"S{length + 1 + more}").astype(f"U{length + 1 + more}")
    return rows.astype(f"U{length}"), np.ascontiguousarray(letters_of(rows)[:, -more:]).view(f"U{more}").ravel()


def lexicon(length: int) -> Lexicon:
    words, marks = _columns(f"words/{length:02}.txt", length, 1)
    tags = np.full(len(words), Tag.RARE | Tag.UNDEFINED, np.uint16)
    for mark, tag in _MARKS.items():
        tags[marks == mark[0]] = tag
    aged, ages = _columns(f"ages/{length:02}.tsv", length, 2)
    familiar = {band: among(words, aged[ages == str(band)]) for band in BANDS if band}
    tags |= np.select([*familiar.values()], [BANDS[band].value for band in familiar], BANDS[None].value).astype(
        np.uint16
    )
    lexicon = Lexicon(words, tags, ENGLISH, newcomer=Tag.RARE | Tag.UNDEFINED | BANDS[None])
    mark_unfit(lexicon, ENGLISH)
    tags[among(words, word_array(_listed("recipe/never-picked.txt"), length))] |= Tag.UNFIT.value
    return lexicon


def mark_unfit(lexicon: Lexicon, language: str) -> None:
    """Tag the words of one length that Morph should not show, or not to children."""
    length = lexicon.words.itemsize // 4
    lexicon.tags[among(lexicon.words, sensitive(language, length))] |= (Tag.RARE | Tag.SENSITIVE).value
    lexicon.tags[among(lexicon.words, word_array(not_for_children(language), length))] |= Tag.NOT_FOR_CHILDREN.value


def words_by_length() -> dict[int, WordArray]:
    return {length: words for length in range(MIN_LETTERS, MAX_LETTERS + 1) if len(words := lexicon(length).words)}


@cache
def _listed(name: str) -> tuple[str, ...]:
    return tuple(_table(name))


@cache
def not_for_children(language: str) -> tuple[str, ...]:
    if language == ENGLISH:
        return _listed("recipe/not-for-children.txt") + _listed("recipe/never-picked.txt")
    return tuple(word for word, label in _table(f"languages/{language}/labels.tsv").items() if label == _ADULTS_ONLY)


@cache
def labelled(language: str) -> dict[str, str]:
    """Return the words that Morph should not choose or show, each `offensive`, `sensitive`, `name` or `foreign`."""
    if language != ENGLISH:
        labels = _table(f"languages/{language}/labels.tsv")
        return {word: label for word, label in labels.items() if label != _ADULTS_ONLY}
    offensive = _table("recipe/remove-both-obscene.txt") | _table("recipe/remove-both-slurs.txt")
    touchy = dict.fromkeys(_table("recipe/remove-everyday-sensitive.txt"), "sensitive")
    return touchy | dict.fromkeys(offensive, "offensive")


def missing(language: str) -> list[str]:
    """Return common words that the language's dictionary lacks, mostly because they have no other forms."""
    return list(_table(f"languages/{language}/missing.txt"))


def offensive(language: str, length: int) -> WordArray:
    return word_array((word for word, label in labelled(language).items() if label == "offensive"), length)


def sensitive(language: str, length: int) -> WordArray:
    """Return every labelled word, the offensive ones included."""
    return word_array(labelled(language), length)


def report_json() -> bytes:
    """Return the report on the bundled list, made when it was built."""
    return _read("report.json")


@lru_cache(maxsize=3)
def _definitions(length: int) -> bytes:
    return b"\n" + gzip.decompress(_read(f"definitions/{length:02}.tsv.gz"))


@cache
def _clues(length: int) -> ClueTable:
    return ClueTable(_read(f"clues/{length:02}.tsv"))


@cache
def vocabulary(language: str | None) -> dict[str, Entry]:
    """Return the words that a beginner knows, in a language other than English."""
    rows = (line.split("\t") for line in _read(f"languages/{language}/words.tsv").decode().splitlines())
    return {word: Entry(int(age), clue, meaning) for word, age, clue, meaning, *_article in rows}


@cache
def articles(language: str | None) -> dict[str, str]:
    """Return the definite article of each noun in a language's vocabulary."""
    rows = (line.split("\t") for line in _read(f"languages/{language}/words.tsv").decode().splitlines())
    return {row[0]: row[4] for row in rows if len(row) > 4}


@cache
def names_and_contractions() -> dict[str, Name]:
    """Return the English spelling words that no game has, such as Monday and don't. The keys are in small letters."""
    return {text.lower(): Name(text, clue) for text, clue in _table("clues/names-and-contractions.tsv").items()}


@cache
def subjects() -> list[dict[str, str]]:
    """Return the English words of each school subject, with clues for the meanings that they have in it."""
    names = sorted(file.name for file in files("data").joinpath("clues/subjects").iterdir())
    return [_table(f"clues/subjects/{name}") for name in names]


@cache
def british_spellings() -> dict[str, str]:
    """Return the words that only British English spells so, each with its American spelling."""
    return {word: other.strip("*") for word, other in _table("spellings.tsv").items() if "*" not in word}


@cache
def american_spellings() -> dict[str, str]:
    """Return the words that only American English spells so, each with its British spelling."""
    return {word: other.strip("*") for other, word in _table("spellings.tsv").items() if "*" not in word}


def is_accepted(word: str) -> bool:
    """Return whether the bundled list has this word."""
    lines, start = _searchable(f"words/{len(word):02}.txt"), f"\n{word}".encode(errors="replace")
    return word.isalpha() and start in lines  # Every line of the file opens with a word of this length.


@cache
def clued_languages() -> tuple[str, ...]:
    """Return the languages that have a vocabulary with clues."""
    folders = files("data").joinpath("languages").iterdir()
    return tuple(sorted(folder.name for folder in folders if folder.joinpath("words.tsv").is_file()))


def has_clues(language: str | None) -> bool:
    return language == ENGLISH or language in clued_languages()


def clues(language: str | None, lengths: range) -> Mapping[str, str]:
    """Return the clues for words of these lengths, in the words' own language."""
    if language != ENGLISH:
        return {word: entry.clue for word, entry in vocabulary(language).items() if len(word) in lengths}
    return _clues(lengths[0]) if len(lengths) == 1 else ClueTable(b"".join(_read(f"clues/{n:02}.tsv") for n in lengths))


@cache
def meanings(language: str | None) -> dict[str, str]:
    return {word: entry.meaning for word, entry in vocabulary(language).items()}


def age(word: str, language: str | None = ENGLISH) -> int | None:
    if language != ENGLISH:
        return entry.age if (entry := vocabulary(language).get(word)) else None
    found = "".join(look_up(word, _searchable(f"ages/{len(word):02}.tsv")))
    return int(found) if found.isdecimal() else None


def define(word: str) -> Definition | None:
    if not (found := look_up(word, _definitions(len(word)))):
        return None
    base, gloss = found
    shared = None if gloss else define(base)
    return Definition(word, base, shared.gloss if shared else gloss)


def clue(word: str) -> str | None:
    """Return the written clue of an English word."""
    return _clues(len(word)).get(word)


@cache
def theme_names() -> tuple[str, ...]:
    return tuple(sorted(file.name.removesuffix(".txt") for file in files("data").joinpath("themes").iterdir()))


def theme(name: str, language: str = ENGLISH) -> dict[str, str]:
    """Return a theme's words, each with the theme's own clue or an empty one."""
    folder = "themes" if language == ENGLISH else f"languages/{language}/themes"
    return _table(f"{folder}/{name}.txt") if name in theme_names() else {}


@cache
def pairs() -> tuple[tuple[str, str], ...]:
    """Return words that belong together, as the two ends of a puzzle."""
    return tuple((start, end) for start, end in map(str.split, _read("pairs.txt").decode().splitlines()))


@cache
def dailies() -> tuple[Puzzle, ...]:
    """Return the daily ladders, with number 1 first."""
    rows = (line.split() for line in _read("daily.txt").decode().splitlines())
    return tuple(Puzzle(start, end, int(par)) for _, start, end, par in rows)


@cache
def _daily_climb_rows() -> list[bytes]:
    return _read("daily-climb.txt").splitlines()


def daily_climb(number: int) -> Route | None:
    rows = _daily_climb_rows()
    return tuple(rows[number - 1].decode().split()[1:]) if 1 <= number <= len(rows) else None


def zones_of_countries() -> list[tuple[str, str]]:
    """Return each time zone after the English name of its country, from the tables that come with tzdata."""

    def rows(table: str) -> list[list[str]]:
        content = (files("tzdata.zoneinfo") / table).read_text("utf-8")
        return [line.split("\t") for line in content.splitlines() if not line.startswith("#")]

    names = {row[0]: row[1] for row in rows("iso3166.tab")}
    return [(names[row[0]], row[2]) for row in rows("zone.tab")]
