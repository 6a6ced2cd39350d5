"""This module plans ladders whose answers are the words that a class is practising.

A search from each word says how many steps lie between any two. Words that are near each other are strung into a
ladder, and each stretch between two of them is then filled with the smallest steps that there is room for.
"""

from collections.abc import Collection, Iterator, Sequence
from functools import cache
from itertools import combinations, islice, pairwise
from random import Random

import numpy as np
from numpy.typing import NDArray

from bot.words.arrays import Flags, Route, letters_of
from bot.words.graph.distances import spread
from bot.words.graph.index import Graph
from bot.words.moves.parts import kept_ends
from bot.words.tags import Tag

FEWEST_RUNGS = 3
_FAR = 99
FARTHEST_JOIN = 5  # More steps between two practised words would leave a ladder mostly padding.
_PATHS_KEPT = 6  # So many paths are kept at each step of a search.
_STEPS_TRIED = 40  # So many steps are tried from one word.
_STRINGS_TRIED = 12  # So many runs of words are tried for each ladder.
_COSTS = (0, 1, 1.9, 3)  # A step's cost depends on how many letters it changes.
_ANAGRAM_COST, _ENDING_COST, _DULL_COST, _SAME_PLACE_COST = 2, 8, 0.8, 0.5
_ENDINGS = ("s", "es", "ies", "d", "ed", "ied", "ing")

Path = tuple[int, ...]


def only_adds_an_ending(before: str, after: str) -> bool:
    """Return whether the step just adds, drops or swaps -S, -ED or -ING, which teaches nothing.

    >>> [only_adds_an_ending(*step) for step in (("hop", "hopping"), ("bakes", "baked"), ("see", "seen"))]
    [True, True, False]
    """
    return not _stems(before).isdisjoint(_stems(after))


def contains_any(word: str, others: Collection[str]) -> bool:
    """Return whether one of the other words, of two letters or more, can be read inside this one.

    >>> contains_any("deliciously", {"delicious"}), contains_any("ran", {"rain", "a"})
    (True, False)
    """
    return any(word[start:end] in others for start, end in combinations(range(len(word) + 1), 2) if end - start > 1)


def practising_part(route: Route, listed: Collection[str]) -> Route | None:
    """Return the part of a ladder with the most listed answers, among those in which they are over a third.

    >>> practising_part(("bun", "bin", "pin", "pain", "rain"), {"rain"})
    ('pin', 'pain', 'rain')
    """

    def practised(part: Route) -> int:
        return sum(word in listed for word in part[1:])

    parts = (route[start:end] for start, end in combinations(range(len(route) + 1), 2) if end - start > 2)
    fitting = (part for part in parts if 3 * practised(part) >= len(part) and not contains_any(part[0], listed))
    return max(fitting, key=lambda part: (practised(part), len(part)), default=None)


def _stems(word: str) -> set[str]:
    stems = {word}
    for ending in _ENDINGS:
        if word.endswith(ending) and len(stem := word.removesuffix(ending)) > 1:
            if ending in ("ies", "ied"):
                stems.add(f"{stem}y")
            elif ending in ("ed", "ing"):
                stems |= {stem, f"{stem}e", stem[:-1] if stem[-1] == stem[-2] else stem}
            elif ending != "d":
                stems.add(stem)
    return stems


