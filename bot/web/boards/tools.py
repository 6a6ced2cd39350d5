"""The tools under a board are Undo or the clock, Give up and Hint."""

from enum import Enum

from msgspec import Struct

from bot.game.modes import MODES
from bot.game.views import Act, CluedBoard, GameView, RunBoard
from bot.messages import Text, _
from bot.web.boards.scenes import Scene


class WayOut(Enum):
    """Each way to end a game has the label of its button, and the question that follows it."""

    ALONE = _("Give up"), _("Give up and see the answer? You cannot carry on afterwards.")
    FOR_ALL = _("Give up"), _("Give up and see the answer? This ends the game for everyone.")
    VOTE = _("Give up"), _("Vote to give up? The game ends when most of its players agree.")
    RACE = _("End race"), _("End the race for everyone? If that cuts it short, you score nothing in it.")
    RACE_VOTE = _("End race"), _("Vote to end the race? It ends when most of its players agree.")
    RUN_ALONE = _("Stop"), _("End your run here?")
    RUN_FOR_ALL = _("Stop"), _("End this run for everyone?")
    HUNT = _("Stop"), _("Stop looking, and go back to your result?")

    def __init__(self, label: Text, question: Text) -> None:
        self.label, self.question = label, question


class Tools(Struct, frozen=True):
    way_out: WayOut | None  # This is None where the viewer may not end the game.
    steps_for_a_hint: int
    has_undo: bool = True
    can_undo: bool = False
    can_hint: bool = True
    is_hinted: bool = False
    back_to: str = ""  # A hint advises going back to this word.
    back_to_shown: str = ""
    timed_since: float | None = None


def tools_of(scene: Scene, is_alone: bool) -> Tools:
    """Return the tools of a game, or of a puzzle that has not been begun."""
    view, puzzle = scene.view, scene.view or scene.preview
    steps_for_a_hint = MODES[puzzle.mode].scoring.steps_for_a_hint if puzzle else 0
    if view is None:
        return Tools(WayOut.ALONE, steps_for_a_hint)
    may_end = Act.GIVE_UP in view.actions or Act.VOTE in view.actions
    is_clued, back_to = isinstance(view.board, CluedBoard), view.hint.back_to if view.hint else ""
    return Tools(
        _way_out(view, is_alone or not view.channel_id, scene.is_hunt) if may_end else None,
        steps_for_a_hint,
        has_undo=MODES[view.mode].board.can_undo,
        can_undo=Act.UNDO in view.actions,
        can_hint=Act.HINT in view.actions,
        is_hinted=bool(view.hint),
        back_to=back_to,
        back_to_shown=back_to and view.alphabet.show(back_to),
        timed_since=view.clock.started_at if is_clued and view.number else None,
    )


def _way_out(view: GameView, is_alone: bool, is_hunt: bool) -> WayOut:
    is_race = MODES[view.mode].players.compete
    if is_hunt:
        return WayOut.HUNT
    if Act.VOTE in view.actions:
        return WayOut.RACE_VOTE if is_race else WayOut.VOTE
    if is_race:
        return WayOut.RACE
    if isinstance(view.board, RunBoard):
        return WayOut.RUN_ALONE if is_alone else WayOut.RUN_FOR_ALL
    return WayOut.ALONE if is_alone else WayOut.FOR_ALL
