"""Version 1.0 stored a list's layout as a phrase of English. This module reads those phrases."""

import re

from bot.wordlists.layout import Extra, Kind, Layout

_KINDS = {
    Kind.BUNDLED: "Morph's own list",
    Kind.LANGUAGE: "a language's dictionary",
    Kind.LINES: "one word a line",
    Kind.ROW: "words on one line",
    Kind.RUNS: "several words a line",
    Kind.TABLE: "a table of one column",
    Kind.WORKBOOK: "a workbook",
    Kind.GRAPHBASE: "Stanford GraphBase",
    Kind.HUNSPELL: "Hunspell",
    Kind.JSON_ARRAY: "JSON, an array",
    Kind.JSON_KEYS: "JSON, an object's keys",
    Kind.JSON_RECORDS: "JSON, an array of records",
    Kind.CODE: "an array in source code",
    Kind.GLOSSARY: "a glossary",
    Kind.ANKI: "an Anki export",
}
_EXTRAS = {Extra.LABELS: "numbers or bullets", Extra.COUNTS: "counts", Extra.DEFINITIONS: "definitions"}
_SEPARATORS = {"\t": "tabs", ";": "semicolons", ",": "commas", "|": "bars", " ": "spaces"}


def layout_of(described: str) -> Layout:
    """Return the layout that a phrase describes, or raise `ValueError` for one that no release wrote."""
    if table := re.fullmatch(r"a table separated by (\w+), column (\d+)", described):
        for separator, name in _SEPARATORS.items():
            if name == table[1]:
                return Layout(Kind.TABLE, separator=separator, columns=(int(table[2]),))
    start, _, rest = described.partition(", with ")
    for kind, name in _KINDS.items():
        if name == start:
            extras = tuple(extra for extra, name in _EXTRAS.items() if name in rest)
            return Layout(kind, extras, columns=(1,) if kind is Kind.TABLE else ())
    raise ValueError(f"Unknown format {described!r}")
