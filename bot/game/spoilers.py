"""This module says whether a ladder between two words would give a puzzle away."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass

from bot.words.arrays import Route
from bot.words.graph.index import Graph
from bot.words.moves import MoveRule
from bot.words.puzzles.source import Pair


@dataclass(frozen=True, slots=True)
class Secret:
    """A secret is a puzzle that people are still solving. It holds no graph, so that it can be sent to the worker."""

    ends: Pair
    neighbours: tuple[Route, Route]  # Each end has its neighbours here.
    rule: MoveRule

    @classmethod
    def of(cls, ends: Pair, graph: Graph) -> "Secret":
        return cls(ends, (graph.neighbours(ends[0]), graph.neighbours(ends[1])), graph.rule)

    def is_shown_by(self, asked: Pair, rule: MoveRule) -> bool:
        """Tell whether one word is within a move of one end, and the other within two moves of the other end.

        A move under either the asker's rule or the puzzle's counts, so a change of rule is no way round.
        """

        def beside(word: str, others: Collection[str]) -> bool:
            return word in others or any(by.edit(other, word) for other in others for by in {rule, self.rule})

        return any(
            beside(near, [self.ends[1 - end]]) and beside(far, [self.ends[end], *self.neighbours[end]])
            for near, far in (asked, asked[::-1])
            for end in (0, 1)
        )


def shows_none_of(secrets: Iterable[Secret], route: Route) -> bool:
    """Tell whether a worksheet may print this ladder."""
    return not any(secret.is_shown_by((route[0], route[-1]), secret.rule) for secret in secrets)
