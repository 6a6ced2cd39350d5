"""This module keeps what members are to be told with their next command."""

from collections.abc import Iterable

from bot.game.model import Actor
from bot.game.notices import Notice
from bot.game.places import Place
from bot.store import notices
from bot.store.database import Database, Statement

_MOST_AT_ONCE = 3


class Notices:
    """Who has a notice is held in memory, since every command asks."""

    def __init__(self, db: Database) -> None:
        self._db = db
        self._waiting: set[tuple[int, int]] = set()

    async def load(self) -> None:
        self._waiting = await notices.waiting(self._db)

    def adding(self, place: Place, player_id: int, notice: Notice) -> Statement:
        self._waiting.add((place.id, player_id))
        return notices.add(place.id, player_id, notice)

    async def untold(self, actor: Actor) -> list[Notice]:
        if (key := (actor.place.id, actor.player_id)) not in self._waiting:
            return []
        if not (found := await notices.of_player(self._db, *key)):
            self._waiting.discard(key)
        return found[:_MOST_AT_ONCE]

    async def told(self, actor: Actor, told: Iterable[Notice]) -> None:
        await self._db.write([notices.drop(actor.place.id, actor.player_id, notice) for notice in told])
