"""Each player's first try at a daily, and the ladders that a server has found."""

from bot.game.model import Game
from bot.game.results import Day
from bot.game.standings import DailyResult
from bot.store.database import Database, Statement
from bot.store.games import Row
from bot.store.servers import NOT_BARRED
from bot.words.arrays import Route

_BY_NUMBER = "daily_results INDEXED BY daily_results_by_number"


def _result(row: Row) -> DailyResult:
    rest = bool(row["solved"]), bool(row["shared"]), row["seconds"] or 0
    return DailyResult(row["player_id"], tuple(row["ladder"].split()), row["hints"], row["undos"], *rest)


async def result(db: Database, server_id: int, player_id: int, day: Day) -> DailyResult | None:
    sql = "SELECT * FROM daily_results WHERE server_id = ? AND player_id = ? AND number = ? AND mode = ?"
    rows = await db.read(sql, server_id, player_id, day.number, day.mode.name)
    return _result(rows[0]) if rows else None


async def results(db: Database, server_id: int, day: Day) -> list[DailyResult]:
    """In the order of finishing."""
    sql = f"""
        SELECT * FROM {_BY_NUMBER} WHERE server_id = ?1 AND number = ?2 AND mode = ?3 AND {NOT_BARRED}
        ORDER BY finished_at
    """
    return [_result(row) for row in await db.scan(sql, server_id, day.number, day.mode.name)]


async def players_of(db: Database, server_id: int, number: int) -> set[int]:
    """Those who have finished or given up any daily of that day."""
    sql = f"SELECT player_id FROM {_BY_NUMBER} WHERE server_id = ? AND number = ?"
    return {player_id for (player_id,) in await db.scan(sql, server_id, number)}


async def numbers_on_time(db: Database, server_id: int, player_id: int) -> list[int]:
    sql = "SELECT DISTINCT number FROM daily_results WHERE server_id = ? AND player_id = ? AND on_time ORDER BY 1"
    return [number for (number,) in await db.read(sql, server_id, player_id)]


async def regulars(db: Database, server_id: int, since: int) -> dict[int, str]:
    """For each player who has finished on time since that number, all such numbers of theirs, between commas."""
    sql = f"""
        SELECT player_id, group_concat(DISTINCT number) FROM daily_results
        WHERE server_id = ?1 AND on_time AND player_id IN (
            SELECT player_id FROM {_BY_NUMBER} WHERE server_id = ?1 AND number >= ?2 AND on_time AND {NOT_BARRED}
        ) GROUP BY player_id
    """
    return dict(await db.scan(sql, server_id, since))


async def server_streak(db: Database, server_id: int, until: int) -> int:
    """The days in a row, up to that number, on which somebody finished."""
    sql = """
        WITH RECURSIVE day (number) AS (
            SELECT ?2 + 1 UNION ALL SELECT day.number - 1 FROM day WHERE EXISTS (
                SELECT 1 FROM daily_results AS result INDEXED BY daily_results_by_number
                WHERE server_id = ?1 AND result.number = day.number - 1 AND on_time
            )
        ) SELECT count(*) - 1 FROM day
    """
    ((days,),) = await db.read(sql, server_id, until)
    return int(days)


async def finds(db: Database, server_id: int, number: int) -> set[Route]:
    rows = await db.read("SELECT ladder FROM daily_finds WHERE server_id = ? AND number = ?", server_id, number)
    return {tuple(ladder.split()) for (ladder,) in rows}


def add_result(game: Game, first: DailyResult, on_time: bool) -> Statement:
    row = (game.server_id, first.player_id, game.number, " ".join(first.words), first.hints, on_time, game.ended_at)
    sql = "INSERT INTO daily_results VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, 0, ?, ?)"
    return sql, (*row, first.undos, first.solved, game.mode, first.seconds)


def set_shared(server_id: int, player_id: int, day: Day, shared: bool) -> Statement:
    sql = "UPDATE daily_results SET shared = ? WHERE server_id = ? AND player_id = ? AND number = ? AND mode = ?"
    return sql, (shared, server_id, player_id, day.number, day.mode.name)


def add_find(game: Game, words: Route) -> Statement:
    return "INSERT OR IGNORE INTO daily_finds VALUES (?, ?, ?)", (game.server_id, game.number, " ".join(words))
