"""Starting a clued ladder."""

from bot.game.modes.climb import CLIMB
from bot.game.requests import Request
from bot.messages import _
from cogs.support.base import BaseCog, Context, command, puzzle_words
from cogs.support.dispatcher import UNWAKING


class ClimbCog(BaseCog):
    @command(_("Start a ladder with a clue for each rung."), UNWAKING, parse=puzzle_words)
    async def climb(
        self,
        ctx: Context,
        length: int | None = None,
        difficulty: str | None = None,
        rules: str | None = None,
        theme: str | None = None,
    ) -> None:
        await self.serve(ctx, self.host.start, CLIMB, Request(None, None, length, difficulty, rules, theme))
