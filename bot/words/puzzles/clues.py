"""Clues, and ladders made of them."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from bot.words.arrays import Route
from bot.words.graph.index import Graph
from bot.words.graph.search import search
from bot.words.puzzles.fairness import Difficulty, Puzzle
from bot.words.spelling import bare

MAX_CLUE = 120

_PIECE = re.compile(r"[^\s\d!-@\[-`{-~“”‘’„«»¿¡]+")  # not `\w`, which would cut a word at its vowel signs

Clues = Callable[[str], str | None]


def look_up(word: str, table: bytes) -> list[str]:
    """The other columns of a word's line, in a table that opens with a newline. It takes less memory than a dict."""
    start = table.find(f"\n{word}\t".encode()) + 1
    return table[start : table.index(b"\n", start)].decode().split("\t")[1:] if start else []


def blanked(clue: str, word: str, base: str = "") -> str:
    """A clue with a gap in place of the word, its stem, and the word that it is a form of.

    >>> blanked("Made by baking", "baked"), blanked("A big party", "art")
    ('Made by ___', 'A big party')
    """
    whole = bare(word)
    stems = tuple(bare(form[: max(3, len(form) - 2)]) for form in (word, base) if form)

    def blank(piece: re.Match[str]) -> str:
        plain = bare(piece[0])
        return "___" if plain.startswith(stems) or (len(whole) > 3 and whole in plain) else piece[0]

    return _PIECE.sub(blank, clue)


@dataclass(frozen=True, slots=True)
class Meaning:
    shown: str
    clue: str | None
    gloss: str | None = None
    base: str = ""  # the word that it is a form of


@dataclass(frozen=True, slots=True)
class CluedLadder:
    route: Route
    clues: tuple[str, ...]  # beside each word. Empty for the first, and for any that has none

    @property
    def steps(self) -> int:
        return len(self.route) - 1

    @property
    def unclued(self) -> int:
        return self.clues[1:].count("")


def clued(graph: Graph, puzzle: Puzzle, clues: Clues) -> CluedLadder:
    """A puzzle's best ladder, in everyday words if there is one."""
    found = search(graph, puzzle.start, puzzle.end, everyday=True) or search(graph, puzzle.start, puzzle.end)
    route = found.best() if found else (puzzle.start,)
    return CluedLadder(route, ("", *(clues(word) or "" for word in route[1:])))


def clue_order(rungs: list[int], difficulty: Difficulty, seed: int | str) -> list[int]:
    """The order in which to list the clues of these rungs. At the harder levels it says nothing of their places."""
    return Random(seed).sample(rungs, len(rungs)) if shuffles(difficulty) else rungs


def shuffles(difficulty: Difficulty) -> bool:
    return difficulty in (Difficulty.HARD, Difficulty.EXPERT)
