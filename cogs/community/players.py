"""With these commands, admins bar a member, reset scores and export them."""

from dataclasses import replace
from typing import Annotated

import discord

from bot.messages import _
from bot.refusal import Refusal
from bot.render import text
from bot.render.community import players as shown
from bot.render.reply import Action, Reply
from cogs.support.base import BaseCog, button, command, group, listed_for_admins
from cogs.support.calls import Call, InteractionCall
from cogs.support.checks import in_server, is_admin
from cogs.support.context import Context
from cogs.support.converters import AnyMember, Options, option

_SECONDS_TO_CONFIRM = 5 * 60
_MOST_NAMES = 2000  # Discord gives 100 names at a time, and limits how often it is asked.


class MemberOptions(Options):
    member: Annotated[discord.User, AnyMember()] = option(_("Which member"), rest=True)


class ResetOptions(Options):
    member: Annotated[discord.User | None, AnyMember()] = option(
        _("Whose; everybody's unless you say"), None, rest=True
    )


class PlayersCog(BaseCog):
    @group(_("Show who is barred."), in_server, is_admin)
    @listed_for_admins
    async def players(self, ctx: Context) -> Reply:
        return shown.barred(self.service.servers[ctx.call.actor.place].barred_players)

    @command(_("Show who is barred."), in_server, is_admin, under=players, name="list")
    async def list_barred(self, ctx: Context) -> Reply:
        return shown.barred(self.service.servers[ctx.call.actor.place].barred_players)

    @command(
        _("Stop a member from playing, and hide them from the leaderboards."),
        in_server,
        is_admin,
        under=players,
        usage="@member",
        aliases=["ban"],
    )
    async def bar(self, ctx: Context, *, options: MemberOptions) -> Reply:
        return await self._bar(ctx.call, options.member, True)

    @command(
        _("Let a barred member play again."), in_server, is_admin, under=players, usage="@member", aliases=["unban"]
    )
    async def unbar(self, ctx: Context, *, options: MemberOptions) -> Reply:
        if options.member.id not in self.service.servers[ctx.call.actor.place].barred_players:
            raise Refusal(_("That member is not barred. See /players list."))
        return await self._bar(ctx.call, options.member, False)

    @command(_("Erase one member's scores, or everybody's."), in_server, is_admin, under=players, usage="@member")
    async def reset(self, ctx: Context, *, options: ResetOptions) -> Reply:
        return shown.confirm_reset(options.member.id if options.member else None, ctx.call.actor.now)

    @button(Action.RESET_SCORES, in_server, is_admin)
    async def really_reset(self, call: InteractionCall, argument: str) -> Reply:
        asked_at, player_id = argument.split(",")
        if call.actor.now > int(asked_at) + _SECONDS_TO_CONFIRM:
            raise Refusal(_("That question is too old to answer now. Use /players reset again."))
        await self.service.stats.reset(call.actor.place, int(player_id) if player_id else None)
        self.service.roles.review_soon(call.actor.place)
        return replace(shown.was_reset(), ephemeral=call.is_on_private_message)

    @command(_("Get everybody's scores as a spreadsheet."), in_server, is_admin, under=players)
    async def export(self, ctx: Context) -> Reply:
        """Everybody sees the answer to a typed command, so that gets only a button."""
        return await self.send_export(ctx.call) if ctx.call.actor.can_reply_privately else shown.offer_export()

    @button(Action.EXPORT_PLAYERS, in_server, is_admin)
    async def send_export(self, call: Call, argument: str = "") -> Reply:
        table, actor = await self.service.stats.table(call.actor), call.actor
        player_ids = [each.player_id for each in table.totals[:_MOST_NAMES]]
        names = await self.support.sender.members.names(actor.place.id, player_ids)
        return shown.exported(table.totals, table.columns, names, self.service.servers[actor.place].barred_players)

    async def _bar(self, call: Call, member: discord.User, is_barred: bool) -> Reply:
        if member.bot:
            raise Refusal(_("That is a bot, and bots do not play. Name a member."))
        self.support.sender.members.note((place := call.actor.place).id, member)
        await self.service.settings.bar(place, member.id, barred=is_barred)
        news = shown.bar_changed(member.id, is_barred)
        if not call.actor.can_reply_privately:  # The channel need not hear who else is barred.
            return Reply(text.marked("✅", news))
        return shown.barred(self.service.servers[place].barred_players, news)
