"""The atlas draws each island as a patch of square cells."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import product
from math import atan2, ceil, dist, hypot, sin, sqrt

Cell = tuple[int, int]


@dataclass(frozen=True, slots=True)
class Island:
    cells: tuple[Cell, ...]  # The cells are in order from the south-west shore inland.
    width: int
    height: int


@lru_cache(maxsize=128)
def island(size: int, seed: int) -> Island:
    """Return a roughly round island of this many cells. Each seed gives a different outline."""

    def remoteness(cell: Cell) -> float:
        bearing = atan2(*cell)
        return hypot(*cell) * (1 + 0.1 * sin(3 * bearing + 2 * seed) + 0.07 * sin(5 * bearing + seed))

    reach = ceil(0.75 * sqrt(size))
    span = range(-reach, reach + 1)
    cells = sorted(product(span, span), key=remoteness)[:size]
    cells.sort(key=lambda cell: dist(cell, (-reach / 2, reach)))
    xs, ys = zip(*cells, strict=True)
    left, top = min(xs), min(ys)
    return Island(tuple((x - left, y - top) for x, y in cells), max(xs) - left + 1, max(ys) - top + 1)
