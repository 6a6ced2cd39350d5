"""The puzzle of each day, from the published tables."""

from bot import bundled
from bot.game.boards.clued_rungs import deal_of
from bot.game.dealing import Deal
from bot.words.puzzles.clues import CluedLadder


def ladder(number: int) -> Deal | None:
    table = bundled.dailies()
    return Deal(table[number - 1], scored=True) if 1 <= number <= len(table) else None


def climb(number: int) -> Deal | None:
    if (route := bundled.daily_climb(number)) is None:
        return None
    return deal_of(CluedLadder(route, ("", *(bundled.clue(word) or "" for word in route[1:-1]), "")))
