"""A puzzle source is all that a game is dealt from: a graph, its clues and its puzzles."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, replace
from itertools import islice
from random import Random

import numpy as np

from bot.words.ages import excluded_tags, excluded_tags_in_turn
from bot.words.arrays import Flags, Route, among
from bot.words.graph.index import THEME_FIRST, Graph
from bot.words.graph.search import search
from bot.words.puzzles.clues import ClueBook, CluedLadder
from bot.words.puzzles.fairness import Difficulty, Puzzle, Puzzles
from bot.words.puzzles.practice import FEWEST_RUNGS, Planner, practising_part
from bot.words.tags import Tag

Pair = tuple[str, str]
Flaws = tuple[int, ...]  # The gravest flaw comes first.

_ENOUGH_PAIRS = 20  # With fewer that fit, meeting them again would be dull.
_CLUED_TRIES = 8
_MOST_MISSES = 50  # After this many failures in a row, a list is taken to have no more puzzles.
_THEME_WORDS_TRIED = 12
_MOST_STEPS_UNDER_PARTS = 12
_FAMILIAR = excluded_tags(None)


@dataclass(frozen=True, slots=True)
class Limits:
    """Limits say what keeps a word from being chosen."""

    excluded_tags: Tag = _FAMILIAR
    avoid: frozenset[str] = frozenset()  # These words have had their turn, or are not wanted.
    clued: bool = False  # A word needs a clue, where the list has clues.
    fewest_steps: int = 1
    practising: bool = False  # A clued ladder must have the theme's words for over a third of its answers.

    @classmethod
    def in_turn(cls, age: int | None, avoid: frozenset[str] = frozenset()) -> list["Limits"]:
        """Return the limits to try, the strictest first. Only the last settle for a puzzle of one step."""
        turns = [
            cls(excluded, each, fewest_steps=2)
            for excluded in excluded_tags_in_turn(age)
            for each in (avoid, frozenset())
        ]
        return [*dict.fromkeys(turns), cls(turns[0].excluded_tags), cls(turns[-1].excluded_tags)]


class PuzzleSource:
    """A source's methods search, so a bot calls them in a thread. They remember what they have worked out."""

    def __init__(self, graph: Graph, clues: ClueBook, pairs: Sequence[Pair] = (), *, themed: bool = False) -> None:
        self.graph = graph
        self.clues = clues
        self.pairs = pairs
        self.themed = themed
        self.nbytes = graph.nbytes + clues.nbytes + 30 * len(graph)  # The last is for the puzzles.
        self._excluded: dict[tuple[Tag, bool], Flags] = {}
        self._puzzles: dict[tuple[int, Tag, bool], Puzzles] = {}
        self._narrowed: dict[Tag, PuzzleSource] = {}
        self._fair_pars: dict[tuple[Pair, Tag, bool], int] = {}

    def clue(self, word: str) -> str | None:
        return self.clues.get(word)

    def for_readers_of(self, language: str) -> "PuzzleSource":
        """Return the same source, with the clues that suit messages in that language."""
        if (clues := self.clues.for_readers_of(language)) is self.clues:
            return self
        other = copy(self)
        other.clues = clues
        return other

    def excluded(self, limits: Limits) -> Flags:
        """Return, beside each word, whether the limits keep it from being chosen."""
        key = limits.excluded_tags, limits.clued and self.clues.covers_list
        if key not in self._excluded:
            unclued = ~among(self.graph.words, self.clues.words()) if key[1] else False
            self._excluded[key] = self.graph.lexicon.having(limits.excluded_tags) | unclued
        return (
            self._excluded[key] | among(self.graph.words, np.array([*limits.avoid], str))
            if limits.avoid
            else self._excluded[key]
        )

    def puzzles(self, length: int, limits: Limits = Limits()) -> Puzzles:
        key = length, limits.excluded_tags, limits.clued
        if key not in self._puzzles:
            excluded = self.excluded(replace(limits, avoid=frozenset()))
            self._puzzles[key] = Puzzles(self.graph, length, excluded, themed=self.themed)
        return self._puzzles[key]

    def narrowed(self, excluded: Tag) -> "PuzzleSource":
        """Return a source of only the words that may be rungs. Its ladders may be longer than the whole list's."""
        if excluded not in self._narrowed:
            graph = self.graph.only(~self.excluded(Limits(excluded, clued=True)))
            self._narrowed[excluded] = PuzzleSource(graph, self.clues, self.pairs, themed=self.themed)
        return self._narrowed[excluded]

    def pick(
        self,
        rng: Random,
        length: int,
        wanted: Difficulty,
        seen: Mapping[Pair, int],
        limits: Limits = Limits(),
    ) -> Puzzle | None:
        """Return a fair puzzle, half the time of related words. `seen` counts how often each pair has been met."""
        related = not self.themed and rng.random() < 0.5 and self._related(rng, length, wanted, seen, limits)
        reversed_pairs = {(end, start) for start, end in seen} if self.themed else set()
        puzzle = related or self.puzzles(length, limits).pick(rng, wanted, self.excluded(limits), reversed_pairs)
        return puzzle if puzzle and puzzle.par >= limits.fewest_steps else None

    def pick_clued(
        self,
        rng: Random,
        length: int,
        wanted: Difficulty,
        seen: Mapping[Pair, int],
        limits: Limits = Limits(),
    ) -> CluedLadder | None:
        """Return a clued ladder at par or, where those are few, the shortest among the clued words."""
        limits = replace(limits, clued=True)
        if self.graph.rule.needs_clues or (limits.practising and self.clues.covers_list):
            route = self._planned(rng, length, wanted, limits)
            return self.clues.ladder(route) if route else None
        found: list[CluedLadder] = []
        for route in self._routes(rng, length, wanted, seen, limits):
            found.append(ladder := self.clues.ladder(route))
            if not ladder.unclued and ladder.steps in wanted.pars:
                break
        return min(
            found, key=lambda each: (not any(each.clues), each.unclued, wanted.distance(each.steps)), default=None
        )

    def route(self, puzzle: Puzzle, limits: Limits) -> Route | None:
        """Return a puzzle's best ladder within the limits."""
        found = search(self.graph, puzzle.start, puzzle.end, avoid=self.excluded(limits))
        return found.best(THEME_FIRST) if found else None

    def flaws(self, puzzle: Puzzle, wanted: Difficulty) -> Flaws:
        """Return a puzzle's flaws, for comparing puzzles of different lengths when none is all that was asked."""
        shortest = search(self.graph, puzzle.start, puzzle.end) if self.graph.rule.extends else None
        off_theme = self.themed and not self.graph.has(puzzle.end, Tag.THEMED)
        return off_theme, bool(shortest and not shortest.needs_rule()), wanted.distance(puzzle.par)

    def theme_words_in_reach(self) -> list[str]:
        """Return the theme's words from which a clued ladder of two steps can begin."""
        graph = self.narrowed(_FAMILIAR).graph
        degrees = np.diff(graph.links.offsets)
        themed = np.flatnonzero(graph.lexicon.having(Tag.THEMED)).tolist()
        return list(graph.spell(node for node in themed if any(degrees[onward] > 1 for onward in graph.row(node))))

    def _routes(
        self, rng: Random, length: int, wanted: Difficulty, seen: Mapping[Pair, int], limits: Limits
    ) -> Iterator[Route]:
        sources: list[PuzzleSource | None] = [self] * (_CLUED_TRIES if self.clues.own else 1)
        if self.clues.covers_list:  # Where few are at par, keeping to those would soon repeat them.
            sources = [self, None] if self.themed or wanted in self.puzzles(length, limits).plentiful else [None]
        for source in sources:
            source = source or self.narrowed(limits.excluded_tags)
            if (puzzle := source.pick(rng, length, wanted, seen, limits)) and (route := source.route(puzzle, limits)):
                yield route

    def _planned(self, rng: Random, length: int, wanted: Difficulty, limits: Limits) -> Route | None:
        if not self.clues.covers_list:
            return None
        themed = self.graph.lexicon.having(Tag.THEMED)
        listed = frozenset(self.graph.words[themed].tolist()) if limits.practising else frozenset()
        planner = Planner(self.graph, rng, self.excluded(limits), listed)
        rungs = range(wanted.pars[0], min(wanted.pars[-1], _MOST_STEPS_UNDER_PARTS) + 1)
        if not self.themed:
            return planner.walk(length, rungs)
        words = self.graph.words[themed & ~self.excluded(limits)].tolist()
        rng.shuffle(words)
        words.sort(key=lambda word: len(word) != length)
        if not limits.practising:
            return next(iter(planner.practising(words[:_THEME_WORDS_TRIED], 1, rungs)), None)
        routes = planner.practising(words[:_THEME_WORDS_TRIED], None, range(FEWEST_RUNGS, rungs.stop))
        return next(filter(None, (practising_part(route, listed) for route in routes)), None)

    def _related(
        self, rng: Random, length: int, wanted: Difficulty, seen: Mapping[Pair, int], limits: Limits
    ) -> Puzzle | None:
        pairs = [pair for pair in self.pairs if len(pair[0]) == length and limits.avoid.isdisjoint(pair)]
        rng.shuffle(pairs)
        pairs.sort(key=lambda pair: seen.get(pair, 0))
        fitting = (pair for pair in pairs if self._fair_par(pair, limits) in wanted.pars)
        first = next(fitting, None)
        if first is None or (seen.get(first) and 1 + sum(1 for _ in islice(fitting, _ENOUGH_PAIRS)) < _ENOUGH_PAIRS):
            return None
        puzzle = Puzzle(*first, self._fair_par(first, limits))
        return puzzle if not limits.avoid or len(self.route(puzzle, limits) or ()) == puzzle.par + 1 else None

    def _fair_par(self, pair: Pair, limits: Limits = Limits()) -> int:
        """Return a pair's par, or zero where it makes no fair puzzle with these words and this rule."""
        key = pair, limits.excluded_tags, limits.clued
        if key not in self._fair_pars:
            excluded, nodes = self.excluded(replace(limits, avoid=frozenset())), map(self.graph.node, pair)
            is_usable = all(node is not None and not excluded[node] for node in nodes)
            plain = search(self.graph, *pair, avoid=excluded) if is_usable else None
            shortest = plain and search(self.graph, *pair)
            is_fair = plain and shortest and shortest.steps == plain.steps and shortest.needs_rule()
            self._fair_pars[key] = plain.steps if plain and is_fair else 0
        return self._fair_pars[key]


def different_puzzles(
    sources: Mapping[int, PuzzleSource], wanted: Difficulty, limits: Limits, rng: Random
) -> Iterator[Puzzle]:
    """Yield puzzles from each length's source, none twice, until there are no more. Theme words take turns."""
    seen, used, misses = Counter[Pair](), frozenset[str](), 0
    while misses < _MOST_MISSES:
        options = []
        for length in rng.sample(list(sources), len(sources)):
            source = sources[length]
            puzzle = source.pick(rng, length, wanted, seen, replace(limits, avoid=used))
            if puzzle and not seen[puzzle.start, puzzle.end]:
                options.append((source.flaws(puzzle, wanted) if len(sources) > 1 else (), puzzle))
                if not any(options[-1][0]):
                    break
        if not options:
            used, misses = frozenset(), misses + 1 + (not seen) * _MOST_MISSES // 3
            continue
        _flaws, puzzle = min(options, key=lambda option: option[0])
        ends = puzzle.start, puzzle.end
        seen.update([ends, ends[::-1]])
        used, misses = used.union(word for word in ends if sources[len(puzzle.start)].graph.has(word, Tag.THEMED)), 0
        yield puzzle
