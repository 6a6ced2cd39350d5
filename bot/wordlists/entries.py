"""What every format fills in: the pieces of a file that are meant as words, and a count of the rest."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import TypeVar

from bot.messages import Text, _, first_few, joined
from bot.refusal import quote
from bot.wordlists.headwords import ARTICLE, split_clue, tidy, words_of
from bot.wordlists.tally import Ignored, Tally, short
from bot.words import limits
from bot.words.limits import BadList

T = TypeVar("T")

EVERY_COLUMN = "all"
NO_CLUES = "none"

_SAMPLE_SIZE = 300
_BLOCK_SIZE = 50_000
_MOST_OFFERED = 25


class ChooseColumn(BadList):
    """The file could be read several ways. Each of `columns` is a number from 1, with its heading or first cell."""

    def __init__(self, cause: Text, columns: list[tuple[int, str]]) -> None:
        self.columns = [(number, short(name)) for number, name in columns[:_MOST_OFFERED]]
        if len(columns) != 1:
            advice = _(
                "Set the column option to one of these: {names}. To use them all, set it to {all}.",
                names=numbered(columns),
                all=quote(EVERY_COLUMN),
            )
        else:
            advice = _(
                "If your words are in the column that starts with {name}, set the column option to {number}.",
                name=quote(columns[0][1], 24),
                number=columns[0][0],
            )
        super().__init__(joined(" ", (cause, advice)))


class NoSuchColumn(ChooseColumn):
    def __init__(self, column: str, columns: list[tuple[int, str]]) -> None:
        super().__init__(_("The file has no column {column}.", column=quote(column)), columns)


class Entries:
    """`column` and `clue_column` are what was asked for: a heading or a number, or nothing."""

    def __init__(self, column: str | None, clue_column: str | None) -> None:
        self.column, self.clue_column = ((asked or "").strip() for asked in (column, clue_column))
        self.clues: dict[str, str] = {}  # by entry, as it is written
        self.first_clue = ""  # even if no clues are wanted
        self.clues_from: int | None = None
        self.other_columns: dict[int, str] = {}  # those that could hold the clues instead, by number
        self.ignored: defaultdict[Ignored, Tally] = defaultdict(Tally)
        self.wants_clues = self.clue_column.lower() != NO_CLUES
        self.wants_all = self.column.lower() == EVERY_COLUMN
        self._blocks: list[str] = []
        self._waiting: list[str] = []
        self._count = 0

    def add(self, text: str, note: str = "") -> None:
        if len(self._waiting) >= _BLOCK_SIZE:
            self.add_lines("")
        if note.startswith("___") and not note.strip("_ "):  # a blank to fill in, as after Name or Date
            self.ignore(Ignored.HEADING, text)
            return
        if text.isalpha() and not note:  # most of any big list
            self._waiting.append(text)
            return
        words = [text] if text.isalpha() else words_of(text := tidy(text))
        if words and words[0] != text and (ARTICLE.match(text) or "(" in text):
            self.ignore(Ignored.ARTICLE, text)
        self._waiting += words or [text]
        if not note:
            return
        grammar, clue = split_clue(note)
        self.first_clue = self.first_clue or clue
        if unused := grammar if self.wants_clues else note:
            self.ignore(Ignored.NOTE, unused)
        if clue and self.wants_clues:
            for word in words:
                self.clues.setdefault(word, clue)

    def add_lines(self, block: str) -> None:
        """Many entries that are already tidy."""
        for lines in filter(None, ("\n".join(self._waiting), block)):
            self._count += lines.count("\n") + 1
            self._blocks.append(lines)
        self._waiting = []
        if self._count > limits.MAX_ENTRIES:
            raise limits.TooManyEntries

    def ignore(self, reason: Ignored, *texts: str) -> None:
        if kept := [text for text in texts if text]:
            self.ignored[reason].add(len(kept), kept)

    def blocks(self) -> list[str]:
        """The entries, one a line. Long strings take a fraction of the memory of many short ones."""
        self.add_lines("")
        return self._blocks

    def choose(self, names: Sequence[str], question: Text) -> Sequence[int]:
        """The places of the columns that were asked for. If none was and there are several, it asks the question."""
        if (place := find_column(self.column, names)) is not None:
            return [place]
        if self.wants_all or (len(names) == 1 and not self.column):
            return range(len(names))
        offered = list(enumerate(names, 1))
        raise NoSuchColumn(self.column, offered) if self.column else ChooseColumn(question, offered)


def numbered(columns: Sequence[tuple[int, str]]) -> Text:
    return first_few((joined(" ", [number, quote(name, 24)]) for number, name in columns), 6)


def find_column(column: str, names: Sequence[str]) -> int | None:
    """The place of the column that someone gave by its number or its heading."""
    if column.isdecimal() and len(column) < 9 and 0 < int(column) <= len(names):
        return int(column) - 1
    return next((place for place, name in enumerate(names) if name and name.casefold() == column.casefold()), None)


def sample(lines: Sequence[T]) -> Sequence[T]:
    """Lines from all through a file, since its top may be a licence, or numbers sorted first."""
    return lines[:: len(lines) // _SAMPLE_SIZE + 1]


def most(test: Callable[[T], object], items: Sequence[T]) -> bool:
    return 2 * sum(bool(test(item)) for item in items) > len(items)
