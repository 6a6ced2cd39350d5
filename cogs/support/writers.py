"""This module asks Discord whether a member may still write in a channel, and keeps the answer for a minute."""

import asyncio

import discord
from cachetools import LRUCache

from bot.game.model import Actor
from bot.service.locks import Locks
from bot.service.scheduler import TryLater
from cogs.support import permissions
from cogs.support.failures import Attempt
from cogs.support.members import Members

KEPT_SECONDS = 60
_PATIENCE_SECONDS = 5
_REMEMBERED = 5000


class Writers:
    def __init__(self, bot: discord.Client, members: Members) -> None:
        self._bot = bot
        self._members = members
        self._answers: LRUCache[tuple[int, int], tuple[bool, float]] = LRUCache(_REMEMBERED)
        self._asking = Locks()

    async def may_write(self, actor: Actor) -> bool:
        key = actor.channel_id, actor.player_id
        async with self._asking[key]:
            answer, asked_at = self._answers.get(key, (False, 0))
            if actor.now - asked_at >= KEPT_SECONDS:
                self._answers[key] = (answer := await self._ask(actor)), actor.now
        return answer

    async def _ask(self, actor: Actor) -> bool:
        guild = self._bot.get_guild(actor.place.id)
        if not self._bot.is_ready() or (guild and guild.unavailable):
            raise TryLater
        with Attempt("ask who may write", actor) as attempt:
            async with asyncio.timeout(_PATIENCE_SECONDS):
                return guild is not None and await self._can_write(guild, actor)
        if attempt.may_work_later:
            raise TryLater
        return False

    async def _can_write(self, guild: discord.Guild, actor: Actor) -> bool:
        self._members.note(guild.id, member := await guild.fetch_member(actor.player_id))
        channel = guild.get_channel_or_thread(actor.channel_id) or await guild.fetch_channel(actor.channel_id)
        if isinstance(channel, discord.Thread) and channel.parent is None:
            return False
        allowed = channel.permissions_for(member)
        if isinstance(channel, discord.Thread) and not allowed.manage_threads:
            if channel.locked:
                return False
            if channel.is_private():
                await channel.fetch_member(member.id)  # This fails for somebody who is not in the thread.
        return allowed.view_channel and bool(getattr(allowed, permissions.to_post(channel)))
