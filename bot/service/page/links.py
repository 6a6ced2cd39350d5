"""A private link works once, for ten minutes. It signs a member in, or moves a guest to another device."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.game.model import Actor
from bot.game.places import Player, player_with
from bot.messages import Text
from bot.refusal import Refusal
from bot.service.locks import Locks
from bot.service.scheduler import Scheduler
from bot.store import visitors
from bot.store.database import Database
from bot.store.visitors import Grant

LINK_MINUTES = 10
_TIDY_SECONDS = 60  # What has expired is deleted at most so often. It stops working on time all the same.


class Links:
    def __init__(self, db: Database, scheduler: Scheduler) -> None:
        self._db = db
        self._scheduler = scheduler
        self._using = Locks()

    def resume(self) -> None:
        self._scheduler.set(0, self._expire)

    async def issue(self, actor: Actor, game_id: int | None = None) -> str:
        """Return the token of a new link for the actor."""
        token = visitors.new_key()
        grant = Grant(actor.place.id, actor.player_id, actor.channel_id, game_id, actor.now + 60 * LINK_MINUTES)
        await self._db.write([visitors.add_link(token, grant)])
        self._scheduler.set_by(grant.expires_at, self._expire)
        return token

    @asynccontextmanager
    async def hold(self, token: str, kind: type[Player], otherwise: Text) -> AsyncIterator[Grant]:
        """Hold a link that still works, and that is for this kind of player. The caller drops it as it is used."""
        async with self._using[token]:
            grant = await visitors.link(self._db, token, self._scheduler.now())
            if grant is None or not isinstance(player_with(grant.player_id), kind):
                raise Refusal(otherwise, "dead_link")
            yield grant

    async def _expire(self) -> float | None:
        now = self._scheduler.now()
        due = await visitors.expire(self._db, now)
        return due and max(due, now + _TIDY_SECONDS)
