"""Stats, the leaderboard, and erasing them."""

from dataclasses import replace

import discord
from discord.ext import commands

from bot.game.model import Actor
from bot.game.modes.channel import CHANNEL
from bot.game.outcomes import Ranking
from bot.game.scoring import Period
from bot.messages import _
from bot.refusal import Refusal, quote
from bot.render.community import stats as shown
from bot.render.reply import Action, Reply
from cogs.support.base import BaseCog, Buttons, Context, command
from cogs.support.calls import Call
from cogs.support.dispatcher import HEAVY, SERVER, Policy

_CHECKED_AT_ONCE = 100
_MOST_CHECKS = 5


def _parse_board(typed: str) -> dict[str, str]:
    """A period and a mode, in either order."""
    options = {"period" if word in list(Period) else "mode": word for word in typed.lower().split()}
    if len(options) < len(typed.split()):
        raise _no_such_board(typed)
    return options


def _no_such_board(typed: str) -> Refusal:
    names = ", ".join([*Period, *shown.boards()])
    return Refusal(_("I did not understand {text}. Choose from: {names}.", text=quote(typed), names=names))


class StatsCog(BaseCog):
    def buttons(self) -> Buttons:
        return {Action.PAGE: (SERVER, self._turn_page)}

    @command(
        _("Show games, wins, points and streaks."),
        describe={"member": _("Whose; your own unless you say")},
        parse=lambda typed: {"member": typed or None},
    )
    async def stats(self, ctx: Context, member: discord.User | None = None) -> None:
        await self.serve(ctx, self._stats, ctx, member or ctx.author)

    @command(
        _("Rank this server's players."),
        Policy(wakes=True, needs_server=True),
        describe={"period": _("This month unless you say"), "mode": _("All games unless you say")},
        choices={"period": {period.value: name for period, name in shown.PERIODS.items()}, "mode": shown.boards()},
        parse=_parse_board,
    )
    async def leaderboard(self, ctx: Context, period: str = Period.MONTH.value, mode: str | None = None) -> None:
        await self.serve(ctx, self._leaderboard, period.lower(), mode and mode.lower())

    @command(_("Erase your id, stats and streak here, for good."), HEAVY, ignore_extra=False)
    async def forgetme(self, ctx: Context) -> None:
        await self.serve(ctx, self._forget)

    async def _stats(self, call: Call, ctx: Context, member: discord.User | discord.Member | str) -> Reply:
        if isinstance(member, str):
            member = await _find_member(ctx, member)
        self.support.courier.members.note(call.actor.server_id, member)
        return shown.of_player(await self.service.stats.of_player(call.actor, member.id))

    async def _leaderboard(self, call: Call, period: str, mode: str | None, page: int | None = None) -> Reply:
        mode = CHANNEL.name if mode == "morph" else mode  # the command is the name that players know
        if period not in list(Period) or (mode and mode not in shown.boards()):
            raise _no_such_board(mode if mode and period in list(Period) else period)
        ranking = await self.service.stats.ranking(call.actor, Period(period), mode or None)
        present = await self._without_leavers(call.actor, ranking, page or 1)
        return shown.leaderboard(present, page or 1, call.actor.player_id, turned=page is not None)

    async def _without_leavers(self, actor: Actor, ranking: Ranking, page: int) -> Ranking:
        """Discord is asked about those up to this page, or near it. Of the others, what it said last time stands."""
        members, server_id = self.support.courier.members, actor.server_id
        checked, wanted = max(0, page * shown.PAGE_SIZE - _CHECKED_AT_ONCE // 2), page * shown.PAGE_SIZE
        present = ranking.scores
        for _round in range(_MOST_CHECKS):
            near = ranking.scores[checked : checked + _CHECKED_AT_ONCE]
            await members.refresh(server_id, [score.player_id for score in near])
            checked += len(near)
            present = [score for score in ranking.scores if not members.has_left(server_id, score.player_id)]
            if not near or checked - (len(ranking.scores) - len(present)) >= wanted:
                break
        return replace(ranking, scores=present)

    async def _turn_page(self, call: Call, argument: str) -> Reply:
        period, page, mode = argument.split(",")
        return await self._leaderboard(call, period, mode, int(page))

    async def _forget(self, call: Call) -> Reply:
        forgotten = await self.service.privacy.forget(call.actor)
        return shown.forgotten(forgotten.still_in, forgotten.scrubbed)


async def _find_member(ctx: Context, typed: str) -> discord.User | discord.Member:
    """By a mention, an id or a name, in any case."""
    name = typed.removeprefix("@").casefold()
    for converter in (commands.MemberConverter(), commands.UserConverter()):
        try:
            found: discord.User | discord.Member = await converter.convert(ctx, typed)
        except commands.BadArgument:
            continue
        return found
    alike = await ctx.guild.query_members(name[:32], limit=100, cache=False) if ctx.guild and name else []
    if member := next((each for each in alike if name in (each.name.casefold(), each.display_name.casefold())), None):
        return member
    raise Refusal(_("I cannot find a member called {name}. Try a mention.", name=quote(typed)))
