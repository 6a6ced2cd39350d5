"""Fonts on disk, and what each can print."""

import os
from collections.abc import Iterator, Set
from pathlib import Path

import uharfbuzz as hb  # type: ignore[import-untyped]
from fontTools.unicodedata import ot_tags_from_script, script  # type: ignore[import-untyped]

from bot.messages import _
from bot.refusal import Refusal
from bot.render.worksheet.sheet import Font

FOLDERS = (
    "~/.local/share/fonts",
    "~/.fonts",
    "/usr/local/share/fonts",
    "/usr/share/fonts",
    "~/Library/Fonts",
    "/Library/Fonts",
    "/System/Library/Fonts",
    "~/AppData/Local/Microsoft/Windows/Fonts",
    os.environ.get("WINDIR", "C:/Windows") + "/Fonts",
)

_SUFFIXES = (".ttf", ".otf", ".ttc", ".otc")
_TABLES, _OUTLINES = {"OS/2", "cmap", "head", "hhea", "hmtx", "name", "post"}, {"glyf", "CFF ", "CFF2"}
# The scripts whose letters keep one form and one order. Any other needs a font with rules for it.
_UNJOINED = {"Armn", "Bopo", "Cans", "Cher", "Cyrl", "Ethi", "Geor", "Grek", "Hang", "Hani", "Hebr", "Hira", "Kana"}
_UNJOINED |= {"Latn", "Tfng", "Yiii", "Zinh", "Zyyy"}
REGULAR_WEIGHT = 400


class FontFile:
    def __init__(self, font: Font) -> None:
        self.font = font
        self.face = hb.Face(hb.Blob.from_file_path(font.path), font.index)
        self._glyphs = hb.Font(self.face)

    def has(self, char: str) -> bool:
        return bool(self._glyphs.get_nominal_glyph(ord(char)))

    def prints(self, characters: Set[str]) -> bool:
        """A damaged font may list letters that it cannot draw, and a simple one letters that it cannot join."""
        if not all(map(self.has, characters)):
            return False
        letters = (self._glyphs.get_nominal_glyph(ord(char)) for char in characters if char.isalpha())
        joins = set(self.face.get_table_script_tags("GSUB"))
        return all((box := self._glyphs.get_glyph_extents(letter)) and box.width for letter in letters) and all(
            joins.intersection(ot_tags_from_script(script(char))) for char in characters if needs_rules(char)
        )

    def is_usable(self) -> bool:
        """It has what a PDF needs. A font of last resort, with one sign for a whole script, does not count."""
        tables = set(self.face.table_tags)
        return (
            tables >= _TABLES and bool(tables & _OUTLINES) and 0 < len(self.face.unicodes) < 4 * self.face.glyph_count
        )

    def rank(self) -> tuple[bool, float, float, bool, bool, bool]:
        """Lowest for a plain sans serif, which suits Inter. Noto has a font made for each script."""
        style, name = self._glyphs.get_style_value, Path(self.font.path).name.lower()
        weight = REGULAR_WEIGHT if self.face.has_var_data else style(hb.StyleTag.WEIGHT)
        return (
            bool(style(hb.StyleTag.ITALIC) or style(hb.StyleTag.SLANT_ANGLE)),
            abs(weight - REGULAR_WEIGHT),
            abs(style(hb.StyleTag.WIDTH) - 100),
            "mono" in name,
            "sans" not in name,
            "noto" not in name,
        )


def needs_rules(char: str) -> bool:
    return script(char) not in _UNJOINED


def named_fonts(path: str) -> list[FontFile]:
    if found := list(_fonts_in(os.path.expanduser(path))):  # noqa: PTH111  # Path's version fails if there is no home
        return found
    raise Refusal(_("I cannot read the font {path}. Name a TrueType or OpenType file, or leave it out.", path=path))


def machine_fonts() -> list[FontFile]:
    """The most suitable first."""
    folders = (Path(os.path.expanduser(folder)) for folder in FOLDERS)  # noqa: PTH111
    paths = sorted(str(path) for folder in folders for path in folder.rglob("*") if path.suffix.lower() in _SUFFIXES)
    return sorted((file for path in paths for file in _fonts_in(path)), key=FontFile.rank)


def _fonts_in(path: str) -> Iterator[FontFile]:
    try:
        count = hb.Face(hb.Blob.from_file_path(path)).count
    except (hb.HarfBuzzError, UnicodeError):
        return
    yield from filter(FontFile.is_usable, (FontFile(Font(path, index)) for index in range(count)))
