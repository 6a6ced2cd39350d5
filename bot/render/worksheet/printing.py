"""This module sets a worksheet with typst, from one template. Users' text reaches typst as JSON, never as markup.

Typst is imported only when a sheet is set, so the bot's main process never loads it.
"""

import shutil
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Literal

import msgspec

from bot.messages import _
from bot.refusal import Refusal
from bot.render.worksheet.layout import layout_of
from bot.words.puzzles.worksheets import Worksheet

if TYPE_CHECKING:
    from typst import Fonts

CREATOR = "Morph worksheet"  # The PDF's keywords hold this, so that Morph can tell a file that it made.

_TEMPLATES = Path(__file__).with_name("templates")
_OWN_FONTS = str(files("data"))
_OWN_FAMILY = "Inter"
_PICTURE_PPI = 120


@dataclass(frozen=True, slots=True)
class Unprinted:
    """This is what was left off the paper, because no font has its characters."""

    clues_of: tuple[str, ...] = ()  # These words lost their whole clue, which would have made no sense.
    symbols: tuple[str, ...] = ()  # These emoji and other signs were left out of a clue or the title.
    title: bool = False


@dataclass(frozen=True, slots=True)
class Printout:
    files: list[bytes]  # A PDF is one file. A picture has a file for each page.
    unprinted: Unprinted

    @property
    def content(self) -> bytes:
        """Return the PDF, or the picture of the first page."""
        return self.files[0]


def to_pdf(sheet: Worksheet, fonts: Sequence[str] = ()) -> Printout:
    """Return the sheet for A4 or Letter, with the answers last. `fonts` are files to try before the machine's."""
    return _set(sheet, fonts, "pdf", first_page_only=False)


def to_png(sheet: Worksheet, fonts: Sequence[str] = ()) -> Printout:
    """Return a picture of the sheet's first page."""
    return _set(sheet, fonts, "png", first_page_only=True)


def to_svg(sheet: Worksheet, fonts: Sequence[str] = ()) -> Printout:
    """Return a picture of each page, the answers included."""
    return _set(sheet, fonts, "svg", first_page_only=False)


def _set(sheet: Worksheet, paths: Sequence[str], kind: Literal["pdf", "png", "svg"], first_page_only: bool) -> Printout:
    import typst

    fonts = typst.Fonts(include_system_fonts=False, include_embedded_fonts=False, font_paths=[_OWN_FONTS])
    words = [*(word for ladder in sheet.ladders for word in ladder.route), *sheet.extras]
    if _lacking(sheet.alphabet.upper("".join(words)) + "".join(words), fonts):
        raise Refusal(
            _("The worksheet's font lacks the letters of these words. Use a list in Latin, Greek or Cyrillic letters.")
        )
    with _folder_of(paths) as (folder, families):
        written = sheet.title + "".join(clue for _word, clue in _clues(sheet))
        if lacking := _lacking(written, fonts):  # Looking through the machine's fonts is slow, so it waits until now.
            fonts = typst.Fonts(include_embedded_fonts=False, font_paths=[_OWN_FONTS, folder])
            lacking = _lacking(written, fonts)
        sheet, unprinted = _without(lacking, sheet)
        data = {
            "sheet": layout_of(sheet),
            "fonts": [_OWN_FAMILY, *families],
            "first_page_only": first_page_only,
            "creator": CREATOR,
        }
        compiler = typst.Compiler(str(_TEMPLATES / "sheet.typ"), font_paths=fonts)
        made = compiler.compile(sys_inputs={"data": msgspec.json.encode(data).decode()}, format=kind, ppi=_PICTURE_PPI)
    return Printout(made if isinstance(made, list) else [made or b""], unprinted)


@contextmanager
def _folder_of(paths: Sequence[str]) -> Iterator[tuple[str, list[str]]]:
    """Yield a folder that holds these font files, since typst reads only folders, and the fonts' families in order."""
    import typst

    with TemporaryDirectory() as folder:
        families = []
        for number, path in enumerate(map(Path, paths)):
            (own := Path(folder, str(number))).mkdir()
            if path.is_file():
                shutil.copyfile(path, own / path.name)
            if not (found := typst.Fonts(False, False, [own]).families()):
                raise Refusal(
                    _("I cannot read the font {path}. Name a TrueType or OpenType file, or leave it out.", path=path)
                )
            families += found
        yield folder, families


def _lacking(text: str, fonts: "Fonts") -> set[str]:
    """Return the characters that no font has. Typst would print them as boxes, but it names them in making a PDF/A."""
    import typst

    wanted = {char for char in text if not char.isascii() and unicodedata.category(char)[0] not in "CMZ"}
    if not wanted:
        return set()
    compiler = typst.Compiler(str(_TEMPLATES / "characters.typ"), font_paths=fonts)
    try:
        compiler.compile(sys_inputs={"characters": " ".join(wanted)}, pdf_standards="a-2b")
    except typst.TypstError as error:
        return wanted.intersection("".join(line for line in error.diagnostic.split("\n") if line.startswith("error")))
    return set()


def _clues(sheet: Worksheet) -> list[tuple[str, str]]:
    """Return every word that has a clue, with that clue."""
    pairs = [pair for ladder in sheet.ladders for pair in zip(ladder.route, ladder.clues, strict=True)]
    pairs += [(each.word, each.clue) for each in sheet.last_exercise]
    return [(word, clue) for word, clue in pairs if clue]


def _without(lacking: set[str], sheet: Worksheet) -> tuple[Worksheet, Unprinted]:
    """Return the sheet without the signs that cannot be printed, and without any text that would lose letters."""

    def printable(text: str) -> str:
        text = "".join(char for char in text if unicodedata.category(char) not in ("Cc", "Cn", "Co", "Cs"))
        if not (lost := lacking.intersection(text)):
            return text
        kept = " ".join(text.translate(dict.fromkeys(map(ord, lost), " ")).split())
        return "" if any(map(str.isalnum, lost)) or not any(map(str.isalnum, kept)) else kept

    clues, title = _clues(sheet), printable(sheet.title)
    kept = [text for text in (sheet.title, *(clue for _word, clue in clues)) if printable(text)]
    unprinted = Unprinted(
        tuple(dict.fromkeys(word for word, clue in clues if not printable(clue))),
        tuple(sorted(lacking.intersection("".join(kept)))),
        bool(sheet.title and not title),
    )
    ladders = [replace(ladder, clues=tuple(map(printable, ladder.clues))) for ladder in sheet.ladders]
    last = tuple(replace(each, clue=printable(each.clue)) for each in sheet.last_exercise)
    return replace(sheet, ladders=ladders, last_exercise=last, title=title), unprinted
