"""Choosing puzzles that can be done at par in everyday words."""

from collections import Counter
from dataclasses import dataclass
from enum import StrEnum
from random import Random

import numpy as np

from bot.words.compass import spread
from bot.words.graph import Graph
from bot.words.links import Nodes

PLENTY = 300  # with fewer puzzles than this, a channel would soon meet one again
_MOST_SEARCHES = 48
_LINK_BUDGET = 3_000_000  # big graphs get fewer searches, so that choosing stays quick


class Difficulty(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    EXPERT = "expert"

    @property
    def pars(self) -> range:
        return {"easy": range(3, 5), "medium": range(5, 7), "hard": range(7, 10), "expert": range(10, 1001)}[self]

    def distance(self, par: int) -> int:
        """How far a par falls outside this difficulty."""
        return max(self.pars[0] - par, par - self.pars[-1], 0)


@dataclass(frozen=True, slots=True)
class Puzzle:
    start: str
    end: str
    par: int


@dataclass(frozen=True, slots=True)
class Reach:
    """The words that one word can reach, each with its par and its everyday ladders at par (two at most)."""

    nodes: Nodes
    pars: Nodes
    ladders: Nodes


def reach(graph: Graph, origin: int) -> Reach:
    pars, ladders = np.zeros(len(graph), np.int32), np.zeros(len(graph), np.int32)
    ladders[origin] = 1
    for par, (layer, inner, outer) in enumerate(spread(graph, origin), 1):
        if par > Difficulty.EXPERT.pars[-1]:
            break
        pars[layer] = par
        np.add.at(ladders, outer, ladders[inner])
        ladders[layer] = np.where(graph.rare[layer], 0, np.minimum(ladders[layer], 2))
    nodes = np.flatnonzero(pars).astype(np.int32)
    return Reach(nodes, pars[nodes], ladders[nodes])


class Puzzles:
    """A graph's supply of puzzles, estimated from a fixed sample of targets."""

    def __init__(self, graph: Graph) -> None:
        self.graph = graph
        running = np.concatenate(([0], (~graph.rare)[graph.targets].cumsum(dtype=np.int32)))
        everyday_neighbours = np.diff(running[graph.offsets])
        self._roomy = everyday_neighbours >= 3
        self._targets = np.flatnonzero(~graph.rare & (everyday_neighbours > 0))
        self._searches = min(_MOST_SEARCHES, max(3, _LINK_BUDGET // (graph.links + len(graph) + 1)))
        self._supply: Counter[int] = Counter()
        self._proven: dict[int, list[int]] = {}  # targets known to have a puzzle of each par
        sample = Random(0).sample(range(len(self._targets)), min(self._searches, len(self._targets)))
        for target in self._targets[sample].tolist():
            found = reach(graph, target)
            for par, puzzles in zip(*np.unique_counts(found.pars[found.ladders > 0]), strict=True):
                self._supply[int(par)] += int(puzzles) * len(self._targets) // len(sample)
                self._proven.setdefault(int(par), []).append(target)

    @property
    def nbytes(self) -> int:
        return self._roomy.nbytes + self._targets.nbytes

    def __bool__(self) -> bool:
        return bool(self._supply)

    @property
    def plentiful(self) -> list[Difficulty]:
        return [
            difficulty
            for difficulty in Difficulty
            if sum(puzzles for par, puzzles in self._supply.items() if par in difficulty.pars) >= PLENTY
        ]

    def pick(self, rng: Random, wanted: Difficulty) -> Puzzle | None:
        """A puzzle of the wanted difficulty, or the nearest that is in good supply."""
        if not self:
            return None
        aim = min(self.plentiful or [wanted], key=lambda difficulty: wanted.distance(difficulty.pars[0]))
        choice = self._targets[self._roomy[self._targets] & ~self.graph.inflected[self._targets]]
        targets = choice[rng.sample(range(len(choice)), min(self._searches, len(choice)))].tolist()
        # The random targets may all miss, so one that is known to work comes last.
        targets.append(rng.choice(self._proven[min(self._proven, key=aim.distance)]))
        options = []
        for target in targets:
            if option := self._partner(rng, target, aim, wanted, is_target=True):
                options.append(option)
                if not any(option[0]):
                    break
        return min(options, key=lambda option: option[0])[1]

    def pick_for(self, rng: Random, wanted: Difficulty, word: str, *, is_target: bool) -> Puzzle | None:
        """A puzzle with `word` at one end, as near to a random puzzle as the list allows."""
        node = self.graph.node(word)
        option = None if node is None else self._partner(rng, node, wanted, wanted, is_target=is_target)
        return option[1] if option else None

    def _partner(
        self, rng: Random, node: int, aim: Difficulty, wanted: Difficulty, *, is_target: bool
    ) -> tuple[tuple[int, ...], Puzzle] | None:
        """The least flawed other end for `node`, with its flaws, the gravest first."""
        graph, found = self.graph, reach(self.graph, node)
        if not len(found.nodes):
            return None
        flaws = [
            graph.rare[found.nodes],
            found.ladders == 0,
            np.maximum(aim.pars[0] - found.pars, found.pars - aim.pars[-1]).clip(0),
            graph.inflected[found.nodes].astype(int) + graph.inflected[node],
            ~self._roomy[np.full_like(found.nodes, node) if is_target else found.nodes],
            found.ladders < 2,
        ]
        best = np.arange(len(found.nodes))
        for flaw in flaws:
            best = best[flaw[best] == flaw[best].min()]
        # Drawing the par first keeps the commonest one from crowding out the others.
        pars = np.unique(found.pars[best]).tolist()
        par = rng.choice(pars) if aim is wanted else min(pars, key=wanted.distance)
        chosen = rng.choice(best[found.pars[best] == par].tolist())
        ends = graph.spell([found.nodes[chosen], node] if is_target else [node, found.nodes[chosen]])
        return tuple(int(flaw[chosen]) for flaw in flaws), Puzzle(ends[0], ends[1], par)
