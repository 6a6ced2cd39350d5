"""How each board looks."""

from bot.game.boards.base import Board
from bot.game.boards.bridge import TwoEnds
from bot.game.boards.clued_rungs import CluedRungs
from bot.game.boards.endless import EndlessRun
from bot.game.boards.hidden_ends import HiddenEnds
from bot.game.boards.open_ladder import OpenLadder
from bot.render.games.boards.bridge import BridgeView
from bot.render.games.boards.clued_rungs import CluedView
from bot.render.games.boards.endless import RunView
from bot.render.games.boards.hidden_ends import HiddenEndsView
from bot.render.games.boards.open_ladder import LadderView

_VIEWS: dict[type[Board], LadderView] = {
    OpenLadder: LadderView(),
    TwoEnds: BridgeView(),
    CluedRungs: CluedView(),
    HiddenEnds: HiddenEndsView(),
    EndlessRun: RunView(),
}


def board_view(board: Board) -> LadderView:
    """A board with no view of its own looks like the one that it extends."""
    return next(_VIEWS[kind] for kind in type(board).__mro__ if kind in _VIEWS)
