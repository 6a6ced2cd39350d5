"""Running totals for each player, mode and period."""

from dataclasses import astuple
from datetime import date

from bot.game.model import Game, Mode
from bot.game.scoring import Period, Score
from bot.store.database import Database, Statement

_ADD = """
    INSERT INTO scores (server_id, period, mode, player_id, points, games, wins, solved, over_par)
    VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)
    ON CONFLICT DO UPDATE SET
        points = points + excluded.points, games = games + excluded.games, wins = wins + excluded.wins,
        solved = solved + excluded.solved, over_par = over_par + excluded.over_par
"""
_IN_PERIOD = "FROM scores WHERE server_id = ?1 AND period = ?2 AND (?3 IS NULL OR mode = ?3)"


def add(game: Game, day: date, scores: list[Score]) -> list[Statement]:
    return [
        (_ADD, (game.server_id, period.containing(day), game.mode, *astuple(score)))
        for score in scores
        for period in Period
    ]


async def of_player(db: Database, server_id: int, player_id: int) -> dict[Mode, Score]:
    rows = await db.read(
        "SELECT mode, points, games, wins, solved, over_par FROM scores "
        "WHERE server_id = ? AND period = 'all' AND player_id = ?",
        server_id,
        player_id,
    )
    return {Mode(mode): Score(player_id, *totals) for mode, *totals in rows}


async def count_players(db: Database, server_id: int, period: str, mode: Mode | None) -> int:
    ((players,),) = await db.read(f"SELECT count(DISTINCT player_id) {_IN_PERIOD}", server_id, period, mode)
    return int(players)


async def ranked(db: Database, server_id: int, period: str, mode: Mode | None, places: range) -> list[Score]:
    sql = f"""
        SELECT player_id, sum(points), sum(games), sum(wins), sum(solved), sum(over_par) {_IN_PERIOD}
        GROUP BY player_id ORDER BY sum(points) DESC, sum(wins) DESC, sum(over_par), player_id LIMIT ?4 OFFSET ?5
    """
    return [Score(*row) for row in await db.read(sql, server_id, period, mode, len(places), places.start)]
