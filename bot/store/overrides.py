"""A server may allow or block words over any list, and its players may ask for words."""

import json
from collections.abc import Collection

from bot.store.database import Database, Statement


async def load(db: Database, server_id: int) -> dict[str, bool]:
    """Return each word that the server has ruled on, with whether it is allowed."""
    rows = await db.read("SELECT word, allowed FROM exceptions WHERE server_id = ?", server_id)
    return {word: bool(allowed) for word, allowed in rows}


def decide(server_id: int, words: list[str], allowed: bool | None) -> list[Statement]:
    """Allow or block the words, or with None leave them to the list. Drop any requests for them."""
    statements = [dismiss(server_id, word) for word in words]
    statements += [("DELETE FROM exceptions WHERE server_id = ? AND word = ?", (server_id, word)) for word in words]
    if allowed is not None:
        statements += [("INSERT INTO exceptions VALUES (?, ?, ?)", (server_id, word, allowed)) for word in words]
    return statements


async def requests(db: Database, server_id: int) -> dict[str, int]:
    """Return how many players asked for each word. The most wanted word comes first."""
    sql = "SELECT word, count(*) FROM requests WHERE server_id = ? GROUP BY word ORDER BY count(*) DESC, word"
    return dict(await db.read(sql, server_id))


def request(server_id: int, word: str, player_id: int) -> Statement:
    return "INSERT OR IGNORE INTO requests VALUES (?, ?, ?)", (server_id, word, player_id)


def dismiss(server_id: int, word: str) -> Statement:
    return "DELETE FROM requests WHERE server_id = ? AND word = ?", (server_id, word)


async def askers(db: Database, server_id: int, words: Collection[str]) -> list[tuple[str, int]]:
    """Return each of the words that has been asked for, with each player who asked."""
    sql = "SELECT word, player_id FROM requests WHERE server_id = ? AND word IN (SELECT value FROM json_each(?))"
    return [(word, player_id) for word, player_id in await db.read(sql, server_id, json.dumps([*words]))]
