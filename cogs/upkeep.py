"""Tidying up after servers, channels and members that are gone."""

import asyncio
import logging

import discord
from discord.ext import commands

from bot.game.model import Game, is_direct
from bot.game.settings import Settings
from cogs.support.base import BaseCog
from cogs.support.failures import CHANNEL_GONE, Attempt
from cogs.support.scheduler import TryLater, now

log = logging.getLogger(__name__)

_LOOK_UPS_A_SECOND = 10


class UpkeepCog(BaseCog):
    async def cog_load(self) -> None:
        self.service.servers.on_changed.append(self._schedule_purge)
        self.service.live.on_due_changed.append(self._schedule_erasure)
        self.support.scheduler.set(0, self.support.finish_forgetting)

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        """Catch up on what happened while Morph was away."""
        self.support.scheduler.set(0, self._find_removals)
        self.support.scheduler.set(0, self._find_deleted_channels)

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        log.info("Joined server %s", guild.id)
        await self.service.privacy.note_presence(guild.id, True, now())

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        log.info("Removed from server %s", guild.id)
        await self.service.privacy.note_presence(guild.id, False, now())

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._forget_channel(channel.guild.id, channel.id)

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._forget_channel(event.guild_id, event.thread_id)

    async def _forget_channel(self, server_id: int, channel_id: int) -> None:
        await self.service.endings.abandon(channel_id, now())
        if (before := self.service.servers[server_id]).without_channel(channel_id) != before:
            await self.service.servers.update(server_id, lambda settings: settings.without_channel(channel_id))

    async def _find_removals(self) -> None:
        for settings in self.service.servers:
            if not is_direct(server_id := settings.server_id) and self.support.config.discord.serves(server_id):
                await self.service.privacy.note_presence(server_id, self.bot.get_guild(server_id) is not None, now())
                self._schedule_purge(settings)

    async def _find_deleted_channels(self) -> None:
        """An archived thread is missing from the cache too, so Discord is asked."""
        for channel_id, live in list(self.service.live.by_channel.items()):
            guild = self.bot.get_guild(live.server_id)
            if guild and not guild.unavailable and not guild.get_channel_or_thread(channel_id):
                with Attempt("look for a channel", channel_id) as attempt:
                    await self.bot.fetch_channel(channel_id)
                if attempt.may_work_later:
                    raise TryLater
                if attempt.code == CHANNEL_GONE:
                    await self._forget_channel(guild.id, channel_id)
                await asyncio.sleep(1 / _LOOK_UPS_A_SECOND)

    def _schedule_purge(self, settings: Settings) -> None:
        self.support.scheduler.set(self.service.privacy.purge_due(settings.server_id), self._purge, settings.server_id)

    async def _purge(self, server_id: int) -> None:
        is_back = self.bot.get_guild(server_id) is not None
        if not is_back and await self.service.privacy.purge(server_id, now()):
            log.info("Deleted the data of server %s", server_id)

    def _schedule_erasure(self, game: Game) -> None:
        """An ending erases those who were leaving, and a daily that is given up leaves a hash that must expire."""
        if not game.live and (game.leaving or (game.number and game.ended_by_id)):
            self.support.scheduler.set(0, self.support.finish_forgetting)
