"""Scores are stored as running totals for each player, mode and period."""

import json
from collections.abc import Collection, Iterable
from datetime import date

from bot.game.model import Game
from bot.game.places import FORGOTTEN
from bot.game.standings import RUNNING, Score
from bot.store.database import Database, Statement
from bot.store.servers import NOT_BARRED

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
    """Add what a game has earned to its players' totals."""
    return [
        statement
        for score in scores
        if score.player_id != FORGOTTEN and score.player_id not in game.leaving
        for statement in add_one(game.place.id, game.mode, day if game.scores_for(score.player_id) else None, score)
    ]


def add_one(server_id: int, mode: str, day: date | None, score: Score) -> list[Statement]:
    """Add to one player's totals. With no day, the score counts in their own stats and on no leaderboard."""
    periods = [period.as_of(day) for period in RUNNING] if day else [_UNRANKED]
    values = score.player_id, score.points, score.games, score.wins, score.solved, score.over_par
    return [(_ADD, (server_id, period, mode, *values)) for period in periods]


async def of_player(db: Database, server_id: int, player_id: int) -> dict[str, Score]:
    sql = f"SELECT mode, {_TOTALS} WHERE server_id = ? AND period IN ('all', ?) AND player_id = ? GROUP BY mode"
    return {mode: Score(player_id, *totals) for mode, *totals in await db.read(sql, server_id, _UNRANKED, player_id)}


async def ranked(
    db: Database, server_id: int, period: str, modes: Collection[str] = (), *, with_barred: bool = False
) -> list[Score]:
    """Return the totals in those modes, or in all if none is given. The best come first."""
    sql = f"""
        SELECT player_id, {_TOTALS} WHERE server_id = ?1 AND period = ?2 AND (?4 OR {NOT_BARRED})
        AND (?3 = '[]' OR mode IN (SELECT value FROM json_each(?3)))
        GROUP BY player_id ORDER BY sum(points) DESC, sum(wins) DESC, sum(over_par), player_id
    """
    return [Score(*row) for row in await db.scan(sql, server_id, period, json.dumps([*modes]), with_barred)]


async def absentees(db: Database, server_id: int, month: str) -> set[int]:
    rows = await db.read("SELECT player_id FROM season_absentees WHERE server_id = ? AND month = ?", server_id, month)
    return {player_id for (player_id,) in rows}


def add_absentee(server_id: int, month: str, player_id: int) -> Statement:
    """Record a player as absent from a season, unless the player has been forgotten meanwhile."""
    sql = """
        INSERT OR IGNORE INTO season_absentees SELECT ?1, ?2, ?3
        WHERE EXISTS (SELECT 1 FROM scores WHERE server_id = ?1 AND period = ?2 AND player_id = ?3)
    """
    return sql, (server_id, month, player_id)


async def months(db: Database, server_id: int) -> list[str]:
    """Return the months in which somebody scored. The earliest comes first."""
    sql = "SELECT DISTINCT period FROM scores WHERE server_id = ? AND period GLOB '????-??' AND points ORDER BY 1"
    return [month for (month,) in await db.scan(sql, server_id)]


def reset(server_id: int, player_id: int | None) -> Statement:
    """Delete one player's scores, or everybody's if no player is given."""
    return "DELETE FROM scores WHERE server_id = ?1 AND (?2 IS NULL OR player_id = ?2)", (server_id, player_id)
