"""The report counts what a file holds besides playable words."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum
from itertools import islice

EXAMPLES = 3


class Skipped(StrEnum):
    """This says why an entry is not a playable word. The values are keys in stored reports and `morph words --json`."""

    NOT_LETTERS = "not only letters"
    SHORT = "one letter"
    LONG = "over 32 letters"
    CAPITALISED = "capitalised"
    REPEATED = "repeated"


class Ignored(StrEnum):
    """This says why a line, a cell or a part of one was not taken for an entry at all."""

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
    """This counts the pieces of a file that were not taken for entries."""

    def add(self, reason: Ignored, *texts: str) -> None:
        if kept := [text for text in texts if text]:
            self.setdefault(reason, Tally()).add(len(kept), kept)


def short(text: str) -> str:
    """Return a text that is fit to store in a report. JSON can hold half a character, which cannot be stored."""
    return text[:40].encode(errors="replace").decode()
