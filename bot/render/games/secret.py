"""A secret ladder has one private board, which each press edits in place."""

from bot.game.boards.open_ladder import LadderDetails
from bot.game.model import Game, Ladder
from bot.game.outcomes import Hinted, Played
from bot.messages import Text, _, lines
from bot.render import refusals, text
from bot.render.games import buttons, moves
from bot.render.games.together import ModeView
from bot.render.reply import Button, Form, Reply


class SecretView(ModeView):
    def heading(self, game: Game, name: Text | None = None) -> Text:
        return super().heading(game, text.title(self.mode, game.number))

    def form(self, game: Game, ladder: Ladder) -> Form:
        return self.board.form(game, ladder, self.mode.label.title, _("One word, or several in a row"))

    def position(self, game: Game, player_id: int) -> Reply:
        return self._board(game, self.mode.ladder_for(game, player_id))

    def moved(self, played: Played, *, typed: bool = False, reactions: bool = False) -> Reply:
        refusal = played.stopped_by
        rest = played.untried and text.aside(_("I stopped there, and did not try the words after it."))
        news = lines(played.accepted and self.board.word_played(played), refusal and refusals.line(refusal), rest)
        return self._board(played.game, played.ladder, news, refusals.remedies(refusal) if refusal else ())

    def undone(self, played: Played) -> Reply:
        said = _("You are back at **{word}**.", word=played.game.alphabet.show(played.ladder.current))
        return self._board(played.game, played.ladder, text.marked("↩️", said))

    def hinted(self, hinted: Hinted, player_id: int) -> Reply:
        return self._board(hinted.game, hinted.ladder, self.board.hint(hinted), buttons.go_back(hinted))

    def finished(self, game: Game, ladder: Ladder) -> Text:
        return self.board.solved(game, ladder, self.mode.scoring.cost(ladder))

    def _board(self, game: Game, ladder: Ladder, news: Text | None = None, extra: tuple[Button, ...] = ()) -> Reply:
        board, is_done = self.board, self.mode.board.finished(game, ladder)
        if ladder.steps:
            rungs = text.dotted(board.rungs(game, ladder), not is_done and text.hints(len(ladder.hints)))
        else:
            rungs = text.sentences(board.instructions(game, can_type=False), self.clock(game))
        clues, is_new = board.clues(game, ladder), not ladder.history
        notes = (
            is_new and text.sentences(_("Only you can see this."), self.mode.scoring.explanation),
            is_new and not clues and game.par and moves.PAR_EXPLAINED,
            not is_done and game.details == LadderDetails(needs_unusual_word=True) and moves.NEEDS_UNUSUAL_WORD,
            len(ladder.history) == ladder.steps == 1 and not (is_done or clues) and moves.TILES_EXPLAINED,
        )
        message = lines(
            news,
            is_done and self.finished(game, ladder),
            self.heading(game),
            rungs,
            not is_done and clues,
            any(notes) and text.aside(text.sentences(*notes)),
        )
        shown = () if is_done else (*self.controls(game), *extra)
        return Reply(message, shown, board.picture(game, ladder), ephemeral=True, replaces=True)
