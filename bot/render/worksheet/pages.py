"""A sheet's pages: the pupils', and then the answers."""

from pathlib import Path
from string import digits
from tempfile import TemporaryDirectory

from bot.render.worksheet import rows
from bot.render.worksheet.packing import BETWEEN, GUTTER, Page, pack
from bot.render.worksheet.paper import HEIGHT, WIDTH, Paper, Paragraph
from bot.render.worksheet.sheet import BOLD, Phrase, Sheet

_MARGIN, _TOP, _BOTTOM = 12, 12, HEIGHT - 18
_ROOM = WIDTH - 2 * _MARGIN
_TITLE_SIZES, _NAME_ROW, _NAME_LINE = (20, 17, 14), 12, 110
_ANSWER_SIZES = (14, 12, 11, 10)
_FOOTER = "Morph · "


def to_pdf(sheet: Sheet) -> bytes:
    with TemporaryDirectory() as folder:  # fpdf2 reads fonts only from files
        paper = Paper([*sheet.phrases(), rows.BULLET, Phrase(_FOOTER + digits)], Path(folder))
        paper.set_title(sheet.title.text)
        paper.set_line_width(0.25)
        _exercises(paper, sheet)
        _answers(paper, sheet)
        return bytes(paper.output())


def _exercises(paper: Paper, sheet: Sheet) -> None:
    """Each page has the name line and the instructions, since pages get handed out one at a time."""
    title, instructions = _title(paper, sheet.title), paper.paragraph(sheet.instructions, 10.5, _ROOM)
    name = _TOP + title.height + _NAME_ROW - 3
    top = name + 3 + instructions.height + 3
    label_end = _MARGIN + paper.width_of(sheet.name_label.text, BOLD, 11) + 2
    for page in pack(paper, sheet.exercises, _ROOM, _BOTTOM - top):
        _start_page(paper, title)
        paper.put(_MARGIN, name - 1.5, sheet.name_label, 11)
        paper.line(label_end, name, _MARGIN + _NAME_LINE, name)
        paper.put_paragraph(_MARGIN, name + 3, instructions)
        _ladders(paper, page, top)


def _ladders(paper: Paper, page: Page, y: float) -> None:
    stretch = page.stretch(_BOTTOM - y)
    for band in page.bands:
        for column, block in enumerate(band):
            rows.draw(paper, block, _MARGIN + column * (block.width + GUTTER), y, stretch)
        y += stretch * (max(block.height for block in band) + BETWEEN)


def _answers(paper: Paper, sheet: Sheet) -> None:
    """In the largest type that keeps them to one page, if any does."""
    title = _title(paper, sheet.answers_title)
    top = _TOP + title.height + 5
    for size in _ANSWER_SIZES:
        indent, gap = paper.width_of(sheet.exercises[-1].heading.text, BOLD, size) + 5, size / 4
        answers = [paper.paragraph(exercise.answer, size, _ROOM - indent) for exercise in sheet.exercises]
        if top + sum(answer.height + gap for answer in answers) <= _BOTTOM:
            break
    y = _BOTTOM
    for exercise, answer in zip(sheet.exercises, answers, strict=True):
        if y + answer.height > _BOTTOM:
            _start_page(paper, title)
            y = top
        paper.put(_MARGIN, y + answer.leading / 2, exercise.heading, size)
        paper.put_paragraph(_MARGIN + indent, y, answer)
        y += answer.height + gap


def _title(paper: Paper, title: Phrase) -> Paragraph:
    """In the largest type that keeps it to one line, if any does."""
    tries = [paper.paragraph(title, size, _ROOM) for size in _TITLE_SIZES]
    return next((each for each in tries if len(each.lines) == 1), tries[-1])


def _start_page(paper: Paper, title: Paragraph) -> None:
    paper.add_page()
    paper.put(WIDTH / 2, HEIGHT - 12, Phrase(f"{_FOOTER}{paper.page}"), 8, align=0.5)
    paper.put_paragraph(_MARGIN, _TOP, title)