class Planner:
    """A planner makes ladders in which no word comes twice, and whose first word gives no `listed` word away."""

    def __init__(self, graph: Graph, rng: Random, excluded: Flags, listed: Collection[str] = ()) -> None:
        listed = frozenset(listed)
        self._may_start = cache(lambda node: not (listed and contains_any(graph.words.item(node), listed)))
        self._graph = graph
        self._rng = rng
        self._excluded = excluded
        self._taken = excluded.copy()
        self._dull = graph.lexicon.having(Tag.DULL)
        self._sizes = np.strings.str_len(graph.words)
        self._luck = np.random.default_rng(rng.getrandbits(32)).random(len(graph))  # Luck makes equal steps vary.
        self._steps_to: dict[int, NDArray[np.int8]] = {}
        self._wanted: set[int] = set()
        self._cost = cache(self._step_cost)

    def practising(
        self, words: Sequence[str], count: int | None, rungs: range, farthest_join: int = FARTHEST_JOIN
    ) -> Iterator[Route]:
        """Yield ladders with as many of the words for answers as fit. With a `count`, the words are shared out."""
        self._wanted = {
            node for word in words if (node := self._graph.node(word)) is not None and not self._taken[node]
        }
        self._steps_to = {node: self._measure(node, farthest_join) for node in self._wanted}
        left, made = sorted(self._wanted), 0
        while left and made != count:
            # Later ladders must have some words too.
            share = max(2, len(left) - 2 * (count - made - 1)) if count else _FAR
            strings = self._strings(left, rungs[-1], share)
            path = next(filter(None, (self._ladder(string, rungs) for string in strings)), None)
            if path:
                self._taken[list(path)] = True
                made += 1
                yield self._graph.spell(path)
            tried = {node for string in strings for node in string[:1] if len(string) == 1}
            left = [node for node in left if not self._taken[node] and (path or node not in tried)]

    def walk(self, length: int, rungs: range) -> Route | None:
        """Return a ladder with no word to practise, from a word of this length."""
        starts = np.flatnonzero(~self._taken & (self._sizes == length)).tolist()
        starts = sorted(self._rng.sample(starts, min(len(starts), _STEPS_TRIED)), key=self._dull.item)
        steps = self._rng.choice(rungs)
        for start in filter(self._may_start, starts):
            if len(path := self._extended((start,), steps, set(), roaming=True)) > FEWEST_RUNGS:
                self._taken[list(path)] = True
                return self._graph.spell(path)
        return None

    def _measure(self, origin: int, most_steps: int) -> NDArray[np.int8]:
        steps = np.full(len(self._graph), _FAR, np.int8)
        steps[origin] = 0
        for far, wave in enumerate(islice(spread(self._graph, origin, self._excluded), most_steps), 1):
            steps[wave.nodes] = far
        return steps

    def _strings(self, left: list[int], most_rungs: int, most_words: int) -> list[Path]:
        """Return runs of words that should fit one ladder, the fullest first; and after those, single words."""
        apart = np.array([self._steps_to[node][left] for node in left], np.int16) + _FAR * np.eye(
            len(left), dtype=np.int16
        )
        # A word with few others near it has few chances, so it goes first.
        company = (apart <= 2).sum(axis=1) + self._luck[left]
        found: dict[frozenset[int], tuple[float, list[int]]] = {}
        # Of two words that are equally near, the one with less company is taken.
        distances = apart + company / (company.max() + 1)
        for seed in np.argsort(company).tolist():
            string, room = [seed], most_rungs - 1
            while len(string) < most_words:
                options = distances[[string[0], string[-1]]]
                options[:, string] = _FAR
                end, nearest = divmod(int(options.argmin()), len(left))
                if (steps := int(options[end, nearest])) > room:
                    break
                string, room = [*string, nearest] if end else [nearest, *string], room - steps
            found.setdefault(frozenset(string), (company[string].mean(), string))
        ranked = sorted(found.values(), key=lambda each: (-len(each[1]), each[0]))
        strings = [tuple(left[place] for place in string) for _company, string in ranked[:_STRINGS_TRIED]]
        shorter = [part for string in strings for part in (string[1:], string[:-1]) if len(part) > 1]
        return [*strings, *shorter, *((node,) for node in dict.fromkeys(strings[0]))]

    def _ladder(self, string: Path, rungs: range) -> Path | None:
        """Return the string with its gaps filled and a word before it, whichever way round is cheaper."""
        path, needed = string[:1], sum(int(self._steps_to[end][start]) for start, end in pairwise(string))
        spare = rungs[-1] - 1 - needed
        for start, end in pairwise(string):
            least = int(self._steps_to[end][start])
            if not (stretch := self._stretch(path, end, least + min(spare, 2), set(string))):
                return None
            spare -= len(stretch) - len(path) - least
            path = stretch
        fitting = filter(None, (self._with_ends(way, rungs) for way in (path, path[::-1])))
        return min(
            fitting,
            key=lambda each: (len(each) <= rungs[0], each[-1] not in self._wanted, self._total(each)),
            default=None,
        )

    def _with_ends(self, path: Path, rungs: range) -> Path | None:
        """Return the path with a first word that may be printed, and with enough rungs to be a ladder."""
        usual = max(rungs[0], len(path))
        for steps in dict.fromkeys((usual, len(path), len(path) + 1, usual + 1, usual + 2)):
            if steps <= rungs[-1]:
                ladder = self._extended(path[::-1], steps, self._wanted, to_a_start=True)[::-1]
                if len(ladder) > len(path) and self._may_start(ladder[0]):
                    ladder = self._extended(ladder, rungs[0], self._wanted)
                    if len(ladder) > FEWEST_RUNGS:
                        return ladder
        return None

    def _stretch(self, so_far: Path, end: int, most_steps: int, reserved: set[int]) -> Path | None:
        """Return the path taken on to `end` by the smallest steps."""
        to_go, paths, arrived = self._steps_to[end], [(0.0, so_far)], []
        for left in reversed(range(most_steps)):
            onward: dict[int, tuple[float, Path]] = {}
            for cost, path in paths:
                near = self._free_neighbours(path[-1])
                for node in self._likeliest(path[-1], near[to_go[near] <= left], to_go):
                    option = cost + self._cost(path[-1], node), (*path, node)
                    if node == end:
                        arrived.append(option)
                    elif node not in path and node not in reserved:
                        onward[node] = min(option, onward.get(node, option))
            paths = sorted(onward.values(), key=lambda each: each[0] + 1.5 * to_go[each[1][-1]])[:_PATHS_KEPT]
        return min(arrived)[1] if arrived else None

    def _extended(
        self, path: Path, steps: int, reserved: set[int], *, roaming: bool = False, to_a_start: bool = False
    ) -> Path:
        """Return the path with small steps added until it has that many, or as near as can be.

        With `roaming`, chance counts for more. With `to_a_start`, the last word added is fit to start a ladder.
        """
        paths = [(0.0, path)]
        while len(paths[0][1]) <= steps:
            onward = [
                (
                    cost + self._cost(each[-1], node) + self._repeats(each, node) + 2 * roaming * self._luck[node],
                    (*each, node),
                )
                for cost, each in paths
                for node in self._likeliest(each[-1], self._free_neighbours(each[-1]))
                if node not in each and node not in reserved
                if not to_a_start or len(each) < steps or self._may_start(node)
            ]
            if not onward:
                break
            paths = sorted(onward)[:_PATHS_KEPT]
        return paths[0][1]

    def _free_neighbours(self, node: int) -> NDArray[np.int32]:
        offsets, targets, _ = self._graph.links
        near = targets[offsets[node] : offsets[node + 1]]
        return near[~self._taken[near]]

    def _likeliest(self, node: int, near: NDArray[np.int32], to_go: NDArray[np.int8] | None = None) -> list[int]:
        """Return the neighbours that look like small steps. A short word has too many for all to be weighed."""
        letters = letters_of(self._graph.words)
        unlike = (letters[near] != letters[node]).sum(axis=1).clip(max=2) + abs(
            self._sizes[near] - self._sizes[node]
        ) / 2
        rank = unlike + self._dull[near] + self._luck[near] + (0 if to_go is None else 2 * to_go[near])
        chosen: list[int] = near[np.argsort(rank)[:_STEPS_TRIED]].tolist()
        return chosen

    def _step_cost(self, one: int, other: int) -> float:
        before, after = self._graph.spell((one, other))
        changed = max(len(before), len(after)) - sum(kept_ends(before, after))
        size = _COSTS[changed] if changed < len(_COSTS) else _ANAGRAM_COST
        ending = _ENDING_COST * only_adds_an_ending(before, after)
        if other in self._wanted:
            return size + ending - 0.9
        return float(size + ending + _DULL_COST * (self._dull[other] or len(after) < 3) + self._luck[other] / 3)

    def _repeats(self, path: Path, node: int) -> float:
        """Return the cost of a word that could have come a step sooner, which makes the rung before it pointless."""
        return _SAME_PLACE_COST * (len(path) > 1 and self._cost(path[-2], node) < _COSTS[2])

    def _total(self, path: Path) -> float:
        return sum(self._cost(*step) for step in pairwise(path))
