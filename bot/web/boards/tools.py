"""The tools under a board are Undo or the clock, Give up and Hint."""

from typing import NamedTuple

from bot.game.modes import MODES
from bot.game.views import Act, CluedBoard, GameView, RunBoard
from bot.messages import Text, _
from bot.web.boards.scenes import Scene

_GIVE_UP_ALONE = _("Give up"), _("Give up and see the answer? You cannot carry on afterwards.")


class Tools(NamedTuple):
    give_up: str  # This is the button's label, and is empty where the viewer may not end the game.
    give_up_question: str
    has_undo: bool = True
    can_undo: bool = False
    can_hint: bool = True
    is_hinted: bool = False
    back_to: str = ""  # A hint advises going back to this word.
    back_to_shown: str = ""
    timed_since: float | None = None


def tools_of(scene: Scene, is_alone: bool) -> Tools:
    """Return the tools of a game, or of a puzzle that has not been begun."""
    if (view := scene.view) is None:
        return Tools(str(_GIVE_UP_ALONE[0]), str(_GIVE_UP_ALONE[1]))
    may_end = Act.GIVE_UP in view.actions or Act.VOTE in view.actions
    label, question = _give_up(view, is_alone or not view.channel_id, scene.is_hunt) if may_end else ("", "")
    is_clued, back_to = isinstance(view.board, CluedBoard), view.hint.back_to if view.hint else ""
    return Tools(
        str(label),
        str(question),
        has_undo=not is_clued,
        can_undo=Act.UNDO in view.actions,
        can_hint=Act.HINT in view.actions,
        is_hinted=bool(view.hint),
        back_to=back_to,
        back_to_shown=back_to and view.alphabet.show(back_to),
        timed_since=view.clock.started_at if is_clued and view.number else None,
    )


def _give_up(view: GameView, is_alone: bool, is_hunt: bool) -> tuple[Text, Text]:
    """Return the label of the button that ends a game, and the question that follows it."""
    is_race = MODES[view.mode].players.compete
    if is_hunt:
        return _("Stop"), _("Stop looking, and go back to your result?")
    if Act.VOTE in view.actions and is_race:
        return _("End race"), _("Vote to end the race? It ends when most of its players agree.")
    if Act.VOTE in view.actions:
        return _("Give up"), _("Vote to give up? The game ends when most of its players agree.")
    if is_race:
        return _("End race"), _("End the race for everyone? If that cuts it short, you score nothing in it.")
    if isinstance(view.board, RunBoard):
        return _("Stop"), _("End your run here?") if is_alone else _("End this run for everyone?")
    if not is_alone:
        return _("Give up"), _("Give up and see the answer? This ends the game for everyone.")
    return _GIVE_UP_ALONE
