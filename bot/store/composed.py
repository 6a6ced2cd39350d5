"""The ladders that members have written are stored until they are played."""

from dataclasses import astuple, fields

import msgspec

from bot.game.composed import Composed
from bot.store.database import Database, Statement, upsert

_COLUMNS = [field.name for field in fields(Composed)]


async def of_server(db: Database, server_id: int) -> list[Composed]:
    """Return a server's composed ladders. The oldest comes first."""
    rows = await db.read(f"SELECT {', '.join(_COLUMNS)} FROM composed WHERE server_id = ? ORDER BY id", server_id)
    return [msgspec.convert(dict(row), Composed) for row in rows]


def save(ladder: Composed) -> Statement:
    return upsert("composed", _COLUMNS), astuple(ladder)


def drop(ladder: Composed) -> Statement:
    return "DELETE FROM composed WHERE id = ?", (ladder.id,)
