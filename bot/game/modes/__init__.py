"""The ways to play. Nothing outside this package asks which mode a game is."""

from bot.game.modes.base import Facts, Mode
from bot.game.modes.bridge import BRIDGE
from bot.game.modes.channel import CHANNEL
from bot.game.modes.climb import CLIMB
from bot.game.modes.daily import DAILY
from bot.game.modes.endless import ENDLESS
from bot.game.modes.race import RACE

__all__ = ["MODES", "Facts", "Mode"]

MODES: dict[str, Mode] = {mode.name: mode for mode in (CHANNEL, RACE, DAILY, CLIMB, ENDLESS, BRIDGE)}
