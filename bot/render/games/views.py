"""How a mode looks: the view of its players, around the view of its board."""

from functools import cache

from bot.game.mode import Mode
from bot.game.model import Game
from bot.game.modes import MODES
from bot.game.players import EachTheirOwn, Players, Solo, Together
from bot.render.games.boards import board_view
from bot.render.games.race import RaceView
from bot.render.games.solo import SoloView
from bot.render.games.together import ModeView

_PLAYERS: dict[type[Players], type[ModeView]] = {Together: ModeView, Solo: SoloView, EachTheirOwn: RaceView}


def view_of(game: Game) -> ModeView:
    return _view(MODES[game.mode])


@cache
def _view(mode: Mode) -> ModeView:
    return _PLAYERS[type(mode.players)](mode, board_view(mode.board))
