"""Removing a member, or a whole server, from the database."""

from bot.game.model import FORGOTTEN
from bot.store.database import Database, Statement

_OF_SERVER = "game_id IN (SELECT id FROM games WHERE server_id = ?1)"


def forget_member(server_id: int, player_id: int) -> list[Statement]:
    """What was theirs alone is deleted. In shared games their words stay, without their id."""
    statements = [
        "DELETE FROM games WHERE server_id = ?1 AND starter_id = ?2 AND mode = 'daily'",
        f"DELETE FROM votes WHERE {_OF_SERVER} AND player_id = ?2",
        *(
            f"DELETE FROM {table} WHERE server_id = ?1 AND player_id = ?2"
            for table in ("scores", "daily_results", "requests")
        ),
        f"UPDATE games SET starter_id = {FORGOTTEN} WHERE server_id = ?1 AND starter_id = ?2",
        *(
            f"UPDATE {table} SET {column} = {FORGOTTEN} WHERE {_OF_SERVER} AND {column} = ?2"
            for table, column in (("ladders", "owner_id"), ("moves", "player_id"), ("hints", "player_id"))
        ),
    ]
    return [(sql, (server_id, player_id)) for sql in statements]


async def drop_some_history(db: Database, server_id: int) -> bool:
    """Delete a few finished games, so that no commit is long. False once there are none."""
    rows = await db.read("SELECT id FROM games WHERE server_id = ? AND status != 'active' LIMIT 500", server_id)
    await db.write([("DELETE FROM games WHERE id = ?", row) for row in rows])
    return bool(rows)


def drop_server(server_id: int) -> list[Statement]:
    return [(f"DELETE FROM {table} WHERE server_id = ?", (server_id,)) for table in ("lists", "servers")]
