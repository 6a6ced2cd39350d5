"""One exercise as rows of boxes and clues, at a given size and width."""

from dataclasses import dataclass, replace

from bot.render.worksheet.paper import Paper, Paragraph
from bot.render.worksheet.sheet import BOLD, Exercise, Phrase, Rung

BULLET = Phrase("•")
USUAL_BOX = 8  # a child needs about this much room for a letter

_NUMBER, _SPACE, _HANG = 5.5, 3, 3.5
_NARROW_CLUE, _WIDE_CLUE = 3.4, 4.3  # millimetres for each point of type: about 20 letters, and about 25
_ADVICE_SIZE, _ADVICE_GREY, _RULE_GREY = 0.86, 85, 170


@dataclass(slots=True)  # not frozen, which is slower to build, and a sheet tries thousands
class _Row:
    rung: Rung | None
    texts: list[Paragraph]
    height: float


@dataclass(frozen=True, slots=True)
class Block:
    heading: Phrase
    width: float
    box: float
    type_size: float
    indent: float  # of the clues
    rows: list[_Row]
    listed: list[_Row]  # these keep their own pace, so that none seems to belong to the rung beside it
    used_width: float
    height: float

    @property
    def breaks_word(self) -> bool:
        return any(text.breaks_word for row in self.rows + self.listed for text in row.texts)


def fits_beside(exercise: Exercise, size: float, width: float) -> bool:
    """Whether its clues fit beside boxes of nearly this size."""
    return _box_beside(exercise, size, width) >= min(size, max(USUAL_BOX, 0.8 * size))


def block(paper: Paper, exercise: Exercise, size: float, width: float) -> Block:
    """Boxes are `size` across, or as near as the longest word allows. Very long words have their clues above them."""
    while size > USUAL_BOX and not fits_beside(exercise, size, width):  # the type shrinks with the boxes
        size -= 0.5
    letters, type_size, gap = _letters(exercise), _type_size(size), size / 6
    box = _box_beside(exercise, size, width)
    if beside := box >= min(size, USUAL_BOX) - 1:
        indent = _NUMBER + letters * box + _SPACE
    else:
        box, indent = min(size, (width - _NUMBER) / letters), _NUMBER

    def row(rung: Rung | None, texts: list[Paragraph]) -> _Row:
        return _Row(rung, texts, max(box if rung else 0, sum(text.height for text in texts) + gap / 3) + gap)

    rows = []
    for rung in exercise.rungs:
        texts = [paper.paragraph(rung.clue, type_size, width - indent)] if rung.clue else []
        if rung.advice:
            texts.append(paper.paragraph(rung.advice, _ADVICE_SIZE * type_size, width - indent, _ADVICE_GREY))
        rows += [row(rung, texts)] if beside or not texts else [row(None, texts), row(rung, [])]
    listed = [row(None, [paper.paragraph(clue, type_size, width - indent - _HANG)]) for clue in exercise.listed]
    used = indent + max((text.width for each in rows + listed for text in each.texts), default=0)
    depths = _depth(rows), _depth(listed)
    height = _heading_height(type_size) + (max(depths) if beside else sum(depths))
    return Block(exercise.heading, width, box, type_size, indent, rows, listed, used if beside else width, height)


def halves(exercise: Exercise) -> tuple[Exercise, Exercise]:
    rungs, clues = len(exercise.rungs) // 2, len(exercise.listed) // 2
    return (
        replace(exercise, rungs=exercise.rungs[:rungs], listed=exercise.listed[:clues]),
        replace(exercise, rungs=exercise.rungs[rungs:], listed=exercise.listed[clues:], heading=exercise.continued),
    )


def draw(paper: Paper, block: Block, left: float, top: float, stretch: float) -> None:
    """`stretch` moves the rows apart, and leaves their boxes and type as they are."""
    size, depth = 1.2 * block.type_size, stretch * _heading_height(block.type_size)
    paper.put(left, top + depth / 2, block.heading, size)
    paper.set_draw_color(_RULE_GREY)
    start = left + paper.width_of(block.heading.text, BOLD, size) + _SPACE
    paper.line(start, top + depth / 2, left + block.width, top + depth / 2)
    paper.set_draw_color(0)
    y = top + depth
    for row in block.rows:
        middle = y + stretch * row.height / 2
        if row.rung:
            end = _draw_boxes(paper, block, row.rung, left, middle)
            if row.texts and left + block.indent - end > 2 * block.box:  # or a short word is far from its clue
                paper.set_dash_pattern(dash=0.3, gap=1.2)  # a solid line would look like a place to write
                paper.line(end + _SPACE, middle, left + block.indent - _SPACE, middle)
                paper.set_dash_pattern()
        text_top = middle - sum(text.height for text in row.texts) / 2
        for text in row.texts:
            paper.put_paragraph(left + block.indent, text_top, text)
            text_top += text.height
        y += stretch * row.height
    if block.indent > _NUMBER:  # the list is beside the boxes
        y = top + depth
    for row in block.listed:
        (text,) = row.texts
        paper.put(left + block.indent, y + _SPACE / 3 + text.leading / 2, BULLET, block.type_size)
        paper.put_paragraph(left + block.indent + _HANG, y + _SPACE / 3, text)
        y += stretch * row.height


def _draw_boxes(paper: Paper, block: Block, rung: Rung, left: float, middle: float) -> float:
    """Says where they end."""
    box = block.box
    if rung.number:
        paper.put(left + _NUMBER - 1.5, middle, Phrase(str(rung.number)), min(block.type_size, 11), align=1)
    for place, letter in enumerate(rung.word):
        x = left + _NUMBER + place * box
        paper.rect(x, middle - box / 2, box, box)
        if rung.given:
            paper.put(x + box / 2, middle, Phrase(letter, BOLD), 1.8 * box, align=0.5)
    return left + _NUMBER + len(rung.word) * box


def _box_beside(exercise: Exercise, size: float, width: float) -> float:
    """Advice makes a rung's text twice as long, so it needs more room."""
    clue = _WIDE_CLUE if any(rung.advice for rung in exercise.rungs) else _NARROW_CLUE
    room = width - _NUMBER - _SPACE - clue * _type_size(size) - _HANG * bool(exercise.listed)
    return min(size, room / _letters(exercise))


def _letters(exercise: Exercise) -> int:
    return max(len(rung.word) for rung in exercise.rungs)


def _type_size(size: float) -> float:
    return 4.5 + 0.625 * size  # 9.5 points beside the usual box, and 14.5 beside one twice as big


def _heading_height(type_size: float) -> float:
    return 0.75 * type_size


def _depth(rows: list[_Row]) -> float:
    return sum(row.height for row in rows)
