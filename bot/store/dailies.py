"""Each player's first finish of a daily, and the ladders that a server has found."""

from bot.game.daily import DailyResult
from bot.game.model import Game
from bot.store.database import Database, Statement
from bot.words.graph import Path


async def result(db: Database, server_id: int, player_id: int, number: int) -> DailyResult | None:
    sql = "SELECT ladder, hints FROM daily_results WHERE server_id = ? AND player_id = ? AND number = ?"
    rows = await db.read(sql, server_id, player_id, number)
    return DailyResult(player_id, tuple(rows[0][0].split()), rows[0][1]) if rows else None


async def results(db: Database, server_id: int, number: int) -> list[DailyResult]:
    """In the order of finishing."""
    sql = "SELECT player_id, ladder, hints FROM daily_results WHERE server_id = ? AND number = ? ORDER BY finished_at"
    rows = await db.read(sql, server_id, number)
    return [DailyResult(player_id, tuple(ladder.split()), hints) for player_id, ladder, hints in rows]


async def numbers_on_time(db: Database, server_id: int, player_id: int) -> list[int]:
    sql = "SELECT number FROM daily_results WHERE server_id = ? AND player_id = ? AND on_time ORDER BY number"
    return [number for (number,) in await db.read(sql, server_id, player_id)]


async def finds(db: Database, server_id: int, number: int) -> set[Path]:
    rows = await db.read("SELECT ladder FROM daily_finds WHERE server_id = ? AND number = ?", server_id, number)
    return {tuple(ladder.split()) for (ladder,) in rows}


def add_result(game: Game, finish: DailyResult) -> Statement:
    row = (game.server_id, finish.player_id, game.number, " ".join(finish.words), finish.hints, game.scored)
    return "INSERT INTO daily_results VALUES (?, ?, ?, ?, ?, ?, ?)", (*row, game.ended_at)


def add_find(game: Game, words: Path) -> Statement:
    return "INSERT OR IGNORE INTO daily_finds VALUES (?, ?, ?)", (game.server_id, game.number, " ".join(words))
