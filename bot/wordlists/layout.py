"""A layout says how a file sets out its words. It is stored with the file's report."""

from dataclasses import dataclass
from enum import StrEnum, auto


class Kind(StrEnum):
    BUNDLED = auto()
    LANGUAGE = auto()
    LINES = auto()
    ROW = auto()
    RUNS = auto()
    TABLE = auto()
    WORKBOOK = auto()
    GRAPHBASE = auto()
    HUNSPELL = auto()
    JSON_ARRAY = auto()
    JSON_KEYS = auto()
    JSON_RECORDS = auto()
    CODE = auto()
    GLOSSARY = auto()
    ANKI = auto()


# In these kinds of file, the text after each word counts as column 2.
WITHOUT_COLUMNS = (Kind.LINES, Kind.GLOSSARY, Kind.JSON_KEYS, Kind.ROW, Kind.RUNS)


class Extra(StrEnum):
    """An extra is what most lines have beside their word."""

    LABELS = auto()
    COUNTS = auto()
    DEFINITIONS = auto()


@dataclass(frozen=True, slots=True)
class Layout:
    kind: Kind
    extras: tuple[Extra, ...] = ()
    separator: str = ""  # The separator stands between a table's cells.
    columns: tuple[int, ...] = ()  # These columns held the words, and are numbered from 1.
    encoding: str = ""  # The encoding is empty unless it had to be guessed.


@dataclass(frozen=True, slots=True)
class Tab:
    number: int
    name: str
    is_read: bool
    has_words: bool
