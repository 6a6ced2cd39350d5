"""Worksheets to print."""

from collections.abc import Collection
from dataclasses import replace
from functools import partial

import discord

from bot.messages import _
from bot.refusal import Refusal
from bot.render.reply import Reply
from bot.render.worksheet import message
from bot.service.words.list_names import title_of_file
from cogs.support import permissions, uploads
from cogs.support.base import BaseCog, command
from cogs.support.context import Context
from cogs.support.converters import option
from cogs.support.puzzle_options import puzzle_options

_CHOOSING = ("count", "length", "rules", "age")  # options that mean nothing for ladders that are written already


class SheetOptions(puzzle_options((*_CHOOSING, "difficulty", "theme"), clued=True)):  # type: ignore[misc]
    file: discord.Attachment | None = option(
        _("Your own ladders to print: a word on each line, with or without a clue"),
        lambda ctx: next(iter(ctx.message.attachments), None),
    )

    @classmethod
    async def read_words(cls, ctx: Context, text: str, named: Collection[str]) -> dict[str, str]:
        """The first number is the count: `5 4 hard`."""
        words = [word for word in text.split() if word.lower() != "file:"]
        count = next((word for word in words if word.isdecimal()), None) if "count" not in named else None
        if count:
            words.remove(count)
        others: dict[str, str] = await super().read_words(ctx, " ".join(words), named)
        return others | {"count": count} if count else others


class SheetCog(BaseCog):
    @command(_("Make a worksheet of clued ladders to print, with the answers."), usage="5 theme:animals")
    async def sheet(self, ctx: Context, *, options: SheetOptions) -> Reply:
        call, file = ctx.call, options.file
        if not call.allowed.attach_files:
            raise Refusal(permissions.NEEDED["attach_files"])
        if file and any(getattr(options, name) is not None for name in _CHOOSING):
            raise Refusal(_("A file is printed as it is. Leave out the count, length, rules and age."))
        text = await uploads.download(call, file) if file else None
        title = title_of_file(uploads.real_name(file)) if file else None
        printer = partial(message.print_sheet, call.language, self.support.config.worksheets.fonts, title)
        actor = replace(call.actor, language=call.language)
        made = await self.service.worksheets.make(actor, options.count, options.request(), text, printer, call.progress)
        return message.ready(made.sheet, made.files, made.not_scoring)
