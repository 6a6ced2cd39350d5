"""Morph stores who holds each role that it gave, since Discord lists holders only under a privileged intent."""

from bot.store.database import Database, Statement

Holding = tuple[int, int]  # A holding is a role's id and a member's id.


async def of_server(db: Database, server_id: int) -> dict[Holding, bool]:
    """Return a server's holdings, each with whether Discord has confirmed it."""
    rows = await db.read("SELECT role_id, player_id, confirmed FROM role_holders WHERE server_id = ?", server_id)
    return {(role_id, player_id): bool(confirmed) for role_id, player_id, confirmed in rows}


async def servers(db: Database) -> list[int]:
    return [server_id for (server_id,) in await db.read("SELECT DISTINCT server_id FROM role_holders")]


def save(server_id: int, holding: Holding, confirmed: bool) -> Statement:
    return "INSERT OR REPLACE INTO role_holders VALUES (?, ?, ?, ?)", (server_id, *holding, confirmed)


def drop(server_id: int, holding: Holding) -> Statement:
    return "DELETE FROM role_holders WHERE server_id = ? AND role_id = ? AND player_id = ?", (server_id, *holding)


def drop_forgotten(server_id: int) -> Statement:
    """Give up on the roles of forgotten members, in a server where Morph can no longer take them back."""
    sql = """
        DELETE FROM role_holders WHERE server_id = ?1
        AND player_id NOT IN (SELECT player_id FROM daily_results WHERE server_id = ?1)
    """
    return sql, (server_id,)
