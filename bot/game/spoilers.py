"""Whether a ladder between two words would give a puzzle away."""

from collections.abc import Collection

from bot.words.graph.index import Graph
from bot.words.moves import MoveRule
from bot.words.puzzles.source import Pair


def spoils(asked: Pair, rule: MoveRule, puzzle: Pair, graph: Graph) -> bool:
    """If one word is within a move of one end of the puzzle, and the other within two moves of the other end.

    A move under either the asker's rule or the puzzle's counts, so a change of rule is no way round.
    """

    def beside(word: str, others: Collection[str]) -> bool:
        return word in others or any(by.edit(other, word) for other in others for by in {rule, graph.rule})

    return any(
        beside(near, [one_end]) and beside(far, [other_end, *graph.neighbours(other_end)])
        for near, far in (asked, asked[::-1])
        for one_end, other_end in (puzzle, puzzle[::-1])
    )
