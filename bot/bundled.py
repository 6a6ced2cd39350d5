"""The files that ship with Morph: its words, clues, definitions, themes and puzzles."""

import gzip
from functools import cache, lru_cache
from importlib.resources import files
from typing import NamedTuple

import numpy as np

from bot.messages import ENGLISH
from bot.words.arrays import WordArray, among, letters_of, word_array
from bot.words.puzzles.clues import look_up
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
    "Inter © The Inter Project Authors, under the SIL Open Font License. PDFs are made with fpdf2, under the LGPL 3.0.",
)
_MARKS = {"common": Tag(0), "everyday": Tag.DULL, "inflected": Tag.DULL, "defined": Tag.RARE}


class Definition(NamedTuple):
    word: str
    base: str  # the word that this one is a form of, if any
    gloss: str


def _read(name: str) -> bytes:
    """Empty where there is no such file."""
    path = files("data").joinpath(name)
    return path.read_bytes() if path.is_file() else b""


def _table(name: str) -> dict[str, str]:
    """Each line's word, and whatever follows its tab."""
    rows = (line.partition("\t") for line in _read(name).decode().splitlines())
    return {word: rest for word, _, rest in rows}


def lexicon(length: int) -> Lexicon:
    # One column more than the word and its space, for the first letter of its mark.
    marked = np.array(_read(f"words/{length:02}.txt").splitlines(), f"S{length + 2}").astype(f"U{length + 2}")
    words = marked.astype(f"U{length}")
    tags = np.full(len(words), Tag.RARE | Tag.UNDEFINED, np.uint8)
    for mark, tag in _MARKS.items():
        tags[letters_of(marked)[:, -1] == ord(mark[0])] = tag
    tags[among(words, sensitive(ENGLISH, length))] |= (Tag.RARE | Tag.SENSITIVE).value
    tags[among(words, word_array(_table("recipe/never-picked.txt"), length))] |= Tag.UNFIT.value
    return Lexicon(words, tags, ENGLISH, newcomer=Tag.RARE | Tag.UNDEFINED)


def words_by_length() -> dict[int, WordArray]:
    return {length: words for length in range(MIN_LETTERS, MAX_LETTERS + 1) if len(words := lexicon(length).words)}


@cache
def labelled(language: str) -> dict[str, str]:
    """The words that Morph should not choose or show, each `offensive`, `sensitive`, `name` or `foreign`."""
    if language != ENGLISH:
        return _table(f"languages/{language}.txt")
    offensive = _table("recipe/remove-both-obscene.txt") | _table("recipe/remove-both-slurs.txt")
    touchy = dict.fromkeys(_table("recipe/remove-everyday-sensitive.txt"), "sensitive")
    return touchy | dict.fromkeys(offensive, "offensive")


def missing(language: str) -> list[str]:
    """Common words that the language's dictionary lacks, mostly because they have no other forms."""
    return list(_table(f"languages/missing/{language}.txt"))


def offensive(language: str, length: int) -> WordArray:
    return word_array((word for word, label in labelled(language).items() if label == "offensive"), length)


def sensitive(language: str, length: int) -> WordArray:
    """Every labelled word, the offensive ones included."""
    return word_array(labelled(language), length)


def report_json() -> bytes:
    """The report on the bundled list, made when it was built."""
    return _read("report.json")


@lru_cache(maxsize=3)
def _definitions(length: int) -> bytes:
    return b"\n" + gzip.decompress(_read(f"definitions/{length:02}.tsv.gz"))


@cache
def _clues(length: int) -> bytes:
    return b"\n" + _read(f"clues/{length:02}.tsv")


def define(word: str) -> Definition | None:
    if not (found := look_up(word, _definitions(len(word)))):
        return None
    base, gloss = found
    shared = None if gloss else define(base)
    return Definition(word, base, shared.gloss if shared else gloss)


def clue(word: str) -> str | None:
    """The written clue of an everyday word of 3 to 5 letters."""
    return next(iter(look_up(word, _clues(len(word)))), None)


@cache
def theme_names() -> tuple[str, ...]:
    return tuple(sorted(file.name.removesuffix(".txt") for file in files("data").joinpath("themes").iterdir()))


def theme(name: str) -> dict[str, str]:
    """Its words, each with the theme's own clue or an empty one."""
    return _table(f"themes/{name}.txt") if name in theme_names() else {}


@cache
def pairs() -> tuple[tuple[str, str], ...]:
    """Words that belong together, as the two ends of a puzzle."""
    return tuple((start, end) for start, end in map(str.split, _read("pairs.txt").decode().splitlines()))


@cache
def dailies() -> tuple[Puzzle, ...]:
    """Puzzle number 1 comes first."""
    rows = (line.split() for line in _read("daily.txt").decode().splitlines())
    return tuple(Puzzle(start, end, int(par)) for _, start, end, par in rows)
