"""Help, the welcome, and the check of a channel."""

import discord
from discord.ext import commands

from bot.render import guide, text
from bot.render.reply import Reply
from cogs import delivery, permissions
from cogs.base import BaseCog, Context, command
from cogs.calls import Call
from cogs.desk import ANYWHERE


class GuideCog(BaseCog):
    @command(ANYWHERE)
    async def help(self, ctx: Context) -> None:
        """How to play."""
        await self.serve(ctx, self._help)

    @command(ANYWHERE)
    async def doctor(self, ctx: Context) -> None:
        """Check what Morph may do in this channel."""
        await self.serve(ctx, self._doctor)

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        channel = guild.system_channel
        if channel and permissions.ours_in(channel).send_messages:
            with delivery.Attempt("post the welcome", channel.id):
                await delivery.post(channel, guide.welcome())

    async def _help(self, call: Call) -> Reply:
        return guide.help_card(self.service.servers.prefix(call.actor.server_id), self.bot.intents.message_content)

    async def _doctor(self, call: Call) -> Reply:
        missing = permissions.lacking(call.allowed, *permissions.relevant(call.channel))
        verdict = (
            "❌ I lack some permissions in this channel." if missing else "✅ I have every permission I need here."
        )
        deaf = not self.bot.intents.message_content and (
            "The Message Content intent is off, so I cannot see typed words or prefix commands. "
            "Slash commands, buttons and mentions work."
        )
        return Reply(text.lines(verdict, missing, deaf), private=True)
