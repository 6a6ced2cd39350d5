"""What Morph does by itself: daily posts, and tidying up after servers and channels that are gone."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

import discord
from discord.ext import commands, tasks

from bot.render.community import recap
from cogs.support.base import BaseCog, Support
from cogs.support.courier import now
from cogs.support.failures import Attempt

log = logging.getLogger(__name__)

ROUND_SECONDS = 15 * 60  # every time zone's midnight falls on a quarter hour
POSTS_A_SECOND = 25  # half of Discord's limit, which leaves the rest to the players
_POSTS_AT_ONCE = 5


class UpkeepCog(BaseCog):
    def __init__(self, support: Support, serves: Callable[[int], bool]) -> None:
        super().__init__(support)
        self._serves = serves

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
        await self._forget_channel(channel.guild.id, channel.id)

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._forget_channel(event.guild_id, event.thread_id)

    async def _forget_channel(self, server_id: int, channel_id: int) -> None:
        await self.service.endings.abandon(channel_id, now())
        if channel_id in self.service.servers[server_id].by_channel:
            await self.service.servers.update(server_id, lambda settings: settings.reset(channel_id))

    @tasks.loop(seconds=ROUND_SECONDS)
    async def _round(self) -> None:
        """Each round works from what is stored, so one that is missed or fails is made up by the next."""
        self._round.change_interval(seconds=ROUND_SECONDS - now() % ROUND_SECONDS)
        await _logged(self._post_dailies())
        await _logged(self._tidy())

    async def _tidy(self) -> None:
        if not self.bot.is_ready():
            return
        await self.service.privacy.reconcile(self._is_present, now())
        for server_id in await self.service.privacy.purge(now()):
            log.info("Deleted the data of server %s", server_id)
        await self.service.privacy.finish_forgetting(now())

    def _is_present(self, server_id: int) -> bool | None:
        return self.bot.get_guild(server_id) is not None if self._serves(server_id) else None

    async def _post_dailies(self) -> None:
        due = [server_id for server_id in self.service.daily.posts_due(now()) if self._is_present(server_id)]
        slots = asyncio.Semaphore(_POSTS_AT_ONCE)
        async with asyncio.TaskGroup() as posts:
            for number, server_id in enumerate(due):
                await asyncio.sleep(bool(number) / POSTS_A_SECOND)
                await slots.acquire()
                posts.create_task(_logged(self._post_daily(server_id))).add_done_callback(lambda _: slots.release())

    async def _post_daily(self, server_id: int) -> None:
        servers, courier = self.service.servers, self.support.courier
        settings, post = servers[server_id], await self.service.daily.morning_post(server_id, now())
        if settings.daily_channel_id is None:
            return
        # Marked first: a crash here loses one post, where the other order would repeat it on every start.
        await servers.change(server_id, daily_posted=post.number)
        morph = courier.morph_in(server_id, settings.daily_channel_id)
        with Attempt("make the daily post", morph.channel_id) as attempt:
            await courier.post(morph, recap.morning(post, settings.daily_role_id))
        if attempt.may_work_later:
            await servers.change(server_id, daily_posted=settings.daily_posted)


async def _logged(work: Awaitable[None]) -> None:
    try:
        await work
    except Exception:
        log.exception("Upkeep failed; the next round will try again")
