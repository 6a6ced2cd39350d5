"""One search outward from a target, which then answers for every word in a game."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from bot.words.graph import Graph, Path
from bot.words.links import Nodes

UNREACHED = -1


def spread(graph: Graph, origin: int, *, everyday: bool = False) -> Iterator[tuple[Nodes, Nodes, Nodes]]:
    """Breadth first from `origin`. For each step: the nodes first reached, and both ends of the links to them.

    With `everyday`, rare words are reached but never left.
    """
    unseen = np.ones(len(graph), bool)
    unseen[origin] = False
    layer = np.array([origin], np.int32)
    while True:
        firsts = graph.offsets[layer]
        degrees = graph.offsets[layer + 1] - firsts
        ends = degrees.cumsum(dtype=np.int32)
        outer = graph.targets[np.arange(degrees.sum(), dtype=np.int32) + (firsts - ends + degrees).repeat(degrees)]
        new = np.flatnonzero(unseen[outer])
        if not len(new):
            return
        inner, outer = layer.repeat(degrees)[new], outer[new]
        unseen[outer] = False
        ranked = np.sort(outer)
        layer = ranked[np.concatenate(([True], ranked[1:] != ranked[:-1]))]
        yield layer, inner, outer
        if everyday:
            layer = layer[~graph.rare[layer]]


class Compass:
    """The steps left to a target from any word, and the way there that `Shortest.best` would choose."""

    def __init__(self, graph: Graph, target: str, *, everyday: bool = False) -> None:
        self._steps: NDArray[np.int32] = np.full(len(graph), UNREACHED, np.int32)
        # The high half of a rank counts the rare words on the way, and the low half is the next node.
        rank = np.full(len(graph), np.iinfo(np.int64).max)
        if (origin := graph.node(target)) is not None:
            self._steps[origin] = rank[origin] = 0
            for steps, (layer, inner, outer) in enumerate(spread(graph, origin, everyday=everyday), 1):
                self._steps[layer] = steps
                np.minimum.at(rank, outer, ((rank[inner] >> 32) + graph.rare[inner]) << 32 | inner)
        self._onward = rank.astype(np.int32)
        self.graph = graph

    @property
    def nbytes(self) -> int:
        return self._steps.nbytes + self._onward.nbytes

    def steps(self, word: str) -> int | None:
        node = self.graph.node(word)
        return None if node is None or (steps := self._steps.item(node)) == UNREACHED else steps

    def ladder(self, word: str) -> Path | None:
        node = self.graph.node(word)
        if node is None or (steps := self._steps.item(node)) == UNREACHED:
            return None
        nodes = [node]
        for _ in range(steps):
            nodes.append(self._onward.item(nodes[-1]))
        return self.graph.spell(nodes)
