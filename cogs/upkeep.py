"""What Morph does by itself: daily posts, and tidying up after servers and channels that are gone."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

import discord
from discord.ext import commands, tasks

from bot.render import daily
from cogs import delivery
from cogs.base import BaseCog
from cogs.calls import now
from cogs.desk import Desk

log = logging.getLogger(__name__)

ROUND_SECONDS = 15 * 60  # every time zone's midnight falls on a quarter hour
_POSTS_AT_ONCE = 5  # leaves most of Discord's request limit to the players


class UpkeepCog(BaseCog):
    def __init__(self, bot: commands.AutoShardedBot, desk: Desk, serves: Callable[[int], bool]) -> None:
        super().__init__(bot, desk)
        self._serves = serves
        self._posting = asyncio.Semaphore(_POSTS_AT_ONCE)

    async def cog_unload(self) -> None:
        self._round.cancel()

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        if not self._round.is_running():
            self._round.start()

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
        await self.service.play.abandon(channel.id, now())

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self.service.play.abandon(event.thread_id, now())

    @tasks.loop(seconds=ROUND_SECONDS)
    async def _round(self) -> None:
        """Each round works from what is stored, so one that is missed or fails is made up by the next."""
        self._round.change_interval(seconds=ROUND_SECONDS - now() % ROUND_SECONDS)
        await _logged(self._tidy())
        await _logged(self._post_dailies())

    async def _post_dailies(self) -> None:
        due = filter(self._serves, self.service.daily.posts_due(now()))
        await asyncio.gather(*(_logged(self._post_daily(server_id)) for server_id in due))

    async def _tidy(self) -> None:
        if not self.bot.is_ready():
            return
        await self.service.privacy.reconcile(self._is_present, now())
        for server_id in await self.service.privacy.purge(now()):
            log.info("Deleted the data of server %s", server_id)

    def _is_present(self, server_id: int) -> bool | None:
        return self.bot.get_guild(server_id) is not None if self._serves(server_id) else None

    async def _post_daily(self, server_id: int) -> None:
        async with self._posting:
            servers = self.service.servers
            settings, post = servers[server_id], await self.service.daily.morning_post(server_id, now())
            if settings.daily_channel_id is None:
                return
            # Marked first: a crash here loses one post, where the other order would repeat it on every start.
            await servers.change(server_id, daily_posted=post.number)
            channel = delivery.channel_for(self.bot, settings.daily_channel_id)
            with delivery.Attempt("make the daily post", settings.daily_channel_id):
                try:
                    await delivery.post(channel, daily.morning(post, settings.daily_role_id))
                except delivery.FAILURES as error:
                    if getattr(error, "status", None) not in (400, 403, 404):  # these would only fail again
                        await servers.change(server_id, daily_posted=settings.daily_posted)
                    raise


async def _logged(work: Awaitable[None]) -> None:
    try:
        await work
    except Exception:
        log.exception("Upkeep failed; the next round will try again")
