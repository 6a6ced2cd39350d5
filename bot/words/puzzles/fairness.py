"""This module chooses fair puzzles, which can be done at par in well-known words and need their move rule."""

from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from enum import StrEnum
from random import Random

import numpy as np

from bot.messages import _
from bot.words.ages import NEVER_CHOSEN
from bot.words.arrays import Flags, Nodes
from bot.words.graph.distances import spread
from bot.words.graph.index import Graph
from bot.words.tags import Tag

PLENTY = 300  # With fewer puzzles than this, a channel would soon meet one again.
NEAREST_TAKEN = _("These words make too few puzzles of that difficulty, so here is the nearest.")
_MOST_SEARCHES = 48
_MOST_COMPARED = 6  # So many puzzles of the right par are compared, in search of a flawless one.
_LINK_BUDGET = 3_000_000  # Big graphs get fewer searches, so that choosing stays quick.
_SOUND = 6  # A puzzle is sound without this many of the gravest flaws, which come before its par.
_ROOMY = 3  # A target with this many neighbours can be reached in several ways.


class Difficulty(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    EXPERT = "expert"

    @property
    def pars(self) -> range:
        return {"easy": range(3, 5), "medium": range(5, 7), "hard": range(7, 10), "expert": range(10, 1001)}[self]

    def distance(self, par: int) -> int:
        """Return how far a par falls outside this difficulty."""
        return max(self.pars[0] - par, par - self.pars[-1], 0)

    def is_missed_by(self, pars: Iterable[int]) -> bool:
        return any(par not in self.pars for par in pars)

    @classmethod
    def of(cls, par: int) -> "Difficulty":
        return min(cls, key=lambda difficulty: difficulty.distance(par))


@dataclass(frozen=True, slots=True)
class Puzzle:
    start: str
    end: str
    par: int


@dataclass(frozen=True, slots=True)
class Reach:
    """A reach holds the words that one word can reach, and what the ladders at par to each are like."""

    nodes: Nodes
    pars: Nodes
    ladders: Nodes  # This counts the ladders in words that Morph may choose, up to two.
    themed: Nodes  # This is the most words of the theme on one of those ladders.
    needs_rule: Flags  # No simpler rule reaches par.

    @property
    def fair(self) -> Flags:
        return (self.ladders > 0) & self.needs_rule


def reach(graph: Graph, origin: int, excluded: Flags, *, fair_only: bool = False, enough: int = 1000) -> Reach:
    """Return what a word reaches within `enough` steps. With `fair_only`, stop where the fair ladders end."""
    pars, ladders, themed = np.zeros((3, len(graph)), np.int32)
    by_simpler_rule = np.zeros(len(graph), bool)
    in_theme = graph.lexicon.having(Tag.THEMED)
    has_theme = in_theme.any()
    ladders[origin], by_simpler_rule[origin] = 1, True
    for par, (nodes, links, inner, outer) in enumerate(spread(graph, origin), 1):
        pars[nodes] = par
        np.add.at(ladders, outer, ladders[inner])
        ladders[nodes] = np.where(excluded[nodes], 0, np.minimum(ladders[nodes], 2))
        if graph.rule.extends:
            by_simpler_rule[outer[by_simpler_rule[inner] & graph.links.borrowed[links]]] = True
        if has_theme:
            np.maximum.at(themed, outer, themed[inner] * (ladders[inner] > 0))
            themed[nodes] += in_theme[nodes]
        if par == enough or (fair_only and not ladders[nodes].any()):
            break
    nodes = np.flatnonzero(pars).astype(np.int32)
    return Reach(nodes, pars[nodes], ladders[nodes], themed[nodes], ~by_simpler_rule[nodes])


Option = tuple[tuple[int, ...], Puzzle]  # An option is a puzzle behind its flaws, the gravest first.


class Puzzles:
    """This is a graph's supply of puzzles that start at one length, estimated from a fixed sample of starts.

    With `themed`, they start from the theme's words, and use as many more of them as they can.
    """

    def __init__(self, graph: Graph, length: int, excluded: Flags | None = None, *, themed: bool = False) -> None:
        self.graph = graph
        self._excluded = excluded = graph.lexicon.having(NEVER_CHOSEN) if excluded is None else excluded
        self._themed = themed
        neighbours, having = graph.neighbours_without(excluded), graph.lexicon.having
        self._dull = having(Tag.DULL)
        self._cramped = neighbours < _ROOMY
        self._off_theme = ~having(Tag.THEMED) & themed
        usable = ~excluded & ~self._off_theme & (neighbours > 0)
        self._off_length = np.strings.str_len(graph.words) != length
        self._starts = np.flatnonzero(usable & ~self._off_length)
        self._searches = min(_MOST_SEARCHES, max(3, _LINK_BUDGET // (graph.link_count + len(graph) + 1)))
        self._supply: Counter[int] = Counter()
        self._proven: dict[int, list[int]] = {}  # These starts are known to have a puzzle of each par.
        for tried, start in enumerate(self._in_random_order(self._starts, Random(0))):
            if tried >= self._searches and self._supply:
                break
            found = reach(graph, start, excluded, fair_only=True)
            for par, puzzles in zip(*np.unique_counts(found.pars[found.fair]), strict=True):
                self._supply[int(par)] += int(puzzles) * len(self._starts) // min(self._searches, len(self._starts))
                self._proven.setdefault(int(par), []).append(start)

    @property
    def nbytes(self) -> int:
        return 3 * len(self.graph) + self._starts.nbytes

    def __bool__(self) -> bool:
        return bool(self._supply)

    @property
    def plentiful(self) -> list[Difficulty]:
        return [
            difficulty
            for difficulty in Difficulty
            if sum(puzzles for par, puzzles in self._supply.items() if par in difficulty.pars) >= PLENTY
        ]

    def pick(
        self, rng: Random, wanted: Difficulty, excluded: Flags | None = None, unwanted: Collection[tuple[str, str]] = ()
    ) -> Puzzle | None:
        """Return a puzzle of the wanted difficulty, or of the nearest one that is in good supply."""
        if not self:
            return None
        excluded = self._excluded if excluded is None else excluded
        aim = min(self.plentiful or [wanted], key=lambda difficulty: wanted.distance(difficulty.pars[0]))
        free = self._starts[~excluded[self._starts]]
        starts = self._in_random_order(free[~self._dull[free]], rng)[: self._searches]
        # Every word of a theme should get its turn, so only a few sound puzzles are compared, and only by their par.
        good_enough, most_compared = (_SOUND + 1, 1 + len(starts) // 3) if self._themed else (None, _MOST_COMPARED)
        # The random starts may all miss, so one that is known to work comes last, or any that is not excluded.
        proven = [start for start in self._proven[min(self._proven, key=aim.distance)] if not excluded[start]]
        starts += [rng.choice(proven)] if proven else self._in_random_order(free, rng)
        options = []
        for start in starts:
            found = reach(self.graph, start, excluded, fair_only=True, enough=1000 if self._themed else aim.pars[-1])
            ends = [end for first, end in unwanted if first == self.graph.words.item(start)]
            found.ladders[np.isin(self.graph.words[found.nodes], ends) if ends else []] = 0
            if found.ladders.any():
                options.append(option := self._partner(rng, start, found, aim, wanted, is_target=False))
                sound = sum(not any(flaws[: _SOUND + (not self._themed)]) for flaws, _puzzle in options)
                if not any(option[0][:good_enough]) or sound == most_compared:
                    break
        return min(options, key=lambda option: option[0][:good_enough])[1] if options else None

    def pick_for(self, rng: Random, wanted: Difficulty, word: str, *, is_target: bool) -> Puzzle | None:
        """Return a puzzle with `word` at one end, as near to a random puzzle as the list allows."""
        node = self.graph.node(word)
        if node is None or not len((found := reach(self.graph, node, self._excluded)).nodes):
            return None
        _flaws, puzzle = self._partner(rng, node, found, wanted, wanted, is_target=is_target)
        return puzzle

    @staticmethod
    def _in_random_order(nodes: np.ndarray, rng: Random) -> list[int]:
        return [int(nodes[place]) for place in rng.sample(range(len(nodes)), min(_MOST_SEARCHES, len(nodes)))]

    def _partner(
        self, rng: Random, node: int, found: Reach, aim: Difficulty, wanted: Difficulty, *, is_target: bool
    ) -> Option:
        """Return the least flawed other end for `node`."""
        graph, dull = self.graph, self._dull
        off_par = np.maximum(aim.pars[0] - found.pars, found.pars - aim.pars[-1]).clip(0)
        flaws = [
            self._excluded[found.nodes],
            self._off_length[found.nodes] & is_target,
            found.ladders == 0,
            self._themed & (self._off_theme[found.nodes] | (found.pars < 2)),
            ~found.needs_rule,
            found.pars < 2,
            off_par,
            -found.themed,
            dull[found.nodes].astype(int) + dull[node],
            self._cramped[np.full_like(found.nodes, node) if is_target else found.nodes],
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
