"""The English in which version 1.0 stored a list's format. Exports and `morph words --json` still give it."""

import re

from bot.wordlists.layout import Extra, Kind, Layout

_STEMS_WARNING = "A Hunspell file holds stems only: plurals and other inflections are missing."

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


def in_english(layout: Layout) -> dict[str, str]:
    return {"format": format_of(layout), "warning": _STEMS_WARNING if layout.kind is Kind.HUNSPELL else ""}


def facts_of(report: dict[str, object]) -> dict[str, object]:
    """An exported report, without what `in_english` added to it."""
    added = ("format", "warning") if "layout" in report else ()
    return {key: value for key, value in report.items() if key not in added}


def format_of(layout: Layout) -> str:
    if layout.separator:
        numbers = ", ".join(map(str, layout.columns))
        plural = "s" * (len(layout.columns) > 1)
        return f"a table separated by {_SEPARATORS[layout.separator]}, column{plural} {numbers}"
    extras = " and ".join(_EXTRAS[extra] for extra in layout.extras)
    return _KINDS[layout.kind] + (f", with {extras}" if extras else "")


def layout_of(described: str) -> Layout:
    """Raises ValueError for words that no release wrote."""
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
