"""This module draws the icon that `morph setup` gives a new Discord application."""

from bot.render.pictures.canvas import AMBER, GROUND, MINT, Canvas

_SIDE = 512


def draw_icon() -> bytes:
    """Return a PNG of an M on the tile of a letter just changed. It fits inside the circle that Discord cuts out."""
    canvas = Canvas(_SIDE, _SIDE)
    for side, radius, colour, line in ((368, 80, AMBER, 24), (288, 42, MINT, 0)):
        corner = (_SIDE - side) // 2
        canvas.box(corner, corner, side, side, radius, colour, line)
    canvas.text(_SIDE // 2, _SIDE // 2, "M", 228, GROUND)
    return canvas.png()
