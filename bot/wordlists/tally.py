"""The report counts what a file holds besides playable words."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum
from itertools import islice

EXAMPLES = 3


class Skipped(StrEnum):
    """An entry is unplayable for one of these reasons. The values are keys in stored reports and in JSON."""

    NOT_LETTERS = "not only letters"
    SHORT = "one letter"
    LONG = "over 32 letters"
    CAPITALISED = "capitalised"
    REPEATED = "repeated"


class Ignored(StrEnum):
    """A line, a cell or a part of one is not taken for an entry for one of these reasons."""

    COMMENT = "comments"
    HEADING = "headings"
    NOTE = "notes"
    COLUMN = "other columns"
    SHEET = "other sheets"
    CODE = "code"
    TABLE = "other tables"
    TEXT = "other text"
    ARTICLE = "articles and optional letters"


@dataclass(slots=True)
class Tally:
    """A tally is a count, with its first few examples."""

    count: int = 0
    examples: list[str] = field(default_factory=list)

    def add(self, count: int, examples: Iterable[str]) -> None:
        self.count += count
        if room := EXAMPLES - len(self.examples):
            self.examples += map(short, islice(examples, room))


class LeftOut(dict[Ignored, Tally]):
    """The pieces of a file that were not taken for entries are counted by reason."""

    def add(self, reason: Ignored, *texts: str) -> None:
        if kept := [text for text in texts if text]:
            self.setdefault(reason, Tally()).add(len(kept), kept)


def short(text: str) -> str:
    """Return a text that is fit to store in a report. JSON can hold half a character, which cannot be stored."""
    return text[:40].encode(errors="replace").decode()
