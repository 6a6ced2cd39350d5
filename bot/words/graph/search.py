"""This module finds the shortest ladders between two words, by a search from both ends."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain

from bot.words.arrays import Flags, Route
from bot.words.graph.index import ODDNESS, Graph


@dataclass(frozen=True, slots=True)
class Shortest:
    """This holds every shortest ladder between two words.

    `layers[n]` holds nodes that are n steps from the start. Walking back from the end through
    them, one layer at a time, visits exactly the shortest ladders.
    """

    graph: Graph
    layers: list[set[int]]

    @property
    def steps(self) -> int:
        return len(self.layers) - 1

    def count(self) -> int:
        return self._ways()[0].total()

    def best(self, oddness_of: Sequence[int] = ODDNESS) -> Route:
        """Return the ladder with the least odd words. Ties go to the first in alphabetical order."""
        row, tags = self.graph.row, self.graph.lexicon.tags.data
        follower: dict[int, int] = {}
        ranked = [(0, *self.layers[-1])]
        for layer in self.layers[-2::-1]:
            onward, ranked = sorted(ranked), []
            for oddness, node in onward:
                for earlier in layer.intersection(row(node)):
                    if earlier not in follower:
                        follower[earlier] = node
                        ranked.append((oddness + oddness_of[tags[earlier]], earlier))
        nodes = [*self.layers[0]]
        while nodes[-1] in follower:
            nodes.append(follower[nodes[-1]])
        return self.graph.spell(nodes)

    def needs_rule(self) -> bool:
        """Return whether none of the ladders could be climbed under the simpler rule that the graph's rule extends."""
        simpler, word = self.graph.rule.extends, self.graph.words.item
        if simpler is None:
            return True
        reached = self.layers[-1]
        for layer in self.layers[-2::-1]:
            steps = ((node, earlier) for node in reached for earlier in layer.intersection(self.graph.row(node)))
            reached = {earlier for node, earlier in steps if simpler.edit(word(node), word(earlier))}
        return not reached

    def __iter__(self) -> Iterator[Route]:
        """Yield all the ladders, in alphabetical order."""
        ways, pending = self._ways(), [(0, *self.layers[0])]
        ladder: list[int] = []
        while pending:
            step, node = pending.pop()
            ladder[step:] = [node]
            if step == self.steps:
                yield self.graph.spell(ladder)
            else:
                pending += [(step + 1, onward) for onward in self.graph.row(node)[::-1] if onward in ways[step + 1]]

    def _ways(self) -> list[Counter[int]]:
        """Return, for each step, the nodes that are on a shortest ladder and how many ways lead on from each."""
        ways = [Counter(self.layers[-1])]
        for layer in self.layers[-2::-1]:
            ways.append(Counter())
            for node, onward in ways[-2].items():
                for earlier in layer.intersection(self.graph.row(node)):
                    ways[-1][earlier] += onward
        return ways[::-1]


def search(
    graph: Graph, start: str, end: str, *, everyday: bool = False, avoid: Flags | None = None
) -> Shortest | None:
    """Return the shortest ladders, or None if there is none.

    No word between the ends is one to `avoid`, which with `everyday` means the rare ones.
    """
    first, last = graph.node(start), graph.node(end)
    if first is None or last is None:
        return None
    row, excluded = graph.row, graph.rare.data if everyday else avoid is not None and avoid.data
    ahead, behind = [{first}], [{last}]
    while ahead[-1].isdisjoint(behind[-1]):
        side = ahead if len(ahead[-1]) <= len(behind[-1]) else behind
        layer = set(chain.from_iterable(map(row, side[-1])))
        layer.difference_update(*side[-2:])  # Links go both ways, so no earlier layer can be among the neighbours.
        if excluded:
            layer = {node for node in layer if not excluded[node] or node in (first, last)}
        if not layer:
            return None
        side.append(layer)
    ahead[-1] &= behind.pop()
    for layer in reversed(behind):
        ahead.append(layer.intersection(chain.from_iterable(map(row, ahead[-1]))))
    return Shortest(graph, ahead)
