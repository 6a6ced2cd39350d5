"""The puzzle of each day, from the published tables."""

from bot import bundled
from bot.game.dealing import Deal


def ladder(number: int) -> Deal | None:
    table = bundled.dailies()
    return Deal(table[number - 1], scored=True) if 1 <= number <= len(table) else None
