"""Where a file can be read in more than one way, Morph asks. This module holds the question and its answers."""

from collections.abc import Callable
from dataclasses import asdict, dataclass
from enum import StrEnum

from bot.messages import Text, _, joined, lines
from bot.refusal import quote
from bot.words.limits import BadList

ALL = "all"
NO_CLUES = "none"
MOST_CHOICES = 10


class ReadAs(StrEnum):
    """These are the ways to find the words in a text file."""

    LINES = "lines"
    TABLE = "table"
    FIRST_WORD = "first-word"
    EVERY_WORD = "every-word"
    GLOSSARY = "glossary"
    PAGE_TABLES = "page-tables"
    PAGE_HEADINGS = "page-headings"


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


@dataclass(frozen=True, slots=True)
class Choice:
    """A choice is one reading of a file: a label for its button, its first words and clues, and its options."""

    label: Text
    preview: list[tuple[str, str]]
    options: ReadOptions

    def shown(self) -> Text:
        """Return the label and the preview on one line."""
        entries = (quote(f"{word}: {clue}" if clue else word) for word, clue in self.preview)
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
