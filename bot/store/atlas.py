"""The atlas tables hold the words that a server has played, and the related pairs that it has been dealt."""

from bot.game.places import FORGOTTEN
from bot.store.database import Database, Statement
from bot.store.servers import NOT_BARRED
from bot.words.puzzles.source import Pair


async def words(db: Database, server_id: int, now: float) -> tuple[set[str], float | None]:
    """Return the words that are on the map by now, and when the next one that waits will be."""
    sql = """
        SELECT group_concat(word, ' ') FILTER (WHERE charted_at <= ?2), min(charted_at) FILTER (WHERE charted_at > ?2)
        FROM atlas WHERE server_id = ?1
    """
    ((joined, next_at),) = await db.read(sql, server_id, now)
    return set((joined or "").split()), next_at


async def explorers(db: Database, server_id: int, length: int, now: float) -> dict[str, int]:
    """Return the player who first played each word. A barred member is not named."""
    sql = f"""
        SELECT word, iif({NOT_BARRED}, player_id, {FORGOTTEN}) FROM atlas WHERE server_id = ?1 AND length(word) = ?2
        AND charted_at <= ?3 ORDER BY charted_at
    """
    return dict(await db.scan(sql, server_id, length, now))


def chart(server_id: int, word: str, player_id: int, when: float) -> Statement:
    """Put a word on the map from that time on, unless it is there by then."""
    sql = """
        INSERT INTO atlas VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE
        SET player_id = excluded.player_id, charted_at = excluded.charted_at WHERE excluded.charted_at < charted_at
    """
    return sql, (server_id, word, player_id, when)


async def seen_pairs(db: Database, server_id: int) -> dict[Pair, int]:
    rows = await db.read('SELECT start, "end", times FROM seen_pairs WHERE server_id = ?', server_id)
    return {(start, end): times for start, end, times in rows}


def see_pair(server_id: int, pair: Pair) -> Statement:
    return "INSERT INTO seen_pairs VALUES (?, ?, ?, 1) ON CONFLICT DO UPDATE SET times = times + 1", (server_id, *pair)
