"""This cog tells the service about servers and channels that are gone."""

import asyncio
import logging

import discord
from discord.ext import commands

from bot.game.places import Server
from bot.service.scheduler import TryLater
from cogs.support.base import BaseCog
from cogs.support.failures import CHANNEL_GONE, Attempt

log = logging.getLogger(__name__)

_LOOK_UPS_A_SECOND = 10


class UpkeepCog(BaseCog):
    @commands.Cog.listener()
    async def on_ready(self) -> None:
        """Catch up on what happened while Morph was away."""
        self.service.scheduler.set(0, self._find_removals)
        self.service.scheduler.set(0, self._find_deleted_channels)

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        log.info("Joined server %s", guild.id)
        await self.service.privacy.note_presence(Server(guild.id), True)

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        log.info("Removed from server %s", guild.id)
        await self.service.privacy.note_presence(Server(guild.id), False)

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self.service.privacy.forget_channel(Server(channel.guild.id), channel.id)

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self.service.privacy.forget_channel(Server(event.guild_id), event.thread_id)

    async def _find_removals(self) -> None:
        for place in (settings.place for settings in self.service.servers):
            if place.is_community and self.service.scheduler.serves(place):
                await self.service.privacy.note_presence(place, self.support.directory.is_present(place))

    async def _find_deleted_channels(self) -> None:
        """An archived thread is missing from the cache too, so Discord is asked."""
        timetabled = {entry.channel_id: each.place for each in self.service.servers for entry in each.timetable}
        for channel_id, place in (self.service.viewing.live_channels() | timetabled).items():
            guild = self.bot.get_guild(place.id)
            if guild and not guild.unavailable and not guild.get_channel_or_thread(channel_id):
                with Attempt("look for a channel", self.support.sender.morph_at(place, channel_id)) as attempt:
                    await self.bot.fetch_channel(channel_id)
                if attempt.may_work_later:
                    raise TryLater
                if attempt.code == CHANNEL_GONE:
                    await self.service.privacy.forget_channel(place, channel_id)
                await asyncio.sleep(1 / _LOOK_UPS_A_SECOND)
