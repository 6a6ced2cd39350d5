"""Limits on how often one person may do something, and on how fast Morph acts by itself."""

import asyncio

from cachetools import LRUCache
from discord import app_commands

from bot.game.model import Actor
from cogs.support.scheduler import now

BURST = 10
TIMED_REQUESTS_A_SECOND = 25  # half of Discord's limit, which leaves the rest to the players
_PEOPLE_FOLLOWED = 5000


class RateLimit:
    """A cooldown for each person in each channel, or in each server. Buttons and typed words count, as commands do."""

    def __init__(self, seconds: int, *, per_channel: bool = True) -> None:
        self._seconds = seconds
        self._per_channel = per_channel
        self._cooldowns: LRUCache[tuple[int, int], app_commands.Cooldown] = LRUCache(_PEOPLE_FOLLOWED)

    def has_room(self, actor: Actor) -> bool:
        return self._cooldown(actor).get_tokens(actor.now) > 0

    def take(self, actor: Actor) -> bool:
        """False if there was no room."""
        return self._cooldown(actor).update_rate_limit(actor.now) is None

    def _cooldown(self, actor: Actor) -> app_commands.Cooldown:
        key = actor.channel_id if self._per_channel else actor.server_id, actor.player_id
        return self._cooldowns.setdefault(key, app_commands.Cooldown(BURST, self._seconds))


class Pacer:
    """Spreads out what Morph does by the clock, since a thousand servers may choose the same hour."""

    def __init__(self) -> None:
        self._next_slot = 0.0

    async def wait(self, requests: int = 1) -> None:
        wait = max(0, self._next_slot - now())
        self._next_slot = now() + wait + requests / TIMED_REQUESTS_A_SECOND
        await asyncio.sleep(wait)
