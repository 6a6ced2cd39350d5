"""Morph's engine, for use from Python. Bad input raises `Refusal`, whose text says what to do instead.

>>> words = Dictionary.from_words(["cold", "cord", "card", "ward", "warm"])
>>> words.solve("cold", "warm").ladder
('cold', 'cord', 'card', 'ward', 'warm')
"""

import json
import os
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

from bot import bundled
from bot.game.judging import check_step
from bot.game.refusals import UnequalLengths, UnknownWord
from bot.game.requests import check_length, find_difficulty
from bot.messages import ENGLISH
from bot.refusal import Refusal, TerminalRefusal
from bot.sources import meaning_of, source_of, theme_lengths
from bot.words import limits
from bot.words.arrays import Route
from bot.words.graph.farthest import Farthest, farthest
from bot.words.graph.index import Graph
from bot.words.graph.search import search
from bot.words.graph.via import Solution, ViaLadders, ladders_via
from bot.words.moves import CLASSIC, find_rule
from bot.words.puzzles.clues import CluedLadder, Meaning
from bot.words.puzzles.fairness import Difficulty, Puzzle
from bot.words.puzzles.source import Pair, PuzzleSource
from bot.words.puzzles.worksheets import check_sheet_size, take_ladders
from bot.words.spelling import Alphabet, is_word, unwrap
from bot.words.tags import Lexicon

if TYPE_CHECKING:
    from bot.wordlists.wordlist import WordList

__all__ = ["Check", "CluedLadder", "Dictionary", "Farthest", "Meaning", "Puzzle", "Refusal", "Solution"]

_USUAL_LENGTH = 4
_MOST_REPEATS = 50  # in a row, before it is clear that a list has no more puzzles


@dataclass(frozen=True, slots=True)
class Check:
    """The verdict on a ladder. It is true if every step is good."""

    steps: int
    par: int | None  # None where no ladder joins its ends
    bad_step: int | None = None  # the first; 0 is the start
    reason: str = ""

    def __bool__(self) -> bool:
        return self.bad_step is None


