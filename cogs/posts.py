"""The daily post."""

import asyncio

from bot import bundled
from bot.game.settings import Settings
from bot.render.community import recap
from cogs.support.base import BaseCog
from cogs.support.context import Support
from cogs.support.scheduler import TryLater, now

POSTS_A_SECOND = 25  # half of Discord's limit, which leaves the rest to the players


class PostsCog(BaseCog):
    def __init__(self, support: Support) -> None:
        super().__init__(support)
        self._next_slot = 0.0

    async def cog_load(self) -> None:
        self.service.servers.on_changed.append(self._schedule)
        for settings in self.service.servers:
            self._schedule(settings)

    def _schedule(self, settings: Settings) -> None:
        is_wanted = settings.daily_channel_id and settings.removed_at is None
        due = settings.start_of(settings.daily_posted + 1) if is_wanted else None
        if self.support.config.discord.serves(settings.server_id):
            self.support.scheduler.set(due, self._post, settings.server_id)

    async def _post(self, server_id: int) -> None:
        wait = max(0, self._next_slot - now())
        self._next_slot = now() + wait + 1 / POSTS_A_SECOND
        await asyncio.sleep(wait)
        servers, sender = self.service.servers, self.support.sender
        settings, channel_id = servers[server_id], servers[server_id].daily_channel_id
        is_due = settings.daily_posted < settings.daily_number(now()) <= len(bundled.dailies())
        if channel_id and is_due and self.bot.get_guild(server_id):
            post = await self.service.daily.morning_post(server_id, now())
            # Marked first: a crash here loses one post, where the other order would repeat it on every start.
            await servers.change(server_id, daily_posted=post.number)
            try:
                morph, reply = sender.morph_at(server_id, channel_id), recap.morning(post, settings.daily_role_id)
                await sender.post_or_retry("make the daily post", morph, reply)
            except TryLater:
                await servers.change(server_id, daily_posted=settings.daily_posted)
                raise
