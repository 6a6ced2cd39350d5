"""This module fetches a file that someone has sent, and gives the buttons that read it again in another way."""

from collections.abc import Awaitable, Callable, Sequence
from typing import Protocol

import discord

from bot.messages import Text, _
from bot.refusal import Refusal
from bot.render.reply import Action, Button, File, Reply
from bot.render.words import lists
from bot.service.words.uploads import Upload
from bot.wordlists.decoding import known_encoding
from bot.wordlists.questions import READ_AS_LABELS, ChooseReading, ReadOptions, abbreviated
from bot.wordlists.report import Report
from bot.words import limits
from cogs.support.calls import Call, InteractionCall
from cogs.support.converters import OneOf
from cogs.support.failures import Attempt

FILE = _("A file of words: text, CSV, a spreadsheet, JSON or Hunspell")
COLUMN = _("Which column holds the words: its heading or its number")
CLUE_COLUMN = _("Which column holds the clues: its heading, its number, or none")
TAB = _("Which tab of a spreadsheet holds the words: its name, its number, or all")
READ_AS = _("How a text file is laid out, if I read it wrongly")
ENCODING = _("The encoding of a text file that is not in UTF-8, such as Windows-1251")
WAYS_TO_READ = OneOf({way.value: label for way, label in READ_AS_LABELS.items()})
_MOST_BYTES_SENT_BACK = 8 * limits.MB


class LoadCommandOptions(Protocol):
    """Every command that loads a file of words has these options."""

    column: str | None
    clue_column: str | None
    tab: str | None
    read_as: str | None
    encoding: str | None


def read_options(typed: LoadCommandOptions) -> ReadOptions:
    return ReadOptions(
        encoding=(typed.encoding or "").strip(),
        tab=(typed.tab or "").strip(),
        read_as=(typed.read_as or "").strip(),
        column=(typed.column or "").strip(),
        clue_column=(typed.clue_column or "").strip(),
    )


def real_name(file: discord.Attachment) -> str:
    """Return the name that the sender gave the file.

    Discord strips accents and other alphabets from `filename`, and then keeps the name in `title`, without extension.
    """
    if not file.title:
        return file.filename
    _stem, dot, extension = file.filename.rpartition(".")
    return f"{file.title.removesuffix(dot + extension)}.{extension}" if dot else file.title


async def download(call: Call, file: discord.Attachment) -> bytes:
    limits.check_file_size(file.size)
    with Attempt("download a file", call.actor):
        return await file.read()
    raise Refusal(_("I could not download that file from Discord. Send it again."))


def asked_about(call: InteractionCall) -> discord.Attachment:
    """Return the file that is attached to the message whose button was pressed."""
    if call.pressed and call.pressed.attachments:
        return call.pressed.attachments[0]
    raise Refusal(_("I no longer have that file. Send it again."))


async def loading(
    call: Call, upload: Upload, load: Callable[[], Awaitable[tuple[Reply, Report]]], action: Action, kept: Sequence[str]
) -> Reply:
    """Return the answer to a load, or a question about how to read the file.

    Their buttons do `action`. It gets the command's own values, `kept`, back from `from_argument`.
    """

    def again(label: Text, options: ReadOptions) -> Button:
        return Button(label, action, _as_argument(options, kept))

    call.must_be_heard = True
    can_send = call.allowed.attach_files and len(upload.content) <= _MOST_BYTES_SENT_BACK
    file = File(upload.filename, upload.content) if can_send else None
    try:
        reply, report = await load()
    except ChooseReading as question:
        return lists.which_reading(question, again, file)
    return lists.with_other_readings(reply, report, upload.options, again, file) if file else reply


def _as_argument(options: ReadOptions, kept: Sequence[str]) -> str:
    """Write the options briefly enough for a button's id, which holds 100 characters with the action and a name."""
    column, clue_column, tab = map(abbreviated, (options.column, options.clue_column, options.tab))
    encoding = options.encoding and known_encoding(options.encoding)
    return ",".join((column, *kept, clue_column, tab, options.read_as, encoding))


def from_argument(argument: str, kept: int) -> tuple[ReadOptions, list[str]]:
    """Return a button's options and the command's own values, of which there are `kept`. Missing ones are empty."""
    column, *values = argument.split(",")
    clue_column, tab, read_as, encoding = [*values[kept:], "", "", "", ""][:4]
    return ReadOptions(encoding, tab, read_as, column, clue_column), values[:kept]
