"""The shortest ladders between two words, by a search from both ends."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from bot.words.graph import Graph, Path


@dataclass(frozen=True, slots=True)
class Shortest:
    """Every shortest ladder between two words: `rungs[n]` maps each node at step n to the nodes that can follow."""

    graph: Graph
    rungs: list[dict[int, set[int]]]
    start: int
    end: int

    @property
    def steps(self) -> int:
        return len(self.rungs)

    def count(self) -> int:
        ways = {self.end: 1}
        for rung in reversed(self.rungs):
            ways = {node: sum(map(ways.__getitem__, onward)) for node, onward in rung.items()}
        return ways[self.start]

    def best(self) -> Path:
        """The one with the fewest rare words; among those, the first in alphabetical order."""
        rare = self.graph.rare.data
        cost, follower = {self.end: (0, self.end)}, {}
        for rung in reversed(self.rungs):
            for node, onward in rung.items():
                rare_words, follower[node] = min(map(cost.__getitem__, onward))
                cost[node] = rare_words + rare[node], node
        nodes = [self.start]
        for _ in self.rungs:
            nodes.append(follower[nodes[-1]])
        return self.graph.spell(nodes)

    def __iter__(self) -> Iterator[Path]:
        """All of them, in alphabetical order."""
        ladder: list[int] = []
        pending = [(0, self.start)]
        while pending:
            step, node = pending.pop()
            ladder[step:] = [node]
            if step == self.steps:
                yield self.graph.spell(ladder)
            else:
                pending += [(step + 1, onward) for onward in sorted(self.rungs[step][node], reverse=True)]


def search(graph: Graph, start: str, end: str, *, everyday: bool = False) -> Shortest | None:
    """The shortest ladders, or None if there is none. With `everyday`, no word between the ends is rare."""
    first, last = graph.node(start), graph.node(end)
    if first is None or last is None:
        return None
    offsets, targets, rare = graph.offsets.data, graph.targets.data, graph.rare.data

    def around(nodes: Iterable[int]) -> set[int]:
        found: set[int] = set()
        for node in nodes:
            found.update(targets[offsets[node] : offsets[node + 1]])
        return found

    ahead, behind = [{first}], [{last}]
    while ahead[-1].isdisjoint(behind[-1]):
        side = ahead if len(ahead[-1]) <= len(behind[-1]) else behind
        # Links go both ways, so a neighbour that was seen before is in one of the last two layers.
        layer = around(side[-1]).difference(*side[-2:])
        if everyday:
            layer = {node for node in layer if not rare[node] or node in (first, last)}
        if not layer:
            return None
        side.append(layer)

    meeting = ahead.pop() & behind.pop()
    layers = [meeting]
    for layer in reversed(ahead):
        layers.append(layer & around(layers[-1]))
    nodes, rungs = layers.pop(), []
    for layer in [*reversed(layers), *reversed(behind)]:
        rungs.append({node: layer.intersection(targets[offsets[node] : offsets[node + 1]]) for node in nodes})
        nodes = set().union(*rungs[-1].values())
    return Shortest(graph, rungs, first, last)


@dataclass(frozen=True, slots=True)
class Solution:
    """What Morph shows as the answer to a pair of words."""

    ladder: Path
    count: int  # of ladders this short
    rare: Path  # the rare words between its ends
    everyday: Path | None  # a longer ladder without any, where `ladder` has some

    @property
    def steps(self) -> int:
        return len(self.ladder) - 1


def solve(graph: Graph, start: str, end: str) -> Solution | None:
    shortest = search(graph, start, end)
    if shortest is None:
        return None
    ladder = shortest.best()
    rare = graph.rare_among(ladder[1:-1])
    plain = search(graph, start, end, everyday=True) if rare else None
    return Solution(ladder, shortest.count(), rare, plain.best() if plain else None)
