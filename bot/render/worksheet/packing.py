"""Which ladders share a page, and at what size.

A page is a stack of bands, each of one ladder or of two side by side, so it reads from left to right and then down.
Every way to fill a page has a cost, and the pages with the least in all are taken.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from bot.render.worksheet.paper import Paper
from bot.render.worksheet.rows import USUAL_BOX, Block, block, fits_beside, halves
from bot.render.worksheet.sheet import Exercise

GUTTER, BETWEEN = 7, 4

_SIZES = (6.5, 7, 7.5, 8, 8.5, 9, 10, 11, 12, 13, 14, 16)  # of a box
_BEST_SIZE, _MOST_BANDS, _MOST_STRETCH, _FULL = 9, 6, 1.25, 0.8


@dataclass(frozen=True, slots=True)
class Page:
    bands: tuple[tuple[Block, ...], ...] = ()
    count: int = 0  # of ladders
    height: float = -BETWEEN  # none is left above the first band
    filled: float = 0  # the height that it would have with no holes in it

    def stretch(self, room: float) -> float:
        return min(_MOST_STRETCH, room / self.height)


@dataclass(frozen=True, slots=True)
class _Band:
    blocks: tuple[Block, ...]
    height: float
    filled: float


def pack(paper: Paper, exercises: Sequence[Exercise], width: float, room: float) -> list[Page]:
    parts = [part for exercise in exercises for part in _parts(paper, exercise, width, room)]
    bands = {size: _bands(paper, parts, size, width) for size in _SIZES}
    best: dict[int, tuple[float, list[Page]]] = {len(parts): (0, [])}  # for the ladders from each one onwards
    for start in reversed(range(len(parts))):
        choices = (
            (_cost(page, size, room, start + page.count == len(parts)) + best[start + page.count][0], page)
            for size in _SIZES
            for page in _pages(bands[size][start:], room, Page(), size == _SIZES[0])
        )
        cost, page = min(choices, key=lambda choice: choice[0])
        best[start] = cost, [page, *best[start + page.count][1]]
    return best[0][1]


def _parts(paper: Paper, exercise: Exercise, width: float, room: float) -> list[Exercise]:
    """It is split only if no page could hold it."""
    if len(exercise.rungs) < 2 or block(paper, exercise, _SIZES[0], width).height <= room:
        return [exercise]
    return [part for half in halves(exercise) for part in _parts(paper, half, width, room)]


def _bands(paper: Paper, exercises: Sequence[Exercise], size: float, width: float) -> list[list[_Band]]:
    """For each ladder, the bands that may begin with it."""
    half = (width - GUTTER) / 2
    narrow = [block(paper, each, size, half) if fits_beside(each, size, half) else None for each in exercises]
    narrow = [each if each and not each.breaks_word else None for each in narrow]
    bands = []
    for exercise, left, right in zip(exercises, narrow, [*narrow[1:], None], strict=True):
        alone = block(paper, exercise, size, width)
        # Room to the right of a ladder looks wasted when the next one could have stood there.
        share = 0.5 if left and right else min(1, 0.25 + alone.used_width / width)
        bands.append([_Band((alone,), alone.height, share * alone.height)])
        if left and right:
            bands[-1].append(_Band((left, right), max(left.height, right.height), (left.height + right.height) / 2))
    return bands


def _pages(bands: Sequence[list[_Band]], room: float, page: Page, smallest: bool) -> Iterator[Page]:
    """Every way to go on with a page. At the smallest size an empty one takes any ladder, so that there is a way."""
    if page.count == len(bands) or len(page.bands) == _MOST_BANDS:
        return
    for band in bands[page.count]:
        height = page.height + BETWEEN + band.height
        if height <= room or (smallest and not page.count and len(band.blocks) == 1):
            longer = Page((*page.bands, band.blocks), page.count + len(band.blocks), height, page.filled + band.filled)
            yield longer
            yield from _pages(bands, room, longer, smallest)


def _cost(page: Page, size: float, room: float, is_last: bool) -> float:
    """In sheets of paper. Sizes far from the best cost more, which keeps the pages of a sheet alike."""
    blank = 1 - page.filled / room
    short = not is_last and page.height * page.stretch(room) < _FULL * room
    return 1 + 10 * short + 4 * blank**2 + 2 * max(0, USUAL_BOX - size) + 0.01 * (size - _BEST_SIZE) ** 2
