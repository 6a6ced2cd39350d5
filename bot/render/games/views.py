"""How a mode looks: the view of its players, around the view of its board."""

from functools import cache

from bot.game.boards.base import Board
from bot.game.boards.bridge import TwoEnds
from bot.game.boards.clued_rungs import CluedRungs
from bot.game.boards.endless import EndlessRun
from bot.game.boards.open_ladder import OpenLadder
from bot.game.mode import Mode
from bot.game.model import Game
from bot.game.modes import MODES
from bot.game.players import EachTheirOwn, Players, Solo, Together
from bot.render.games.boards.bridge import BridgeView
from bot.render.games.boards.clued_rungs import CluedView
from bot.render.games.boards.endless import RunView
from bot.render.games.boards.open_ladder import LadderView
from bot.render.games.race import RaceView
from bot.render.games.solo import SoloView
from bot.render.games.together import ModeView

_BOARDS: dict[type[Board], LadderView] = {
    OpenLadder: LadderView(),
    TwoEnds: BridgeView(),
    CluedRungs: CluedView(),
    EndlessRun: RunView(),
}
_PLAYERS: dict[type[Players], type[ModeView]] = {Together: ModeView, Solo: SoloView, EachTheirOwn: RaceView}


def view_of(game: Game) -> ModeView:
    return _view(MODES[game.mode])


@cache
def _view(mode: Mode) -> ModeView:
    """A board with no view of its own looks like the one that it extends."""
    board = next(_BOARDS[kind] for kind in type(mode.board).__mro__ if kind in _BOARDS)
    return _PLAYERS[type(mode.players)](mode, board)
