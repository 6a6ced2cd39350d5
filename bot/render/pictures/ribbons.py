"""A road of the route map is drawn as a smooth polygon of any thickness."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import hypot

from bot.render.pictures.canvas import Point

_PIECES = 14  # The curve between two points has this many straight pieces.


def ribbon(course: Sequence[Point], thickness: float, straight: float) -> list[Point]:
    """Return the outline of a road down through these points. It is upright for `straight` at each end."""
    (top_x, top_y), *inner, (end_x, end_y) = course
    bends = [(top_x, top_y + straight), *inner, (end_x, end_y - straight)]
    left: list[Point] = []
    right: list[Point] = []
    for x, y, slope in [(top_x, top_y, 0), *_curve(bends), (end_x, end_y, 0)]:
        reach = thickness / 2 / hypot(slope, 1)
        left.append((x - reach, y + slope * reach))
        right.append((x + reach, y - slope * reach))
    return left + right[::-1]


def _curve(points: Sequence[Point]) -> Iterator[tuple[float, float, float]]:
    """Yield points and slopes along a cubic spline that never overshoots, so that a road misses the labels."""
    chords = [(x2 - x1) / (y2 - y1) for (x1, y1), (x2, y2) in pairwise(points)]
    slopes = [0, *(2 * a * b / (a + b) if a * b > 0 else 0 for a, b in pairwise(chords)), 0]
    for ((x, top), (_, bottom)), chord, (first, last) in zip(pairwise(points), chords, pairwise(slopes), strict=True):
        square, cube = 3 * chord - 2 * first - last, first + last - 2 * chord
        for t in (piece / _PIECES for piece in range(_PIECES + 1)):
            down = (bottom - top) * t
            yield x + down * (first + square * t + cube * t * t), top + down, first + 2 * square * t + 3 * cube * t * t
