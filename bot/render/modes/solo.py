"""A secret ladder has one private board, which each press edits in place."""

from dataclasses import replace

from bot.game.model import Game, Ladder
from bot.game.outcomes import Hinted, Played
from bot.messages import Text, _, lines
from bot.render import refusals, text
from bot.render.games import moves
from bot.render.modes.base import TILES_EXPLAINED, Form, Look, Manner
from bot.render.reply import Button, Reply


class SoloLook(Look):
    def title(self, game: Game) -> Text:
        return self.name

    def heading(self, game: Game) -> Text:
        return text.marked(self.emoji, text.dotted(self.title(game), text.heading(game), self.theme(game)))

    def form(self, game: Game, ladder: Ladder) -> Form:
        return replace(super().form(game, ladder), placeholder=_("One word, or several in a row"))

    def board(self, game: Game, player_id: int) -> Reply:
        return self._board(game, game.mode.ladder_of(game, player_id))

    def moved(self, played: Played, manner: Manner) -> Reply:
        refusal = played.stopped_by
        news = lines(played.accepted and self.word_played(played), refusal and refusals.line(refusal))
        return self._board(played.game, played.ladder, news, refusals.remedies(refusal) if refusal else ())

    def undone(self, played: Played) -> Reply:
        said = _("You are back at **{word}**.", word=played.game.alphabet.show(played.ladder.current))
        return self._board(played.game, played.ladder, text.marked("↩️", said))

    def hinted(self, hinted: Hinted, player_id: int) -> Reply:
        return self._board(hinted.game, hinted.ladder, moves.hint(hinted.game, hinted.advice))

    def finished(self, game: Game, ladder: Ladder) -> Text:
        return self.solved(game, ladder)

    def _board(self, game: Game, ladder: Ladder, news: Text | None = None, extra: tuple[Button, ...] = ()) -> Reply:
        is_done = game.mode.finished(game, ladder)
        if ladder.steps:
            rungs = text.dotted(
                text.ladder(ladder.words, game.alphabet, 900), not is_done and text.hints(len(ladder.hints))
            )
        else:
            rungs = self.instructions(game, can_type=False)
        message = lines(
            news,
            is_done and self.finished(game, ladder),
            self.heading(game),
            rungs,
            not ladder.history and text.aside(_("Only you can see this. Each hint counts as a step.")),
            len(ladder.history) == ladder.steps == 1 and not is_done and text.aside(TILES_EXPLAINED),
        )
        buttons = () if is_done else (*self.controls(game), *extra)
        return Reply(message, buttons, self.picture(game, ladder), ephemeral=True, replaces=True)
