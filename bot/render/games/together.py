"""This display shows a game that a channel shares. The displays of secret games change only what differs from it."""

from dataclasses import dataclass, replace

from bot.game.mode import Mode
from bot.game.model import Status
from bot.game.outcomes import Ending, Hinted, Played, Started
from bot.game.views import Act, GameView
from bot.messages import Text, _, lines, ngettext
from bot.render import text
from bot.render.games import buttons, ending, moves
from bot.render.games.boards.open_ladder import LadderDisplay
from bot.render.reply import Action, Button, Form, Reply

_BUTTONS_EVERY = 3  # The buttons come again after so many moves, so that they are never more than a screen away.


@dataclass(frozen=True)
class SharedDisplay:
    mode: Mode
    board: LadderDisplay

    def give_up_wording(self) -> tuple[Text, Text, Text]:
        return self.board.give_up_wording()

    def give_up_button(self, view: GameView) -> Button:
        label, _question, _answer = self.give_up_wording()
        return Button(label, Action.GIVE_UP, view.id, "danger")

    def board_button(self, view: GameView) -> Button:
        return Button(_("Board"), Action.BOARD, view.id)

    def move_buttons(self, view: GameView) -> tuple[Button, ...]:
        undo = (Button(_("Undo"), Action.UNDO, view.id),) * self.mode.board.can_undo
        return self.board.move_button(view), Button(_("Hint"), Action.HINT, view.id), *undo

    def controls(self, view: GameView) -> tuple[Button, ...]:
        """Return the buttons that go under a board."""
        return (*self.move_buttons(view), self.give_up_button(view))

    def shortcuts(self, view: GameView) -> tuple[Button, ...]:
        """Return the buttons that go under any other message."""
        return (*self.move_buttons(view), self.board_button(view))

    def form(self, view: GameView) -> Form:
        return self.board.form(view, self.mode.label.title, view.rule.instruction)

    def heading(self, view: GameView, name: Text | None = None) -> Text:
        theme = view.theme and _("theme: {name}", name=text.escape(view.theme))
        return text.marked(self.mode.label.emoji, text.dotted(name, self.board.title(view), theme))

    def clock(self, view: GameView) -> Text | None:
        if view.clock.deadline is None:
            return None
        return ngettext(
            "It lasts {count} minute, and ends {when}.",
            "It lasts {count} minutes, and ends {when}.",
            view.clock.minutes,
            when=text.countdown(view.clock.deadline),
        )

    def explanation(self) -> Text:
        return self.board.explanation()

    def notes(self, started: Started) -> Text:
        notes = (
            started.first and self.explanation(),
            *started.notes,
            started.repeated and _("This one is just for fun, since it has been played here lately."),
            not (started.view.scored or started.repeated)
            and _("This one is just for fun: only random puzzles score points."),
            started.not_scoring
            and _(
                "These words help with another game here. Whoever started this one scores no more points in that game."
            ),
        )
        return lines(*(text.aside(note) for note in notes if note))

    def opening(self, started: Started, can_type: bool) -> Reply:
        view = started.view
        how = text.sentences(self.board.instructions(view, can_type), self.clock(view))
        message = lines(self.heading(view), how, self.board.clues(view), self.notes(started))
        picture = self.board.picture(view) if self.board.opens_with_picture else None
        return Reply(message, self.controls(view), picture)

    def position(self, view: GameView) -> Reply:
        """Show the board as it stands."""
        footer = text.dotted(text.hints(sum(each.hints for each in view.ladders)), view.rule.instruction)
        rungs = lines(self.board.rungs(view), self.board.clues(view), self.clock(view))
        return Reply(
            lines(self.heading(view), rungs, text.aside(footer)), self.controls(view), self.board.picture(view)
        )

    def scoreboard(self, view: GameView) -> Reply | None:
        """Return the public message that is kept up to date, where there is one."""
        return None

    def offer_buttons(self, view: GameView) -> Reply:
        """Offer the buttons to somebody who types `hint`, `help` or `give up`."""
        offered = (*self.controls(view), self.board_button(view))
        return Reply(text.marked("💡", _("Stuck? These buttons can help.")), offered)

    def moved(self, played: Played, *, typed: bool = False, reactions: bool = False) -> Reply:
        """Answer a move. A `typed` one shows who played it by itself, and its channel may want `reactions`."""
        view, board = played.view, self.board
        by = not typed and _("played by {player}", player=text.player(played.player_id))
        footer = text.dotted(moves.earned(view.ladder.moves[-1].points), by, board.progress(view))
        clues, made = board.clues(view), sum([each.steps + each.taken_back for each in view.ladders])
        return Reply(
            lines(board.word_played(played), clues, text.aside(footer)),
            self.shortcuts(view) if clues or not typed or made % _BUTTONS_EVERY == 0 else (),
            reaction=board.reaction(played, reactions) if typed else None,
            verdict="✅",
        )

    def undone(self, played: Played) -> Reply:
        view = played.view
        who, word = text.player(played.player_id), view.alphabet.show(view.ladder.current)
        said = text.marked("↩️", _("{player} took the ladder back to **{word}**.", player=who, word=word))
        return Reply(lines(said, text.aside(self.board.progress(view))), self.shortcuts(view))

    def hinted(self, hinted: Hinted, player_id: int) -> Reply:
        view = hinted.view
        asked = _("{player} asked for this hint.", player=text.player(player_id))
        is_first = view.scored and sum(ladder.hints for ladder in view.ladders) == 1
        footer = text.sentences(asked, is_first and _("A hinted word scores no point."))
        return Reply(
            lines(self.board.hint(hinted), text.aside(footer)), (*buttons.go_back(hinted), *self.shortcuts(view))
        )

    def confirm(self, view: GameView) -> Reply:
        _label, question, answer = self.give_up_wording()
        if Act.VOTE in view.actions:
            question, answer = _("Vote to end this game?"), _("Yes, vote")
        return Reply(question, (Button(answer, Action.REALLY_GIVE_UP, view.id, "danger"),), ephemeral=True)

    def voted(self, view: GameView, player_id: int) -> Reply:
        said = _("{player} voted to end this game.", player=text.player(player_id))
        left = ngettext("It needs {count} more vote.", "It needs {count} more votes.", view.votes_missing)
        return Reply(text.marked("🗳️", text.sentences(said, left)), (self.give_up_button(view),))

    def ended(self, over: Ending, played: Played | None = None) -> Reply:
        """Show an ending. `played` is the move that ended the game, when this answers that move."""
        reply, last_word = self.result(over), played and played.accepted and self.board.word_played(played)
        again = () if over.again is None else (buttons.start(self.mode, _("Play again"), over.again),)
        message = lines(last_word, reply.text, over.sequel_refused and text.aside(over.sequel_refused))
        return replace(reply, text=message, buttons=again, verdict="✅" if last_word else None)

    def result(self, over: Ending) -> Reply:
        is_won = over.view.status is Status.WON
        reply = self.board.won(over) if is_won else self.board.stopped(over, self.why_stopped(over))
        return replace(reply, text=lines(reply.text, self.mode.scoring.scores_moves and ending.points(over)))

    def why_stopped(self, over: Ending) -> Text:
        view = over.view
        if view.ended_by_id is not None:
            return text.marked("🏳️", _("{player} ended the game.", player=text.player(view.ended_by_id)))
        if view.clock.due_at:
            return text.marked("⏰", _("Time is up!"))
        return text.marked("💤", _("Nobody has played for a while, so this game is over."))
