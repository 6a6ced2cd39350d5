"""The class page is a worksheet to solve on a whiteboard or tablet. It is one file, which stores and sends nothing."""

from base64 import b64encode
from functools import cache
from hashlib import sha256
from importlib.resources import files
from pathlib import Path
from string import ascii_lowercase
from typing import TYPE_CHECKING

from bot.messages import _, ngettext, speaking
from bot.render.worksheet.layout import layout_of
from bot.words.puzzles.worksheets import Letters, Worksheet
from bot.words.spelling import bare

if TYPE_CHECKING:
    from jinja2 import Template

GENERATOR = "Morph class page"  # The page's head holds this, so that Morph can tell a file that it made.

_TEMPLATES = Path(__file__).with_name("templates")


def to_class_page(sheet: Worksheet, room_path: str = "") -> str:
    """Return the sheet as an HTML page, in the language of its instructions.

    With `room_path`, the page has a button that posts there, by which the sheet's owner opens a room.
    """
    layout = layout_of(sheet)
    with speaking(sheet.spoken):
        return _template().render(
            sheet=layout,
            keys=_keys(sheet),
            generator=GENERATOR,
            policy=content_security_policy(has_form=bool(room_path)),
            room_path=room_path,
            script=_script(),
            style=_style(),
            **_sentences(),
        )


@cache
def content_security_policy(*, has_form: bool = False) -> str:
    """Return the policy that every class page has in its head, which a server should send as a header too.

    It allows the page's own script and style by their hashes, and nothing from any address.
    """

    def source(text: str) -> str:
        return f"'sha256-{b64encode(sha256(text.encode()).digest()).decode()}'"

    form_action = "'self'" if has_form else "'none'"
    return (
        f"default-src 'none'; script-src {source(_script())}; style-src {source(_style())}; "
        f"font-src data:; img-src data:; base-uri 'none'; form-action {form_action}"
    )


def _sentences() -> dict[str, object]:
    """Return the page's sentences. The script shows them as they are, and builds none of its own."""
    return {
        "say": {
            "exercises": _("Exercises"),
            "full_screen": _("Full screen"),
            "room": _("Open a room"),
            "answer": _("Your answer"),
            "check": _("Check"),
            "show": _("Show me"),
            "next": _("Next"),
            "again": _("Start again"),
            "letters": _("Letters"),
            "delete": _("Delete"),
            "done": _("Well done!"),
            "wrong": _("Not quite. Try again."),
            "accents": _("Nearly! Check the accents."),
            "unfinished": _("Fill every box first."),
            "no_clue": _("Which word comes next?"),
            "no_script": _("This page needs JavaScript. Open it in a web browser."),
        },
        "counter": lambda number, total: _("Clue {number} of {total}", number=number, total=total),
        "is_right": lambda word: _("Yes! The word is {word}.", word=word),
        "was": lambda word: _("The word is {word}.", word=word),
        "size": lambda count: ngettext("It has {count} letter.", "It has {count} letters.", count),
        "above": lambda word: _("The word above is {word}.", word=word),
        "blank": _("blank"),
    }


def _keys(sheet: Worksheet) -> list[str]:
    """Return the letters for the page's keyboard: a to z where the words use those, and any others that they need."""
    words = [*(word for ladder in sheet.ladders for word in ladder.route), *sheet.extras]
    used = set(filter(str.isalpha, "".join(words)))
    letters = used if used.isdisjoint(ascii_lowercase) else used.union(ascii_lowercase)
    ordered = sorted(letters, key=lambda letter: (not letter.isascii(), bare(letter), letter))
    return list(map(sheet.alphabet.upper, ordered)) if sheet.letters is Letters.UPPER else ordered


@cache
def _template() -> "Template":
    from jinja2 import Environment, StrictUndefined

    environment = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    return environment.from_string((_TEMPLATES / "class.html").read_text("utf-8"))


@cache
def _script() -> str:
    return (_TEMPLATES / "class.js").read_text("utf-8")


@cache
def _style() -> str:
    font = b64encode(files("data").joinpath("Inter-Bold-classroom.woff2").read_bytes()).decode()
    face = f"@font-face{{font-family:Classroom;font-weight:700;src:url(data:font/woff2;base64,{font})}}\n"
    return face + (_TEMPLATES / "class.css").read_text("utf-8")
