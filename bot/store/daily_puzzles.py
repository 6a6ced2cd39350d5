"""This module stores each day's puzzle as it was first dealt. Each place that has met it keeps a copy."""

import msgspec

from bot.game.dealing import Deal
from bot.game.modes import MODES
from bot.game.results import Day
from bot.store.database import Database, Statement
from bot.store.games import Row
from bot.words.puzzles.fairness import Puzzle


async def find(db: Database, server_id: int, mode: str, number: int) -> Day | None:
    """Return the place's own copy of the puzzle, or else that of any place which has one."""
    sql = """
        SELECT * FROM daily_puzzles WHERE server_id = ?1 AND number = ?2 AND mode = ?3
        UNION ALL SELECT * FROM daily_puzzles WHERE number = ?2 AND mode = ?3 LIMIT 1
    """
    rows = await db.read(sql, server_id, number, mode)
    return assemble(rows[0]) if rows else None


def assemble(row: Row) -> Day:
    mode = MODES[row["mode"]]
    details = msgspec.json.decode(row["details"], type=mode.board.details)
    puzzle = Puzzle(row["start"], row["end"], row["par"])
    return Day(mode, row["number"], Deal(puzzle, True, details, getattr(details, "route", ()), row["rules"]))


def keep(server_id: int, day: Day) -> Statement:
    puzzle, details = day.deal.puzzle, msgspec.json.encode(day.deal.details).decode()
    row = server_id, day.number, day.mode.name, puzzle.start, puzzle.end, puzzle.par, day.deal.rules, details
    return "INSERT OR IGNORE INTO daily_puzzles VALUES (?, ?, ?, ?, ?, ?, ?, ?)", row
