"""Printing a worksheet, and saying honestly what is on it."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.game.model import Theme
from bot.messages import Text, _, first_few, lines, ngettext, speaking
from bot.render import text
from bot.render.reply import File, Picture, Reply
from bot.render.words.lookup import SHOWS_THE_WAY
from bot.render.worksheet import Pdf, first_page, worksheet
from bot.words.puzzles.fairness import Difficulty
from bot.words.puzzles.ladder_text import write_ladders
from bot.words.puzzles.worksheets import Worksheet
from bot.words.spelling import Alphabet

_WORDS_NAMED = 60
_BUNDLED_TITLES = {
    "animals": _("Animals"),
    "body": _("The body"),
    "food": _("Food"),
    "home": _("At home"),
    "music": _("Music"),
    "nature": _("Nature"),
    "sport": _("Sport"),
    "travel": _("Travel"),
}


@dataclass(frozen=True, slots=True)
class FirstPage(Picture):
    filename = "first-page.png"

    png: bytes

    def draw(self) -> bytes:
        return self.png

    def alt_text(self) -> Text:
        return _("The worksheet's first page: ladders of empty boxes, each with a clue.")


@dataclass(frozen=True, slots=True)
class Files:
    pdf: Pdf
    first_page: FirstPage
    title: str | None


def title_of(theme: Theme | None) -> str | None:
    """In the language being spoken."""
    return (theme.title or str(_BUNDLED_TITLES.get(theme.name, theme.name))) if theme else None


def to_pdf(sheet: Worksheet, alphabet: Alphabet, title: str | None, fonts: Sequence[str]) -> Pdf:
    says_how = sheet.rule.needs_clues or sheet.difficulty is Difficulty.EASY
    return worksheet(sheet.ladders, sheet.rule, alphabet, sheet.difficulty, title, says_how=says_how, fonts=fonts)


def print_sheet(
    language: str, fonts: Sequence[str], title: str | None, theme: Theme | None, sheet: Worksheet, alphabet: Alphabet
) -> Files:
    """For the worker, which alone pays for importing the PDF libraries."""
    with speaking(language):
        pdf = to_pdf(sheet, alphabet, title := title or title_of(theme), fonts)
    return Files(pdf, FirstPage(first_page(pdf.content)), title)


def account(sheet: Worksheet, pdf: Pdf, most_named: int = _WORDS_NAMED) -> list[Text]:
    """What is practised, what is left out, and what could not be done, as plain text."""
    said, total = [], len(sheet.practised) + len(sheet.left_out)
    others = [word for word in sheet.left_out if word not in sheet.unclued]
    if total:
        said.append(
            ngettext(
                "It practises {practised} of the list's {count} word.",
                "It practises {practised} of the list's {count} words.",
                total,
                practised=len(sheet.practised),
            )
        )
    if others:
        said.append(_("I found no place for these: {words}.", words=first_few(others, most_named)))
    if sheet.unclued:
        words = first_few(sheet.unclued, most_named // 2)
        said.append(
            _(
                "I have no clue for these: {words}. Check their spelling, or write a clue after each in your list.",
                words=words,
            )
        )
    if pdf.unprinted:
        words = first_few(pdf.unprinted, most_named // 2)
        said.append(
            _("I have no font for the clues of these words, so the sheet says what to change: {words}.", words=words)
        )
    return [*said, *sheet.notes]


def ready(sheet: Worksheet, files: Files, not_scoring: bool) -> Reply:
    said = ngettext(
        "Here is a worksheet with {count} ladder. The answers have their own page at the end.",
        "Here is a worksheet with {count} ladders. The answers have their own page at the end.",
        len(sheet.ladders),
    )
    editing = _("To change a clue or a rung, edit the text file and send it back with `/sheet`.")
    message = lines(
        text.marked("✅", said),
        *map(text.plain, account(sheet, files.pdf)),
        not_scoring and SHOWS_THE_WAY,
        text.aside(editing),
    )
    name = "".join(char for char in files.title or "" if char.isalnum() or char in " -").strip()[:80] or "ladders"
    attached = File("worksheet.pdf", files.pdf.content), File(f"{name}.txt", write_ladders(sheet.ladders).encode())
    return Reply(message, picture=files.first_page, files=attached, ephemeral=True)
