"""This module stores the notices that members have yet to be told."""

from bot.game.notices import Notice, Verdict
from bot.store.database import Database, Statement


async def waiting(db: Database) -> set[tuple[int, int]]:
    """Return the server and the id of each member who has a notice."""
    return set(map(tuple, await db.read("SELECT DISTINCT server_id, player_id FROM notices")))


async def of_player(db: Database, server_id: int, player_id: int) -> list[Notice]:
    rows = await db.read(
        "SELECT kind, subject FROM notices WHERE server_id = ? AND player_id = ?", server_id, player_id
    )
    return [Notice(Verdict(kind), subject) for kind, subject in rows]


def add(server_id: int, player_id: int, notice: Notice) -> Statement:
    return "INSERT OR IGNORE INTO notices VALUES (?, ?, ?, ?)", (server_id, player_id, *notice)


def drop(server_id: int, player_id: int, notice: Notice) -> Statement:
    sql = "DELETE FROM notices WHERE server_id = ? AND player_id = ? AND kind = ? AND subject = ?"
    return sql, (server_id, player_id, *notice)
