"""Endless runs, and the atlas that they fill."""

from bot.game.modes.endless import ENDLESS
from bot.game.requests import NO_THEME, Request
from bot.messages import _
from bot.render.community import atlas
from bot.render.reply import Reply
from cogs.support.base import BaseCog, Context, command, puzzle_words
from cogs.support.calls import Call
from cogs.support.dispatcher import UNWAKING, Policy


def _parse(typed: str) -> dict[str, object]:
    """A run has no difficulty, so HARD is its first word."""
    return {"start" if name == "difficulty" else name: value for name, value in puzzle_words(typed).items()}


class EndlessCog(BaseCog):
    @command(_("Start a ladder with no target, and see how far you can go."), UNWAKING, parse=_parse)
    async def endless(
        self, ctx: Context, start: str | None = None, length: int | None = None, rules: str | None = None
    ) -> None:
        await self.serve(ctx, self.host.start, ENDLESS, Request(start, length=length, rules=rules, theme=NO_THEME))

    @command(_("Show the map of all the words that have been played here."), Policy(heavy=True))
    async def atlas(self, ctx: Context, length: int | None = None) -> None:
        await self.serve(ctx, self._atlas, length)

    async def _atlas(self, call: Call, length: int | None) -> Reply:
        return atlas.atlas(await self.service.atlases.charts(call.actor, length), call.actor.player_id)
