"""A secret ladder has one private board, which each press edits in place."""

from bot.game.outcomes import Hinted, Played
from bot.game.views import GameView
from bot.messages import Text, _, lines
from bot.render import refusals, text
from bot.render.games import buttons, moves
from bot.render.games.together import SharedDisplay
from bot.render.reply import Button, Form, Reply


class SecretDisplay(SharedDisplay):
    def heading(self, view: GameView, name: Text | None = None) -> Text:
        return super().heading(view, text.title(self.mode, view.number))

    def form(self, view: GameView) -> Form:
        return self.board.form(view, self.mode.label.title, _("One word, or several in a row"))

    def position(self, view: GameView) -> Reply:
        return self._board(view)

    def moved(self, played: Played, *, typed: bool = False, reactions: bool = False) -> Reply:
        refusal = played.stopped_by
        rest = played.untried and text.aside(_("I stopped there, and did not try the words after it."))
        news = lines(played.accepted and self.board.word_played(played), refusal and refusals.line(refusal), rest)
        return self._board(played.view, news, refusals.remedies(refusal) if refusal else ())

    def undone(self, played: Played) -> Reply:
        said = _("You are back at **{word}**.", word=played.view.alphabet.show(played.view.ladder.current))
        return self._board(played.view, text.marked("↩️", said))

    def hinted(self, hinted: Hinted, player_id: int) -> Reply:
        return self._board(hinted.view, self.board.hint(hinted), buttons.go_back(hinted))

    def finished(self, view: GameView) -> Text:
        return self.board.solved(view)

    def _board(self, view: GameView, news: Text | None = None, extra: tuple[Button, ...] = ()) -> Reply:
        board, ladder, is_done = self.board, view.ladder, view.ladder.finished
        if ladder.steps:
            rungs = text.dotted(board.rungs(view), not is_done and text.hints(ladder.hints))
        else:
            rungs = text.sentences(board.instructions(view, can_type=False), self.clock(view))
        clues, is_new = board.clues(view), ladder.is_untouched
        notes = (
            is_new and text.sentences(_("Only you can see this."), self.mode.scoring.explanation),
            is_new and not clues and view.par and moves.PAR_EXPLAINED,
            not is_done and board.warning(view),
            (ladder.steps, ladder.taken_back) == (1, 0) and not (is_done or clues) and moves.TILES_EXPLAINED,
        )
        message = lines(
            news,
            is_done and self.finished(view),
            self.heading(view),
            board.caption(view),
            rungs,
            not is_done and clues,
            any(notes) and text.aside(text.sentences(*notes)),
        )
        shown = () if is_done else (*self.controls(view), *extra)
        return Reply(message, shown, board.picture(view), ephemeral=True, replaces=True)
