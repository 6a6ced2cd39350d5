"""Stacks of tile rows are wrapped and placed so that the tiles stay big enough for a phone."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, count
from math import ceil

from bot.messages import ngettext
from bot.render.pictures.canvas import LIGHT, MARGIN, MAX_WIDTH, MUTED, Canvas, can_draw
from bot.render.pictures.tiles import GAP, GUTTER, PITCH, TILE, Row, span

_NARROWEST = 4  # A stack is at least this many tiles wide, which leaves room for a title.
_UNWRAPPED_ROWS = 12
_MOST_ROWS, _MOST_TILES = 200, 1000  # A stack within these limits is shown whole.
_FIRST_ROWS, _LAST_ROWS = 8, 27  # A longer stack keeps only these rows.
_TITLE = 50


@dataclass(frozen=True, slots=True)
class Stack:
    title: str
    rows: Sequence[Row | str]  # A string is the caption of a gap.

    @property
    def letters(self) -> int:
        return max((len(row.letters) for row in self.rows if isinstance(row, Row)), default=0)


@dataclass(frozen=True, slots=True)
class _Block:
    """A block is a stack in its place, wrapped into strips that stand side by side."""

    stack: Stack
    strips: int
    first_strip: int = 0
    top: int = MARGIN

    @property
    def depth(self) -> int:
        return ceil(len(self.stack.rows) / self.strips)

    @property
    def rows_top(self) -> int:
        return self.top + (_TITLE if self.stack.title else 0)

    @property
    def bottom(self) -> int:
        return self.rows_top + self.depth * PITCH - GAP + MARGIN


def draw_stacks(stacks: Sequence[Stack]) -> bytes | None:
    """Return a PNG of the stacks, or None if the words are too long or the font lacks their script."""
    stacks = [_cut(stack) for stack in stacks]
    letters = max(stack.letters for stack in stacks)
    strip = GUTTER + span(max(letters, _NARROWEST))
    across = (MAX_WIDTH - MARGIN - GAP) // strip
    texts = [row.letters if isinstance(row, Row) else row for stack in stacks for row in stack.rows]
    if not across or not can_draw([*texts, *(stack.title for stack in stacks)]):
        return None
    blocks = _one_under_another(stacks, across)
    if len(stacks) <= across:
        blocks = min(_side_by_side(stacks, across), blocks, key=_height)
    strips = max(block.first_strip + block.strips for block in blocks)
    canvas = Canvas(GAP + strips * strip + MARGIN, _height(blocks))
    for block in blocks:
        _draw_block(canvas, block, strip)
    return canvas.png()


def _cut(stack: Stack) -> Stack:
    rows = stack.rows
    if len(rows) <= _MOST_ROWS and len(rows) * stack.letters <= _MOST_TILES:
        return stack
    gap = ngettext("… {count} more …", "… {count} more …", len(rows) - _FIRST_ROWS - _LAST_ROWS)
    return replace(stack, rows=[*rows[:_FIRST_ROWS], str(gap), *rows[-_LAST_ROWS:]])


def _side_by_side(stacks: Sequence[Stack], across: int) -> list[_Block]:
    shares = ([ceil(len(stack.rows) / depth) for stack in stacks] for depth in count(_UNWRAPPED_ROWS))
    strips = next(share for share in shares if sum(share) <= across)
    return list(map(_Block, stacks, strips, accumulate(strips, initial=0)))


def _one_under_another(stacks: Sequence[Stack], across: int) -> list[_Block]:
    blocks: list[_Block] = []
    for stack in stacks:
        strips = min(across, ceil(len(stack.rows) / _UNWRAPPED_ROWS))
        blocks.append(_Block(stack, strips, top=blocks[-1].bottom if blocks else MARGIN))
    return blocks


def _height(blocks: Sequence[_Block]) -> int:
    return max(block.bottom for block in blocks)


def _draw_block(canvas: Canvas, block: _Block, strip: int) -> None:
    stack, left = block.stack, GAP + block.first_strip * strip + GUTTER
    canvas.text(left, block.top + 16, stack.title, 32, LIGHT, align=0, room=block.strips * strip - GUTTER)
    for index, row in enumerate(stack.rows):
        x, y = left + index // block.depth * strip, block.rows_top + index % block.depth * PITCH
        if isinstance(row, Row):
            row.draw(canvas, x, y)
        else:
            canvas.text(x + span(stack.letters) // 2, y + TILE // 2, row, 32, MUTED, room=span(stack.letters))
