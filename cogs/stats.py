"""These commands show stats and the leaderboard, and erase them."""

from collections.abc import Collection
from dataclasses import replace
from typing import Annotated

import discord

from bot.game.model import Actor
from bot.game.modes import MODES
from bot.game.outcomes import STREAK, Ranking
from bot.game.standings import Period
from bot.messages import _
from bot.refusal import Refusal, quote
from bot.render.community import seasons
from bot.render.community import stats as shown
from bot.render.community.seasons import CHAMPIONS
from bot.render.reply import Action, Reply
from cogs.support.base import BaseCog, button, command
from cogs.support.calls import Call, InteractionCall
from cogs.support.checks import in_game_channel, in_server
from cogs.support.context import Context
from cogs.support.converters import AnyMember, OneOf, Options, option

_CHECKED_AT_ONCE = 100
_MOST_CHECKS = 5
_SECONDS_TO_CONFIRM = 5 * 60


_PERIOD = OneOf({period.value: name for period, name in shown.PERIODS.items()} | {CHAMPIONS: _("champions")})


class StatsOptions(Options):
    member: Annotated[discord.User | None, AnyMember()] = option(_("Whose; your own unless you say"), None, rest=True)


class ForgetOptions(Options):
    confirm: bool = option(_("Erase at once, without asking"), False)
    everywhere: bool = option(_("With confirm, erase you in all of Morph, and not only here"), False)


class BoardOptions(Options):
    period: Annotated[str, _PERIOD] = option(_("This month unless you say"), Period.MONTH.value)
    mode: Annotated[str | None, OneOf(shown.boards())] = option(_("All games unless you say"), None)

    @classmethod
    async def read_words(cls, ctx: Context, text: str, named: Collection[str]) -> dict[str, str]:
        """Read a period and a mode, in either order."""
        found, rest = dict[str, str](), f" {' '.join(text.lower().split())} "
        spellings = _PERIOD.spellings("en") | _PERIOD.spellings(ctx.call.language)
        for name, period in sorted(spellings.items(), key=lambda spelling: -len(spelling[0])):
            if not found and f" {name} " in rest:
                found["period"], rest = period, rest.replace(f" {name} ", " ", 1)
        return found | {"mode": rest.strip()} if rest.strip() else found


def _no_such_board(typed: str) -> Refusal:
    names = ", ".join([*Period, CHAMPIONS, *shown.boards()])
    return Refusal(_("I did not understand {text}. Choose from: {names}.", text=quote(typed), names=names))


class StatsCog(BaseCog):
    @command(_("Show games, wins, points and streaks."), in_game_channel, anywhere=True)
    async def stats(self, ctx: Context, *, options: StatsOptions) -> Reply:
        actor, member = ctx.call.actor, options.member or ctx.author
        if not actor.place.has_company and member.id != actor.player_id:
            raise Refusal(_("Here I can show only your own stats. Leave the member out."))
        self.support.sender.members.note(actor.place.id, member)
        return shown.of_player(await self.service.stats.of_player(actor, member.id))

    @command(_("Rank this server's players."), in_server, in_game_channel)
    async def leaderboard(self, ctx: Context, *, options: BoardOptions) -> Reply:
        return await self._leaderboard(ctx.call, options.period.lower(), options.mode and options.mode.lower())

    @button(Action.PAGE, in_server)
    async def turn_page(self, call: Call, argument: str) -> Reply:
        period, page, mode = argument.split(",")
        return await self._leaderboard(call, period, mode, int(page) or None)  # Page 0 asks for a new message.

    @command(
        _("Erase your id, stats and streak, for good."),
        wakes=False,
        ignore_extra=False,
        anywhere=True,
        usage="confirm:true",
    )
    async def forgetme(self, ctx: Context, *, options: ForgetOptions) -> Reply:
        if options.confirm:
            return await self._forget(ctx.call, everywhere=options.everywhere)
        return shown.confirm_forgetting(ctx.call.actor)

    @button(Action.FORGET, wakes=False)
    async def really_forget(self, call: InteractionCall, argument: str) -> Reply:
        asked_at, player_id, where = argument.split(",")
        if int(player_id) != call.actor.player_id:
            raise Refusal(_("That question is for somebody else. To be erased yourself, use /forgetme."))
        if call.actor.now > int(asked_at) + _SECONDS_TO_CONFIRM:
            raise Refusal(_("That question is too old to answer now. Use /forgetme again."))
        reply = await self._forget(call, everywhere=where == shown.EVERYWHERE)
        return replace(reply, replaces=True, ephemeral=call.is_on_private_message)

    async def _forget(self, call: Call, *, everywhere: bool) -> Reply:
        done = await self.service.privacy.forget(call.actor, everywhere=everywhere)
        return shown.forgotten(done.still_in, done.is_log_empty, done.is_barred, everywhere=everywhere)

    async def _leaderboard(self, call: Call, period: str, mode: str | None, page: int | None = None) -> Reply:
        if period == CHAMPIONS:
            return seasons.champions(await self.service.stats.past_seasons(call.actor.place, call.actor.now))
        if mode not in shown.boards():  # Players know a mode by the name of its command.
            mode = next((each.name for each in MODES.values() if each.label.command == mode), mode)
            mode = STREAK if mode == "streaks" else mode
        if period not in list(Period) or (mode and mode not in shown.boards()):
            raise _no_such_board(mode if mode and period in list(Period) else period)
        ranking = await self.service.stats.ranking(call.actor, Period(period), mode or None)
        present = await self._without_leavers(call.actor, ranking, page or 1)
        return shown.leaderboard(present, page or 1, call.actor.player_id, turned=page is not None)

    async def _without_leavers(self, actor: Actor, ranking: Ranking, page: int) -> Ranking:
        """Discord is asked about those up to this page, or near it. Of the others, what it said last time stands."""
        members, server_id = self.support.sender.members, actor.place.id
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
