"""This display shows a game of the player's own, such as a daily."""

from dataclasses import replace

from bot.game.outcomes import Ending, Played, Started
from bot.game.views import GameView
from bot.messages import Text, _
from bot.render import text
from bot.render.games import daily
from bot.render.games.secret import SecretDisplay
from bot.render.reply import Button, Reply


class SoloDisplay(SecretDisplay):
    def give_up_wording(self) -> tuple[Text, Text, Text]:
        return (
            _("Give up"),
            _("Give up and see the answer? You cannot score on this puzzle afterwards."),
            _("Yes, give up"),
        )

    def shortcuts(self, view: GameView) -> tuple[Button, ...]:
        return self.controls(view)

    def opening(self, started: Started, can_type: bool) -> Reply:
        return replace(self.position(started.view), replaces=False)

    def confirm(self, view: GameView) -> Reply:
        reply = super().confirm(view)
        if view.number and not view.scored:
            return replace(reply, text=_("Give up on this ladder? Your scores stay as they are."))
        return reply

    def ended(self, over: Ending, played: Played | None = None) -> Reply:
        reply = super().ended(over, played)
        if finish := over.daily:
            reply = daily.finished(reply, over.view, finish)
        return replace(reply, ephemeral=True, replaces=True)

    def why_stopped(self, over: Ending) -> Text:
        return super().why_stopped(over) if over.view.ended_by_id is None else text.marked("🏳️", _("You gave up."))
