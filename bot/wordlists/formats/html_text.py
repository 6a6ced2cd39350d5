"""This module takes the text out of a piece of HTML."""

from html.parser import HTMLParser

_BREAKS = ("br", "div", "p", "li", "hr", "td")
_LONGEST = 5000  # Only the start of a cell is used, and the parser is slow on a long run of unclosed tags.


class _Text(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.pieces: list[str] = []

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self.handle_endtag(tag)

    def handle_endtag(self, tag: str) -> None:
        self.pieces.append("  " if tag in _BREAKS else "")  # Two spaces set a word off from its note.

    def handle_data(self, data: str) -> None:
        self.pieces.append("" if self.cdata_elem else data)  # A style or a script is no text.


def plain_text(html: str) -> str:
    if "<" not in html and "&" not in html:
        return html.strip()
    parser = _Text()
    parser.feed(html[:_LONGEST].replace("<![", "<!"))  # The parser raises an error at an unknown marked section.
    parser.close()
    return "".join(parser.pieces).replace("\xa0", " ").strip()
