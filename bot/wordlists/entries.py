"""What every format fills in: the pieces of a file that are meant as words, and a count of the rest."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import TypeVar

from bot.messages import Text, _, first_few, joined
from bot.refusal import quote
from bot.wordlists.tally import Ignored, Tally
from bot.words import limits
from bot.words.limits import BadList
from bot.words.puzzles.clues import MAX_CLUE

T = TypeVar("T")

NUMBER = re.compile(r"[-+(#]?\d[\d.,:%e/-]*\)?")
EVERY_COLUMN = "all"

_SAMPLE_SIZE = 300
_BLOCK_SIZE = 50_000
_MOST_OFFERED = 25
_WRAPPED = re.compile(r"(?:['‘“„«`]|\*++|_++)([^'’]+?)(?:['’”“»`]|\*++|_++)")
_LONGEST_WRAPPED = 80
_PART_OF_SPEECH = r"(?:[nvmf]|n[mf]|v[bit]|pl|adj|adv|prep|conj|pron|noun|verb|adjective|adverb)\.?"
# A part of speech, a pronunciation, a star or a blank to write in would make a useless clue.
_NO_CLUE = re.compile(
    rf"(?:(?:[(\[]{_PART_OF_SPEECH}[)\]]|{_PART_OF_SPEECH}$|/[^/\s]++/|[*†_.]++$)\s*+)++", re.IGNORECASE
)
_BRACKETED = re.compile(r"[(\[]([^)\]]++)[)\]]")


class ChooseColumn(BadList):
    """The file could be read several ways. Each of `columns` is a number from 1, with its heading or first cell."""

    def __init__(self, cause: Text, columns: list[tuple[int, str]]) -> None:
        self.columns = [(number, name[:40].encode(errors="replace").decode()) for number, name in columns]
        del self.columns[_MOST_OFFERED:]
        if len(columns) != 1:
            advice = _(
                "Set the column option to one of these: {names}. To use them all, set it to {all}.",
                names=first_few((joined(" ", [number, quote(name, 24)]) for number, name in columns), 6),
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
    def __init__(self) -> None:
        self.clues: dict[str, str] = {}  # by entry, as it is written
        self.ignored: defaultdict[Ignored, Tally] = defaultdict(Tally)
        self._blocks: list[str] = []
        self._waiting: list[str] = []
        self._count = 0

    def add(self, text: str, clue: str = "") -> None:
        self._waiting.append(self.noted(text, clue))
        if len(self._waiting) == _BLOCK_SIZE:
            self._flush()

    def noted(self, text: str, clue: str = "") -> str:
        """Keeps the clue, and gives the entry as `add_lines` takes it."""
        text = tidy(text)
        if clue:
            self._keep_clue(text, " ".join(clue[: 4 * MAX_CLUE].replace("\0", " ").split()))
        return text

    def _keep_clue(self, text: str, clue: str) -> None:
        if note := _NO_CLUE.match(clue):
            self.ignore(Ignored.NOTE, note[0].strip())
            clue = clue[note.end() :].lstrip("-–—:= ")
        if bracketed := _BRACKETED.fullmatch(clue):
            clue = bracketed[1]
        if len(clue) > MAX_CLUE:
            clue = clue[:MAX_CLUE].rsplit(" ", 1)[0][: MAX_CLUE - 1] + "…"
        if clue:
            self.clues.setdefault(text, clue.encode(errors="replace").decode())

    def add_lines(self, block: str) -> None:
        """Many entries that are already tidy."""
        if block:
            self._count += block.count("\n") + 1
            self._blocks.append(block)
        if self._count > limits.MAX_ENTRIES:
            raise limits.TooManyEntries

    def ignore(self, reason: Ignored, *texts: str) -> None:
        if texts:
            self.ignored[reason].add(len(texts), texts)

    def blocks(self) -> list[str]:
        """The entries, one a line. Long strings take a fraction of the memory of many short ones."""
        self._flush()
        return self._blocks

    def _flush(self) -> None:
        self.add_lines("\n".join(self._waiting))
        self._waiting = []


def tidy(text: str) -> str:
    """On one line, without the quotes, emphasis or invisible marks around it."""
    if text.isalpha():
        return text
    text = text.replace("\n", " ").strip().strip('"\ufeff\u200b\u200e\u200f').strip()
    return wrapped[1] if len(text) < _LONGEST_WRAPPED and (wrapped := _WRAPPED.fullmatch(text)) else text


def find_column(column: str, names: Sequence[str]) -> int | None:
    """The place of the column that someone gave by its number or its heading."""
    if column.isdecimal() and len(column) < 9 and 0 < int(column) <= len(names):
        return int(column) - 1
    return next((place for place, name in enumerate(names) if name.casefold() == column.casefold()), None)


def sample(lines: Sequence[T]) -> Sequence[T]:
    """Lines from all through a file, since its top may be a licence, or numbers sorted first."""
    return lines[:: len(lines) // _SAMPLE_SIZE + 1]


def most(test: Callable[[T], object], items: Sequence[T]) -> bool:
    return 2 * sum(bool(test(item)) for item in items) > len(items)
