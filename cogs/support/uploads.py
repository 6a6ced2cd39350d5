"""Fetching a file that someone has sent, and asking which of its columns to read."""

from collections.abc import Awaitable, Callable

import discord

from bot.messages import _
from bot.refusal import Refusal
from bot.render.reply import Action, File, Reply
from bot.render.words import lists
from bot.service.words.uploads import Upload
from bot.wordlists.entries import ChooseColumn
from bot.words import limits
from cogs.support.calls import Call, InteractionCall
from cogs.support.failures import Attempt

FILE = _("A file of words: text, CSV, a spreadsheet, JSON or Hunspell")
COLUMN = _("Which column holds the words: its heading or its number")
_MOST_BYTES_SENT_BACK = 8 * limits.MB


async def download(call: Call, file: discord.Attachment) -> bytes:
    limits.check_file_size(file.size)
    with Attempt("download a file", call.actor.channel_id):
        return await file.read()
    raise Refusal(_("I could not download that file from Discord. Send it again."))


def asked_about(call: InteractionCall) -> discord.Attachment:
    """The file that rides on the question whose button was pressed."""
    if call.pressed and call.pressed.attachments:
        return call.pressed.attachments[0]
    raise Refusal(_("I no longer have that file. Send it again, with the column option."))


async def loading(
    call: Call, upload: Upload, load: Callable[[], Awaitable[Reply]], again: Action, options: str
) -> Reply:
    """The answer to a load; or a question with a button for each column, which will do `again` with `options`."""
    call.must_be_heard = True
    try:
        return await load()
    except ChooseColumn as question:
        can_send = call.allowed.attach_files and len(upload.content) <= _MOST_BYTES_SENT_BACK
        return lists.which_column(question, again, options, File(upload.filename, upload.content) if can_send else None)
