"""The part of a font that a sheet uses, in a form that a PDF may hold.

fpdf2 takes seconds to read a whole Chinese font. It would also embed Inter's PostScript outlines while declaring them
TrueType, which readers and printers need not accept.
"""

import io
import logging
from collections.abc import Set
from pathlib import Path

import uharfbuzz as hb  # type: ignore[import-untyped]
from fontTools.fontBuilder import FontBuilder  # type: ignore[import-untyped]
from fontTools.pens.cu2quPen import Cu2QuPen  # type: ignore[import-untyped]
from fontTools.pens.ttGlyphPen import TTGlyphPen  # type: ignore[import-untyped]
from fontTools.ttLib import TTFont  # type: ignore[import-untyped]

from bot.render.worksheet.font_files import REGULAR_WEIGHT, FontFile, needs_rules
from bot.render.worksheet.sheet import Font

logging.getLogger("fontTools").setLevel(logging.WARNING)  # or each worksheet adds dozens of lines to the log

_BLOCK = 128  # code points


def save_subset(font: Font, characters: Set[str], path: Path) -> None:
    face, wanted = FontFile(font).face, hb.SubsetInput()
    wanted.unicode_set.update(set(map(ord, characters)))
    for block in {ord(char) // _BLOCK for char in characters if needs_rules(char)}:
        wanted.unicode_set.add_range(block * _BLOCK, (block + 1) * _BLOCK - 1)  # shaping splits some vowels in two
    if not font.shaped:
        wanted.layout_feature_tag_set.clear()
    wanted.flags = hb.SubsetFlags.NO_HINTING
    if face.has_var_data:
        wanted.pin_all_axes_to_default(face)
        wanted.pin_axis_location(face, "wght", REGULAR_WEIGHT)
    subset = TTFont(io.BytesIO(hb.subset(face, wanted).blob.data), recalcBBoxes=False)
    if "glyf" not in subset:
        _convert_outlines(subset)
    subset.save(path)


def _convert_outlines(font: TTFont) -> None:
    glyphs = {}
    for name, shape in font.getGlyphSet().items():
        pen = TTGlyphPen(None)
        shape.draw(Cu2QuPen(pen, max_err=1, reverse_direction=True))
        glyphs[name] = pen.glyph()
    for table in {"CFF ", "CFF2", "VORG"} & set(font.keys()):
        del font[table]
    font.sfntVersion = "\0\1\0\0"
    builder = FontBuilder(font=font)
    builder.isTTF = True
    builder.setupGlyf(glyphs)
    builder.setupMaxp()
    font["maxp"].recalc(font)
