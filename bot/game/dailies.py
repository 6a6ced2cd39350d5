"""These functions read each day's puzzles from the bundled tables."""

from bot import bundled, daily_clues
from bot.daily_ladders import written_daily
from bot.game.boards.clued_rungs import ClimbDetails
from bot.game.boards.open_ladder import LadderDetails
from bot.game.dealing import Deal
from bot.words.puzzles.fairness import Puzzle


def ladder(number: int) -> Deal | None:
    """Return the written ladder of that day. A day that has none takes its line of the older table."""
    if written := written_daily(number):
        details = LadderDetails(caption=written.caption, week_theme=written.theme)
        return Deal(Puzzle(written.start, written.end, written.par), True, details, rules=written.rule)
    table = bundled.dailies()
    return Deal(table[number - 1], True, LadderDetails()) if 1 <= number <= len(table) else None


def climb(number: int) -> Deal | None:
    if (route := bundled.daily_climb(number)) is None:
        return None
    details = ClimbDetails(
        route,
        ("", *daily_clues.rung_clues(number), ""),
        plain_clues=tuple(bundled.clue(word) or "" for word in route),
        finale=daily_clues.finale(route[0], route[-1]) or "",
    )
    return Deal(Puzzle(route[0], route[-1], len(route) - 1), True, details, route)
