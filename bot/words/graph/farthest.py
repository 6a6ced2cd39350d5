"""This module finds the pairs of words that are farthest apart.

A search from any word bounds all the others: two words can be no farther apart than their two distances
from it together. A few searches, from the rim and from the middle by turns, rule out nearly every word.
"""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import chain

import numpy as np

from bot.words.graph.index import Graph
from bot.words.graph.links import group_labels

Steps = dict[int, int]  # This maps each node that one node can reach to its distance.

_SEARCHES_KEPT = 8


@dataclass(frozen=True, slots=True)
class Farthest:
    steps: int
    pairs: list[tuple[str, str]]  # Each pair is here once, in alphabetical order.


def farthest(graph: Graph) -> Farthest:
    labels = group_labels(graph.links)
    sizes = np.bincount(labels)
    most, pairs = 1, set[tuple[int, int]]()
    for group in np.argsort(-sizes).tolist():  # A group is labelled by one of its nodes.
        if sizes[group] <= most:
            break
        steps, found = _in_group(graph.row, group, most)
        most, pairs = steps, found | pairs if steps == most else found
    word = graph.words.item
    return Farthest(most if pairs else 0, sorted((word(one), word(other)) for one, other in pairs))


def _in_group(row: Callable[[int], Sequence[int]], origin: int, most: int) -> tuple[int, set[tuple[int, int]]]:
    """Return the pairs in `origin`'s group that are `most` steps apart, or else those that are still farther."""
    searches = deque([_steps_from(row, origin)], _SEARCHES_KEPT)
    possible, searched, pairs = set(searches[0]), {origin}, set[tuple[int, int]]()
    while True:
        if (reach := max(searches[-1].values())) > most:
            most, pairs = reach, set()
        pairs |= {(min(origin, node), max(origin, node)) for node, steps in searches[-1].items() if steps == most}
        possible.discard(origin)
        for steps in reversed(searches):
            needed = most - max(map(steps.__getitem__, possible), default=0)
            possible = {node for node in possible if steps[node] >= needed}
        if not possible:
            return most, pairs
        if len(searched) % 3:
            origin = max(possible, key=searches[-1].__getitem__)
        else:
            origin = min(searches[0].keys() - searched, key=lambda node: max([steps[node] for steps in searches]))
        searched.add(origin)
        searches.append(_steps_from(row, origin))


def _steps_from(row: Callable[[int], Sequence[int]], origin: int) -> Steps:
    steps, layer, far = {origin: 0}, {origin}, 0
    while layer := set(chain.from_iterable(map(row, layer))).difference(steps):
        far += 1
        steps.update(dict.fromkeys(layer, far))
    return steps
