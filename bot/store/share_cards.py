"""This module remembers the message in which a channel's shares of a day gather."""

from bot.game.model import Actor
from bot.store.database import Database, Statement


async def posted_since(db: Database, actor: Actor, number: int, since: float) -> int | None:
    """Return the id of the card in the actor's channel, if it was posted after that time."""
    sql = "SELECT message_id FROM share_cards WHERE server_id = ? AND number = ? AND channel_id = ? AND posted_at > ?"
    rows = await db.read(sql, actor.place.id, number, actor.channel_id, since)
    return rows[0]["message_id"] if rows else None


def keep(actor: Actor, number: int, message_id: int, stale_before: float) -> list[Statement]:
    """Return what stores a new card, and forgets the server's cards that are too old to be edited again."""
    row = actor.place.id, number, actor.channel_id, message_id, actor.now
    return [
        ("DELETE FROM share_cards WHERE server_id = ? AND posted_at <= ?", (actor.place.id, stale_before)),
        ("INSERT OR REPLACE INTO share_cards VALUES (?, ?, ?, ?, ?)", row),
    ]
