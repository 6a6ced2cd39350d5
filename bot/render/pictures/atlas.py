"""A server's atlas: an island for each first letter, which lights up as its words are played.

Only counts are drawn. An island fills from its shore whichever words were played, so no cell stands for any one word.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import product
from math import atan2, ceil, dist, hypot, sin, sqrt

from bot.messages import Text, _, first_few, ngettext
from bot.render import text
from bot.render.pictures.canvas import AMBER, LIGHT, MARGIN, MINT, MUTED, PLAIN, SLATE, Canvas, can_draw
from bot.render.reply import Picture
from bot.words.spelling import Alphabet, bare

_WIDTH = 1000
_INNER = _WIDTH - 2 * MARGIN
_HEADER, _LABEL, _FOOTER = 190, 54, 50
_MOST_ACROSS, _MOST_ISLANDS, _MOST_CELLS = 5, 35, 300
_LARGEST_CELL, _LARGEST_ISLAND = 40, 240

_Cell = tuple[int, int]


@dataclass(frozen=True, slots=True)
class _Region:
    name: str
    charted: int
    words: int

    @property
    def tally(self) -> Text:
        if self.words < 1000:
            return _("{charted}/{words}", charted=self.charted, words=self.words)
        return _("{percent}%", percent=_share(self.charted, self.words, 100))


@dataclass(frozen=True, slots=True)
class Atlas(Picture):
    filename = "atlas.png"

    title: Text
    words: Sequence[str]
    charted: frozenset[str]
    alphabet: Alphabet

    def draw(self) -> bytes | None:
        regions = self._regions()
        if not regions or not can_draw([str(self.title)]):
            return None
        unit = ceil(max(region.words for region in regions) / _MOST_CELLS)
        islands = [_island(ceil(region.words / unit), seed) for seed, region in enumerate(regions)]
        across = min(_MOST_ACROSS, ceil(sqrt(len(regions))))
        plot = _INNER // across
        widest, tallest = (1 + max(cell[axis] for island in islands for cell in island) for axis in (0, 1))
        pitch = min(_LARGEST_CELL, min(plot - 12, _LARGEST_ISLAND) // max(widest, tallest))
        depth = tallest * pitch + _LABEL + 16
        bottom = _HEADER + ceil(len(regions) / across) * depth

        canvas = Canvas(_WIDTH, bottom + _FOOTER)
        _draw_header(canvas, str(self.title), regions)
        named = can_draw(region.name for region in regions)
        for index, (region, island) in enumerate(zip(regions, islands, strict=True)):
            x, y = MARGIN + index % across * plot + plot // 2, _HEADER + index // across * depth
            _draw_island(canvas, region, island, x, y + tallest * pitch, pitch)
            # The islands of a script that the font lacks go without their letters.
            label = text.sentences(named and region.name, region.tally)
            colour = AMBER if region.charted == region.words else LIGHT
            canvas.text(x, y + tallest * pitch + _LABEL // 2, str(label), 32, colour, room=plot - 16)
        key = ngettext("Each square is {count} word.", "Each square is about {count} words.", unit)
        canvas.text(_WIDTH // 2, bottom + 10, str(key), 30, MUTED, room=_INNER)
        return canvas.png()

    def alt_text(self) -> Text:
        regions = self._regions()
        tallies = [text.sentences(region.name, region.tally) for region in regions]
        return text.dotted(self.title, _progress(regions), first_few(tallies, _MOST_ISLANDS))

    def _regions(self) -> list[_Region]:
        """One for each first letter; or for each run of letters, where there are too many."""
        words = Counter(word[0] for word in self.words)
        charted = Counter(word[0] for word in self.words if word in self.charted)
        letters = sorted(words, key=lambda letter: (bare(letter), letter))
        size = ceil(len(letters) / _MOST_ISLANDS) or 1
        runs = [letters[start : start + size] for start in range(0, len(letters), size)]
        return [
            _Region(
                self.alphabet.upper(run[0] if len(run) == 1 else f"{run[0]}–{run[-1]}"),
                sum(charted[letter] for letter in run),
                sum(words[letter] for letter in run),
            )
            for run in runs
        ]


def _progress(regions: Sequence[_Region]) -> Text:
    charted, words = sum(region.charted for region in regions), sum(region.words for region in regions)
    return ngettext("{charted} of {count} word charted", "{charted} of {count} words charted", words, charted=charted)


def _share(part: int, whole: int, scale: int) -> int:
    """Rounded so that a little never looks like none, and nearly all never like all."""
    if part in (0, whole):
        return part * scale // whole
    return min(max(round(part * scale / whole), 1), scale - 1)


@lru_cache(maxsize=128)
def _island(size: int, seed: int) -> tuple[_Cell, ...]:
    """That many cells with a ragged coast, in the order in which they light up."""

    def remoteness(cell: _Cell) -> float:
        bearing = atan2(*cell)
        return hypot(*cell) * (1 + 0.1 * sin(3 * bearing + 2 * seed) + 0.07 * sin(5 * bearing + seed))

    reach = ceil(0.75 * sqrt(size))
    cells = sorted(product(range(-reach, reach + 1), repeat=2), key=remoteness)[:size]
    left, top = map(min, zip(*cells, strict=True))
    cells.sort(key=lambda cell: dist(cell, (-reach / 2, reach)))
    return tuple((x - left, y - top) for x, y in cells)


def _draw_header(canvas: Canvas, title: str, regions: Sequence[_Region]) -> None:
    canvas.text(MARGIN, 52, title, 48, LIGHT, align=0, room=_INNER)
    canvas.text(MARGIN, 108, str(_progress(regions)), 34, MUTED, align=0, room=_INNER)
    canvas.box(MARGIN, 142, _INNER, 18, 9, PLAIN)
    if done := _share(sum(region.charted for region in regions), sum(region.words for region in regions), _INNER):
        canvas.box(MARGIN, 142, max(done, 18), 18, 9, AMBER if done == _INNER else MINT)


def _draw_island(canvas: Canvas, region: _Region, cells: Sequence[_Cell], middle: int, foot: int, pitch: int) -> None:
    width, height = (pitch * (1 + max(axis)) for axis in zip(*cells, strict=True))
    lit, side = _share(region.charted, region.words, len(cells)), pitch - max(1, pitch // 8)
    bright = AMBER if region.charted == region.words else MINT
    for index, (x, y) in enumerate(cells):
        left, top = middle - width // 2 + x * pitch, foot - height + y * pitch
        canvas.box(left, top, side, side, side // 5, bright if index < lit else SLATE)
