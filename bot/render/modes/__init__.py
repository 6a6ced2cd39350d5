"""How each mode looks."""

from bot.game.modes import Mode
from bot.render.modes.base import Look
from bot.render.modes.bridge import BridgeLook
from bot.render.modes.climb import ClimbLook
from bot.render.modes.daily import DailyLook
from bot.render.modes.endless import EndlessLook
from bot.render.modes.race import RaceLook

LOOKS = {look.mode.name: look for look in (Look(), ClimbLook(), EndlessLook(), BridgeLook(), RaceLook(), DailyLook())}


def look_of(mode: Mode) -> Look:
    return LOOKS[mode.name]
