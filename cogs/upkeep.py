"""This cog tells the service about servers and channels that are gone."""

import logging

import discord
from discord.ext import commands

from bot.game.places import Server
from cogs.support.base import BaseCog

log = logging.getLogger(__name__)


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
    async def on_guild_available(self, guild: discord.Guild) -> None:
        """Discord may announce a server that has invited Morph back as one that is available again."""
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
        timetabled = {entry.channel_id: each.place for each in self.service.servers for entry in each.timetable}
        for channel_id, place in (self.service.viewing.live_channels() | timetabled).items():
            if await self.support.directory.is_deleted(place, channel_id):
                await self.service.privacy.forget_channel(place, channel_id)
