"""Stats, the leaderboard, and erasing them."""

from typing import Literal

import discord
from discord import app_commands

from bot.game.model import Mode
from bot.game.scoring import Period
from bot.refusal import Refusal, quote
from bot.render import stats
from bot.render.reply import Action, Reply
from cogs.base import BaseCog, Context, command
from cogs.calls import Call
from cogs.desk import ANYWHERE, Handler, Policy


def _parse_board(arguments: str) -> dict[str, str]:
    """A period and a mode, in either order."""
    options = {"period" if word in list(Period) else "mode": word for word in arguments.lower().split()}
    if len(options) < len(arguments.split()) or options.get("mode", Mode.CHANNEL) not in list(Mode):
        raise Refusal(f"I did not understand {quote(arguments)}. Choose from: {', '.join([*Period, *Mode])}.")
    return options


class StatsCog(BaseCog):
    def buttons(self) -> dict[Action, tuple[Policy, Handler]]:
        return {Action.PAGE: (ANYWHERE, self._turn_page)}

    @command(ignore_extra=False, usage="[a mention of the member]")
    @app_commands.describe(member="Whose; your own unless you say")
    async def stats(self, ctx: Context, member: discord.User | None = None) -> None:
        """Show games, wins, points and streaks."""
        await self.serve(ctx, self._stats, (member or ctx.author).id)

    @command(parse=_parse_board)
    @app_commands.describe(period="All time unless you say", mode="All games unless you say")
    async def leaderboard(
        self,
        ctx: Context,
        period: Literal["week", "month", "all"] = "all",
        mode: Literal["channel", "race", "daily"] | None = None,
    ) -> None:
        """Rank this server's players."""
        await self.serve(ctx, self._leaderboard, period, mode)

    @command(ANYWHERE, ignore_extra=False)
    async def forgetme(self, ctx: Context) -> None:
        """Erase your id, stats and streak in this server, for good."""
        await self.serve(ctx, self._forget)

    async def _stats(self, call: Call, player_id: int) -> Reply:
        return stats.of_player(await self.service.stats.of_player(call.actor, player_id))

    async def _leaderboard(self, call: Call, period: str, mode: str | None, page: int | None = None) -> Reply:
        board = await self.service.stats.leaderboard(
            call.actor, Period(period), Mode(mode) if mode else None, page or 1
        )
        return stats.leaderboard(board, turned=page is not None)

    async def _turn_page(self, call: Call, argument: str) -> Reply:
        period, page, mode = argument.split(",")
        return await self._leaderboard(call, period, mode, int(page))

    async def _forget(self, call: Call) -> Reply:
        await self.service.privacy.forget(call.actor)
        return Reply("✅ Your id, stats and streak in this server are erased.", private=True)
