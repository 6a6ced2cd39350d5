"""Routes between the same two words, merged where they share a word and laid out in rows."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from graphlib import TopologicalSorter
from itertools import chain, pairwise
from typing import NamedTuple

from bot.words.arrays import Route

OMITTED = "…"  # stands for the middle of a long route, and so is never shared

_SWEEPS = 6


class Stop(NamedTuple):
    word: str  # empty where a road only passes through a row
    key: object = None  # tells apart stops with the same word


Road = tuple[Stop, Stop]


class Network:
    """Every road leads downhill. One that skips rows has a wordless stop in each, which keeps a lane free for it."""

    def __init__(self, routes: Sequence[tuple[Route, int]]) -> None:
        self.paths: list[list[Stop]] = []
        self.visitors: Counter[Stop] = Counter()
        self.traffic: Counter[Road] = Counter()
        self._sources: defaultdict[Stop, list[Stop]] = defaultdict(list)
        for route, players in routes:
            self._add(route, players)
        self.row: dict[Stop, int] = {}
        for stop in TopologicalSorter(self._sources).static_order():
            self.row[stop] = max((self.row[source] + 1 for source in self._sources[stop]), default=0)
        self.courses = {road: self._course(road) for road in self.traffic}
        self.rows: list[list[Stop]] = [[] for _ in range(max(self.row.values()) + 1)]
        for stop in dict.fromkeys(chain.from_iterable(self.courses.values())):
            self.rows[self.row[stop]].append(stop)

    def places(self, width: Callable[[Stop], int], room: int) -> dict[Stop, float]:
        """The middle of each stop, from 0 to `room`. Each is pulled towards its neighbours, to untangle the roads."""
        above: defaultdict[Stop, list[Stop]] = defaultdict(list)
        below: defaultdict[Stop, list[Stop]] = defaultdict(list)
        for upper, lower in chain.from_iterable(map(pairwise, self.courses.values())):
            above[lower].append(upper)
            below[upper].append(lower)
        both = {stop: above[stop] + below[stop] for stop in self.row}
        places = dict.fromkeys(self.row, room / 2)
        inner = self.rows[1:-1]
        for rows, neighbours in [(inner, above), (inner[::-1], below)] * _SWEEPS + [(inner, both)] * _SWEEPS:
            for row in rows:
                wishes = {stop: _mean([places[other] for other in neighbours[stop]]) for stop in row}
                row.sort(key=wishes.__getitem__)
                places.update(zip(row, _spaced([(wishes[stop], width(stop)) for stop in row], room), strict=True))
        return places

    def _add(self, route: Route, players: int) -> None:
        """A word that would lead a road back uphill gets a second stop."""
        path = [Stop(route[0])]
        for step, word in enumerate(route[1:], 1):
            stop = Stop(word)
            if word == OMITTED or stop in self._uphill(path[-1]):
                stop = Stop(word, (len(self.paths), step))
            self._sources[stop].append(path[-1])
            path.append(stop)
        self.paths.append(path)
        self.visitors.update(dict.fromkeys(path, players))
        self.traffic.update(dict.fromkeys(pairwise(path), players))

    def _uphill(self, stop: Stop) -> set[Stop]:
        """The stop, and all that lead to it."""
        found, waiting = {stop}, [stop]
        while waiting:
            new = set(self._sources[waiting.pop()]) - found
            found |= new
            waiting += new
        return found

    def _course(self, road: Road) -> list[Stop]:
        upper, lower = road
        lanes = {Stop("", (road, row)): row for row in range(self.row[upper] + 1, self.row[lower])}
        self.row |= lanes
        return [upper, *lanes, lower]


def _mean(values: Sequence[float]) -> float:
    return sum(values) / len(values)  # importing `statistics` would cost every bot a megabyte


def _spaced(stops: Sequence[tuple[float, int]], room: int) -> list[float]:
    """Middles as near to those wished for as the widths allow. Stops that would overlap move as one group."""
    groups: list[list[float]] = []  # how far each member would like its group to shift from the packed row
    packed: list[float] = []
    used = 0
    for wish, width in stops:
        packed.append(used + width / 2)
        used += width
        groups.append([wish - packed[-1]])
        while len(groups) > 1 and _mean(groups[-2]) > _mean(groups[-1]):
            groups[-2:] = [groups[-2] + groups[-1]]
    shifts = [min(max(_mean(group), 0), room - used) for group in groups for _ in group]
    return [middle + shift for middle, shift in zip(packed, shifts, strict=True)]
