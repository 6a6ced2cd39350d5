"""One search outward from a target, which then answers for every word in a game."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bot.words.arrays import Flags, Nodes, Route
from bot.words.graph.index import ODDNESS, Graph

UNREACHED = -1


class Wave(NamedTuple):
    """The nodes that a step reaches for the first time, and the links that lead to them."""

    nodes: Nodes
    links: Nodes  # places in the graph's `targets`
    inner: Nodes  # beside each link, where it comes from
    outer: Nodes  # and where it goes


def _wave(graph: Graph, layer: Nodes, unseen: Flags) -> Wave:
    """One step on from `layer`. Marks what it reaches as seen."""
    offsets, targets, _ = graph.links
    firsts = offsets[layer]
    degrees = offsets[layer + 1] - firsts
    ends = degrees.cumsum(dtype=np.int32)
    links = np.arange(degrees.sum(), dtype=np.int32) + (firsts - ends + degrees).repeat(degrees)
    outer = targets[links]
    new = np.flatnonzero(unseen[outer])
    outer = outer[new]
    unseen[outer] = False
    ranked = np.sort(outer)
    nodes = np.concatenate((ranked[:1], ranked[1:][ranked[1:] != ranked[:-1]]))
    return Wave(nodes, links[new], layer.repeat(degrees)[new], outer)


def spread(graph: Graph, origin: int, *, everyday: bool = False) -> Iterator[Wave]:
    """Breadth first from `origin`. With `everyday`, rare words are reached but never left."""
    unseen = np.ones(len(graph), bool)
    unseen[origin] = False
    layer = np.array([origin], np.int32)
    while len((wave := _wave(graph, layer, unseen)).nodes):
        yield wave
        layer = wave.nodes[~graph.rare[wave.nodes]] if everyday else wave.nodes


class Distances:
    """The steps left to a target from any word, and the way there that `Shortest.best` would choose.

    With `everyday`, the way is in everyday words wherever there is one, and else leads to a word that has one.
    Either way, each step along it leaves one fewer to go.
    """

    def __init__(self, graph: Graph, target: str, *, everyday: bool = False) -> None:
        self.graph = graph
        self._steps: NDArray[np.int32] = np.full(len(graph), UNREACHED, np.int32)
        self._onward = np.full(len(graph), len(graph), np.int32)
        if (origin := graph.node(target)) is None:
            return
        own_oddness = np.array(ODDNESS)[graph.lexicon.tags]
        oddness = np.full(len(graph), np.iinfo(np.int64).max)  # of the rest of the way
        self._steps[origin] = oddness[origin] = 0

        def settle(wave: Wave, steps: int) -> None:
            self._steps[wave.nodes] = steps
            through = oddness[wave.inner] + own_oddness[wave.inner] * (steps > 1)
            np.minimum.at(oddness, wave.outer, through)
            best = through == oddness[wave.outer]
            np.minimum.at(self._onward, wave.outer[best], wave.inner[best])

        layers = []
        for wave in spread(graph, origin, everyday=everyday):
            layers.append(wave.nodes[graph.rare[wave.nodes]])
            settle(wave, len(layers))
        if everyday:
            self._go_on_from(layers, settle)

    def _go_on_from(self, rare_layers: list[Nodes], settle: Callable[[Wave, int], None]) -> None:
        """Reach the words that have no everyday way, from the rare words at which the search stopped."""
        unseen, fresh, steps = self._steps == UNREACHED, np.empty(0, np.int32), 1
        while steps <= len(rare_layers) or len(fresh):
            wave = _wave(self.graph, np.concatenate([fresh, *rare_layers[steps - 1 : steps]]), unseen)
            fresh, steps = wave.nodes, steps + 1
            settle(wave, steps)

    @property
    def nbytes(self) -> int:
        return self._steps.nbytes + self._onward.nbytes

    def steps(self, word: str) -> int | None:
        node = self.graph.node(word)
        return None if node is None or (steps := self._steps.item(node)) == UNREACHED else steps

    def ladder(self, word: str) -> Route | None:
        node = self.graph.node(word)
        if node is None or (steps := self._steps.item(node)) == UNREACHED:
            return None
        nodes = [node]
        for _ in range(steps):
            nodes.append(self._onward.item(nodes[-1]))
        return self.graph.spell(nodes)
