"""This display shows a ladder from a start to a target. The other boards' displays change only what differs from it."""

from bot.game.outcomes import Ending, Hinted, Played
from bot.game.results import DayView
from bot.game.standings import DailyResult
from bot.game.views import GameView, OpenBoard
from bot.messages import Text, _, lines
from bot.render import text
from bot.render.games import ending, moves
from bot.render.pictures.ladders import Column, Ladders
from bot.render.reply import Action, Button, Field, Form, Picture, Reply
from bot.words.moves import CLASSIC, RULES, MoveRule

_ROWS = 24
_ROWS_BESIDE_PICTURE = 3  # The picture does not say who played a word.


class LadderDisplay:
    opens_with_picture = True

    def move_button(self, view: GameView) -> Button:
        return Button(_("Move"), Action.MOVE, view.id, "primary")

    def form(self, view: GameView, title: Text, placeholder: Text) -> Form:
        label = _("Your word after {word}", word=view.alphabet.show(view.ladder.current))
        title = _("Reach {word}", word=view.alphabet.show(view.end)) if view.end else title
        return Form(title, Action.SUBMIT, view.id, (Field("word", label, placeholder),))

    def title(self, view: GameView) -> Text:
        return text.heading(view)

    def caption(self, view: GameView) -> Text | None:
        """Return the line that a written daily has under its title."""
        board = view.board
        if not isinstance(board, OpenBoard):
            return None
        # Before the first step, the instructions that follow give the rule.
        return _written(board.caption, board.week_theme, view.rule, with_rule=view.ladder.steps > 0)

    def warning(self, view: GameView) -> Text | None:
        return moves.NEEDS_UNUSUAL_WORD if isinstance(view.board, OpenBoard) and view.board.needs_unusual_word else None

    def instructions(self, view: GameView, can_type: bool) -> Text:
        word = view.alphabet.show(view.start)
        if can_type:
            return text.sentences(view.rule.instruction, _("Start from {word}, and type your word here.", word=word))
        return text.sentences(view.rule.instruction, _("Start from {word}, and press **Move**.", word=word))

    def explanation(self) -> Text:
        """Return the explanation that a channel gets the first time that it meets this board."""
        return text.sentences(moves.PAR_EXPLAINED, moves.TILES_EXPLAINED)

    def clues(self, view: GameView) -> Text | None:
        """Return what the players need in sight at every turn."""
        return None

    def rungs(self, view: GameView) -> Text:
        show, ladder = view.alphabet.show, view.ladder
        if ladder.owner_id is not None:
            return text.unless_pictured(text.ladder(ladder.words, view.alphabet, 900))
        rows = [
            text.dotted(f"`{step}` **{show(move.word)}**", text.player(move.player_id))
            for step, move in enumerate(ladder.moves, 1)
        ]
        most = min(_ROWS, 1400 // (50 + len(view.start)))
        whole = text.shortened([f"`0` **{show(ladder.start)}**", *rows], "\n", most)
        return text.unless_pictured(whole, lines(*rows[-_ROWS_BESIDE_PICTURE:]))

    def picture(self, view: GameView) -> Picture | None:
        ladder = view.ladder
        caption = text.dotted(ladder.steps and text.steps(ladder.steps), view.par and text.par(view.par))
        return Ladders((Column(caption, ladder.words),), view.end or None, view.rule, view.alphabet)

    def word_played(self, played: Played) -> Text | str:
        before, word = played.view.ladder.words[-2:]
        return moves.word_played(played.view, before, word, played.view.end)

    def progress(self, view: GameView) -> Text:
        return _("Step {step} · target {word}", step=view.ladder.steps, word=view.alphabet.show(view.end))

    def reaction(self, played: Played, wanted: bool) -> str | None:
        """Return the reaction that answers a typed move in place of a message, where the channel or the board wants
        one.
        """
        return "✅" if wanted else None

    def hint(self, hinted: Hinted) -> Text:
        return moves.hint(hinted.view, hinted.hint)

    def give_up_wording(self) -> tuple[Text, Text, Text]:
        """Return the button's label, the question that follows it, and the answer that goes ahead."""
        return _("Give up"), _("Give up and see the answer? This ends the game for everyone."), _("Yes, give up")

    def solved(self, view: GameView) -> Text:
        result = text.result(view.ladder.steps, view.ladder.hints, view.ladder.cost, view.par)
        return text.marked("🎉", text.sentences(_("**Solved!**"), result))

    def won(self, over: Ending) -> Reply:
        view, ladder = over.view, over.view.ladder
        message = lines(
            self.solved(view),
            text.unless_pictured(text.ladder(ladder.words, view.alphabet)),
            ending.lesson(over),
            not view.number and ending.shortest(over, ladder.words),  # A daily's other ladders are left to be found.
        )
        picture = self.picture(view) if view.number else ending.side_by_side(over, ladder.words)
        return Reply(message, picture=picture)

    def stopped(self, over: Ending, why: Text) -> Reply:
        view, ladder = over.view, over.view.ladder
        yours = ladder.steps and _("**Your ladder:** {ladder}", ladder=text.ladder(ladder.words, view.alphabet, 300))
        message = lines(
            text.sentences(why, text.heading(view)),
            ending.shortest(over),
            text.unless_pictured(yours),
            ending.lesson(over),
        )
        return Reply(message, picture=ending.side_by_side(over, ladder.words))

    # These methods show a daily, without giving its answer away.

    def daily_puzzle(self, day: DayView) -> Text:
        ends = text.dotted(f"**{day.start.upper()}{text.ARROW}{day.end.upper()}**", text.par(day.par))
        return lines(ends, _written(day.caption, day.week_theme, RULES[day.rules]))

    def daily_score(self, day: DayView, result: DailyResult) -> Text:
        return text.result(result.steps, result.hints, result.cost, day.par)

    def daily_squares(self, day: DayView, result: DailyResult) -> Text:
        """Return squares that show how the ladder closed in on the target."""
        return text.shortened([text.squares(word, day.end) for word in result.words[1:]], "\n", 14)


def _written(caption: str, week_theme: str, rule: MoveRule, *, with_rule: bool = True) -> Text | None:
    if not caption:
        return None
    theme = week_theme and _("This week: {theme}", theme=text.escape(week_theme))
    other_rule = rule is not CLASSIC and text.sentences(
        _("**Today's rule is different.**"), with_rule and rule.instruction
    )
    return lines(text.dotted(f"*{text.escape(caption)}*", theme), other_rule)
