"""Ladders as letter tiles.

The picture brings its own dark ground, so it looks the same in both themes. Its two signals differ in
shape and not only in colour: a changed letter is outlined, and one that matches the target is filled.
"""

import io
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.resources import files

from PIL import Image, ImageDraw, ImageFont

from bot.render.reply import Column, Picture
from bot.render.text import ARROW, shortened, shout

MAX_LETTERS = 16  # beyond this, tiles are too small to read on a phone
_MAX_ROWS = 10
_MAX_TILES_ACROSS = 12

_SCALE = 2  # drawn large and then reduced, since Pillow does not smooth shapes
_TILE, _GAP, _MARGIN, _GUTTER, _TITLE, _BREAK = (_SCALE * size for size in (64, 8, 28, 40, 46, 36))
_GROUND, _PLAIN, _MATCH, _CHANGE = "#1b1e2b", "#343a50", "#8fe3c4", "#ffb020"
_LIGHT, _MUTED = "#f5f7fc", "#9aa3bd"


@dataclass(frozen=True, slots=True)
class _Rung:
    step: int | None  # None is the target, not yet reached
    word: str
    before: str


def alt_text(picture: Picture) -> str:
    described = (f"{column.title}: {shortened(column.words, ARROW, 400)}." for column in picture.columns)
    return f"Word ladder to {picture.target}. {' '.join(described)}"


def draw(picture: Picture) -> bytes | None:
    """A PNG; or None where the words are too long, or in a script that the font lacks."""
    letters = {char for column in picture.columns for word in (*column.words, picture.target) for char in shout(word)}
    if len(picture.target) > MAX_LETTERS or not all(map(_has_glyph, letters)):
        return None
    rows = [_rows(column, picture.target) for column in picture.columns]
    titles = (_GUTTER + round(_font(24).getlength(column.title)) for column in picture.columns)
    width = max(_GUTTER + len(picture.target) * (_TILE + _GAP) - _GAP, *titles)
    heights = [_TITLE + sum(_TILE + _GAP if isinstance(row, _Rung) else _BREAK for row in column) for column in rows]
    if len(rows) * len(picture.target) <= _MAX_TILES_ACROSS:
        corners = [(_GAP + number * (width + _MARGIN), _MARGIN) for number in range(len(rows))]
    else:
        corners = [(_GAP, _MARGIN + sum(heights[:number]) + number * _MARGIN) for number in range(len(rows))]
    bottom = max(top + height for (_, top), height in zip(corners, heights, strict=True))
    image = Image.new("RGB", (corners[-1][0] + width + _GUTTER + _GAP, bottom + _MARGIN - _GAP), _GROUND)
    canvas = ImageDraw.Draw(image)
    for column, column_rows, (left, top) in zip(picture.columns, rows, corners, strict=True):
        canvas.text((left + _GUTTER, top), column.title, _LIGHT, _font(24))
        _draw_rows(canvas, column_rows, picture.target, left, top + _TITLE)
    png = io.BytesIO()
    image.reduce(_SCALE).save(png, "PNG", compress_level=3)
    return png.getvalue()


def _rows(column: Column, target: str) -> list[_Rung | str]:
    """The rungs, with a caption for each break between them."""
    words = column.words
    rows: list[_Rung | str] = [_Rung(step, word, words[max(step - 1, 0)]) for step, word in enumerate(words)]
    ending: list[_Rung | str] = [] if words[-1] == target else ["↓", _Rung(None, target, target)]
    room = _MAX_ROWS - len(ending)
    if len(rows) > room:
        rows[2 : 3 - room] = [f"{len(rows) - room + 1} more"]
    return rows + ending


def _draw_rows(canvas: ImageDraw.ImageDraw, rows: list[_Rung | str], target: str, left: int, top: int) -> None:
    tiles_left = left + _GUTTER
    for row in rows:
        if isinstance(row, str):
            middle = tiles_left + (len(target) * (_TILE + _GAP) - _GAP) // 2
            canvas.text((middle, top + (_BREAK - _GAP) // 2), row, _MUTED, _font(24), anchor="mm")
            top += _BREAK
            continue
        if row.step:
            canvas.text((tiles_left - 3 * _GAP // 2, top + _TILE // 2), str(row.step), _MUTED, _font(20), anchor="rm")
        for place in range(len(row.word)):
            _draw_tile(canvas, row, place, target, tiles_left + place * (_TILE + _GAP), top)
        top += _TILE + _GAP


def _draw_tile(canvas: ImageDraw.ImageDraw, rung: _Rung, place: int, target: str, left: int, top: int) -> None:
    def square(inset: int, fill: str | None, outline: str | None = None, width: int = 0) -> None:
        edge = _SCALE * inset
        box = (left + edge, top + edge, left + _TILE - edge, top + _TILE - edge)
        canvas.rounded_rectangle(box, _SCALE * (12 - inset), fill, outline, _SCALE * width)

    fill, ink = (_MATCH, _GROUND) if rung.word[place] == target[place] else (_PLAIN, _LIGHT)
    if rung.step is None:
        ink = _MATCH
        square(0, None, _PLAIN, 2)
    elif rung.word[place] != rung.before[place]:
        square(0, None, _CHANGE, 4)
        square(7, fill)
    else:
        square(0, fill)
    canvas.text((left + _TILE // 2, top + _TILE // 2 + 12 * _SCALE), shout(rung.word[place]), ink, _font(33), "ms")


@cache
def _font(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(io.BytesIO(files("data").joinpath("Inter-Bold.otf").read_bytes()), _SCALE * size)


@lru_cache(maxsize=1024)
def _has_glyph(char: str) -> bool:
    return bytes(_font(20).getmask(char)) != bytes(_font(20).getmask("\U0010ffff"))
