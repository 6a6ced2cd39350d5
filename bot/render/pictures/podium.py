"""A podium shows a season's top three on each board. Each place has a number and a bar as well as a colour."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from bot.messages import Text, _, first_few, joined
from bot.render import text
from bot.render.pictures.canvas import AMBER, GROUND, LIGHT, MARGIN, MINT, MUTED, PLAIN, Canvas, can_draw
from bot.render.reply import Picture

_WIDTH, _TITLE, _HEADING, _ROW, _MEDAL = 720, 84, 68, 84, 56
_MOST_ROWS = 5
_LONGEST_NAME = 20
_MEDALS = AMBER, "#d5dae8", "#d9925b"


class Winner(NamedTuple):
    place: int
    name: str
    points: int


class Board(NamedTuple):
    title: Text
    winners: Sequence[Winner]


@dataclass(frozen=True, slots=True)
class Podium(Picture):
    filename = "season.png"

    title: Text
    boards: Sequence[Board]

    def draw(self) -> bytes:
        rows = sum(min(len(board.winners), _MOST_ROWS) for board in self.boards)
        canvas = Canvas(_WIDTH, 2 * MARGIN + _TITLE + _HEADING * len(self.boards) + _ROW * rows)
        canvas.text(_WIDTH // 2, MARGIN + _TITLE // 2, str(self.title), 52, LIGHT, room=_WIDTH - 2 * MARGIN)
        top = MARGIN + _TITLE
        for title, winners in self.boards:
            canvas.text(MARGIN, top + _HEADING // 2, str(title), 32, MUTED, align=0, room=_WIDTH - 2 * MARGIN)
            top += _HEADING
            for winner in winners[:_MOST_ROWS]:
                _draw_row(canvas, top, winner, winners[0].points)
                top += _ROW
        return canvas.png()

    def alt_text(self) -> Text:
        def listed(board: Board) -> Text:
            rows = (text.sentences(f"{each.place}.", each.name, text.points(each.points)) for each in board.winners)
            return joined(": ", [board.title, first_few(rows, _MOST_ROWS)])

        return _("The top three of {month}. {boards}", month=self.title, boards=joined("; ", map(listed, self.boards)))


def _draw_row(canvas: Canvas, top: int, winner: Winner, most_points: int) -> None:
    left, right = MARGIN + _MEDAL + 20, _WIDTH - MARGIN
    canvas.box(MARGIN, top + 6, _MEDAL, _MEDAL, _MEDAL // 2, _MEDALS[winner.place - 1])
    canvas.text(MARGIN + _MEDAL // 2, top + 6 + _MEDAL // 2, str(winner.place), 34, GROUND)
    # The message beside the picture has each name in full.
    name = "".join(char for char in winner.name if can_draw(char)).strip() or "…"
    canvas.text(left, top + 22, text.clipped(name, _LONGEST_NAME), 38, LIGHT, align=0, room=right - left - 130)
    canvas.text(right, top + 22, str(winner.points), 38, MINT, align=1, room=120)
    canvas.box(left, top + 52, right - left, 12, 6, PLAIN)
    canvas.box(left, top + 52, max(12, (right - left) * winner.points // most_points), 12, 6, MINT)
