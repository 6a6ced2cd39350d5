"""Routes between the same two words, merged where they share a word and laid out in rows."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from graphlib import TopologicalSorter
from itertools import pairwise
from statistics import fmean
from typing import NamedTuple

from bot.words.arrays import Route

_SWEEPS = 6


class Stop(NamedTuple):
    word: str  # empty where a road only passes through a row
    key: object = None  # tells apart stops with the same word


Road = tuple[Stop, Stop]


class Network:
    """Every road leads from one row to the next. A route that skips rows gets a wordless stop in each."""

    def __init__(self, routes: Sequence[tuple[Route, int]]) -> None:
        paths: list[list[Stop]] = []
        self.row: dict[Stop, int] = {}
        for route, _ in routes:
            paths.append(self._stops(route, len(paths)))
            self.row = _rows(paths)
        self.paths = [self._unbroken(path) for path in paths]
        self.visitors: Counter[Stop] = Counter()
        self.traffic: Counter[Road] = Counter()
        for path, (_, players) in zip(self.paths, routes, strict=True):
            self.visitors.update(dict.fromkeys(path, players))
            self.traffic.update(dict.fromkeys(pairwise(path), players))
        self.rows: list[list[Stop]] = [[] for _ in self.paths[0]]
        for stop in self.visitors:
            self.rows[self.row[stop]].append(stop)

    def places(self, width: Callable[[Stop], int], room: int) -> dict[Stop, float]:
        """The middle of each stop, from 0 to `room`. Each is drawn towards its neighbours, which untangles the roads."""
        above: defaultdict[Stop, list[Stop]] = defaultdict(list)
        below: defaultdict[Stop, list[Stop]] = defaultdict(list)
        for upper, lower in self.traffic:
            above[lower].append(upper)
            below[upper].append(lower)
        both = {stop: above[stop] + below[stop] for stop in self.visitors}
        places = dict.fromkeys(self.visitors, room / 2)
        inner = self.rows[1:-1]
        for rows, neighbours in [(inner, above), (inner[::-1], below)] * _SWEEPS + [(inner, both)] * _SWEEPS:
            for row in rows:
                wishes = {stop: fmean(places[other] for other in neighbours[stop]) for stop in row}
                row.sort(key=wishes.__getitem__)
                places.update(zip(row, _spaced([(wishes[stop], width(stop)) for stop in row], room), strict=True))
        return places

    def _stops(self, route: Route, number: int) -> list[Stop]:
        """A word that would lead a road back uphill gets a second stop."""
        stops: list[Stop] = []
        reached = 0
        for step, word in enumerate(route):
            stop = Stop(word)
            row = self.row.get(stop, reached)
            if row < reached or stop in stops:
                stop = Stop(word, (number, step))
            stops.append(stop)
            reached = max(reached, row)
        return stops

    def _unbroken(self, path: Sequence[Stop]) -> list[Stop]:
        stops = [path[0]]
        for upper, lower in pairwise(path):
            passes = {Stop("", (upper, lower, row)): row for row in range(self.row[upper] + 1, self.row[lower])}
            self.row |= passes
            stops += [*passes, lower]
        return stops


def _rows(paths: Sequence[Sequence[Stop]]) -> dict[Stop, int]:
    """Each stop lies one row below the lowest that leads to it."""
    sources: defaultdict[Stop, list[Stop]] = defaultdict(list)
    for path in paths:
        for upper, lower in pairwise(path):
            sources[lower].append(upper)
    rows: dict[Stop, int] = {}
    for stop in TopologicalSorter(sources).static_order():
        rows[stop] = max((rows[source] + 1 for source in sources[stop]), default=0)
    return rows


def _spaced(stops: Sequence[tuple[float, int]], room: int) -> list[float]:
    """Middles as near to those wished for as the widths allow. Stops that would overlap move as one group."""
    groups: list[list[float]] = []  # how far each member would like its group to shift from the packed row
    packed: list[float] = []
    used = 0
    for wish, width in stops:
        packed.append(used + width / 2)
        used += width
        groups.append([wish - packed[-1]])
        while len(groups) > 1 and fmean(groups[-2]) > fmean(groups[-1]):
            groups[-2:] = [groups[-2] + groups[-1]]
    shifts = [min(max(fmean(group), 0), room - used) for group in groups for _ in group]
    return [middle + shift for middle, shift in zip(packed, shifts, strict=True)]
