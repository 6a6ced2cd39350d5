"""A server's atlas has an island for each first letter, which lights up as its words are played.

Only counts are drawn. An island fills from its shore whichever words were played, so no cell stands for any one word.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate
from math import ceil

from bot.messages import Text, _, joined, ngettext
from bot.render import text
from bot.render.pictures.canvas import AMBER, LIGHT, MARGIN, MINT, MUTED, PLAIN, SLATE, Canvas, can_draw, text_width
from bot.render.pictures.islands import Island, island
from bot.render.reply import Picture
from bot.words.spelling import Alphabet, bare

_WIDTH = 1000
_INNER = _WIDTH - 2 * MARGIN
_HEADER, _LABEL, _FOOTER = 196, 76, 60
_MOST_ACROSS, _MOST_ISLANDS, _MOST_CELLS = 5, 35, 300
_LARGEST_CELL, _LARGEST_ISLAND = 72, 240


@dataclass(frozen=True, slots=True)
class _Region:
    name: str
    charted: int
    words: int

    @property
    def complete(self) -> bool:
        return self.charted == self.words

    @property
    def tally(self) -> Text:
        if self.words < 1000:
            return joined("/", [str(self.charted), self.words])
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
        islands = [island(ceil(region.words / unit), seed) for seed, region in enumerate(regions)]
        across = min(_MOST_ACROSS, max(len(regions) // 4, min(len(regions), 3)))
        plot = _INNER // across
        extent = max(max(each.width, each.height) for each in islands)
        pitch = min(_LARGEST_CELL, min(plot - 12, _LARGEST_ISLAND) // extent)
        tallest = [max(each.height for each in islands[at : at + across]) for at in range(0, len(islands), across)]
        feet = list(accumulate((height * pitch + _LABEL for height in tallest), initial=_HEADER - _LABEL))[1:]

        canvas = Canvas(_WIDTH, feet[-1] + _LABEL + _FOOTER)
        _draw_header(canvas, str(self.title), regions)
        named = can_draw(region.name for region in regions)  # A script that the font lacks still gets its islands.
        for index, region in enumerate(regions):
            middle, foot = MARGIN + index % across * plot + plot // 2, feet[index // across]
            _draw_island(canvas, region, islands[index], middle, foot, pitch)
            _draw_label(canvas, region, middle, foot, plot - 12, named=named)
        key = ngettext("Each square is {count} word.", "Each square is about {count} words.", unit)
        canvas.text(_WIDTH // 2, feet[-1] + _LABEL + 16, str(key), 30, MUTED, room=_INNER)
        return canvas.png()

    def alt_text(self) -> Text:
        regions = self._regions()
        tallies = [text.sentences(region.name, region.tally) for region in regions]
        return text.dotted(self.title, _progress(regions), joined(", ", tallies))

    def _regions(self) -> list[_Region]:
        """Return a region for each first letter, or for each run of letters where there are too many."""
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
    return text.charted(sum(region.charted for region in regions), sum(region.words for region in regions))


def _share(part: int, whole: int, scale: int) -> int:
    """Scale a share, rounding so that a little never looks like none, and nearly all never looks like all."""
    if part in (0, whole):
        return part * scale // whole
    return min(max(round(part * scale / whole), 1), scale - 1)


def _draw_header(canvas: Canvas, title: str, regions: Sequence[_Region]) -> None:
    canvas.text(MARGIN, 52, title, 48, LIGHT, align=0, room=_INNER)
    canvas.text(MARGIN, 108, str(_progress(regions)), 34, MUTED, align=0, room=_INNER)
    canvas.box(MARGIN, 142, _INNER, 18, 9, PLAIN)
    if done := _share(sum(region.charted for region in regions), sum(region.words for region in regions), _INNER):
        canvas.box(MARGIN, 142, max(done, 18), 18, 9, AMBER if done == _INNER else MINT)


def _draw_island(canvas: Canvas, region: _Region, land: Island, middle: int, foot: int, pitch: int) -> None:
    left, top = middle - land.width * pitch // 2, foot - land.height * pitch
    lit, side = _share(region.charted, region.words, len(land.cells)), pitch - max(1, pitch // 8)
    bright = AMBER if region.complete else MINT
    for index, (x, y) in enumerate(land.cells):
        canvas.box(left + x * pitch, top + y * pitch, side, side, side // 5, bright if index < lit else SLATE)


def _draw_label(canvas: Canvas, region: _Region, middle: int, foot: int, room: int, *, named: bool) -> None:
    name, tally = region.name if named else "", "✓" if region.complete else str(region.tally)
    name_width = min(text_width(f"{name} ", 40), room // 2) if named else 0
    tally_width = min(text_width(tally, 30), room - name_width)
    left, y = middle - (name_width + tally_width) // 2, foot + 30
    canvas.text(left, y, f"{name} ", 40, LIGHT, align=0, room=name_width)
    canvas.text(left + name_width, y, tally, 30, AMBER if region.complete else MUTED, align=0, room=tally_width)
