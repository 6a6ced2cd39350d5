"""The files that ship with Morph: its words, their definitions and the daily puzzles."""

import gzip
from collections import Counter
from functools import cache, lru_cache
from importlib.resources import files
from typing import NamedTuple

import numpy as np

from bot.words.graph import word_array
from bot.words.links import Words
from bot.words.marking import Marking
from bot.words.puzzles import Puzzle
from bot.words.spelling import MAX_LETTERS, MIN_LETTERS
from bot.words.wordlist import WordList

CREDIT = (
    "Words from SCOWL © Kevin Atkinson, which includes the UK Advanced Cryptics Dictionary: "
    "Copyright (c) J Ross Beresford 1993-1999. All Rights Reserved. "
    "Definitions from WordNet 3.0 © 2006 Princeton University."
)


class Definition(NamedTuple):
    word: str
    base: str  # the word that this one is a form of, if any
    gloss: str


def _read(name: str) -> bytes:
    """Empty for a length that has no file."""
    path = files("data").joinpath(name)
    return path.read_bytes() if path.is_file() else b""


def _lines(length: int) -> list[str]:
    return _read(f"words/{length:02}.txt").decode().splitlines()


def words(length: int) -> Words:
    return np.array(_lines(length), f"U{length}")  # cuts each line's mark off


@cache
def marking(length: int) -> Marking:
    marked = [line for line in _lines(length) if len(line) > length]
    offensive = (
        (_read("recipe/remove-both-obscene.txt") + b" " + _read("recipe/remove-both-slurs.txt")).decode().split()
    )
    sensitive = _read("recipe/remove-everyday-sensitive.txt").decode().split()
    return Marking(
        everyday=np.array(marked, f"U{length}"),
        inflected=np.array([line for line in marked if line.endswith(" inflected")], f"U{length}"),
        offensive=word_array(offensive, length),
        avoided=word_array(offensive + sensitive, length),
    )


def wordlist() -> WordList:
    by_length = {length: found for length in range(MIN_LETTERS, MAX_LETTERS + 1) if len(found := words(length))}
    return WordList("Morph's own list", by_length, Counter({n: len(found) for n, found in by_length.items()}))


def report_json() -> bytes:
    """The report on the bundled list, made when it was built."""
    return _read("report.json")


@lru_cache(maxsize=3)
def _definitions(length: int) -> bytes:
    return b"\n" + gzip.decompress(_read(f"definitions/{length:02}.tsv.gz"))


def define(word: str) -> Definition | None:
    text = _definitions(len(word))
    start = text.find(f"\n{word}\t".encode()) + 1
    if not start:
        return None
    _, base, gloss = text[start : text.index(b"\n", start)].decode().split("\t")
    shared = None if gloss else define(base)
    return Definition(word, base, shared.gloss if shared else gloss)


@cache
def dailies() -> tuple[Puzzle, ...]:
    """Puzzle number 1 comes first."""
    rows = (line.split() for line in _read("daily.txt").decode().splitlines())
    return tuple(Puzzle(start, end, int(par)) for _, start, end, par in rows)
