"""Every picture is made from this palette, this font and these smooth shapes.

A picture brings its own dark ground, so it looks the same in both themes. Pillow is imported on first use,
since most commands draw nothing.
"""

from __future__ import annotations

import io
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from importlib.resources import files
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from PIL.Image import Image
    from PIL.ImageFont import FreeTypeFont

FONT = files("data").joinpath("Inter-Bold.otf")
MAX_WIDTH = 1024  # A phone shows this width at about a third of its size.
MARGIN = 28

GROUND, PLAIN, SLATE, MUTED, LIGHT = "#1b1e2b", "#343a50", "#66719a", "#aab2ca", "#f5f7fc"
MINT, AMBER = "#8fe3c4", "#ffb020"

Point = tuple[float, float]

_SMOOTHING = 3  # Pillow's shapes are jagged, so each is drawn this much larger and then reduced.
_SMALLEST_TYPE = 12


class Canvas:
    def __init__(self, width: int, height: int) -> None:
        from PIL import Image

        self._image = Image.new("RGB", (width, height), GROUND)

    def box(self, left: int, top: int, width: int, height: int, radius: int, colour: str, line: int = 0) -> None:
        """Draw a rounded box. It is filled, unless the width of a `line` is given."""
        self._image.paste(colour, (left, top), _box_mask(width, height, radius, line))

    def polygon(self, points: Sequence[Point], colour: str) -> None:
        from PIL import Image, ImageDraw

        xs, ys = zip(*points, strict=True)
        left, top = int(min(xs)), int(min(ys))
        mask = Image.new("L", (_SMOOTHING * int(max(xs) - left + 1), _SMOOTHING * int(max(ys) - top + 1)))
        ImageDraw.Draw(mask).polygon([(_SMOOTHING * (x - left), _SMOOTHING * (y - top)) for x, y in points], 255)
        self._image.paste(colour, (left, top), mask.reduce(_SMOOTHING))

    def text(
        self, x: int, y: int, label: str, size: int, colour: str, align: float = 0.5, room: int = MAX_WIDTH
    ) -> None:
        """Draw a label, shrunk to fit `room` and centred on `y`. It starts at `x` if `align` is 0, and ends if 1."""
        while size > _SMALLEST_TYPE and text_width(label, size) > room:
            size -= 1
        mask = _text_mask(label, size)
        self._image.paste(colour, (x - round(align * mask.width), y - size), mask)

    def png(self) -> bytes:
        """Return the picture as a PNG with a palette, which is quicker to write and half the size."""
        from PIL.Image import Quantize

        png = io.BytesIO()
        self._image.quantize(method=Quantize.FASTOCTREE).save(png, "PNG", compress_level=3)
        return png.getvalue()


def can_draw(texts: Iterable[str]) -> bool:
    """Tell whether the font has every character of these texts."""
    return all(map(_has_glyph, set().union(*texts)))


@lru_cache(maxsize=1024)
def text_width(label: str, size: int) -> int:
    return round(_font(size).getlength(label))


@lru_cache(maxsize=256)
def _box_mask(width: int, height: int, radius: int, line: int) -> Image:
    from PIL import Image, ImageDraw

    mask = Image.new("L", (_SMOOTHING * width, _SMOOTHING * height))
    corners = (0, 0, mask.width - 1, mask.height - 1)
    ImageDraw.Draw(mask).rounded_rectangle(corners, _SMOOTHING * radius, 0 if line else 255, 255, _SMOOTHING * line)
    return mask.reduce(_SMOOTHING)


@lru_cache(maxsize=512)
def _text_mask(label: str, size: int) -> Image:
    from PIL import Image, ImageDraw

    overhang = 2
    mask = Image.new("L", (text_width(label, size) + 2 * overhang, 2 * size))
    baseline = size + round(0.36 * size)  # The baseline is half a capital's height below the middle.
    ImageDraw.Draw(mask).text((overhang, baseline), label, 255, _font(size), "ls")
    return mask


@lru_cache(maxsize=1024)
def _has_glyph(char: str) -> bool:
    font = _font(_SMALLEST_TYPE)
    return bytes(font.getmask(char)) != bytes(font.getmask("\U0010ffff"))


@cache
def _font(size: int) -> FreeTypeFont:
    from PIL import ImageFont

    return ImageFont.truetype(str(FONT), size)
