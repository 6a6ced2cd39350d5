"""Worksheets to print."""

from collections.abc import Collection
from functools import partial

from bot.messages import _
from bot.refusal import Refusal
from bot.render.reply import Reply
from bot.render.worksheet import message
from bot.words.puzzles.worksheets import USUAL_LADDERS
from cogs.support import permissions
from cogs.support.base import BaseCog, command
from cogs.support.checks import rationed
from cogs.support.context import Context
from cogs.support.puzzle_options import puzzle_options


class SheetOptions(puzzle_options(("count", "length", "difficulty", "rules", "theme"))):  # type: ignore[misc]
    @classmethod
    async def read_words(cls, ctx: Context, text: str, named: Collection[str]) -> dict[str, str]:
        """The first number is the count: `5 4 hard`."""
        words = text.split()
        count = next((word for word in words if word.isdecimal()), None) if "count" not in named else None
        if count:
            words.remove(count)
        others: dict[str, str] = await super().read_words(ctx, " ".join(words), named)
        return others | {"count": count} if count else others


class SheetCog(BaseCog):
    @command(_("Make a worksheet of clued ladders to print, with the answers."), rationed, usage="5 theme:animals")
    async def sheet(self, ctx: Context, *, options: SheetOptions) -> Reply:
        call, count = ctx.call, USUAL_LADDERS if options.count is None else options.count
        if not call.allowed.attach_files:
            raise Refusal(permissions.NEEDED["attach_files"])
        printer = partial(message.printed, call.language)
        made = await self.service.worksheets.make(call.actor, count, options.request(), printer, call.progress)
        return message.ready(made.sheet, count, made.pdf, made.not_scoring)
