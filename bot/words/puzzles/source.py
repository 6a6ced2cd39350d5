"""All that a game can be dealt from: a graph, its clues and its puzzles."""

from collections.abc import Mapping, Sequence
from random import Random

from bot.words.graph.index import Graph
from bot.words.graph.search import search
from bot.words.puzzles.clues import CluedLadder, Clues, clued
from bot.words.puzzles.fairness import Difficulty, Puzzle, Puzzles
from bot.words.tags import Tag

Pair = tuple[str, str]
Flaws = tuple[int, ...]  # the gravest first

_ENOUGH_PAIRS = 20  # with fewer that fit, meeting them again would be dull
_CLUED_TRIES = 8


class PuzzleSource:
    """Its methods search, so a bot calls them in a thread. They remember what they have worked out."""

    def __init__(self, graph: Graph, clue: Clues, pairs: Sequence[Pair] = (), *, themed: bool = False) -> None:
        self.graph = graph
        self.clue = clue
        self.pairs = pairs
        self.themed = themed
        self.nbytes = graph.nbytes + 10 * len(graph)  # the last is for the puzzles
        self._puzzles: dict[int, Puzzles] = {}
        self._fair_pars: dict[Pair, int] = {}

    def puzzles(self, length: int) -> Puzzles:
        if length not in self._puzzles:
            self._puzzles[length] = Puzzles(self.graph, length, themed=self.themed)
        return self._puzzles[length]

    def pick(self, rng: Random, length: int, wanted: Difficulty, seen: Mapping[Pair, int]) -> Puzzle | None:
        """A fair puzzle; half the time, a pair of related words. `seen` counts how often each pair has been met."""
        related = not self.themed and rng.random() < 0.5 and self._related(rng, length, wanted, seen)
        return related or self.puzzles(length).pick(rng, wanted)

    def pick_clued(self, rng: Random, length: int, wanted: Difficulty, seen: Mapping[Pair, int]) -> CluedLadder | None:
        """The ladder of a fair puzzle, with a clue for every rung if a few tries can find one."""
        tried: list[CluedLadder] = []
        while len(tried) < _CLUED_TRIES and (puzzle := self.pick(rng, length, wanted, seen)):
            tried.append(clued(self.graph, puzzle, self.clue))
            if not tried[-1].unclued:
                break
        return min(tried, key=lambda ladder: (not any(ladder.clues), ladder.unclued), default=None)

    def flaws(self, start: str, end: str, wanted: Difficulty) -> Flaws:
        """To compare puzzles of different lengths, where no length may have one that is all that was asked for."""
        shortest = search(self.graph, start, end)
        if shortest is None:
            return ()
        off_theme = self.themed and not self.graph.has(end, Tag.THEMED)
        return off_theme, not shortest.needs_rule(), wanted.distance(shortest.steps)

    def _related(self, rng: Random, length: int, wanted: Difficulty, seen: Mapping[Pair, int]) -> Puzzle | None:
        pairs = [pair for pair in self.pairs if len(pair[0]) == length]
        rng.shuffle(pairs)
        pairs.sort(key=lambda pair: seen.get(pair, 0))
        fitting = (pair for pair in pairs if self._fair_par(pair) in wanted.pars)
        first = next(fitting, None)
        if first is None or (seen.get(first) and 1 + sum(1 for _ in fitting) < _ENOUGH_PAIRS):
            return None
        return Puzzle(*first, self._fair_par(first))

    def _fair_par(self, pair: Pair) -> int:
        """Zero where the pair makes no fair puzzle with these words and this rule."""
        if pair not in self._fair_pars:
            shortest = search(self.graph, *pair)
            odd = Tag.RARE | Tag.UNFIT
            fair = shortest and shortest.needs_rule() and not any(self.graph.has(w, odd) for w in shortest.best())
            self._fair_pars[pair] = shortest.steps if shortest and fair else 0
        return self._fair_pars[pair]
