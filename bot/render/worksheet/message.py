"""The answer to `sheet`."""

from bot.game.outcomes import Sheet
from bot.messages import _, lines, ngettext, speaking
from bot.render import text
from bot.render.reply import File, Reply
from bot.render.words.lookup import SHOWS_THE_WAY
from bot.words.puzzles.fairness import NEAREST_TAKEN


def printed(language: str, sheet: Sheet) -> bytes:
    """A job for a worker, which alone pays for importing the PDF library."""
    from bot.render.worksheet import worksheet

    with speaking(language):
        return worksheet(sheet.ladders, sheet.rule, sheet.alphabet, sheet.difficulty, sheet.theme)


def ready(sheet: Sheet, wanted: int, pdf: bytes, not_scoring: bool) -> Reply:
    said = ngettext(
        "Here is a worksheet with {count} ladder. The answers have their own page at the end.",
        "Here is a worksheet with {count} ladders. The answers have their own page at the end.",
        len(sheet.ladders),
    )
    fewer = len(sheet.ladders) < wanted and text.aside(_("That is all the different ladders that I could find."))
    missed = sheet.difficulty.is_missed_by(ladder.steps for ladder in sheet.ladders) and text.aside(NEAREST_TAKEN)
    return Reply(
        lines(text.marked("✅", said), fewer, missed, not_scoring and text.aside(SHOWS_THE_WAY)),
        file=File("worksheet.pdf", pdf),
        ephemeral=True,
    )
