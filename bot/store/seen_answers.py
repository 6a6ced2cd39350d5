"""Who has seen the answer to a daily, kept without any id so that it can outlast `forgetme`."""

import hashlib
import secrets

from bot.store import facts
from bot.store.database import Database, Statement

EVERYWHERE = 0
_KEPT_SECONDS = 3 * 24 * 3600  # by then the day has passed in every time zone


class SeenAnswers:
    def __init__(self, db: Database) -> None:
        self._db = db
        self._salt = b""

    async def load(self) -> None:
        if (salt := await facts.recall(self._db, "salt")) is None:
            await self._db.write([facts.remember("salt", salt := secrets.token_hex(16))])
        self._salt = salt.encode()

    def add(self, server_id: int, player_id: int, mode: str, number: int, now: float) -> Statement:
        """It counts against the player in that server, or `EVERYWHERE`."""
        row = self._digest(server_id, player_id, mode, number), now + _KEPT_SECONDS
        return "INSERT OR REPLACE INTO seen_answers VALUES (?, ?)", row

    async def has(self, server_id: int, player_id: int, mode: str, number: int) -> bool:
        digests = (self._digest(place, player_id, mode, number) for place in (server_id, EVERYWHERE))
        return bool(await self._db.read("SELECT 1 FROM seen_answers WHERE digest IN (?, ?)", *digests))

    async def expire(self, now: float) -> float | None:
        """Delete those whose time has come. Returns when the next one's does."""
        await self._db.write([("DELETE FROM seen_answers WHERE expires_at <= ?", (now,))])
        ((next_at,),) = await self._db.read("SELECT min(expires_at) FROM seen_answers")
        return None if next_at is None else float(next_at)

    def _digest(self, *parts: object) -> bytes:
        return hashlib.blake2b(repr(parts).encode(), key=self._salt, digest_size=16).digest()
