"""This module searches outward from a target once, and then answers for every word in a game."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bot.words.arrays import Flags, Nodes, Route
from bot.words.graph.index import ODDNESS, Graph

UNREACHED = -1
_ODDNESS = np.array(ODDNESS)


class Wave(NamedTuple):
    """A wave holds the nodes that a step reaches for the first time, and the links that lead to them."""

    nodes: Nodes
    links: Nodes  # These are places in the graph's `targets`.
    inner: Nodes  # These are the nodes that the links come from.
    outer: Nodes  # These are the nodes that the links go to.


def _wave(graph: Graph, layer: Nodes, unseen: Flags) -> Wave:
    """Return the wave that is one step on from `layer`, and mark what it reaches as seen."""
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


def spread(graph: Graph, origin: int, avoid: Flags | None = None) -> Iterator[Wave]:
    """Yield the waves of a breadth-first search. The words to `avoid` are reached but never left."""
    unseen = np.ones(len(graph), bool)
    unseen[origin] = False
    layer = np.array([origin], np.int32)
    while len((wave := _wave(graph, layer, unseen)).nodes):
        yield wave
        layer = wave.nodes if avoid is None else wave.nodes[~avoid[wave.nodes]]


class Distances:
    """Distances give the steps from any word to a target, and the way that `Shortest.best` would choose.

    The way does without the words to `avoid` wherever it can, and otherwise leads to a word whose way does.
    Either way, each step along it leaves one fewer to go.
    """

    def __init__(self, graph: Graph, target: str, avoid: Flags | None = None) -> None:
        self.graph = graph
        self._steps: NDArray[np.int32] = np.full(len(graph), UNREACHED, np.int32)
        self._onward = np.full(len(graph), len(graph), np.int32)
        if (origin := graph.node(target)) is None:
            return
        own_oddness = _ODDNESS[graph.lexicon.tags]
        oddness = np.full(len(graph), np.iinfo(np.int64).max)  # This is the oddness of the rest of the way.
        self._steps[origin] = oddness[origin] = 0

        def settle(wave: Wave, steps: int) -> None:
            self._steps[wave.nodes] = steps
            through = oddness[wave.inner] + own_oddness[wave.inner] * (steps > 1)
            np.minimum.at(oddness, wave.outer, through)
            best = through == oddness[wave.outer]
            np.minimum.at(self._onward, wave.outer[best], wave.inner[best])

        stopped_at = []
        for steps, wave in enumerate(spread(graph, origin, avoid), 1):
            settle(wave, steps)
            stopped_at += [] if avoid is None else [wave.nodes[avoid[wave.nodes]]]
        self._go_on_from(stopped_at, settle)

    def _go_on_from(self, stopped_at: list[Nodes], settle: Callable[[Wave, int], None]) -> None:
        """Reach the words that have no such way, from the words at which the search stopped."""
        unseen, fresh, steps = self._steps == UNREACHED, np.empty(0, np.int32), 1
        while steps <= len(stopped_at) or len(fresh):
            wave = _wave(self.graph, np.concatenate([fresh, *stopped_at[steps - 1 : steps]]), unseen)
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
