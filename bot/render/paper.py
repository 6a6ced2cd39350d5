"""A worksheet's pages. Lengths are in millimetres, and type sizes in points."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import zip_longest
from typing import cast

from fpdf import FPDF

from bot.messages import _
from bot.render.pictures.canvas import FONT

_PAGE = 210, 279.4  # as narrow as A4 and as short as Letter, so that neither has to shrink it
_MARGIN, _GUTTER = 14, 8
_WIDTH, _BOTTOM = _PAGE[0] - 2 * _MARGIN, _PAGE[1] - 20
_BOX, _NUMBER, _SPACE, _LINE, _HEADING = 8.5, 6, 3, 4, 8
_ROW = 10
_NARROWEST_CLUE = 34
_CLUE_SIZE = 9
_BULLET = "•"


@dataclass(frozen=True, slots=True)
class _Row:
    letters: str = ""  # a box for each; a space leaves it empty
    number: int = 0
    lines: Sequence[str] = ()

    @property
    def height(self) -> float:
        return max(_ROW if self.letters else 0, len(self.lines) * _LINE + _ROW - _BOX)


class Paper:
    """Ladders flow down one column, or two where the words are short. None is split that would fit a column."""

    def __init__(self, title: str, instructions: str, longest_word: int) -> None:
        self._title, self._instructions = title, instructions
        self._box = min(_BOX, (_WIDTH - _NUMBER) / longest_word)
        boxes = _NUMBER + longest_word * self._box + _SPACE
        half = (_WIDTH - _GUTTER) / 2
        self._column_width = half if boxes + _NARROWEST_CLUE <= half else _WIDTH
        self._clues_beside = boxes + _NARROWEST_CLUE <= _WIDTH
        self._clue_indent = boxes if self._clues_beside else _NUMBER
        self._pdf = FPDF(format=_PAGE)
        self._pdf.set_title(title)
        self._pdf.set_margins(_MARGIN, _MARGIN)
        self._pdf.set_auto_page_break(False)
        self._pdf.c_margin = 0
        self._pdf.add_font("Inter", fname=str(FONT))
        self._left = self._top = self._y = 0.0
        self._puzzle_page()

    def ladder(self, heading: str, rungs: Sequence[str], clues: Sequence[str]) -> None:
        """With each clue at its rung."""
        rows: list[_Row] = []
        for number, (letters, clue) in enumerate(zip(rungs, clues, strict=True)):
            lines = self._clue_lines(clue)
            rows += [_Row(letters, number, lines)] if self._clues_beside else [_Row(lines=lines), _Row(letters, number)]
        self._flow(heading, rows)

    def ladder_with_list(self, heading: str, rungs: Sequence[str], clues: Sequence[str]) -> None:
        """With the clues in a list of their own."""
        lines = [line for clue in clues for line in self._clue_lines(f"{_BULLET} {clue}")]
        rows = [_Row(letters, number) for number, letters in enumerate(rungs)]
        pairs = [lines[start : start + 2] for start in range(0, len(lines), 2)]
        if self._clues_beside:
            rows = [_Row(r.letters if r else "", r.number if r else 0, p or ()) for r, p in zip_longest(rows, pairs)]
        else:
            rows += [_Row(lines=pair) for pair in pairs]
        self._flow(heading, rows)

    def answers(self, title: str, answers: Sequence[tuple[str, str]]) -> None:
        self._page(title)
        for heading, answer in answers:
            for index, line in enumerate(self._wrapped(answer, 11, _WIDTH - 30)):
                if self._y + 6 > _BOTTOM:
                    self._page(title)
                if not index:
                    self._write(_MARGIN, self._y + 3, heading, 11)
                self._write(_MARGIN + 30, self._y + 3, line, 11)
                self._y += 6
            self._y += 2

    def finished(self) -> bytes:
        return bytes(self._pdf.output())

    def _flow(self, heading: str, rows: Sequence[_Row]) -> None:
        height = _HEADING + sum(row.height for row in rows)
        if self._y > self._top:
            self._make_room(height)
        self._write(self._left + _NUMBER, self._y + 3, heading, 12)
        self._y += _HEADING
        for row in rows:
            self._make_room(row.height)
            self._draw(row)
            self._y += row.height
        self._y += 6

    def _make_room(self, height: float) -> None:
        if self._y + height <= _BOTTOM:
            return
        if self._left + 2 * self._column_width < _MARGIN + _WIDTH:
            self._left, self._y = self._left + self._column_width + _GUTTER, self._top
        else:
            self._puzzle_page()

    def _draw(self, row: _Row) -> None:
        middle = self._y + row.height / 2
        if row.number:
            self._write(self._left + _NUMBER - 2, middle, str(row.number), 9, align=1)
        for place, letter in enumerate(row.letters):
            left = self._left + _NUMBER + place * self._box
            self._pdf.rect(left, middle - _BOX / 2, self._box, _BOX)
            self._write(left + self._box / 2, middle, letter.strip(), 1.8 * self._box, align=0.5)
        for index, line in enumerate(row.lines):
            y = middle + (index - (len(row.lines) - 1) / 2) * _LINE
            self._write(self._left + self._clue_indent, y, line, _CLUE_SIZE)

    def _puzzle_page(self) -> None:
        self._page(self._title)
        name = str(_("Name:"))
        self._write(_MARGIN, self._y + 4, name, 11)
        self._pdf.line(_MARGIN + self._pdf.get_string_width(name) + 2, self._y + 6, _MARGIN + 100, self._y + 6)
        self._y += 11
        for line in self._wrapped(self._instructions, 10, _WIDTH):
            self._write(_MARGIN, self._y + 2, line, 10)
            self._y += 5
        self._y += 5
        self._left, self._top = _MARGIN, self._y

    def _page(self, title: str) -> None:
        self._pdf.add_page()
        self._write(_PAGE[0] / 2, _PAGE[1] - _MARGIN, f"Morph · {self._pdf.page}", 8, align=0.5)
        self._y = _MARGIN
        for line in self._wrapped(title, 20, _WIDTH):
            self._write(_MARGIN, self._y + 4, line, 20)
            self._y += 9
        self._y += 4

    def _clue_lines(self, clue: str) -> list[str]:
        return self._wrapped(clue, _CLUE_SIZE, self._column_width - self._clue_indent)

    def _wrapped(self, text: str, size: float, width: float) -> list[str]:
        self._pdf.set_font("Inter", size=size)
        return cast(list[str], self._pdf.multi_cell(width, text=text, align="L", dry_run=True, output="LINES"))

    def _write(self, x: float, middle: float, text: str, size: float, align: float = 0) -> None:
        """Capitals are centred on `middle`. An `align` of 0 starts at `x`, and 1 ends there."""
        if text:
            self._pdf.set_font("Inter", size=size)
            self._pdf.text(x - align * self._pdf.get_string_width(text), middle + 0.36 * self._pdf.font_size, text)
