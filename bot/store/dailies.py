"""This module stores the result that each place has of a player's try at a daily, and the ladders found there."""

import json
from collections.abc import Collection
from typing import NamedTuple

from bot.game.results import Day
from bot.game.standings import ClimbRecord, DailyResult, RungMarks
from bot.store.database import Database, Statement
from bot.store.games import Row
from bot.store.servers import NOT_BARRED
from bot.words.arrays import Route

_BY_NUMBER = "daily_results INDEXED BY daily_results_by_number"
_BY_PLAYER = "daily_results INDEXED BY daily_results_by_player"


class StoredResult(NamedTuple):
    server_id: int
    result: DailyResult
    finished_at: float
    unspoiled: bool  # The player had not been shown the answer.


def _result(row: Row) -> DailyResult:
    marks = tuple(RungMarks(*map(int, rung.split(","))) for rung in row["marks"].split())
    rest = bool(row["solved"]), bool(row["shared"]), row["seconds"] or 0, marks
    return DailyResult(row["player_id"], tuple(row["ladder"].split()), row["hints"], row["undos"], *rest)


async def results_of_player(db: Database, player_id: int, mode: str, number: int) -> list[StoredResult]:
    """Return a player's results at one daily, from every place. The earliest comes first."""
    sql = f"SELECT * FROM {_BY_PLAYER} WHERE player_id = ? AND number = ? AND mode = ? ORDER BY finished_at"
    rows = await db.read(sql, player_id, number, mode)
    return [StoredResult(row["server_id"], _result(row), row["finished_at"], bool(row["unspoiled"])) for row in rows]


async def results(db: Database, server_id: int, day: Day) -> list[DailyResult]:
    """Return a place's results at one daily, in the order of finishing."""
    sql = f"""
        SELECT * FROM {_BY_NUMBER} WHERE server_id = ?1 AND number = ?2 AND mode = ?3 AND {NOT_BARRED}
        ORDER BY finished_at
    """
    return [_result(row) for row in await db.scan(sql, server_id, day.number, day.mode.name)]


async def players_among(db: Database, player_ids: Collection[int], number: int) -> set[int]:
    """Return those of the players who have finished or given up a daily of that day, in any place."""
    sql = f"SELECT player_id FROM {_BY_PLAYER} WHERE player_id IN (SELECT value FROM json_each(?)) AND number = ?"
    return {player_id for (player_id,) in await db.scan(sql, json.dumps([*player_ids]), number)}


async def servers_of(db: Database, player_id: int) -> set[int]:
    """Return the places where the player has a result."""
    rows = await db.read(f"SELECT DISTINCT server_id FROM {_BY_PLAYER} WHERE player_id = ?", player_id)
    return {server_id for (server_id,) in rows}


async def numbers_on_time(db: Database, player_id: int) -> list[int]:
    """Return the days that count for a player's streak, from every place, in ascending order."""
    sql = f"SELECT DISTINCT number FROM {_BY_PLAYER} WHERE player_id = ? AND on_time ORDER BY 1"
    return [number for (number,) in await db.read(sql, player_id)]


async def steps_over_par(db: Database, player_id: int, modes: Collection[str]) -> dict[int, int]:
    """Return how far over par the player was on each day that they solved, counting each hint as a step."""
    sql = f"""
        SELECT number, length(ladder) - length(replace(ladder, ' ', '')) + hints - par, min(finished_at)
        FROM {_BY_PLAYER} JOIN daily_puzzles USING (server_id, number, mode)
        WHERE player_id = ? AND solved AND mode IN (SELECT value FROM json_each(?)) GROUP BY number
    """
    return {number: max(0, over) for number, over, _when in await db.read(sql, player_id, json.dumps([*modes]))}


