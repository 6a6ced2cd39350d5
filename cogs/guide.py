"""This cog gives help, welcomes a new server, and checks a channel's permissions."""

from typing import Any

import discord
from discord.ext import commands

from bot.game.places import Server
from bot.game.settings import PREFIX
from bot.messages import _, lines
from bot.render import guide, text
from bot.render.community import setup
from bot.render.reply import Action, Reply
from bot.render.words import overrides
from cogs.support import permissions, roles
from cogs.support.base import BaseCog, button, command
from cogs.support.calls import Call
from cogs.support.checks import in_server
from cogs.support.context import Context
from cogs.support.converters import Options, option
from cogs.support.failures import Attempt


class HelpOptions(Options):
    command: str = option(_("A command to explain, such as race"), "", rest=True)


class GuideCog(BaseCog):
    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        if channel := guild.system_channel:
            sender = self.support.sender
            with Attempt("post the welcome", morph := sender.morph_at(Server(guild.id), channel.id)):
                await sender.post(morph, guide.welcome())
                await sender.post(morph, setup.daily_page(self.service.servers[morph.place], morph.now))

    @button(Action.CREDITS)
    async def show_credits(self, call: Call, argument: str) -> Reply:
        return guide.notices()

    @command(_("See how to play."), anywhere=True)
    async def help(self, ctx: Context, *, options: HelpOptions) -> Reply:
        actor = ctx.call.actor
        if actor.is_visiting:
            return guide.help_for_visitors()
        prefix = self.service.servers.value(actor, PREFIX)
        can_type = self.support.announcer.can_hear(actor)
        asked = self.bot.get_command(options.command.removeprefix(prefix).removeprefix("/"))
        if asked and "rules" in asked.extras:  # Only Morph's own commands have descriptions in the catalogues.
            example = f"{prefix}{asked.qualified_name} {asked.usage}" if asked.usage and can_type else None
            return guide.command_card(asked.qualified_name, asked.description, _parts_of(asked), example)
        return guide.help_card(can_type, alone=not actor.place.has_company)

    @button(Action.ALL_COMMANDS, wakes=False)
    async def list_commands(self, call: Call, argument: str) -> Reply:
        actor = call.actor
        prefix, can_type = self.service.servers.value(actor, PREFIX), self.support.announcer.can_hear(actor)
        return guide.all_commands(prefix, can_type, alone=not actor.place.has_company)

    @command(_("Check what Morph may do in this channel."), in_server)
    async def doctor(self, ctx: Context) -> Reply:
        call = ctx.call
        lacking = permissions.lacking(call.allowed, *permissions.relevant(call.channel))
        if missing := lacking or call.missing_access:
            verdict = text.marked("❌", _("I lack some permissions in this channel."))
        else:
            verdict = text.marked("✅", _("I have every permission I need here."))
        no_intent = not self.support.announcer.can_hear(call.actor) and _(
            "The Message Content intent is off, so I cannot see typed words or prefix commands. "
            "Slash commands, buttons and mentions work."
        )
        requests = await self.service.waiting_for_admins(call.actor.place)
        trouble = ctx.guild and roles.cannot_ping(ctx.guild, self.service.servers[call.actor.place])
        role_warning = trouble and text.sentences(
            "⚠️", _("The daily post's role does not work."), roles.EXPLAINED[trouble]
        )
        return Reply(lines(verdict, missing, no_intent, role_warning, overrides.waiting(requests)), ephemeral=True)


def _parts_of(asked: commands.Command[Any, ..., Any]) -> dict[str, str]:
    """Return the subcommands of a group, or the options of a command, each with its description."""
    if isinstance(asked, commands.Group):
        return {f"/{each.qualified_name}": each.description for each in sorted(asked.commands, key=str)}
    slash = asked.app_command if isinstance(asked, commands.HybridCommand) else None
    return {f"{each.name}:": each.description for each in slash.parameters} if slash else {}
