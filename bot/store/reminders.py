"""This module stores which members have asked to be reminded of the daily."""

from bot.store.database import Database, Statement


async def of_server(db: Database, server_id: int) -> list[int]:
    return [each for (each,) in await db.read("SELECT player_id FROM reminders WHERE server_id = ?", server_id)]


def switch(server_id: int, player_id: int, on: bool) -> Statement:
    off = "DELETE FROM reminders WHERE server_id = ? AND player_id = ?"
    return "INSERT OR IGNORE INTO reminders VALUES (?, ?)" if on else off, (server_id, player_id)
