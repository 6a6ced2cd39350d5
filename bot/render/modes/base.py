"""How a game looks, unless its mode says otherwise."""

from dataclasses import dataclass, replace

from bot.game.model import Game, Ladder, Status
from bot.game.modes import Mode
from bot.game.modes.base import votes_needed
from bot.game.modes.channel import CHANNEL
from bot.game.outcomes import Ending, Hinted, Played, Started
from bot.messages import Text, _, lines, ngettext
from bot.render import text
from bot.render.games import ending, moves
from bot.render.pictures.ladders import Column, Ladders
from bot.render.reply import Action, Button, Picture, Reply

_BUTTONS_EVERY = 3  # moves, so that they are never more than a screen away
_ROWS = 24

PAR_EXPLAINED = _("Par is the fewest steps possible.")
NEAREST_TAKEN = _("These words make too few puzzles of that difficulty, so here is the nearest.")
TILES_EXPLAINED = _("Green letters match the target, and the marked one has just changed.")


@dataclass(frozen=True, slots=True)
class Manner:
    """How a move was made, and how its channel likes to be answered."""

    typed: bool = False  # in a message, which shows who played it
    reactions: bool = False


@dataclass(frozen=True, slots=True)
class Form:
    """Asks for a word."""

    title: Text
    label: Text
    placeholder: Text


