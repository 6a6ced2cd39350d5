"""A preview is a worksheet as the page shows it: the PDF, and a picture of each of its pages."""

import gzip
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from bot.messages import Text, _
from bot.render.worksheet.printing import Unprinted, to_pdf, to_svg
from bot.words.puzzles.worksheets import Worksheet


@dataclass(frozen=True, slots=True)
class Preview:
    pdf: bytes
    pages: list[bytes]  # Each page is an SVG picture, packed with gzip.
    unprinted: Unprinted

    def __len__(self) -> int:
        """Return the size in bytes."""
        return len(self.pdf) + sum(map(len, self.pages))


def to_preview(fonts: Sequence[str], sheet: Worksheet, tell: Callable[[Text], object]) -> Preview:
    tell(_("Setting the page."))
    pdf = to_pdf(sheet, fonts)
    return Preview(pdf.content, [gzip.compress(page, 4) for page in to_svg(sheet, fonts).files], pdf.unprinted)
