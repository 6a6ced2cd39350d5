"""Fetching a file that someone has sent, and asking which of its columns to read."""

from collections.abc import Awaitable, Callable

import discord

from bot.messages import _
from bot.refusal import Refusal
from bot.render.reply import Action, File, Reply
from bot.render.words import lists
from bot.service.words.uploads import Upload
from bot.wordlists.questions import ChooseReading
from bot.wordlists.report import Report
from bot.words import limits
from cogs.support.calls import Call, InteractionCall
from cogs.support.failures import Attempt

FILE = _("A file of words: text, CSV, a spreadsheet, JSON or Hunspell")
COLUMN = _("Which column holds the words: its heading or its number")
CLUE_COLUMN = _("Which column holds the clues: its heading, its number, or none")
_MOST_BYTES_SENT_BACK = 8 * limits.MB


async def download(call: Call, file: discord.Attachment) -> bytes:
    limits.check_file_size(file.size)
    with Attempt("download a file", call.actor):
        return await file.read()
    raise Refusal(_("I could not download that file from Discord. Send it again."))


def asked_about(call: InteractionCall) -> discord.Attachment:
    """The file that rides on the question whose button was pressed."""
    if call.pressed and call.pressed.attachments:
        return call.pressed.attachments[0]
    raise Refusal(_("I no longer have that file. Send it again, with the column option."))


async def loading(
    call: Call, upload: Upload, load: Callable[[], Awaitable[tuple[Reply, Report]]], again: Action, options: str
) -> Reply:
    """The answer to a load, or a question about its columns. Their buttons will do `again` with `options`."""
    call.must_be_heard = True
    can_send = call.allowed.attach_files and len(upload.content) <= _MOST_BYTES_SENT_BACK
    file = File(upload.filename, upload.content) if can_send else None
    try:
        reply, report = await load()
    except ChooseReading as question:
        return lists.which_column(question, again, f"{options},{(upload.clue_column or '')[:30]}", file)
    return lists.with_other_clues(reply, report, again, options, file) if file else reply
