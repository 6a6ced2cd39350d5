"""Running totals for each player, mode and period."""

from collections.abc import Iterable
from dataclasses import astuple
from datetime import date

from bot.game.model import FORGOTTEN, Game
from bot.game.standings import Period, Score
from bot.store.database import Database, Statement

_UNRANKED = "unranked"
_ADD = """
    INSERT INTO scores (server_id, period, mode, player_id, points, games, wins, solved, over_par)
    VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)
    ON CONFLICT DO UPDATE SET
        points = points + excluded.points, games = games + excluded.games, wins = wins + excluded.wins,
        solved = solved + excluded.solved, over_par = over_par + excluded.over_par
"""
_TOTALS = "sum(points), sum(games), sum(wins), sum(solved), sum(over_par) FROM scores"


def add(game: Game, day: date, scores: Iterable[Score]) -> list[Statement]:
    """What does not score does not rank: it counts in a player's own stats, and on no leaderboard."""
    periods = [period.containing(day) for period in Period]
    return [
        (_ADD, (game.server_id, period, game.mode, *astuple(score)))
        for score in scores
        if score.player_id != FORGOTTEN and score.player_id not in game.leaving
        for period in (periods if game.scores_for(score.player_id) else [_UNRANKED])
    ]


async def of_player(db: Database, server_id: int, player_id: int) -> dict[str, Score]:
    sql = f"SELECT mode, {_TOTALS} WHERE server_id = ? AND period IN ('all', ?) AND player_id = ? GROUP BY mode"
    return {mode: Score(player_id, *totals) for mode, *totals in await db.read(sql, server_id, _UNRANKED, player_id)}


async def ranked(db: Database, server_id: int, period: str, mode: str | None) -> list[Score]:
    sql = f"""
        SELECT player_id, {_TOTALS} WHERE server_id = ?1 AND period = ?2 AND (?3 IS NULL OR mode = ?3)
        GROUP BY player_id ORDER BY sum(points) DESC, sum(wins) DESC, sum(over_par), player_id
    """
    return [Score(*row) for row in await db.scan(sql, server_id, period, mode)]
