"""Where a server has been: the words that it has played, and the related pairs that it has been dealt."""

from bot.game.places import FORGOTTEN
from bot.store.database import Database, Statement
from bot.store.servers import NOT_BARRED
from bot.words.puzzles.source import Pair


async def words(db: Database, server_id: int) -> set[str]:
    ((joined,),) = await db.read("SELECT group_concat(word, ' ') FROM atlas WHERE server_id = ?", server_id)
    return set((joined or "").split())


async def explorers(db: Database, server_id: int, length: int) -> dict[str, int]:
    """Who played each word first. A barred member is not named."""
    sql = f"""
        SELECT word, iif({NOT_BARRED}, player_id, {FORGOTTEN}) FROM atlas WHERE server_id = ?1 AND length(word) = ?2
        ORDER BY charted_at
    """
    return dict(await db.scan(sql, server_id, length))


def chart(server_id: int, word: str, player_id: int, now: float) -> Statement:
    return "INSERT OR IGNORE INTO atlas VALUES (?, ?, ?, ?)", (server_id, word, player_id, now)


async def seen_pairs(db: Database, server_id: int) -> dict[Pair, int]:
    rows = await db.read('SELECT start, "end", times FROM seen_pairs WHERE server_id = ?', server_id)
    return {(start, end): times for start, end, times in rows}


def see_pair(server_id: int, pair: Pair) -> Statement:
    return "INSERT INTO seen_pairs VALUES (?, ?, ?, 1) ON CONFLICT DO UPDATE SET times = times + 1", (server_id, *pair)
