"""This module chooses the ladders that are shown once a game is over."""

from typing import NamedTuple

from bot.game.model import Status
from bot.game.modes import MODES
from bot.game.outcomes import Ending
from bot.game.views import BridgeBoard, CluedBoard, GameView
from bot.messages import Text, _
from bot.web.boards.rows import MOST_ROWS, Row, rows_of, size_of
from bot.words.arrays import Route


class Column(NamedTuple):
    title: Text
    steps: int
    rows: list[Row]
    size: str


def columns(ending: Ending, is_alone: bool) -> list[Column]:
    """Return the players' ladder, and the shortest if that is better. A daily's others are left to be found."""
    view, solution, words = ending.view, ending.solution, words_played(ending.view)
    if isinstance(view.board, CluedBoard):
        return []
    title = _("Yours") if is_alone else _("Winner") if MODES[view.mode].players.compete else _("Together")
    shown = [column(view, title, words)] if words[1:] or not solution else []
    is_hunted = view.number and view.status is Status.WON
    if solution and not is_hunted and (words[-1] != view.end or len(words) > len(solution.ladder)):
        shown.append(column(view, _("Shortest"), solution.ladder))
    return shown


def column(view: GameView, title: Text, words: Route) -> Column:
    rows = rows_of(words[-MOST_ROWS:], view.end, view.rule, view.language)
    return Column(title, len(words) - 1, rows, size_of(max(map(len, words)), len(rows)))


def words_played(view: GameView) -> Route:
    if MODES[view.mode].players.compete:
        return next((view.ladders[racer.seat].words for racer in view.racers if racer.place), (view.start,))
    if isinstance(view.board, BridgeBoard) and view.status is Status.WON:
        near, far = (side.words for side in view.ladders)
        return near + far[::-1][near[-1] == far[-1] :]
    return view.ladders[0].words
