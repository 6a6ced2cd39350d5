"""A fact is a small named value that the process remembers between runs."""

from bot.store.database import Database, Statement


async def recall(db: Database, name: str) -> str | None:
    rows = await db.read("SELECT value FROM facts WHERE name = ?", name)
    return rows[0][0] if rows else None


def remember(name: str, value: str) -> Statement:
    return "INSERT OR REPLACE INTO facts VALUES (?, ?)", (name, value)
