"""Black ink on a page. Lengths are in millimetres, and type sizes in points."""

from pathlib import Path
from typing import cast

from fpdf import FPDF

WIDTH, HEIGHT = 210, 279.4  # as narrow as A4 and as short as Letter, so that neither has to shrink it


class Paper(FPDF):
    def __init__(self, font: Path) -> None:
        super().__init__(format=(WIDTH, HEIGHT))
        self.c_margin = 0
        self.add_font("Inter", fname=font)
        self.set_font("Inter")

    def wrapped(self, text: str, size: float, width: float) -> list[str]:
        self.set_font_size(size)
        return cast(list[str], self.multi_cell(width, text=text, align="L", dry_run=True, output="LINES"))

    def put(self, x: float, y: float, text: str, size: float, align: float = 0) -> None:
        """Capitals are centred on `y`. An `align` of 0 starts at `x`, and 1 ends there."""
        self.set_font_size(size)
        self.text(x - align * self.get_string_width(text), y + 0.36 * self.font_size, text)
