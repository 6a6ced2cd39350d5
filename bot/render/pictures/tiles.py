"""A word is drawn as a row of letter tiles. Every signal differs in shape or lightness as well as in colour."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum

from bot.render.pictures.canvas import AMBER, GROUND, LIGHT, MINT, MUTED, PLAIN, SLATE, Canvas
from bot.words.moves import Edit

TILE = 64
GAP = 6
PITCH = TILE + GAP
GUTTER = 52  # The gutter is left of the tiles, and holds a row's number.

_RADIUS, _LINE, _INSET, _BADGE = 12, 4, 7, 28


class Face(Enum):
    """A face gives a tile's colour, its letter's colour, and the width of its outline if it is hollow."""

    PLAIN = PLAIN, LIGHT, 0
    FILLED = MINT, GROUND, 0
    HOLLOW = SLATE, MINT, 3


@dataclass(frozen=True, slots=True)
class Row:
    letters: str
    faces: Sequence[Face]
    number: int = 0  # The number 0 is not shown.
    edit: Edit | None = None  # This move made the row's word.

    def draw(self, canvas: Canvas, left: int, top: int) -> None:
        if self.number:
            canvas.text(left - 8, top + TILE // 2, str(self.number), 26, MUTED, align=1, room=GUTTER - 14)
        marked = self.edit.marked if self.edit else ()
        for place, (letter, face) in enumerate(zip(self.letters, self.faces, strict=True)):
            colour, ink, line = face.value
            inset = _INSET if place in marked else 0
            x, side = left + place * PITCH, TILE - 2 * inset
            canvas.box(x + inset, top + inset, side, side, _RADIUS - inset, colour, line)
            canvas.text(x + TILE // 2, top + TILE // 2, letter, 36, ink)
        if self.edit:
            _mark(canvas, self.edit, left, top)


def span(tiles: int) -> int:
    return tiles * PITCH - GAP


def _mark(canvas: Canvas, edit: Edit, left: int, top: int) -> None:
    """Draw one outline round the new letters, and a badge for any move but a plain change of letter."""
    if edit.marked:
        start, width = left + edit.marked[0] * PITCH, span(edit.marked[-1] - edit.marked[0] + 1)
        canvas.box(start, top, width, TILE, _RADIUS, AMBER, _LINE)
        if edit.added or edit.rearranged:
            _badge(canvas, start + width - GAP, top + GAP, "+" if edit.added else "↔")
    if edit.dropped is not None:
        seam = left + edit.dropped * PITCH - GAP // 2
        canvas.box(seam - GAP // 2, top, GAP, TILE, GAP // 2, AMBER)
        _badge(canvas, seam, top + GAP, "−")


def _badge(canvas: Canvas, x: int, y: int, sign: str) -> None:
    for side, colour in ((_BADGE + GAP, GROUND), (_BADGE, AMBER)):
        canvas.box(x - side // 2, y - side // 2, side, side, side // 2, colour)
    canvas.text(x, y - 1, sign, 30, GROUND, room=_BADGE - GAP)
