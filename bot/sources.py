"""This module puts a list, a server's exceptions, a theme and the bundled clues together for play."""

import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, replace
from random import Random

from bot import bundled
from bot.messages import ENGLISH, _
from bot.refusal import Refusal, quote
from bot.words.ages import AGE_TAGS
from bot.words.arrays import among
from bot.words.graph.index import Graph
from bot.words.moves import MoveRule
from bot.words.puzzles.clues import ClueBook, Meaning, blanked
from bot.words.puzzles.ladder_text import words_in
from bot.words.puzzles.source import PuzzleSource
from bot.words.tags import Lexicon, Tag

_ARTICLE = re.compile("an?|the|to|der|die|das|eine?|el|l[aeo]?s?|un[ae]?|[oa]s?|uma?|il")


class _InformativeClues(ClueBook):
    """In this book, a clue that says nothing once its word is blanked, such as "the ___", gives way to the next."""

    __slots__ = ()

    def get(self, word: str) -> str | None:
        informative = tuple(table for table in self.own if not _says_nothing(table.get(word, ""), word))
        return ClueBook.get(self if len(informative) == len(self.own) else replace(self, own=informative), word)


def _says_nothing(clue: str, word: str) -> bool:
    shown = blanked(clue, word) if clue else ""
    return "___" in shown and all(map(_ARTICLE.fullmatch, words_in(shown.lower()))) and not any(map(str.isdigit, shown))


@dataclass(frozen=True, slots=True)
class ThemeWords:
    clues: Mapping[str, str]  # Every word is a key. Its clue is empty where the theme has none.
    is_bundled: bool = False  # A bundled theme's words keep their ages. A teacher's own words suit the class.


def bundled_theme(name: str, language: str | None) -> ThemeWords:
    """Return the version of one of Morph's themes that is in a list's language."""
    if words := language and bundled.theme(name, language):
        return ThemeWords(words, is_bundled=True)
    raise Refusal(
        _(
            "I do not have the theme {name} in this word list's language. Load a theme of your own instead.",
            name=quote(name),
        )
    )


def clue_book(language: str | None, lengths: range, own: Mapping[str, str] | None = None) -> ClueBook:
    """Return the clues for a list, with its own before Morph's."""
    written, meanings = bundled.clues(language, lengths), bundled.meanings(language)
    return _InformativeClues(
        () if own is None else (own,), written, meanings, covers_list=own is not None or bundled.has_clues(language)
    )


def indexed(parts: Iterable[Lexicon], rule: MoveRule, clues: ClueBook) -> Graph:
    """Return the graph of a list's lengths. For a rule that needs clues, it has only the words with one."""
    if rule.needs_clues:
        clued = clues.words()
        parts = (part.only(among(part.words, clued)) for part in parts)
    return Graph(Lexicon.merged(list(parts)), rule)


def source_of(
    graph: Graph,
    clues: ClueBook,
    theme: ThemeWords | None = None,
    added: Collection[str] = (),
    removed: Collection[str] = (),
) -> PuzzleSource:
    """Return the source of puzzles for a list. A theme's clues come before the list's and Morph's."""
    is_english = graph.lexicon.language == ENGLISH
    if theme:
        own = {word: clue for word, clue in theme.clues.items() if clue}
        clues = replace(clues, own=(own, *clues.own) if own else clues.own)
    kept = AGE_TAGS if theme and theme.is_bundled else Tag(0)
    amended = graph.amended(added, removed, theme.clues if theme else (), kept)
    return PuzzleSource(amended, clues, bundled.pairs() if is_english else (), themed=bool(theme))


def meaning_of(source: PuzzleSource, word: str) -> Meaning:
    """Return what a word means. In a list of no known language, only words off the list are looked up in English."""
    graph, language = source.graph, source.graph.lexicon.language
    is_english = language == ENGLISH or (language is None and word not in graph)
    found = bundled.define(word) if is_english else None
    gloss, base = (found.gloss, found.base) if found else (None, "")
    return Meaning(graph.alphabet.show(word), source.clue(word), gloss, base, bundled.age(word, language))


def theme_lengths(words: Iterable[str], rng: Random) -> list[int]:
    """Return the lengths to try for a themed puzzle, drawn so that each word has the same chance of a turn."""
    lengths = sorted(map(len, words))
    rng.shuffle(lengths)
    return list(dict.fromkeys(lengths))
