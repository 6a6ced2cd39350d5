"""A note says that a player has been shown an answer. It holds no id, so that it can outlast `forgetme`."""

import hashlib
import secrets
from collections.abc import Callable

from bot.store import facts
from bot.store.database import Database

_EVERYWHERE = 0
_KEPT_SECONDS = 3 * 24 * 3600  # By then a daily's day has passed in every time zone.


class SeenAnswers:
    """The notes are held in memory too, since every move asks about them."""

    def __init__(self, db: Database) -> None:
        self._db = db
        self._salt = b""
        self._expiries: dict[bytes, float] = {}
        self.on_added: Callable[[float], object] = lambda expiry: None

    async def load(self) -> None:
        if (salt := await facts.recall(self._db, "salt")) is None:
            await self._db.write([facts.remember("salt", salt := secrets.token_hex(16))])
        self._salt = salt.encode()
        self._expiries = dict(await self._db.read("SELECT digest, expires_at FROM seen_answers"))

    async def add(self, player_id: int, mode: str, number: int, now: float) -> None:
        """Note that the player has seen the answer to a daily of this number, or to a game of this id."""
        digest, expiry = self._digest(_EVERYWHERE, player_id, mode, number), now + _KEPT_SECONDS
        statement = "INSERT OR REPLACE INTO seen_answers VALUES (?, ?)", (digest, expiry)
        await self._db.write([statement], lambda: self._expiries.update({digest: expiry}))
        self.on_added(expiry)

    def has(self, server_id: int, player_id: int, mode: str, number: int) -> bool:
        """Tell whether there is a note. One that format 3 stored holds only in its own server."""
        places = (_EVERYWHERE, server_id) if self._expiries else ()
        return any(self._digest(place, player_id, mode, number) in self._expiries for place in places)

    async def expire(self, now: float) -> float | None:
        """Delete the notes whose time has come, and return when the next one's does."""
        await self._db.write([("DELETE FROM seen_answers WHERE expires_at <= ?", (now,))])
        self._expiries = {digest: expiry for digest, expiry in self._expiries.items() if expiry > now}
        return min(self._expiries.values(), default=None)

    def _digest(self, *parts: object) -> bytes:
        return hashlib.blake2b(repr(parts).encode(), key=self._salt, digest_size=16).digest()
