"""Spelling lists are full of longer forms of easy words. Where one has no written clue, its clue is a word sum."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from functools import lru_cache

from bot import bundled
from bot.messages import ENGLISH
from bot.sources import ThemeWords, source_of
from bot.words.graph.index import Graph
from bot.words.limits import MAX_THEME_WORDS
from bot.words.puzzles.clues import ClueBook
from bot.words.puzzles.source import PuzzleSource

_ENDINGS = ("ness", "ment", "less", "ful", "ing", "est", "ed", "er", "ly", "s", "es")
_PREFIXES = ("un", "dis", "mis", "re")
_SHORTEST_BASE = 3


def themed_source(
    graph: Graph, clues: ClueBook, theme: ThemeWords | None, added: Collection[str], removed: Collection[str]
) -> PuzzleSource:
    """Return a source with a theme and a server's exceptions, in which a theme's word may have a word sum."""
    if theme:
        theme = replace(theme, clues={word: clue for word, clue in theme.clues.items() if len(word) in graph.lengths})
    source = source_of(graph, clues, theme, added, removed)
    if theme and graph.lexicon.language == ENGLISH:
        source.clues = replace(source.clues, derived=word_sums(theme.clues, source.clues))
    return source


def word_sums(words: Iterable[str], clues: ClueBook) -> dict[str, str]:
    """Return a word sum for each of these words that has no other clue, and is built from a familiar word."""
    written = replace(clues, derived={})
    return {word: clue for word in words if not written.get(word) and (clue := word_sum(word))}


@lru_cache(maxsize=MAX_THEME_WORDS)
def word_sum(word: str) -> str | None:
    """Return a clue that builds an English word from a familiar one, or None if it is not built that way.

    >>> [word_sum(word) for word in ("fattest", "hoping", "hopping", "babies", "unkindest", "zebra")]
    ['Add -est to FAT', 'Add -ing to HOPE', 'Add -ing to HOP', 'Add -es to BABY', 'Add -est to UNKIND', None]
    """
    if not bundled.is_accepted(word):
        return None  # A misspelt word must not get a clue that makes it look right.
    sums = [(affix, base) for affix, base in _sums(word) if len(base) >= _SHORTEST_BASE and bundled.age(base)]
    if len(sums) > 1 and (found := bundled.define(word)):
        sums.sort(key=lambda each: found.base != each[1])
    return f"Add {sums[0][0]} to {sums[0][1].upper()}" if sums else None


def _sums(word: str) -> Iterator[tuple[str, str]]:
    """Yield each affix that the word may have, with what its base word would then be."""
    for ending in _ENDINGS:
        if len(stem := word.removesuffix(ending)) in (0, 1, len(word)):
            continue
        if stem.endswith("i") and ending not in ("s", "ing"):
            yield f"-{ending}", stem[:-1] + "y"
        if ending in ("ing", "est", "ed", "er"):
            yield f"-{ending}", stem if stem[-1] == stem[-2] else stem + "e"
            yield f"-{ending}", stem[:-1] if stem[-1] == stem[-2] else stem
        else:
            yield f"-{ending}", stem
    yield from ((f"{prefix}-", word.removeprefix(prefix)) for prefix in _PREFIXES if word.startswith(prefix))
