"""The card on which an admin sets a server up with menus."""

from dataclasses import replace
from typing import cast

import discord

from bot.game.roles import USUAL_DAYS, Purpose
from bot.game.settings import find_zone
from bot.messages import Text, _
from bot.render.community import settings as shown
from bot.render.community import setup
from bot.render.reply import Action, Reply
from cogs.community.choices import choose_daily_post, choose_role
from cogs.support.base import BaseCog, button, command
from cogs.support.calls import InteractionCall
from cogs.support.checks import in_server, is_admin
from cogs.support.context import Context

_SAVED = _("Saved.")


class SetupCog(BaseCog):
    @command(_("Set up the daily post and the prize roles, with menus."), in_server, is_admin, wakes=False)
    async def setup(self, ctx: Context) -> Reply:
        actor = ctx.call.actor
        return replace(setup.daily_page(self.service.servers[actor.server_id], actor.now), ephemeral=True)

    @button(Action.SETUP, in_server, is_admin, wakes=False)
    async def pick(self, call: InteractionCall, name: str, value: str = "0") -> Reply:
        actor, servers = call.actor, self.service.servers
        news = await self._change(call, cast(discord.Member, call.user).guild, name, value)
        if name in ("roles", *Purpose):
            page = setup.roles_page(servers[actor.server_id], news)
        else:
            page = setup.daily_page(servers[actor.server_id], actor.now, news)
        return replace(page, ephemeral=call.is_on_private_message)

    async def _change(self, call: InteractionCall, guild: discord.Guild, name: str, value: str) -> Text | None:
        servers = self.service.servers
        settings = servers[guild.id]
        channel, role = guild.get_channel(settings.daily_channel_id or 0), guild.get_role(settings.daily_role_id or 0)
        match name:
            case "channel":
                return await choose_daily_post(self.support, call, guild.get_channel(int(value)), role) or _SAVED
            case "ping":
                return await choose_daily_post(self.support, call, channel, guild.get_role(int(value))) or _SAVED
            case "hour":
                await servers.change(guild.id, daily_hour=int(value))
                return _SAVED
            case "zone":
                await servers.change(guild.id, time_zone=find_zone(value))
                return shown.zone_changed(servers[guild.id], call.actor.now)
            case Purpose.CHAMPION | Purpose.STREAK:
                days = USUAL_DAYS if name == Purpose.STREAK else 0
                return await choose_role(self.support, call, Purpose(name), guild.get_role(int(value)), days)
        return None