class Dictionary:
    """A word list. Each length is indexed when it is first needed."""

    def __init__(
        self,
        wordlist: "WordList | None" = None,
        theme: Mapping[str, str] | None = None,
        rulings: Mapping[str, bool] | None = None,
    ) -> None:
        """`theme` has a clue or an empty one for each word. `rulings` allows or blocks single words."""
        self._rulings = rulings or {}
        self._list = wordlist
        self._theme = theme
        self._sources: dict[tuple[str, range], PuzzleSource] = {}
        self.language = wordlist.language if wordlist else ENGLISH
        self.alphabet = Alphabet(self.language)

    @classmethod
    def bundled(cls) -> "Dictionary":
        return cls()

    @classmethod
    def from_file(
        cls,
        path: str | os.PathLike[str],
        *,
        column: str | int | None = None,
        clue_column: str | int | None = None,
        skip_capitalised: bool = False,
    ) -> "Dictionary":
        from bot.wordlists.wordlist import read_list  # the bundled list starts faster without the readers

        with Path(path).open("rb") as file:
            content = file.read(limits.MAX_FILE_BYTES + 1)
        words, clues = (None if asked is None else str(asked) for asked in (column, clue_column))
        return cls(
            read_list(content, Path(path).name, skip_capitalised=skip_capitalised, column=words, clue_column=clues)
        )

    @classmethod
    def from_words(cls, words: Iterable[str]) -> "Dictionary":
        """Every one must be a word."""
        from bot.wordlists.wordlist import read_list

        listed = [unwrap(word) for word in words if Alphabet().read(word)]
        return cls(read_list(json.dumps(listed, ensure_ascii=False).encode(), "words.json"))

    @classmethod
    def for_language(cls, code: str) -> "Dictionary":
        from bot.wordlists.languages import wordlist_for

        return cls(wordlist_for(code))

    def with_theme(self, theme: "str | Dictionary") -> "Dictionary":
        """With a bundled theme, or another dictionary's words and clues, laid over it."""
        if isinstance(theme, Dictionary):
            return Dictionary(self._list, {word: theme.wordlist.clues.get(word, "") for word in theme})
        if words := bundled.theme(theme.lower()):
            return Dictionary(self._list, words)
        raise TerminalRefusal(f"There is no theme called {theme}. Choose from: {', '.join(bundled.theme_names())}.")

    @cached_property
    def wordlist(self) -> "WordList":
        from bot.wordlists.wordlist import bundled_list

        return self._list or bundled_list()

    @property
    def only_length(self) -> int | None:
        """That of all its words, if they are all alike."""
        return next(iter(self._list.words)) if self._list and len(self._list.words) == 1 else None

    def __contains__(self, word: str) -> bool:
        word = self.alphabet.lower(word)
        return is_word(word) and word in self.source(len(word)).graph

    def __iter__(self) -> Iterator[str]:
        """The shortest first. A theme's new words come last."""
        listed = (word for words in self.wordlist.words.values() for word in words.tolist())
        return iter(dict.fromkeys(chain(listed, self._theme))) if self._theme else listed

    def __len__(self) -> int:
        return sum(1 for _ in self) if self._theme else sum(map(len, self.wordlist.words.values()))

    def source(self, length: int, rules: str = CLASSIC.name) -> PuzzleSource:
        """The graph, clues and puzzles behind a game that starts at this length."""
        rule = find_rule(rules)
        key = rule.name, rule.lengths(check_length(length, rule))
        if key not in self._sources:
            lexicon = Lexicon.merged([(self._list or bundled).lexicon(each) for each in key[1]])
            added, removed = (
                [word for word, ruling in self._rulings.items() if ruling is is_allowed] for is_allowed in (True, False)
            )
            self._sources[key] = source_of(
                Graph(lexicon, rule), self._list.clues.get if self._list else None, self._theme, added, removed
            )
        return self._sources[key]

    stock = source  # its name in release 1.1

    def neighbours(self, word: str, *, rules: str = CLASSIC.name) -> Route:
        """The words one move away. `word` itself need not be in the list."""
        word = self.alphabet.read(word)
        return self._graph([word], rules).neighbours(word)

    def solve(
        self,
        start: str,
        end: str,
        *,
        rules: str = CLASSIC.name,
        everyday: bool = False,
        via: Sequence[str] = (),
        avoid: Iterable[str] = (),
    ) -> Solution | None:
        """The best of the shortest ladders, or None. It visits `via` in order. The ends need not be in the list."""
        found = self._ladders_via([start, *via, end], rules, everyday, avoid)
        return found.solution() if found else None

    def ladders(
        self,
        start: str,
        end: str,
        *,
        rules: str = CLASSIC.name,
        everyday: bool = False,
        via: Sequence[str] = (),
        avoid: Iterable[str] = (),
    ) -> Iterator[Route]:
        """Every shortest ladder, made one at a time, in alphabetical order."""
        return iter(self._ladders_via([start, *via, end], rules, everyday, avoid) or ())

    def check(self, ladder: Sequence[str], *, rules: str = CLASSIC.name) -> Check:
        words = [self.alphabet.read(word) for word in ladder]
        if len(words) < 2:
            raise TerminalRefusal("A ladder has at least two words.")
        graph = self.source(len(words[0]), rules).graph
        shortest = search(graph, words[0], words[-1])
        steps, par = len(words) - 1, shortest.steps if shortest else None
        for step, word in enumerate(words):
            try:
                if step:
                    check_step(graph, words[step - 1], word)
                if word not in graph:
                    raise UnknownWord(word, self.alphabet.show(word))
            except Refusal as refusal:
                return Check(steps, par, step, str(refusal))
        return Check(steps, par)

    def puzzle(
        self,
        length: int | None = None,
        difficulty: str = "medium",
        *,
        rules: str = CLASSIC.name,
        seed: int | None = None,
    ) -> Puzzle:
        return next(self.puzzles(length, difficulty, rules=rules, seed=seed))

    def puzzles(
        self,
        length: int | None = None,
        difficulty: str = "medium",
        *,
        rules: str = CLASSIC.name,
        seed: int | None = None,
    ) -> Iterator[Puzzle]:
        """Fair puzzles, none twice, until the list has no more. Their difficulty is the nearest that it can supply."""
        rng = Random(seed)
        return _different_puzzles(
            self._sources_to_try(length, difficulty, rules, rng), find_difficulty(difficulty), rng
        )

    def clued_ladders(
        self,
        count: int,
        length: int | None = None,
        difficulty: str = "medium",
        *,
        rules: str = CLASSIC.name,
        seed: int | None = None,
    ) -> list[CluedLadder]:
        """As for a worksheet. Fewer than `count`, where the list makes no more."""
        check_sheet_size(count)
        rng = Random(seed)
        return take_ladders(
            self._sources_to_try(length, difficulty, rules, rng), count, find_difficulty(difficulty), rng
        )

    def hardest(self, length: int | None = None, *, rules: str = CLASSIC.name, everyday: bool = False) -> Farthest:
        """The pairs that are farthest apart: among the words in play at one length, or at any."""
        graphs = dict.fromkeys(
            self.source(each, rules).graph for each in ([length] if length else self._lengths(rules))
        )
        found = [farthest(graph.without_rare() if everyday else graph) for graph in graphs]
        steps = max((each.steps for each in found), default=0)
        return Farthest(steps, [pair for each in found if each.steps == steps for pair in each.pairs])

    def define(self, word: str) -> Meaning:
        word = self.alphabet.read(word)
        return meaning_of(self.source(len(word)), word)

    def _lengths(self, rules: str) -> list[int]:
        return [length for length in self.wordlist.words if length in find_rule(rules).lengths(length)]

    def _graph(self, words: Sequence[str], rules: str, avoid: Iterable[str] = ()) -> Graph:
        """One that holds these words."""
        graph = self.source(len(words[0]), rules).graph
        for word in words:
            if check_length(len(word), graph.rule) not in graph.rule.lengths(len(words[0])):
                raise UnequalLengths(words[0], word)
        missing, avoided = [word for word in words if word not in graph], set(map(self.alphabet.read, avoid))
        if clash := avoided.intersection(words):
            raise TerminalRefusal(f"A ladder cannot both use {min(clash)} and avoid it.")
        return graph.amended(missing, avoided) if missing or avoided else graph

    def _ladders_via(self, typed: Sequence[str], rules: str, everyday: bool, avoid: Iterable[str]) -> ViaLadders | None:
        stops = [self.alphabet.read(word) for word in typed]
        return ladders_via(self._graph(stops, rules, avoid), stops, everyday=everyday)

    def _sources_to_try(
        self, length: int | None, difficulty: str, rules: str, rng: Random
    ) -> list[tuple[PuzzleSource, int]]:
        """Each length of a theme that makes puzzles; or else the one nearest to the usual that has the difficulty."""
        usual = (
            sorted(self._lengths(rules), key=lambda each: abs(each - _USUAL_LENGTH - 0.1)) if not length else [length]
        )
        themed = [each for each in theme_lengths(self._theme or (), rng) if each in find_rule(rules).lengths(each)]
        working = []
        for each in themed if self._theme and not length else usual:
            if puzzles := (source := self.source(each, rules)).puzzles(each):
                if not self._theme and find_difficulty(difficulty) in puzzles.plentiful:
                    return [(source, each)]
                working.append((source, each))
        if not working:
            raise TerminalRefusal("These words make no puzzles like that. Try another length, or other rules.")
        return working if self._theme else working[:1]


def _different_puzzles(
    sources: Sequence[tuple[PuzzleSource, int]], wanted: Difficulty, rng: Random
) -> Iterator[Puzzle]:
    seen, repeats = Counter[Pair](), 0
    patience = min(2 * (len(sources) - 1), _MOST_REPEATS // 2)
    while repeats < _MOST_REPEATS:
        source, length = rng.choice(sources)
        puzzle = source.pick(rng, length, wanted, seen)
        repeats += 1
        if not puzzle or seen[puzzle.start, puzzle.end]:
            continue
        # Another of a theme's lengths may do better.
        if repeats > patience or not any(source.flaws(puzzle.start, puzzle.end, wanted)):
            seen.update([(puzzle.start, puzzle.end), (puzzle.end, puzzle.start)])
            repeats = 0
            yield puzzle
