"""Help, the welcome, and the check of a channel."""

import discord
from discord.ext import commands

from bot.game.model import is_direct
from bot.messages import _, lines
from bot.render import guide, text
from bot.render.reply import Reply
from bot.render.words import overrides
from cogs.support import permissions
from cogs.support.base import BaseCog, Context, command
from cogs.support.calls import Call
from cogs.support.dispatcher import ANYWHERE, SERVER
from cogs.support.failures import Attempt


class GuideCog(BaseCog):
    @command(_("See how to play."), ANYWHERE)
    async def help(self, ctx: Context) -> None:
        await self.serve(ctx, self._help)

    @command(_("Check what Morph may do in this channel."), SERVER)
    async def doctor(self, ctx: Context) -> None:
        await self.serve(ctx, self._doctor)

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        if channel := guild.system_channel:
            courier = self.support.courier
            with Attempt("post the welcome", channel.id):
                await courier.post(courier.morph_in(guild.id, channel.id), guide.welcome())

    async def _help(self, call: Call) -> Reply:
        actor = call.actor
        prefix = self.service.servers.prefix(actor.server_id)
        return guide.help_card(prefix, self.host.can_hear(actor), alone=is_direct(actor.server_id))

    async def _doctor(self, call: Call) -> Reply:
        lacking = permissions.lacking(call.allowed, *permissions.relevant(call.channel))
        if missing := lacking or call.missing_access:
            verdict = text.marked("❌", _("I lack some permissions in this channel."))
        else:
            verdict = text.marked("✅", _("I have every permission I need here."))
        deaf = not self.host.can_hear(call.actor) and _(
            "The Message Content intent is off, so I cannot see typed words or prefix commands. "
            "Slash commands, buttons and mentions work."
        )
        requests = len(await self.service.overrides.requests(call.actor.server_id))
        return Reply(lines(verdict, missing, deaf, overrides.waiting(requests)), ephemeral=True)
