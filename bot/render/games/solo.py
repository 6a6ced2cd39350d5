"""A game of the player's own, such as a daily."""

from dataclasses import replace

from bot.game.model import Game
from bot.game.outcomes import Ending, Played, Started
from bot.messages import Text, _
from bot.render import text
from bot.render.games import daily
from bot.render.games.secret import SecretView
from bot.render.reply import Button, Reply


class SoloView(SecretView):
    def give_up_wording(self) -> tuple[Text, Text, Text]:
        return (
            _("Give up"),
            _("Give up and see the answer? You cannot score on this puzzle afterwards."),
            _("Yes, give up"),
        )

    def shortcuts(self, game: Game) -> tuple[Button, ...]:
        return self.controls(game)

    def opening(self, started: Started, can_type: bool) -> Reply:
        return replace(self.position(started.game, started.game.starter_id), replaces=False)

    def confirm(self, game: Game, *, is_a_vote: bool) -> Reply:
        reply = super().confirm(game, is_a_vote=is_a_vote)
        if game.number and not game.scored:
            return replace(reply, text=_("Give up on this ladder? Your scores stay as they are."))
        return reply

    def ended(self, over: Ending, played: Played | None = None) -> Reply:
        reply = super().ended(over, played)
        if finish := over.daily:
            reply = daily.finished(reply, over.game, finish)
        return replace(reply, ephemeral=True, replaces=True)

    def why_stopped(self, game: Game) -> Text:
        return text.marked("🏳️", _("You gave up.")) if game.ended_by_id is not None else super().why_stopped(game)
