"""A mode is shown by the display of its players, around the display of its board."""

from functools import cache

from bot.game.mode import Mode
from bot.game.modes import MODES
from bot.game.players import EachTheirOwn, Players, Solo, Together
from bot.game.views import GameView
from bot.render.games.boards import board_display
from bot.render.games.race import RaceDisplay
from bot.render.games.solo import SoloDisplay
from bot.render.games.together import SharedDisplay

_PLAYERS: dict[type[Players], type[SharedDisplay]] = {
    Together: SharedDisplay,
    Solo: SoloDisplay,
    EachTheirOwn: RaceDisplay,
}


def display_of(view: GameView) -> SharedDisplay:
    return _display(MODES[view.mode])


@cache
def _display(mode: Mode) -> SharedDisplay:
    return _PLAYERS[type(mode.players)](mode, board_display(mode.name))
