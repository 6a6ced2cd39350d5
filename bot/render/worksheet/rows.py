"""One exercise as rows of boxes and clues. A column or a page may end after any row."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from bot.render.worksheet.paper import Paper
from bot.render.worksheet.sheet import Exercise

BULLET = "•"

_BOX, _GAP, _NUMBER, _SPACE, _HANG = 8.5, 1.5, 6, 3, 3
_ROW = _BOX + _GAP
_CLUE_SIZE, _LINE, _NARROWEST_CLUE = 9, 4, 34

_Label = tuple[float, float, str]  # measured from its row's top left corner


@dataclass(slots=True)
class Row:
    height: float
    labels: list[_Label] = field(default_factory=list)
    word: str = ""  # a box for each letter
    rung: int = 0
    given: bool = False  # its letters are shown


def needs(letters: int) -> float:
    """The width in which a clue fits beside a word."""
    return _NUMBER + letters * _BOX + _SPACE + _NARROWEST_CLUE


class Setter:
    """Sets exercises in a column. Clues stand beside the boxes, unless the words are too long for that."""

    def __init__(self, paper: Paper, width: float, letters: int) -> None:
        self._paper, self._width = paper, width
        self._box = min(_BOX, (width - _NUMBER) / letters)
        self._beside = needs(letters) <= width

    def clued(self, exercise: Exercise) -> list[Row]:
        """With each clue at its rung."""
        indent, rows = self._indent(exercise), []
        for rung, (word, clue) in enumerate(zip(exercise.words, exercise.clues, strict=True)):
            lines = self._paper.wrapped(clue, _CLUE_SIZE, self._width - indent)
            depth, given = len(lines) * _LINE, exercise.is_given(rung)
            if self._beside:
                height = max(_ROW, depth + 2 * _GAP if len(lines) > 2 else 0)
                rows.append(Row(height, _labels(lines, indent, (height - depth) / 2), word, rung, given))
            else:
                rows += [Row(depth + _GAP, _labels(lines, indent, _GAP)), Row(_ROW, [], word, rung, given)]
        return rows

    def listed(self, exercise: Exercise) -> list[Row]:
        """With the clues in a list that keeps its own pace, so that none seems to belong to the rung beside it."""
        rows = [Row(_ROW, [], word, rung, exercise.is_given(rung)) for rung, word in enumerate(exercise.words)]
        indent, top = self._indent(exercise), _GAP + (0 if self._beside else len(rows) * _ROW)
        for clue in exercise.clues:
            lines = self._paper.wrapped(clue, _CLUE_SIZE, self._width - indent - _HANG)
            for x, y, line in [*_labels([BULLET], indent, top), *_labels(lines, indent + _HANG, top)]:
                index, offset = divmod(y, _ROW)
                rows += [Row(_ROW) for _ in range(len(rows), int(index) + 1)]
                rows[int(index)].labels.append((x, offset, line))
            top += len(lines) * _LINE + _GAP
        return rows

    def heading(self, text: str, left: float, y: float) -> None:
        self._paper.put(left + _NUMBER, y, text, 12)

    def draw(self, row: Row, left: float, top: float) -> None:
        paper, middle = self._paper, top + row.height / 2
        if row.rung:
            paper.put(left + _NUMBER - 2, middle, str(row.rung), _CLUE_SIZE, align=1)
        for place, letter in enumerate(row.word):
            x = left + _NUMBER + place * self._box
            paper.rect(x, middle - _BOX / 2, self._box, _BOX)
            if row.given:
                paper.put(x + self._box / 2, middle, letter, 1.8 * self._box, align=0.5)
        for x, y, line in row.labels:
            paper.put(left + x, top + y, line, _CLUE_SIZE)

    def _indent(self, exercise: Exercise) -> float:
        return _NUMBER + (max(map(len, exercise.words)) * self._box + _SPACE if self._beside else 0)


def _labels(lines: Sequence[str], left: float, top: float) -> list[_Label]:
    return [(left, top + (index + 0.5) * _LINE, line) for index, line in enumerate(lines)]