async def results_since(db: Database, player_id: int, number: int) -> dict[tuple[str, int], bool]:
    """Return whether the player solved each daily that they have ended from that number on, by mode and number."""
    sql = f"SELECT mode, number, max(solved) FROM {_BY_PLAYER} WHERE player_id = ? AND number >= ? GROUP BY 1, 2"
    return {(mode, each): bool(solved) for mode, each, solved in await db.read(sql, player_id, number)}


async def regulars(db: Database, server_id: int, since: int) -> dict[int, str]:
    """Return the days of each player's streak between commas, for the server's players who have one since then.

    The first query steps from one player to the next, so that it does not read the server's whole history.
    """
    sql = f"""
        WITH RECURSIVE players (player_id) AS (
            SELECT min(player_id) FROM daily_results WHERE server_id = ?1
            UNION ALL SELECT (
                SELECT min(player_id) FROM daily_results AS later
                WHERE server_id = ?1 AND later.player_id > players.player_id
            ) FROM players WHERE player_id IS NOT NULL
        )
        SELECT player_id, (
            SELECT group_concat(DISTINCT number) FROM {_BY_PLAYER} WHERE player_id = players.player_id AND on_time
        ) FROM players WHERE EXISTS (
            SELECT 1 FROM {_BY_PLAYER} WHERE player_id = players.player_id AND number >= ?2 AND on_time
        )
    """
    return dict(await db.scan(sql, server_id, since))


async def climb_records(db: Database, server_id: int, modes: Collection[str], days: range) -> dict[int, ClimbRecord]:
    """Return how many climbs of those days each player solved in time for the streak, and how quickly."""
    sql = f"""
        SELECT player_id, count(*), round(avg(seconds)) FROM {_BY_NUMBER}
        WHERE server_id = ? AND number BETWEEN ? AND ? AND mode IN (SELECT value FROM json_each(?))
        AND solved AND on_time AND unspoiled GROUP BY player_id
    """
    rows = await db.scan(sql, server_id, days[0], days[-1], json.dumps([*modes]))
    return {player_id: ClimbRecord(solved, int(seconds or 0)) for player_id, solved, seconds in rows}


async def server_streak(db: Database, server_id: int, until: int) -> int:
    """Count the days in a row, up to that number, on which somebody finished."""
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


async def openings(db: Database, player_id: int, mode: str, number: int) -> set[int]:
    """Return the places where the player has opened an unfinished daily that began elsewhere."""
    sql = "SELECT server_id FROM daily_openings WHERE player_id = ? AND mode = ? AND number = ?"
    return {server_id for (server_id,) in await db.read(sql, player_id, mode, number)}


def add_opening(server_id: int, player_id: int, day: Day) -> Statement:
    return "INSERT OR IGNORE INTO daily_openings VALUES (?, ?, ?, ?)", (server_id, player_id, day.mode.name, day.number)


def drop_openings(player_id: int, day: Day) -> Statement:
    sql = "DELETE FROM daily_openings WHERE player_id = ? AND mode = ? AND number = ?"
    return sql, (player_id, day.mode.name, day.number)


def add_result(stored: StoredResult, day: Day, *, on_time: bool) -> Statement:
    result = stored.result
    marks = " ".join(f"{rung.hints},{rung.wrong}" for rung in result.marks)
    row = stored.server_id, result.player_id, day.number, " ".join(result.words), result.hints, on_time
    rest = stored.finished_at, result.undos, result.solved, day.mode.name, result.seconds, stored.unspoiled, marks
    return "INSERT INTO daily_results VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, 0, ?, ?, ?, ?)", (*row, *rest)


def set_shared(server_id: int, player_id: int, mode: str, number: int, shared: bool) -> Statement:
    sql = "UPDATE daily_results SET shared = ? WHERE server_id = ? AND player_id = ? AND number = ? AND mode = ?"
    return sql, (shared, server_id, player_id, number, mode)


def add_find(server_id: int, number: int, words: Route) -> Statement:
    return "INSERT OR IGNORE INTO daily_finds VALUES (?, ?, ?)", (server_id, number, " ".join(words))
