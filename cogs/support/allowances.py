"""Limits on how often one person may do something."""

from bot.game.model import Actor
from bot.service.locks import Cache

BURST = 10
_PEOPLE_FOLLOWED = 5000


class Allowance:
    """So many of something for each person in each channel, or in each server, and then none for a while."""

    def __init__(self, seconds: int, *, per_channel: bool = True) -> None:
        self._seconds = seconds
        self._per_channel = per_channel
        self._taken: Cache[tuple[float, int]] = Cache(_PEOPLE_FOLLOWED)  # since when, and how many

    def has_room(self, actor: Actor) -> bool:
        return self._window(actor)[1] < BURST

    def take(self, actor: Actor) -> bool:
        """False if there was no room."""
        since, taken = self._window(actor)
        self._taken.put(self._key(actor), (since, taken + 1), 1)
        return taken < BURST

    def _key(self, actor: Actor) -> tuple[int, int]:
        return actor.channel_id if self._per_channel else actor.server_id, actor.player_id

    def _window(self, actor: Actor) -> tuple[float, int]:
        window = self._taken.get(self._key(actor))
        return window if window and actor.now - window[0] <= self._seconds else (actor.now, 0)
