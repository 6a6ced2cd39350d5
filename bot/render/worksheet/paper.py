"""Text on a page. Lengths are in millimetres, and type sizes in points."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from unicodedata import bidirectional

import regex
from fpdf import FPDF

from bot.render.worksheet.font_subset import save_subset
from bot.render.worksheet.sheet import REGULAR, Font, Phrase
from bot.render.worksheet.wrapping import Wrapper

WIDTH, HEIGHT = 210, 279.4  # as narrow as A4 and as short as Letter, so that neither has to shrink it

_POINT = 25.4 / 72
_LEADING, _SHAPED_LEADING = 1.22, 1.5  # other scripts have marks well above and below their letters
_KANA, _HANGUL, _HAN = (regex.compile(rf"[{kind}]") for kind in (r"\p{Hira}\p{Kana}", r"\p{Hang}", r"\p{Han}"))


@dataclass(slots=True)
class Paragraph:
    phrase: Phrase
    size: float
    lines: list[str]
    width: float
    leading: float
    height: float
    grey: int
    breaks_word: bool


class Paper(FPDF):
    def __init__(self, phrases: Iterable[Phrase], folder: Path) -> None:
        """It can print only the characters of `phrases`. Their fonts are kept in `folder`."""
        super().__init__(format=(WIDTH, HEIGHT))
        self.c_margin = 0
        self.set_auto_page_break(False)
        self.alias_nb_pages("")  # or {nb} in a clue would become the number of pages
        self._widths = defaultdict[Font, dict[str, float]](dict)
        self._wrappers: dict[Phrase, Wrapper] = {}
        used = defaultdict[Font, set[str]](set)
        for phrase in phrases:
            used[phrase.font].update(phrase.text)
        # A font for one script often has no Latin letters, digits or punctuation. Inter supplies those.
        shaped = set[str]().union(*(characters for font, characters in used.items() if font.shaped))
        used[REGULAR] |= shaped
        self._families = {font: f"font{number}" for number, font in enumerate(used)}
        for font, family in self._families.items():
            save_subset(font, used[font], folder / f"{family}.ttf")
            self.add_font(family, fname=folder / f"{family}.ttf")
        if shaped:
            self.set_fallback_fonts([self._families[REGULAR]])
        self._han_language = _han_language("".join(shaped))

    def width_of(self, text: str, font: Font, size: float) -> float:
        """Remembered, and letter by letter where there is no shaping, since fpdf2 is slow to measure."""
        widths, pieces = self._widths[font], [text] if font.shaped else text
        for piece in pieces:
            if piece not in widths:
                self._use(Phrase(piece, font), 1)
                widths[piece] = self.get_string_width(piece)
        return size * sum(map(widths.__getitem__, pieces))

    def paragraph(self, phrase: Phrase, size: float, room: float, grey: int = 0) -> Paragraph:
        if not (wrapper := self._wrappers.get(phrase)):
            wrapper = self._wrappers[phrase] = Wrapper(phrase.text, lambda piece: self.width_of(piece, phrase.font, 1))
        wrapped = wrapper.wrap(room / size)
        leading = size * _POINT * (_SHAPED_LEADING if phrase.font.shaped else _LEADING)
        height = len(wrapped.lines) * leading
        return Paragraph(phrase, size, wrapped.lines, wrapped.width * size, leading, height, grey, wrapped.breaks_word)

    def put_paragraph(self, left: float, top: float, paragraph: Paragraph) -> None:
        phrase = paragraph.phrase
        self._use(phrase, paragraph.size)
        self.set_text_color(paragraph.grey)
        for index, line in enumerate(paragraph.lines):
            y = top + index * paragraph.leading
            if phrase.font.shaped:  # `text` does not shape
                self.set_xy(left, y)
                self.cell(paragraph.width, paragraph.leading, line, align="R" if _is_rtl(phrase.text) else "L")
            else:
                self.text(left, y + paragraph.leading / 2 + 0.36 * self.font_size, line)
        self.set_text_color(0)

    def put(self, x: float, y: float, phrase: Phrase, size: float, align: float = 0) -> None:
        """One line of Inter, with its capitals centred on `y`. An `align` of 0 starts at `x`, and 1 ends there."""
        x -= align * self.width_of(phrase.text, phrase.font, size)
        self._use(phrase, size)
        self.text(x, y + 0.36 * self.font_size, phrase.text)

    def _use(self, phrase: Phrase, size: float) -> None:
        self.set_font(self._families[phrase.font], size=size)
        if phrase.font.shaped:
            language = self._han_language if _HAN.search(phrase.text) else None
            self.set_text_shaping(direction="rtl" if _is_rtl(phrase.text) else "ltr", language=language)
        else:
            self.set_text_shaping(False)


def _is_rtl(text: str) -> bool:
    """Not judged by the first letter, since an Arabic clue may well open with an English word."""
    return any(bidirectional(char) in ("R", "AL") for char in text)


def _han_language(characters: str) -> str:
    """One font often serves all three, and draws some of their shared characters differently in each."""
    return "ja" if _KANA.search(characters) else "ko" if _HANGUL.search(characters) else "zh"
