"""Where a file can be read in more than one way, Morph asks. This module holds the question and its answers."""

import zlib
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass
from enum import StrEnum

from bot.messages import Text, _, first_few, joined, lines
from bot.refusal import quote
from bot.words.limits import BadList

ALL = "all"
NO_CLUES = "none"
MOST_CHOICES = 10
_ABBREVIATED_SIZE = 7


class ReadAs(StrEnum):
    """These are the ways to find the words in a text file."""

    LINES = "lines"
    TABLE = "table"
    FIRST_WORD = "first-word"
    EVERY_WORD = "every-word"
    GLOSSARY = "glossary"
    PAGE_TABLES = "page-tables"
    PAGE_HEADINGS = "page-headings"


READ_AS_LABELS = {
    ReadAs.LINES: _("Line by line"),
    ReadAs.TABLE: _("As a table"),
    ReadAs.FIRST_WORD: _("The first word of each line"),
    ReadAs.EVERY_WORD: _("Every word"),
    ReadAs.GLOSSARY: _("Words with their meanings below"),
    ReadAs.PAGE_TABLES: _("The page's tables"),
    ReadAs.PAGE_HEADINGS: _("The page's headings"),
}


@dataclass(frozen=True, slots=True)
class ReadOptions:
    """These options select a reading, and an empty one is left to Morph. Each is a keyword of `read_list`."""

    encoding: str = ""
    tab: str = ""
    read_as: str = ""
    column: str = ""
    clue_column: str = ""

    def given(self) -> dict[str, str]:
        return {name: value for name, value in asdict(self).items() if value}


def abbreviated(name: str) -> str:
    """Return a short form without commas that still selects a tab or column, for a place as small as a button's id."""
    name = name.casefold()
    if len(name) <= _ABBREVIATED_SIZE and "," not in name:
        return name
    return f"{name.replace(',', '')[:2]}…{zlib.crc32(name.encode(errors='replace')) & 0xFFFF:04x}"


def is_called(name: str, asked: str) -> bool:
    """Tell whether an option gives this name of a tab or column, in any letter case or abbreviated."""
    return asked.casefold() in (name.casefold(), abbreviated(name))


@dataclass(frozen=True, slots=True)
class Choice:
    """A choice is one reading of a file: a label for its button, its first words and clues, and its options."""

    label: Text
    preview: list[tuple[str, str]]
    options: ReadOptions

    def shown(self, most: int | None = None) -> Text:
        """Return the label and the preview on one line. `most` limits the number of words."""
        entries = (quote(f"{word}: {clue}" if clue else word) for word, clue in self.preview[:most])
        return joined(" → ", (self.label, joined(", ", entries)))


class ChooseReading(BadList):
    """Morph will not guess how to read a file. Reading it again with the options of a choice settles the question."""

    def __init__(self, cause: Text, choices: list[Choice]) -> None:
        self.cause, self.choices = cause, choices
        super().__init__(self.with_options(lambda name, value: f"{name}:{value}"))

    def with_options(self, write: Callable[[str, str], str]) -> Text:
        """Return the question, with each choice's options as `write` spells them."""
        said = [self.cause, _("To choose, read the file again with the options of one of these:")]
        for choice in self.choices:
            options = " ".join(write(name, value) for name, value in choice.options.given().items())
            said.append(joined("   ", (f"  {options}", choice.shown())))
        return lines(*said)


def numbered(names: Sequence[tuple[int, str]]) -> Text:
    return first_few((joined(" ", [number, quote(name, 24)]) for number, name in names), 6)
