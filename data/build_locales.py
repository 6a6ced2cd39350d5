"""Bring each catalogue in line with the source: `python -m data.build_locales`. Name a new language to begin it."""

import io
import sys
from pathlib import Path
from typing import Any

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

HERE = Path(__file__).parent
SOURCES = [("**.py", "python"), ("**/templates/**.html", "jinja2.ext:babel_extract")]
HEADER = "# Morph's messages. Model-written, and open to correction."
ABOUT: dict[str, Any] = {
    "project": "Morph",
    "version": "1",
    "msgid_bugs_address": "none",
    "last_translator": "Model-written",
    "language_team": "none",
}


def template() -> Catalog:
    """Return a catalogue of every translatable sentence in the source."""
    found = Catalog()
    for package in ("bot", "cogs"):
        sentences = extract_from_dir(
            HERE.parent / package,
            SOURCES,
            {"**/templates/**.html": {"silent": "false"}},
            keywords={"_": None, "ngettext": (1, 2), "pgettext": ((1, "c"), 2)},
            comment_tags=["Translators:"],
        )
        for file, _line, message, comments, context in sentences:
            locations = [(f"{package}/{Path(file).as_posix()}", 0)]
            found.add(message, locations=locations, auto_comments=comments, context=context)
    return found


def main(new_languages: list[str]) -> None:
    sentences, folder = template(), HERE / "locales"
    for path in {*folder.glob("*.po"), *(folder / f"{code}.po" for code in new_languages)}:
        if path.exists():
            catalogue = read_po(io.BytesIO(path.read_bytes()))
        else:
            catalogue = Catalog(path.stem, header_comment=HEADER, fuzzy=False, **ABOUT)
        catalogue.update(sentences, no_fuzzy_matching=True, update_creation_date=False)
        with path.open("wb") as file:
            write_po(file, catalogue, width=0, ignore_obsolete=True, include_lineno=False, sort_by_file=True)
        missing = sum(not message.string or "" in tuple(message.string) for message in catalogue)
        print(f"{path.name}: {missing} to translate")


if __name__ == "__main__":
    main(sys.argv[1:])
