"""This module measures how much memory a workbook would take, which its size does not show.

Calamine lays out every cell up to the farthest one, and copies a string for each cell that repeats it.
"""

import re
from collections import Counter
from collections.abc import Iterable
from xml.parsers.expat import ParserCreate

from bot.messages import _
from bot.wordlists.decoding import UnpacksTooFar
from bot.words import limits
from bot.words.limits import BadList

_REFERENCE = re.compile(r"([A-Za-z]{1,7})(\d+)")
_ROWS = ("row", "table-row")
_CELLS = ("c", "table-cell", "covered-table-cell")


class TooManyCells(BadList):
    def __init__(self) -> None:
        reason = _(
            "This spreadsheet spreads over more than {limit} cells. Copy the words into a new one, and send that.",
            limit=limits.MAX_ENTRIES,
        )
        super().__init__(reason)


def check_cells(parts: Iterable[bytes]) -> None:
    """Refuse a workbook that writes out too many cells. Counting them is far quicker than parsing them."""
    if sum(xml.count(b"</c>") + xml.count(b"</table:table-cell>") for xml in parts) > limits.MAX_ENTRIES:
        raise TooManyCells


class WorkbookSize:
    """The size is measured from the XML, where Excel numbers rows and cells and OpenDocument repeats them."""

    def __init__(self) -> None:
        self._area = self._characters = 0
        self._shared: list[int] = []  # These are the lengths of Excel's shared strings.
        self._uses: Counter[int] = Counter()
        self._text = ""  # This is the start of the open cell's text.
        self._length = 0
        self._is_shared = self._has_value = False
        self._rows = self._cells = 1  # These count the repeats of the open row and the open cell.
        self._row = self._column = self._height = self._width = 0

    def measure(self, xml: bytes) -> None:
        parser = ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler = self._open
        parser.EndElementHandler = self._close
        parser.CharacterDataHandler = self._read
        parser.Parse(xml, True)
        self._end_sheet()

    def check(self) -> None:
        shared = sum(self._shared[place] * uses for place, uses in self._uses.items() if place < len(self._shared))
        if self._characters + shared > limits.MAX_UNPACKED_BYTES:
            raise UnpacksTooFar

    def _open(self, tag: str, attributes: dict[str, str]) -> None:
        tag = tag.rpartition(":")[2]
        if tag in _ROWS:
            self._rows = max(1, int(attributes.get("table:number-rows-repeated", 1)))
            self._row = int(attributes["r"]) if "r" in attributes else self._row + self._rows
            self._column = 0
        elif tag in _CELLS:
            self._cells = max(1, int(attributes.get("table:number-columns-repeated", 1)))
            self._column += self._cells
            if reference := _REFERENCE.fullmatch(attributes.get("r", "")):
                self._column, self._row = _column_number(reference[1]), int(reference[2])
            self._text, self._length = "", len(attributes.get("office:string-value", ""))
            self._is_shared = attributes.get("t") == "s"
            self._has_value = "office:value-type" in attributes
        elif tag == "si":
            self._length = 0
        elif tag == "s":  # This is a run of spaces.
            self._length += max(0, int(attributes.get("text:c", 1)))

    def _read(self, text: str) -> None:
        self._length += len(text)
        self._text = self._text or text.strip()[:12]

    def _close(self, tag: str) -> None:
        tag = tag.rpartition(":")[2]
        if tag in _CELLS and (self._length or self._has_value):
            self._height, self._width = max(self._height, self._row), max(self._width, self._column)
            self._characters += self._length * self._rows * self._cells
            if self._is_shared and self._text.isdecimal():
                self._uses[int(self._text)] += 1
            if self._area + self._height * self._width > limits.MAX_ENTRIES:
                raise TooManyCells
        elif tag == "si":
            self._shared.append(self._length)
        elif tag == "table":
            self._end_sheet()

    def _end_sheet(self) -> None:
        self._area += self._height * self._width
        self._row = self._height = self._width = 0


def _column_number(letters: str) -> int:
    number = 0
    for letter in letters.upper():
        number = 26 * number + ord(letter) - ord("A") + 1
    return number
