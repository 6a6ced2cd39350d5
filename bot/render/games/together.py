"""The messages of a game that a channel shares. The views of secret games change only what differs from this one."""

from dataclasses import dataclass, replace

from bot.game.mode import Mode
from bot.game.model import Game, Ladder, Status
from bot.game.outcomes import Ending, Hinted, Played, Started
from bot.messages import Text, _, lines, ngettext
from bot.render import text
from bot.render.games import buttons, ending, moves
from bot.render.games.boards.open_ladder import LadderView
from bot.render.reply import Action, Button, Form, Reply

_BUTTONS_EVERY = 3  # moves, so that they are never more than a screen away


@dataclass(frozen=True)
class ModeView:
    mode: Mode
    board: LadderView

    # Buttons

    def give_up_wording(self) -> tuple[Text, Text, Text]:
        return self.board.give_up_wording()

    def give_up_button(self, game: Game) -> Button:
        label, _question, _answer = self.give_up_wording()
        return Button(label, Action.GIVE_UP, game.id, "danger")

    def board_button(self, game: Game) -> Button:
        return Button(_("Board"), Action.BOARD, game.id)

    def move_buttons(self, game: Game) -> tuple[Button, ...]:
        undo = (Button(_("Undo"), Action.UNDO, game.id),) * self.board.can_undo
        return self.board.move_button(game), Button(_("Hint"), Action.HINT, game.id), *undo

    def controls(self, game: Game) -> tuple[Button, ...]:
        """Under a board."""
        return (*self.move_buttons(game), self.give_up_button(game))

    def shortcuts(self, game: Game) -> tuple[Button, ...]:
        """Under any other message."""
        return (*self.move_buttons(game), self.board_button(game))

    def form(self, game: Game, ladder: Ladder) -> Form:
        return self.board.form(game, ladder, self.mode.label.title, game.rule.instruction)

    # Boards

    def heading(self, game: Game, name: Text | None = None) -> Text:
        theme = game.vocabulary.theme and _("theme: {name}", name=text.escape(game.vocabulary.theme.name))
        return text.marked(self.mode.label.emoji, text.dotted(name, self.board.title(game), theme))

    def clock(self, game: Game) -> Text | None:
        if game.deadline is None:
            return None
        return ngettext(
            "It lasts {count} minute, and ends {when}.",
            "It lasts {count} minutes, and ends {when}.",
            game.minutes,
            when=text.countdown(game.deadline),
        )

    def notes(self, started: Started) -> Text:
        notes = (
            started.first and self.board.explanation(),
            *started.notes,
            not started.game.scored and _("This one is just for fun: only random puzzles score points."),
            started.not_scoring
            and _(
                "These words help with another game here. Whoever started this one scores no more points in that game."
            ),
        )
        return lines(*(text.aside(note) for note in notes if note))

    def opening(self, started: Started, can_type: bool) -> Reply:
        game, ladder = started.game, started.game.ladders[0]
        how = text.sentences(self.board.instructions(game, can_type), self.clock(game))
        message = lines(self.heading(game), how, self.board.clues(game, ladder), self.notes(started))
        picture = self.board.picture(game, ladder) if self.board.opens_with_picture else None
        return Reply(message, self.controls(game), picture)

    def position(self, game: Game, player_id: int) -> Reply:
        """The board as it stands."""
        ladder, board = self.mode.ladder_for(game, player_id), self.board
        footer = text.dotted(text.hints(sum(len(each.hints) for each in game.ladders)), game.rule.instruction)
        rungs = lines(board.rungs(game, ladder), board.clues(game, ladder), self.clock(game))
        message = lines(self.heading(game), rungs, text.aside(footer))
        return Reply(message, self.controls(game), board.picture(game, ladder))

    def scoreboard(self, game: Game) -> Reply | None:
        """The public message that is kept up to date, where there is one."""
        return None

    def offer_buttons(self, game: Game) -> Reply:
        """For someone who types `hint`, `help` or `give up`."""
        offered = (*self.controls(game), self.board_button(game))
        return Reply(text.marked("💡", _("Stuck? These buttons can help.")), offered)

    # Turns

    def moved(self, played: Played, *, typed: bool = False, reactions: bool = False) -> Reply:
        """A `typed` move shows who played it, and its channel may want `reactions` for answers."""
        game, ladder, board = played.game, played.ladder, self.board
        by = not typed and _("played by {player}", player=text.player(played.player_id))
        footer = text.dotted(board.progress(game, ladder), moves.earned(ladder.history[-1].points), by)
        clues = board.clues(game, ladder)
        is_time = clues or not typed or sum([len(each.history) for each in game.ladders]) % _BUTTONS_EVERY == 0
        return Reply(
            lines(board.word_played(played), clues, text.aside(footer)),
            self.shortcuts(game) if is_time else (),
            reaction=board.reaction(played, reactions) if typed else None,
        )

    def undone(self, played: Played) -> Reply:
        game, ladder = played.game, played.ladder
        who, word = text.player(played.player_id), game.alphabet.show(ladder.current)
        said = text.marked("↩️", _("{player} took the ladder back to **{word}**.", player=who, word=word))
        return Reply(lines(said, text.aside(self.board.progress(game, ladder))), self.shortcuts(game))

    def hinted(self, hinted: Hinted, player_id: int) -> Reply:
        game = hinted.game
        asked = _("{player} asked for this hint.", player=text.player(player_id))
        is_first = game.scored and sum(len(ladder.hints) for ladder in game.ladders) == 1
        footer = text.sentences(asked, is_first and _("A hinted word scores no point."))
        return Reply(
            lines(self.board.hint(hinted), text.aside(footer)), (*buttons.go_back(hinted), *self.shortcuts(game))
        )

    # Endings

    def confirm(self, game: Game, *, is_a_vote: bool) -> Reply:
        _label, question, answer = self.give_up_wording()
        if is_a_vote:
            question, answer = _("Vote to end this game?"), _("Yes, vote")
        return Reply(question, (Button(answer, Action.REALLY_GIVE_UP, game.id, "danger"),), ephemeral=True)

    def voted(self, game: Game, player_id: int) -> Reply:
        said = _("{player} voted to end this game.", player=text.player(player_id))
        left = ngettext("It needs {count} more vote.", "It needs {count} more votes.", game.votes_missing)
        return Reply(text.marked("🗳️", text.sentences(said, left)), (self.give_up_button(game),))

    def ended(self, over: Ending, played: Played | None = None) -> Reply:
        """`played` is the move that ended it, when this answers that move."""
        game, reply = over.game, self.result(over)
        last_word = played and played.accepted and self.board.word_played(played)
        goes_on = self.mode.has_sequel(game, autoplay=False)
        again = () if goes_on else (buttons.start(self.mode, _("Play again"), self.mode.again(game)),)
        return replace(reply, text=lines(last_word, reply.text), buttons=again)

    def result(self, over: Ending) -> Reply:
        game = over.game
        if game.status is Status.WON:
            reply = self.board.won(over, self.mode.scoring.cost(game.ladders[0]))
        else:
            reply = self.board.stopped(over, self.why_stopped(game))
        return replace(reply, text=lines(reply.text, self.mode.scoring.scores_moves and ending.points(game)))

    def why_stopped(self, game: Game) -> Text:
        if game.ended_by_id is not None:
            return text.marked("🏳️", _("{player} ended the game.", player=text.player(game.ended_by_id)))
        if game.due_at:
            return text.marked("⏰", _("Time is up!"))
        return text.marked("💤", _("Nobody has played for a while, so this game is over."))
