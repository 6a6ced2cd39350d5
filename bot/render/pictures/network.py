"""A network merges the routes between two words wherever they share a word, and lays them out in rows."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from graphlib import TopologicalSorter
from itertools import chain, pairwise
from typing import NamedTuple

from bot.words.arrays import Route

OMITTED = "…"  # This stands for the middle of a long route, so routes never share it.

_SWEEPS = 6


class Stop(NamedTuple):
    word: str  # The word is empty where a road only passes through a row.
    key: object = None  # The key tells apart stops that have the same word.


Road = tuple[Stop, Stop]


class Network:
    """Every road leads to a lower row. A road that skips rows has a wordless stop in each, to keep room for it."""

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
        """Return the middle of each stop, from 0 to `room`. Stops move towards their neighbours to untangle roads."""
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
        """Add a route. A word that would lead a road back to a higher row gets a second stop."""
        path = [Stop(route[0])]
        for step, word in enumerate(route[1:], 1):
            stop = Stop(word)
            if word == OMITTED or stop in self._leading_to(path[-1]):
                stop = Stop(word, (len(self.paths), step))
            self._sources[stop].append(path[-1])
            path.append(stop)
        self.paths.append(path)
        self.visitors.update(dict.fromkeys(path, players))
        self.traffic.update(dict.fromkeys(pairwise(path), players))

    def _leading_to(self, stop: Stop) -> set[Stop]:
        """Return the stop, and every stop that leads to it."""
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
    return sum(values) / len(values)  # Importing `statistics` would cost every bot a megabyte.


def _spaced(stops: Sequence[tuple[float, int]], room: int) -> list[float]:
    """Return each stop's middle, as near to the wanted one as the widths allow. Overlapping stops move together."""
    groups: list[list[float]] = []  # A group holds the shift from the packed row that each of its stops wants.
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
