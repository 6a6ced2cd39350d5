"""How a file sets out its words."""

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


WITHOUT_COLUMNS = (Kind.LINES, Kind.GLOSSARY, Kind.JSON_KEYS)  # the text after each word counts as column 2


class Extra(StrEnum):
    """What most lines have beside their word."""

    LABELS = auto()
    COUNTS = auto()
    DEFINITIONS = auto()


@dataclass(frozen=True, slots=True)
class Layout:
    kind: Kind
    extras: tuple[Extra, ...] = ()
    separator: str = ""  # between a table's cells
    columns: tuple[int, ...] = ()  # those that were read, numbered from 1
    encoding: str = ""  # where it had to be guessed
