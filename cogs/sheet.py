"""This cog makes worksheets, to print or to solve on a whiteboard."""

from collections.abc import Collection
from functools import partial

import discord

from bot.game.requests import Request
from bot.messages import _
from bot.refusal import Refusal
from bot.render.reply import Action, Reply
from bot.render.worksheet import message
from bot.service.words.list_names import title_of_file
from bot.service.words.worksheets import SheetOrder
from bot.structs import changed
from bot.words.puzzles.worksheets import Letters
from cogs.support import permissions, uploads
from cogs.support.base import BaseCog, button, command
from cogs.support.calls import Call
from cogs.support.context import Context
from cogs.support.converters import OneOf, option
from cogs.support.puzzle_options import puzzle_options

_CHOOSING = ("count", "length", "rules", "age")  # These mean nothing for ladders that are written already.
_LETTERS = OneOf({Letters.LOWER.value: _("lower case"), Letters.UPPER.value: _("capitals")})


class SheetOptions(puzzle_options((*_CHOOSING, "difficulty", "theme"), clued=True)):  # type: ignore[misc]
    file: discord.Attachment | None = option(
        _("Your own ladders to print: a word on each line, with or without a clue"),
        lambda ctx: next(iter(ctx.message.attachments), None),
    )
    letters: _LETTERS = option(_("How words are printed; lower case under age 12 unless you say"), None)  # type: ignore[valid-type]
    bank: bool | None = option(_("Print a word bank; there is one up to age 8, and for learners, unless you say"), None)

    @classmethod
    async def read_words(cls, ctx: Context, text: str, named: Collection[str]) -> dict[str, str]:
        """Return the options among bare words such as `5 4 hard`, whose first number is the count."""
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
        _check_may_attach(call)
        if file and any(getattr(options, name) is not None for name in _CHOOSING):
            raise Refusal(_("A file is printed as it is. Leave out the count, length, rules and age."))
        text = await uploads.download(call, file) if file else None
        order = SheetOrder(options.request(), options.count, options.letters, options.bank, text)
        return await self._make(call, order, title_of_file(uploads.real_name(file)) if file else None)

    @button(Action.SHEET, wakes=False)
    async def sheet_of_theme(self, call: Call, name: str) -> Reply:
        _check_may_attach(call)
        return await self._make(call, SheetOrder(Request(theme=name)))

    async def _make(self, call: Call, order: SheetOrder, title: str | None = None) -> Reply:
        printer = partial(message.print_sheet, call.language, self.support.config.worksheets.fonts, title)
        actor = changed(call.actor, language=call.language)
        made = await self.service.worksheets.make(actor, order, printer, call.progress)
        loaded = None if order.text or order.asked.theme else await self.service.themes.just_loaded(actor)
        is_used = made.theme is not None and made.theme.name == loaded
        return message.ready(
            made.sheet, made.files, made.not_scoring, None if is_used else loaded, was_list=made.was_list
        )


def _check_may_attach(call: Call) -> None:
    if not call.allowed.attach_files:
        raise Refusal(permissions.NEEDED["attach_files"])
