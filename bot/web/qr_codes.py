"""This module draws the QR code by which a phone opens a link."""

import segno
from markupsafe import Markup

from bot.messages import _


def qr_code(link: str) -> Markup:
    """Return an SVG element. It is dark on white in either theme, since not every camera reads the reverse."""
    drawn = segno.make_qr(link).svg_inline(omitsize=True, light="#fff", border=3, svgclass=None, lineclass=None)
    label = _("A QR code for this link")
    return Markup('<div class="qr-code" role="img" aria-label="{}">{}</div>').format(label, Markup(drawn))
