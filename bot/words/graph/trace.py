"""This plain breadth-first search shows its work, for people learning the algorithm."""

from typing import NamedTuple

from bot.words.graph.index import Graph


class Queued(NamedTuple):
    position: int
    word: str
    parent: int | None


def breadth_first(graph: Graph, start: str, end: str) -> tuple[list[Queued], list[Queued]]:
    """Return every word in the order queued, and those that make the ladder (none, if there is no ladder)."""
    queue, seen = [Queued(0, start, None)], {start}
    for parent in queue:
        for word in graph.neighbours(parent.word):
            if end not in seen and word not in seen:
                seen.add(word)
                queue.append(Queued(len(queue), word, parent.position))
        if end in seen:
            ladder = [queue[-1]]
            while ladder[-1].parent is not None:
                ladder.append(queue[ladder[-1].parent])
            return queue, ladder[::-1]
    return queue, []
