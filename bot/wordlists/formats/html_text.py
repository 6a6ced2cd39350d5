"""The text of a piece of HTML."""

from html.parser import HTMLParser

_BREAKS = ("br", "div", "p", "li", "hr", "td")


class _Text(HTMLParser):
    text = ""

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self.handle_endtag(tag)

    def handle_endtag(self, tag: str) -> None:
        self.text += "  " if tag in _BREAKS else ""  # two spaces set a word off from its note

    def handle_data(self, data: str) -> None:
        self.text += "" if self.cdata_elem else data  # a style or a script


def plain_text(html: str) -> str:
    if "<" not in html and "&" not in html:
        return html.strip()
    parser = _Text()
    parser.feed(html.replace("<![", "<!"))  # the parser raises an error at a marked section that it does not know
    parser.close()
    return parser.text.replace("\xa0", " ").strip()
