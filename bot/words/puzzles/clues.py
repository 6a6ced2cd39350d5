"""This module holds clues, and the ladders that are made of them."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from random import Random

import numpy as np

from bot.messages import ENGLISH
from bot.words.arrays import Route, WordArray
from bot.words.puzzles.fairness import Difficulty
from bot.words.spelling import bare

MAX_CLUE = 120

_PIECE = re.compile(r"[^\s\d!-@\[-`{-~“”‘’„«»¿¡]+")  # The class `\w` would cut a word at its vowel signs.

_WORD_SUM = re.compile(r"Add (?:-[a-z]+|[a-z]+-) to ([a-z]+)", re.IGNORECASE)

Clues = Callable[[str], str | None]


def look_up(word: str, table: bytes) -> list[str]:
    """Return the other columns of a word's line. The table opens with a newline, and is smaller than a dict."""
    start = table.find(f"\n{word}\t".encode()) + 1
    return table[start : table.index(b"\n", start)].decode().split("\t")[1:] if start else []


def blanked(clue: str, word: str, base: str | None = None) -> str:
    """Return a clue with a gap in place of the word and of its inflections.

    `base` is what the word is a form of, and comes with a dictionary's gloss. Glosses define a word by its relatives,
    so there a shared stem counts too.

    >>> blanked("Made by baking", "baked"), blanked("Art hangs in an artery", "art")
    ('Made by ___', '___ hangs in an artery')
    """
    whole = bare(word)
    if (word_sum := _WORD_SUM.fullmatch(clue)) and word_sum[1].lower() != whole:
        return clue  # "Add -ing to HOP" names the base word on purpose.
    cut = (whole[:-size] + last for size in (1, 2, 3, 4) for last in ("", "e", "y"))
    roots = {root for root in cut if re.fullmatch("(?=.*[aeiouy].).{3,}", root) and whole in _inflections(root)}
    forms = {form for root in {whole, *roots} for form in _inflections(root, fully=True)}
    stems = tuple(bare(form[: max(3, len(form) - 2)]) for form in (word, base) if form)

    def blank(piece: re.Match[str]) -> str:
        plain = bare(piece[0])
        if base is not None:
            is_form = plain.startswith(stems) or (len(whole) > 3 and whole in plain)
        elif not whole.isascii():  # No endings are known for other alphabets, so any short one counts.
            is_form = plain.startswith(stems) and len(plain) <= len(whole) + 2
        else:
            is_german_noun = piece[0].istitle() and plain in (whole + end for end in ("e", "n", "en", "er", "ern"))
            is_form = plain in forms or is_german_noun
        return "___" if is_form else piece[0]

    return _PIECE.sub(blank, clue)


def _inflections(root: str, *, fully: bool = False) -> set[str]:
    """Return a root's regular English forms and its Romance genders and plurals, as a clue's language is not known.

    Some count only `fully`, since they cannot be undone: `butter` is no form of `but`.
    """
    if re.fullmatch("[^aeiou]*[aeiou][^aeiouwxy]", root):
        stems = [root + root[-1]]  # `caring` is no form of `car`.
    else:
        stems = [root.removesuffix("e"), root + root[-1], re.sub("y$", "i", root)]
    endings = ("ed", "ing", "er", "est") if fully else ("ed", "ing")
    forms = {root, root + "s", re.sub("y$", "ies", root), *(stem + ending for stem in stems for ending in endings)}
    if root.endswith(("s", "x", "z", "o")) or len(root) > 3:
        forms |= {root + "es", re.sub("fe?$", "ves", root)}
    if fully and len(root) > 3 and root.endswith(("a", "o")):
        forms |= {root[:-1] + ending for ending in ("a", "as", "e", "i", "o", "os")}
    return forms


@dataclass(frozen=True, slots=True)
class Meaning:
    shown: str
    clue: str | None
    gloss: str | None = None
    base: str = ""  # This is the word that it is a form of.
    age: int | None = None  # Most native speakers know the word by this age.


@dataclass(frozen=True, slots=True)
class CluedLadder:
    route: Route
    clues: tuple[str, ...]  # Each word has one. It is empty for the first word, and for any that has none.

    @property
    def steps(self) -> int:
        return len(self.route) - 1

    @property
    def unclued(self) -> int:
        return self.clues[1:].count("")


class ClueTable(Mapping[str, str]):
    """A clue table searches lines of a word, a tab and a clue. That takes far less memory than a dict."""

    def __init__(self, lines: bytes) -> None:
        self.lines = b"\n" + lines

    def __getitem__(self, word: str) -> str:
        if found := look_up(word, self.lines):
            return found[0]
        raise KeyError(word)

    def __iter__(self) -> Iterator[str]:
        return (found[1].decode() for found in re.finditer(rb"\n([^\t\n]+)\t", self.lines))

    def __len__(self) -> int:
        return self.lines.count(b"\n") - 1

    def as_dict(self) -> dict[str, str]:
        """Return the clues as a dict, which is worth its memory when hundreds of words are to be looked up."""
        return dict(line.split("\t")[:2] for line in self.lines.decode().split("\n") if line)


@dataclass(frozen=True, slots=True)
class ClueBook:
    """A clue book holds a list's clues, in the order in which they are preferred."""

    own: tuple[Mapping[str, str], ...] = ()  # These are a theme's and then the list's. They may hold their words.
    written: Mapping[str, str] = field(default_factory=dict)  # These are Morph's clues, in the words' language.
    meanings: Mapping[str, str] = field(default_factory=dict)  # These are Morph's meanings in English, for learners.
    derived: Mapping[str, str] = field(default_factory=dict)  # These are word sums, such as "Add -est to FAT".
    covers_list: bool = False  # The list itself has clues, so a rung without one is never needed.

    @property
    def nbytes(self) -> int:
        return sum(len(table.lines) for table in (*self.own, self.written) if isinstance(table, ClueTable))

    def get(self, word: str) -> str | None:
        own = (blanked(clue, word) for table in self.own if (clue := table.get(word)))
        usable = next((clue for clue in own if any(map(str.isalnum, clue))), None)
        return usable or self.written.get(word) or self.derived.get(word)

    def words(self) -> WordArray:
        """Return the words that have a clue."""
        return np.array([word for table in (*self.own, self.written, self.derived) for word in table], str)

    def for_readers_of(self, language: str) -> "ClueBook":
        """Return the clues for readers of a language. Those who read English are learners, and get English meanings."""
        return replace(self, written=self.meanings) if language == ENGLISH and self.meanings else self

    def ladder(self, route: Route) -> CluedLadder:
        return CluedLadder(route, ("", *(self.get(word) or "" for word in route[1:])))


def clue_order(rungs: list[int], difficulty: Difficulty, seed: int | str) -> list[int]:
    """Return the order in which to list these rungs' clues. At the harder levels it is shuffled."""
    return Random(seed).sample(rungs, len(rungs)) if shuffles(difficulty) else rungs


def shuffles(difficulty: Difficulty) -> bool:
    return difficulty in (Difficulty.HARD, Difficulty.EXPERT)
