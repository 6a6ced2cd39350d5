"""Putting a list, a server's exceptions, a theme and the bundled clues together for play."""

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
from bot.words.puzzles.clues import ClueBook, Meaning
from bot.words.puzzles.source import PuzzleSource
from bot.words.tags import Lexicon, Tag

# Each ending, with what the word without it may end in.
_ENDINGS = {"ies": "y", "ied": "y", "ier": "y", "iest": "y", "ily": "y", "es": "", "s": "", "ly": ""}
_ENDINGS |= dict.fromkeys(("ing", "ed", "er", "est"), "e")


@dataclass(frozen=True, slots=True)
class ThemeWords:
    clues: Mapping[str, str]  # for each word; empty where the theme has none of its own
    is_bundled: bool = False  # then its words keep their ages. Otherwise a teacher chose them, so they suit her class


def bundled_theme(name: str, language: str | None) -> ThemeWords:
    """The version of one of Morph's themes that is in a list's language."""
    if words := language and bundled.theme(name, language):
        return ThemeWords(words, is_bundled=True)
    raise Refusal(
        _(
            "I do not have the theme {name} in this word list's language. Load a theme of your own instead.",
            name=quote(name),
        )
    )


def check_same_language(of_theme: str | None, of_list: str | None) -> None:
    if of_theme and of_list and of_theme != of_list:
        raise Refusal(
            _("That theme is in another language than the word list. Choose its language first, or another theme.")
        )


def clue_book(language: str | None, lengths: range, own: Mapping[str, str] | None = None) -> ClueBook:
    """A list's own clues come before Morph's."""
    written, meanings = bundled.clues(language, lengths), bundled.meanings(language)
    return ClueBook(
        () if own is None else (own,), written, meanings, covers_list=own is not None or bundled.has_clues(language)
    )


def indexed(parts: Iterable[Lexicon], rule: MoveRule, clues: ClueBook) -> Graph:
    """From a list's lengths. A rule that needs clues is searched over the words that have them, and no others."""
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
    """A theme's clues come before the list's and Morph's."""
    is_english = graph.lexicon.language == ENGLISH
    if theme:
        own = {word: clue for word, clue in theme.clues.items() if clue}
        unclued = (word for word in theme.clues if is_english and word not in own and not clues.get(word))
        derived = {word: clue for word in unclued if (clue := _clue_from_base(word))}
        clues = replace(clues, own=(own, *clues.own) if own else clues.own, derived=derived)
    kept = AGE_TAGS if theme and theme.is_bundled else Tag(0)
    amended = graph.amended(added, removed, theme.clues if theme else (), kept)
    return PuzzleSource(amended, clues, bundled.pairs() if is_english else (), themed=bool(theme))


def _clue_from_base(word: str) -> str | None:
    """Spelling lists are full of long inflections, which have no written clue of their own.

    >>> _clue_from_base("potatoes").endswith("(ends in -es)")
    True
    """
    for ending, restored in _ENDINGS.items():
        if word.endswith(ending) and len(stem := word.removesuffix(ending)) > 1:
            bases = [stem + restored, stem, *[stem[:-1]] * (stem[-1] == stem[-2])]
            if clue := next(filter(None, map(bundled.clue, bases)), None):
                return f"{clue} (ends in -{ending})"
    return None


def meaning_of(source: PuzzleSource, word: str) -> Meaning:
    """In a list of no known language, an English word may still be looked up, as long as it is not on the list."""
    graph, language = source.graph, source.graph.lexicon.language
    is_english = language == ENGLISH or (language is None and word not in graph)
    found = bundled.define(word) if is_english else None
    gloss, base = (found.gloss, found.base) if found else (None, "")
    return Meaning(graph.alphabet.show(word), source.clue(word), gloss, base, bundled.age(word, language))


def theme_lengths(words: Iterable[str], rng: Random) -> list[int]:
    """The lengths to try for a themed puzzle, drawn so that each word has the same chance of a turn."""
    lengths = sorted(map(len, words))
    rng.shuffle(lengths)
    return list(dict.fromkeys(lengths))
