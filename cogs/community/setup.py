"""This cog runs the card on which an admin sets a server up with menus."""

from collections.abc import Awaitable
from dataclasses import replace
from typing import cast

import discord

from bot.game.roles import USUAL_DAYS, Purpose
from bot.game.settings import LANGUAGE, REPLIES, SETTINGS
from bot.messages import Text, _
from bot.refusal import Refusal
from bot.render import refusals, text, undo
from bot.render.community import setup
from bot.render.reply import Action, Reply
from cogs.community.choices import Chosen, choose_daily_post, choose_role, make_role, stop_role
from cogs.support.base import BaseCog, button, command, listed_for_admins
from cogs.support.calls import Call, InteractionCall
from cogs.support.checks import in_server, is_admin
from cogs.support.context import Context

_SAVED = _("Saved.")
_SETTINGS_BY_OPTION = {setting.option: setting for setting in SETTINGS.values()}


class SetupCog(BaseCog):
    @command(
        _("Set up the daily post, the language and the prize roles, with menus."), in_server, is_admin, wakes=False
    )
    @listed_for_admins
    async def setup(self, ctx: Context) -> Reply:
        return replace(self._page(ctx.call, "daily", None), ephemeral=True)

    @button(Action.SETUP, in_server, is_admin, wakes=False)
    async def pick(self, call: InteractionCall, name: str, value: str = "0") -> Reply:
        return await self._redrawn(call, name, self._change(call, cast(discord.Member, call.user).guild, name, value))

    @button(Action.MAKE_ROLE, in_server, is_admin, wakes=False)
    async def make_one(self, call: InteractionCall, purpose: str) -> Reply:
        return await self._redrawn(call, purpose, make_role(self.support, call, Purpose(purpose), _days(purpose)))

    @button(Action.UNDO_SETUP, in_server, is_admin, wakes=False)
    async def take_back(self, call: InteractionCall, argument: str) -> Reply:
        undo_id, name = argument.split(",")

        async def undone() -> Chosen:
            await self.service.undo.undo(call.actor, int(undo_id))
            return Chosen(undo.UNDONE)

        return await self._redrawn(call, name, undone())

    async def _redrawn(self, call: InteractionCall, name: str, change: Awaitable[Chosen]) -> Reply:
        """A refusal redraws the card too, since a menu keeps showing a choice until its message is edited."""
        try:
            news, undo_id = await change
            page = undo.offered(
                self._page(call, name, news and text.marked("✅", news)),
                undo_id and f"{undo_id},{name}",
                Action.UNDO_SETUP,
            )
        except Refusal as refusal:
            page = self._page(call, name, refusals.line(refusal))
        return replace(page, ephemeral=call.is_on_private_message)

    def _page(self, call: Call, name: str, news: Text | None) -> Reply:
        """Return the page that has the menu or the button of this name."""
        servers, actor = self.service.servers, call.actor
        call.follow_language(servers)
        if name in ("roles", Purpose.CHAMPION, Purpose.STREAK):
            return setup.roles_page(servers[actor.place], news)
        if name in ("messages", LANGUAGE.option, REPLIES.option):
            language, replies = (servers.value_in(actor.place, each) for each in (LANGUAGE, REPLIES))
            return setup.messages_page(language, replies, news)
        return setup.daily_page(servers[actor.place], actor.now, news)

    async def _change(self, call: InteractionCall, guild: discord.Guild, name: str, value: str) -> Chosen:
        if setting := _SETTINGS_BY_OPTION.get(name):
            saved = await self.service.settings.choose(call.actor, setting, value)
            return Chosen(text.plain(saved.news), saved.undo_id)
        if name in (Purpose.CHAMPION, Purpose.STREAK):
            if role := guild.get_role(int(value)):
                return await choose_role(self.support, call, Purpose(name), role, _days(name))
            return await stop_role(self.support, call, Purpose(name), _days(name))
        if name not in ("channel", "ping", "hour"):
            return Chosen(None)
        settings = self.service.servers[call.actor.place]
        channel = guild.get_channel(int(value) if name == "channel" else settings.daily_channel_id or 0)
        role = guild.get_role(int(value) if name == "ping" else settings.daily_role_id or 0)
        chosen = await choose_daily_post(self.support, call, channel, role, int(value) if name == "hour" else None)
        return chosen._replace(news=chosen.news or _SAVED)


def _days(purpose: str) -> int:
    return USUAL_DAYS if purpose == Purpose.STREAK else 0
