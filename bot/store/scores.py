"""Running totals for each player, mode and period."""

import json
from collections.abc import Collection, Iterable
from dataclasses import astuple
from datetime import date

from bot.game.model import FORGOTTEN, Game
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
    """What does not score does not rank: it counts in a player's own stats, and on no leaderboard."""
    periods = [period.as_of(day) for period in RUNNING]
    return [
        (_ADD, (game.server_id, period, game.mode, *astuple(score)))
        for score in scores
        if score.player_id != FORGOTTEN and score.player_id not in game.leaving
        for period in (periods if game.scores_for(score.player_id) else [_UNRANKED])
    ]


async def of_player(db: Database, server_id: int, player_id: int) -> dict[str, Score]:
    sql = f"SELECT mode, {_TOTALS} WHERE server_id = ? AND period IN ('all', ?) AND player_id = ? GROUP BY mode"
    return {mode: Score(player_id, *totals) for mode, *totals in await db.read(sql, server_id, _UNRANKED, player_id)}


async def ranked(db: Database, server_id: int, period: str, modes: Collection[str] = ()) -> list[Score]:
    """In those modes, or with none, in all."""
    sql = f"""
        SELECT player_id, {_TOTALS} WHERE server_id = ?1 AND period = ?2 AND {NOT_BARRED}
        AND (?3 = '[]' OR mode IN (SELECT value FROM json_each(?3)))
        GROUP BY player_id ORDER BY sum(points) DESC, sum(wins) DESC, sum(over_par), player_id
    """
    return [Score(*row) for row in await db.scan(sql, server_id, period, json.dumps([*modes]))]


async def months(db: Database, server_id: int) -> list[str]:
    """Those in which somebody scored, the earliest first."""
    sql = "SELECT DISTINCT period FROM scores WHERE server_id = ? AND period GLOB '????-??' AND points ORDER BY 1"
    return [month for (month,) in await db.scan(sql, server_id)]


def reset(server_id: int, player_id: int | None) -> Statement:
    """One player's, or with None everybody's."""
    return "DELETE FROM scores WHERE server_id = ?1 AND (?2 IS NULL OR player_id = ?2)", (server_id, player_id)
