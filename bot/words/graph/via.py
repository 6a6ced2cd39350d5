"""This module finds the shortest ladders that call at several words, in order."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, pairwise

from bot.words.arrays import Route
from bot.words.graph.index import Graph
from bot.words.graph.search import Shortest, search


@dataclass(frozen=True, slots=True)
class Solution:
    """A solution is what Morph shows as the answer to a pair of words."""

    ladder: Route
    count: int  # This counts the ladders that are this short.
    rare: Route  # These are the rare words between its ends.
    everyday: Route | None  # This is a longer ladder with no rare word, where `ladder` has some.

    @property
    def steps(self) -> int:
        return len(self.ladder) - 1


@dataclass(frozen=True, slots=True)
class ViaLadders:
    graph: Graph
    stops: Sequence[str]
    legs: list[Shortest]

    def best(self) -> Route:
        return (self.stops[0], *chain.from_iterable(leg.best()[1:] for leg in self.legs))

    def solution(self) -> Solution:
        ladder = self.best()
        rare = self.graph.rare_among(word for word in ladder if word not in self.stops)
        plain = ladders_via(self.graph, self.stops, everyday=True) if rare else None
        return Solution(ladder, math.prod(leg.count() for leg in self.legs), rare, plain.best() if plain else None)

    def __iter__(self) -> Iterator[Route]:
        return self._on_from((self.stops[0],), self.legs)

    def _on_from(self, so_far: Route, legs: list[Shortest]) -> Iterator[Route]:
        if not legs:
            yield so_far
            return
        for ladder in legs[0]:
            yield from self._on_from(so_far + ladder[1:], legs[1:])


def ladders_via(graph: Graph, stops: Sequence[str], *, everyday: bool = False) -> ViaLadders | None:
    legs = [search(graph, start, end, everyday=everyday) for start, end in pairwise(stops)]
    return ViaLadders(graph, stops, list(filter(None, legs))) if all(legs) else None


def solve(graph: Graph, start: str, end: str) -> Solution | None:
    found = ladders_via(graph, (start, end))
    return found.solution() if found else None
