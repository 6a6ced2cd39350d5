"""These limits say how often one player may do something, and how fast Morph acts by itself."""

import asyncio
from collections.abc import Callable

from cachetools import LRUCache

from bot.game.model import Actor
from bot.messages import _
from bot.refusal import Refusal

BURST = 10
TIMED_REQUESTS_A_SECOND = 25  # This is half of Discord's limit, which leaves the rest to the players.
_MOST_PLAYERS_TRACKED = 5000


class RateLimit:
    """Each player may act `BURST` times in a window, in each channel or in each place. The time is the actor's."""

    def __init__(self, seconds: int, *, per_channel: bool = True) -> None:
        self._seconds = seconds
        self._per_channel = per_channel
        self._windows: LRUCache[tuple[int, int], tuple[float, int]] = LRUCache(_MOST_PLAYERS_TRACKED)

    def has_room(self, actor: Actor) -> bool:
        _opened_at, used = self._window(actor)
        return used < BURST

    def take(self, actor: Actor) -> bool:
        """Count one action, and tell whether there was room for it."""
        opened_at, used = self._window(actor)
        self._windows[self._key(actor)] = opened_at, used + 1
        return used < BURST

    def _window(self, actor: Actor) -> tuple[float, int]:
        opened_at, used = self._windows.get(self._key(actor), (actor.now, 0))
        return (opened_at, used) if 0 <= actor.now - opened_at <= self._seconds else (actor.now, 0)

    def _key(self, actor: Actor) -> tuple[int, int]:
        return actor.channel_id if self._per_channel else actor.place.id, actor.player_id


class HeavyWorkLimit:
    """Worksheets, atlases, route maps, exports and erasures share one rate limit for each player."""

    def __init__(self) -> None:
        self._limit = RateLimit(60, per_channel=False)

    def take(self, actor: Actor) -> None:
        if not self._limit.take(actor):
            raise Refusal(_("That is a lot of work for one minute. Wait a little, and try again."), "too_much_work")


class Pacer:
    """A pacer spreads out what Morph does by the clock, since a thousand servers may choose the same hour."""

    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._next_slot = 0.0

    async def wait(self, requests: int = 1) -> None:
        wait = max(0, self._next_slot - self._now())
        self._next_slot = self._now() + wait + requests / TIMED_REQUESTS_A_SECOND
        await asyncio.sleep(wait)
