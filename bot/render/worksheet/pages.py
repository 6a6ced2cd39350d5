"""A sheet's pages. Exercises flow down one column, or two where the words are short; the answers follow."""

from pathlib import Path
from string import digits
from tempfile import TemporaryDirectory

from bot.render.worksheet.font import save_truetype
from bot.render.worksheet.paper import HEIGHT, WIDTH, Paper
from bot.render.worksheet.rows import BULLET, Setter, needs
from bot.render.worksheet.sheet import Exercise, Sheet

_MARGIN, _GUTTER, _HEADING, _BETWEEN = 14, 8, 8, 6
_ROOM, _BOTTOM = WIDTH - 2 * _MARGIN, HEIGHT - 20
_NAME_LINE, _ANSWER_INDENT, _ANSWER_LINE = 100, 30, 6
_FOOTER = "Morph · "


def to_pdf(sheet: Sheet) -> bytes:
    with TemporaryDirectory() as folder:  # fpdf2 reads fonts only from files
        font = Path(folder, "Inter.ttf")
        save_truetype(set().union(*sheet.texts(), digits, BULLET, _FOOTER), font)
        paper = Paper(font)
        paper.set_title(sheet.title)
        columns = _Columns(paper, sheet)
        for exercise in sheet.exercises:
            columns.add(exercise)
        _answers(paper, sheet)
        return bytes(paper.output())


class _Columns:
    def __init__(self, paper: Paper, sheet: Sheet) -> None:
        letters = max(len(word) for exercise in sheet.exercises for word in exercise.words)
        half = (_ROOM - _GUTTER) / 2
        self._lefts = [_MARGIN, _MARGIN + half + _GUTTER] if needs(letters) <= half else [_MARGIN]
        self._setter = Setter(paper, half if len(self._lefts) > 1 else _ROOM, letters)
        self._paper, self._sheet = paper, sheet
        self._column = 0
        self._y = self._top = _exercise_page(paper, sheet)

    def add(self, exercise: Exercise) -> None:
        """It is split only if it is longer than a whole column."""
        rows = self._setter.listed(exercise) if self._sheet.shuffled else self._setter.clued(exercise)
        if self._y > self._top:
            self._make_room(_HEADING + sum(row.height for row in rows))
        self._setter.heading(exercise.heading, self._lefts[self._column], self._y + 3)
        self._y += _HEADING
        for row in rows:
            self._make_room(row.height)
            self._setter.draw(row, self._lefts[self._column], self._y)
            self._y += row.height
        self._y += _BETWEEN

    def _make_room(self, height: float) -> None:
        if self._y + height > _BOTTOM:
            self._column = (self._column + 1) % len(self._lefts)
            self._y = self._top if self._column else _exercise_page(self._paper, self._sheet)


def _page(paper: Paper, title: str) -> float:
    """Starts a page, and says where its content may begin."""
    paper.add_page()
    paper.put(WIDTH / 2, HEIGHT - _MARGIN, f"{_FOOTER}{paper.page}", 8, align=0.5)
    return _paragraph(paper, title, 20, _MARGIN) + 4


def _exercise_page(paper: Paper, sheet: Sheet) -> float:
    """Each has the name line and the instructions, since pages get handed out one at a time."""
    y = _page(paper, sheet.title) + 6
    paper.put(_MARGIN, y - 2, sheet.name_label, 11)
    paper.line(_MARGIN + paper.get_string_width(sheet.name_label) + 2, y, _MARGIN + _NAME_LINE, y)
    return _paragraph(paper, sheet.instructions, 10, y + 5) + 5


def _paragraph(paper: Paper, text: str, size: float, y: float) -> float:
    leading = size / 2
    for line in paper.wrapped(text, size, _ROOM):
        paper.put(_MARGIN, y + leading / 2, line, size)
        y += leading
    return y


def _answers(paper: Paper, sheet: Sheet) -> None:
    y = _page(paper, sheet.answers_title)
    for exercise in sheet.exercises:
        for index, line in enumerate(paper.wrapped(exercise.answer, 11, _ROOM - _ANSWER_INDENT)):
            if y + _ANSWER_LINE > _BOTTOM:
                y = _page(paper, sheet.answers_title)
            y += _ANSWER_LINE
            if not index:
                paper.put(_MARGIN, y, exercise.heading, 11)
            paper.put(_MARGIN + _ANSWER_INDENT, y, line, 11)
        y += 1.5
