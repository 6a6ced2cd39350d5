"""Putting a list, a server's exceptions, a theme and the bundled clues together for play."""

from collections.abc import Collection, Iterable, Mapping
from random import Random

from bot import bundled
from bot.messages import ENGLISH
from bot.words.graph.index import Graph
from bot.words.puzzles.clues import Clues, Meaning, blanked
from bot.words.puzzles.source import PuzzleSource


def source_of(
    graph: Graph,
    own_clues: Clues | None = None,
    theme: Mapping[str, str] | None = None,
    added: Collection[str] = (),
    removed: Collection[str] = (),
) -> PuzzleSource:
    """`theme` holds its words, each with a clue or an empty one. Its clues come before the list's and Morph's."""
    themed = theme or {}
    is_english = graph.lexicon.language == ENGLISH

    def clue(word: str) -> str | None:
        if written := themed.get(word) or (own_clues and own_clues(word)):
            kept = blanked(written, word)
            if any(map(str.isalpha, kept)):
                return kept
        return english_clue(word) if is_english else None

    pairs = bundled.pairs() if is_english else ()
    return PuzzleSource(graph.amended(added, removed, themed), clue, pairs, themed=bool(theme))


def english_clue(word: str) -> str | None:
    """The written clue; or else WordNet's gloss, unless that gives the word away."""
    if written := bundled.clue(word):
        return written
    found = bundled.define(word)
    if found is None or blanked(found.gloss, word, found.base) != found.gloss:
        return None
    return found.gloss[:1].upper() + found.gloss[1:]


def meaning_of(source: PuzzleSource, word: str) -> Meaning:
    """In a list of no known language, an English word may still be looked up, as long as it is not on the list."""
    graph, shown = source.graph, source.graph.alphabet.show(word)
    is_english = graph.lexicon.language == ENGLISH or (graph.lexicon.language is None and word not in graph)
    found = bundled.define(word) if is_english else None
    if found is None:
        return Meaning(shown, source.clue(word))
    clue = source.clue(word)
    return Meaning(shown, None if clue and clue.lower() == found.gloss.lower() else clue, found.gloss, found.base)


def theme_lengths(words: Iterable[str], rng: Random) -> list[int]:
    """The lengths to try for a themed puzzle, drawn so that each word has the same chance of a turn."""
    lengths = sorted(map(len, words))
    rng.shuffle(lengths)
    return list(dict.fromkeys(lengths))
