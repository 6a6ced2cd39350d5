"""The tiles' font, in a form that a PDF may hold.

Inter has PostScript outlines, which fpdf2 would embed while declaring them TrueType. Readers and printers need not
accept that, so the few glyphs that a sheet uses are converted.
"""

import logging
from pathlib import Path

from fontTools.fontBuilder import FontBuilder  # type: ignore[import-untyped]
from fontTools.pens.cu2quPen import Cu2QuPen  # type: ignore[import-untyped]
from fontTools.pens.ttGlyphPen import TTGlyphPen  # type: ignore[import-untyped]
from fontTools.ttLib import TTFont  # type: ignore[import-untyped]

from bot.render.pictures.canvas import FONT

logging.getLogger("fontTools").setLevel(logging.WARNING)  # or each worksheet adds dozens of lines to the log


def save_truetype(characters: set[str], path: Path) -> None:
    with FONT.open("rb") as file:
        source = TTFont(file)
        names = {code: name for code, name in source.getBestCmap().items() if chr(code) in characters}
        shapes, glyphs = source.getGlyphSet(), {}
        for name in dict.fromkeys([".notdef", *names.values()]):
            pen = TTGlyphPen(None)
            shapes[name].draw(Cu2QuPen(pen, max_err=1, reverse_direction=True))
            glyphs[name] = pen.glyph()
        font = FontBuilder(source["head"].unitsPerEm)
        font.updateHead(macStyle=source["head"].macStyle)
        font.setupGlyphOrder(list(glyphs))
        font.setupCharacterMap(names)
        font.setupGlyf(glyphs)
        font.setupHorizontalMetrics({name: source["hmtx"][name] for name in glyphs})
        font.setupHorizontalHeader(ascent=source["hhea"].ascent, descent=source["hhea"].descent)
        font.setupPost()
        for table in ("name", "OS/2"):  # the first holds the font's copyright notice
            font.font[table] = source[table]
        font.save(path)
