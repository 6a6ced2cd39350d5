"""Worksheets to print."""

from functools import partial

from bot.game.requests import Request
from bot.messages import _
from bot.refusal import Refusal
from bot.render.reply import Reply
from bot.render.worksheet import message as sheets
from bot.service.jobs import Worker
from bot.words.puzzles.worksheets import USUAL_LADDERS
from cogs.support import permissions
from cogs.support.base import BaseCog, Context, Support, command, leading_number, puzzle_words
from cogs.support.calls import Call
from cogs.support.dispatcher import HEAVY


def _parse(typed: str) -> dict[str, object]:
    """The first number is the count: `5 4 hard`."""
    count, rest = leading_number(typed)
    return puzzle_words(rest) if count is None else puzzle_words(rest) | {"count": count}


class SheetCog(BaseCog):
    def __init__(self, support: Support) -> None:
        super().__init__(support)
        self._printer = Worker()  # its own, so that a worksheet never waits behind a big list

    @command(
        _("Make a worksheet of clued ladders to print, with the answers."),
        HEAVY,
        describe={"count": _("How many ladders, from 1 to 30")},
        parse=_parse,
    )
    async def sheet(
        self,
        ctx: Context,
        count: int = USUAL_LADDERS,
        length: int | None = None,
        difficulty: str | None = None,
        rules: str | None = None,
        theme: str | None = None,
    ) -> None:
        await self.serve(ctx, self._sheet, count, Request(None, None, length, difficulty, rules, theme))

    async def _sheet(self, call: Call, count: int, asked: Request) -> Reply:
        if not call.allowed.attach_files:
            raise Refusal(permissions.NEEDED["attach_files"])
        sheet = await self.service.sheets.choose(call.actor, count, asked)
        pdf = await self._printer.run(
            call.actor.server_id, partial(sheets.printed, sheet, call.language), call.progress
        )
        return sheets.ready(sheet, count, pdf)
