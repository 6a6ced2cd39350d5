"""This module tells a teacher what is on her worksheet, and makes the files that Discord attaches."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.game.model import Theme
from bot.messages import Text, _, first_few, lines, ngettext, speaking
from bot.render import text
from bot.render.reply import Action, Button, File, Picture, Reply
from bot.render.words.lookup import SHOWS_THE_WAY
from bot.render.worksheet.class_page import to_class_page
from bot.render.worksheet.printing import Unprinted, to_pdf, to_png
from bot.wordlists.languages.codes import NAMES
from bot.words.ages import OLDER_WORDS, other_length
from bot.words.puzzles.fairness import NEAREST_TAKEN
from bot.words.puzzles.worksheets import MAX_EXTRAS, MAX_TITLE, Note, Worksheet
from bot.worksheets.sheet_file import write_sheet

_WORDS_NAMED = 20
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
_NOTES = {
    Note.NEAREST_DIFFICULTY: NEAREST_TAKEN,
    Note.MORE_LADDERS_WOULD_HELP: _("With more ladders, I may find a place for more of the words."),
    Note.NO_MORE_LADDERS: _("That is all the different ladders that I could find."),
    Note.OLDER_WORDS: OLDER_WORDS,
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
    pdf: bytes
    first_page: FirstPage
    editable: bytes
    class_page: bytes
    unprinted: Unprinted
    title: str


def title_of(theme: Theme | None) -> str | None:
    """Return a theme's title, in the language being spoken."""
    return (theme.title or str(_BUNDLED_TITLES.get(theme.name, theme.name))) if theme else None


def file_stem(title: str) -> str:
    """Return a name for a sheet's file that is safe on any system.

    >>> file_stem("../Week 7: ai and ay")
    'Week 7 ai and ay'
    """
    return "".join(char for char in title if char.isalnum() or char in " -").strip()[:80] or "ladders"


def print_sheet(language: str, fonts: Sequence[str], title: str | None, theme: Theme | None, sheet: Worksheet) -> Files:
    """Return the files of a sheet. Only the worker calls this, so only the worker imports typst."""
    with speaking(language):
        sheet = replace(sheet, title=sheet.title or title or title_of(theme) or "")
    sheet = replace(sheet, title=sheet.title[:MAX_TITLE])
    pdf, picture = to_pdf(sheet, fonts), FirstPage(to_png(sheet, fonts).content)
    return Files(
        pdf.content, picture, write_sheet(sheet).encode(), to_class_page(sheet).encode(), pdf.unprinted, sheet.title
    )


def account(sheet: Worksheet, unprinted: Unprinted, most_named: int = _WORDS_NAMED) -> list[Text]:
    """Return plain sentences that say where the list's words went, and what could not be done as asked."""
    said = [
        Note.LANGUAGE_DETECTED in sheet.notes
        and _("The words are in {language}, so the ladders are too.", language=NAMES[str(sheet.language)].spoken),
        *_where_words_went(sheet, most_named),
        *shortfalls(sheet, unprinted, most_named),
    ]
    return [each for each in said if isinstance(each, Text)]


def shortfalls(sheet: Worksheet, unprinted: Unprinted, most_named: int = _WORDS_NAMED) -> list[Text]:
    """Return a sentence for each thing that could not be done as asked."""
    said = [
        unprinted.clues_of
        and _(
            "I have no font for the clues of these words, so they are not printed: {words}.",
            words=first_few(unprinted.clues_of, most_named),
        ),
        unprinted.symbols
        and _(
            "I have no font for these signs, so they are not printed: {signs}",
            signs=first_few(unprinted.symbols, most_named, " "),
        ),
        unprinted.title and _("I have no font for the title, so it is not printed."),
        sheet.missed_length and other_length(sheet.missed_length, len(sheet.ladders[0].route[0])),
        *map(_NOTES.get, sheet.notes),
    ]
    return [each for each in said if isinstance(each, Text)]


def _where_words_went(sheet: Worksheet, most_named: int) -> list[object]:
    places = sheet.placements()
    extras = [sheet.spellings.get(word, word) for word in sheet.extras]
    unclued = [sheet.spellings.get(each.word, each.word) for each in places if each.needs_clue]
    absent = [each.word for each in places if not (each.ladder or each.in_last_exercise)]
    return [
        not sheet.ladders and _("None of the words fits a ladder, so the sheet has words with gaps to fill."),
        places
        and sheet.ladders
        and ngettext(
            "The ladders practise {practised} of the list's {count} word.",
            "The ladders practise {practised} of the list's {count} words.",
            len(places),
            practised=len(sheet.practised),
        ),
        extras and sheet.ladders and _("These are in the last exercise: {words}.", words=first_few(extras, most_named)),
        unclued
        and _(
            "I have no clue for these: {words}. To give one a clue, write it after the word in your list.",
            words=first_few(unclued, most_named),
        ),
        absent
        and not sheet.is_bundled_theme
        and _(
            "The last exercise holds {most} words, so these are not on the sheet: {words}. Split the list in two.",
            most=MAX_EXTRAS,
            words=first_few(absent, most_named),
        ),
        sheet.blocked
        and _(
            "These words are blocked in this server, so they are not on the sheet: {words}.",
            words=first_few(sheet.blocked, most_named),
        ),
    ]


def ready(sheet: Worksheet, files: Files, not_scoring: bool, unused_theme: str | None, *, was_list: bool) -> Reply:
    """Return the answer to `/sheet`. It offers `unused_theme`, which was just loaded and is not on the sheet."""
    said = ngettext(
        "Here is a worksheet with {count} ladder. The answers have their own page at the end.",
        "Here is a worksheet with {count} ladders. The answers have their own page at the end.",
        len(sheet.ladders),
    )
    editing = _("To change a clue or a rung, edit the text file and send it back with `/sheet`.")
    message = lines(
        text.marked(
            "✅", said if sheet.ladders else _("Here is a worksheet. The answers have their own page at the end.")
        ),
        was_list and _("Your file is a list of words, so I chose ladders that practise them."),
        unused_theme
        and _(
            "It does not use the theme **{name}**, which was just loaded. For a sheet of that, press Worksheet.",
            name=text.escape(unused_theme),
        ),
        *map(text.plain, account(sheet, files.unprinted)),
        not_scoring and SHOWS_THE_WAY,
        text.aside(_("To solve it on a whiteboard, download the class page and open it in a browser.")),
        text.aside(editing),
    )
    attached = (
        File("worksheet.pdf", files.pdf),
        File(f"{file_stem(files.title)}.txt", files.editable),
        File("class-page.html", files.class_page),
    )
    offered = (Button(_("Worksheet"), Action.SHEET, unused_theme, "primary"),) if unused_theme else ()
    return Reply(message, offered, picture=files.first_page, files=attached, ephemeral=True)