class Look:
    """The defaults are the channel game's."""

    mode: Mode = CHANNEL
    emoji = "🪜"
    name = _("Word ladder")
    games = _("Word ladders")  # heads its stats and its leaderboard
    pitch = _("Build one ladder together, from a start to a target.")

    # Buttons

    def start_button(self, label: Text, argument: object = "") -> Button:
        return Button(label, Action.START, f"{self.mode.name} {argument}", "primary")

    def play_again(self, game: Game) -> Button:
        return self.start_button(_("Play again"), game.mode.again(game))

    def give_up_button(self, game: Game) -> Button:
        return Button(_("Give up"), Action.GIVE_UP, game.id, "danger")

    def helpers(self, game: Game) -> tuple[Button, ...]:
        return (
            Button(_("Move"), Action.MOVE, game.id, "primary"),
            Button(_("Hint"), Action.HINT, game.id),
            Button(_("Undo"), Action.UNDO, game.id),
        )

    def controls(self, game: Game) -> tuple[Button, ...]:
        """Under a board."""
        return (*self.helpers(game), self.give_up_button(game))

    def shortcuts(self, game: Game) -> tuple[Button, ...]:
        """Under any other message."""
        return (*self.helpers(game), Button(_("Board"), Action.BOARD, game.id))

    def form(self, game: Game, ladder: Ladder) -> Form:
        show = game.alphabet.show
        label = _("Your word after {word}", word=show(ladder.current))
        return Form(_("Reach {word}", word=show(game.mode.target(game, ladder))), label, game.rule.instruction)

    # Boards

    def heading(self, game: Game) -> Text:
        return text.marked(self.emoji, text.dotted(text.heading(game), self.theme(game)))

    def theme(self, game: Game) -> Text | None:
        theme = game.vocabulary.theme
        return _("theme: {name}", name=text.escape(theme.name)) if theme else None

    def instructions(self, game: Game, can_type: bool) -> Text:
        word = game.alphabet.show(game.start)
        if can_type:
            return text.sentences(game.rule.instruction, _("Start from {word}, and type your word here.", word=word))
        return text.sentences(game.rule.instruction, _("Start from {word}, and press **Move**.", word=word))

    def explanation(self, game: Game) -> Text:
        """Said the first time that a channel meets this mode."""
        return text.sentences(PAR_EXPLAINED, TILES_EXPLAINED)

    def notes(self, started: Started) -> Text:
        notes = (
            started.first and self.explanation(started.game),
            started.missed and NEAREST_TAKEN,
            not started.game.scored and _("This one is just for fun: only random puzzles score points."),
            started.sidelined and _("It gives away another game here, so its starter scores no more in that one."),
        )
        return lines(*(text.aside(note) for note in notes if note))

    def opening(self, started: Started, can_type: bool) -> Reply:
        game = started.game
        message = lines(self.heading(game), self.instructions(game, can_type), self.notes(started))
        return Reply(message, self.controls(game), self.picture(game, game.ladders[0]))

    def board(self, game: Game, player_id: int) -> Reply:
        ladder = game.mode.ladder_of(game, player_id)
        footer = text.dotted(text.hints(sum(len(each.hints) for each in game.ladders)), game.rule.instruction)
        message = lines(self.heading(game), self.rungs(game, ladder), text.aside(footer))
        return Reply(message, self.controls(game), self.picture(game, ladder))

    def rungs(self, game: Game, ladder: Ladder) -> Text:
        show = game.alphabet.show
        rows = [
            text.dotted(f"`{step}` **{show(move.word)}**", text.player(move.player_id))
            for step, move in enumerate(ladder.moves, 1)
        ]
        return text.shortened(
            [f"`0` **{show(ladder.start)}**", *rows], "\n", min(_ROWS, 1400 // (50 + len(game.start)))
        )

    def picture(self, game: Game, ladder: Ladder) -> Picture:
        caption = text.dotted(ladder.steps and text.steps(ladder.steps), game.par and text.par(game.par))
        return Ladders((Column(caption, ladder.words),), game.end or None, game.rule, game.alphabet)

    def scoreboard(self, game: Game) -> Reply:
        """What everyone may see of a game whose mode has a scoreboard."""
        return Reply(self.heading(game), self.shortcuts(game))

    def offer_buttons(self, game: Game) -> Reply:
        """For someone who types `hint` or `help`."""
        return Reply(text.marked("💡", _("Stuck? These buttons can help.")), self.shortcuts(game))

    # Turns

    def moved(self, played: Played, manner: Manner) -> Reply:
        game, ladder = played.game, played.ladder
        by = not manner.typed and moves.played_by(played.player_id)
        footer = text.dotted(self.progress(game, ladder), moves.earned(ladder.history[-1].points), by)
        is_time = not manner.typed or sum(len(each.history) for each in game.ladders) % _BUTTONS_EVERY == 0
        buttons = self.shortcuts(game) if is_time else ()
        return Reply(lines(self.word_played(played), text.aside(footer)), buttons, reaction="✅" * manner.reactions)

    def word_played(self, played: Played) -> str:
        game, ladder = played.game, played.ladder
        return moves.word_played(game, ladder.words[-2], ladder.current, game.mode.target(game, ladder))

    def progress(self, game: Game, ladder: Ladder) -> Text:
        target = game.alphabet.show(game.mode.target(game, ladder))
        return text.dotted(_("Step {step}", step=ladder.steps), _("target {word}", word=target))

    def undone(self, played: Played) -> Reply:
        game, ladder = played.game, played.ladder
        who, word = text.player(played.player_id), game.alphabet.show(ladder.current)
        said = text.marked("↩️", _("{player} took the ladder back to **{word}**.", player=who, word=word))
        return Reply(lines(said, text.aside(self.progress(game, ladder))), self.shortcuts(game))

    def hinted(self, hinted: Hinted, player_id: int) -> Reply:
        game = hinted.game
        asked = _("{player} asked for this hint.", player=text.player(player_id))
        is_first = game.scored and sum(len(ladder.hints) for ladder in game.ladders) == 1
        footer = text.sentences(asked, is_first and _("A hinted word scores no point."))
        return Reply(lines(moves.hint(game, hinted.advice), text.aside(footer)), self.shortcuts(game))

    # Endings

    def confirm(self, game: Game, *, is_a_vote: bool) -> Reply:
        question, answer = (_("Vote to end this game?"), _("Yes, vote")) if is_a_vote else self.confirmation(game)
        return Reply(question, (Button(answer, Action.REALLY_GIVE_UP, game.id, "danger"),), ephemeral=True)

    def confirmation(self, game: Game) -> tuple[Text, Text]:
        """The question before giving up, and the answer that goes ahead."""
        return _("Give up and see the answer? This ends the game for everyone."), _("Yes, give up")

    def voted(self, game: Game, player_id: int) -> Reply:
        said = _("{player} voted to end this game.", player=text.player(player_id))
        left = ngettext(
            "It needs {count} more vote.", "It needs {count} more votes.", votes_needed(game) - len(game.votes)
        )
        return Reply(text.marked("🗳️", text.sentences(said, left)), (self.give_up_button(game),))

    def ended(self, over: Ending, played: Played | None = None) -> Reply:
        """`played` is the move that ended it, when this answers that move."""
        reply = self.won(over) if over.game.status is Status.WON else self.stopped(over)
        last_word = played and played.accepted and self.word_played(played)
        return replace(reply, text=lines(last_word, reply.text), buttons=reply.buttons or (self.play_again(over.game),))

    def solved(self, game: Game, ladder: Ladder) -> Text:
        result = text.result(ladder.steps, len(ladder.hints), game.mode.cost(ladder) - game.par)
        return text.marked("🎉", text.sentences(_("**Solved!**"), result))

    def gave_up(self, game: Game) -> Text:
        said = game.ended_by_id is not None and _("{player} ended the game.", player=text.player(game.ended_by_id))
        return text.marked("🏳️", said or _("The game is over."))

    def won(self, over: Ending) -> Reply:
        game, ladder = over.game, over.game.ladders[0]
        message = lines(
            self.solved(game, ladder),
            text.ladder(ladder.words, game.alphabet),
            ending.points(game),
            ending.lesson(over),
            ending.shortest(over, ladder.words),
        )
        return Reply(message, picture=ending.side_by_side(over, _("Yours"), ladder.words))

    def stopped(self, over: Ending) -> Reply:
        game, ladder = over.game, over.game.ladders[0]
        message = lines(
            text.sentences(self.gave_up(game), text.heading(game)),
            ending.shortest(over),
            ladder.steps and _("**Yours:** {ladder}", ladder=text.ladder(ladder.words, game.alphabet, 300)),
            ending.lesson(over),
            game.scored and ending.points(game),
        )
        return Reply(message, picture=ending.side_by_side(over, _("Yours"), ladder.words))
