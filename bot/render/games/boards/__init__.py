"""Each kind of board has its display here."""

from bot.game.boards.base import Board
from bot.game.boards.bridge import TwoEnds
from bot.game.boards.clued_rungs import CluedRungs
from bot.game.boards.endless import EndlessRun
from bot.game.boards.hidden_ends import HiddenEnds
from bot.game.boards.open_ladder import OpenLadder
from bot.game.modes import MODES
from bot.render.games.boards.bridge import BridgeDisplay
from bot.render.games.boards.clued_rungs import CluedDisplay
from bot.render.games.boards.endless import RunDisplay
from bot.render.games.boards.hidden_ends import HiddenEndsDisplay
from bot.render.games.boards.open_ladder import LadderDisplay

_DISPLAYS: dict[type[Board], LadderDisplay] = {
    OpenLadder: LadderDisplay(),
    TwoEnds: BridgeDisplay(),
    CluedRungs: CluedDisplay(),
    HiddenEnds: HiddenEndsDisplay(),
    EndlessRun: RunDisplay(),
}


def board_display(mode: str) -> LadderDisplay:
    """Return the display of a mode's board. A board with none of its own looks like the one that it extends."""
    return next(_DISPLAYS[kind] for kind in type(MODES[mode].board).__mro__ if kind in _DISPLAYS)
