"""A ladder from a start to a target. The other boards' views change only what differs from this one."""

from bot.game.dealing import Deal
from bot.game.model import Game, Ladder
from bot.game.outcomes import Ending, Hinted, Played
from bot.game.standings import DailyResult
from bot.messages import Text, _, lines
from bot.render import text
from bot.render.games import ending, moves
from bot.render.pictures.ladders import Column, Ladders
from bot.render.reply import Action, Button, Field, Form, Picture, Reply

_ROWS = 24


class LadderView:
    opens_with_picture = True
    can_undo = True

    def move_button(self, game: Game) -> Button:
        return Button(_("Move"), Action.MOVE, game.id, "primary")

    def form(self, game: Game, ladder: Ladder, title: Text, placeholder: Text) -> Form:
        label = _("Your word after {word}", word=game.alphabet.show(ladder.current))
        title = _("Reach {word}", word=game.alphabet.show(game.end)) if game.end else title
        return Form(title, Action.SUBMIT, game.id, (Field("word", label, placeholder),))

    def title(self, game: Game) -> Text:
        return text.heading(game)

    def instructions(self, game: Game, can_type: bool) -> Text:
        word = game.alphabet.show(game.start)
        if can_type:
            return text.sentences(game.rule.instruction, _("Start from {word}, and type your word here.", word=word))
        return text.sentences(game.rule.instruction, _("Start from {word}, and press **Move**.", word=word))

    def explanation(self) -> Text:
        """Said the first time that a channel meets this board."""
        return text.sentences(moves.PAR_EXPLAINED, moves.TILES_EXPLAINED)

    def clues(self, game: Game, ladder: Ladder) -> Text | None:
        """What the players need in sight at every turn."""
        return None

    def rungs(self, game: Game, ladder: Ladder) -> Text:
        show = game.alphabet.show
        if ladder.owner_id is not None:
            return text.ladder(ladder.words, game.alphabet, 900)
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

    def word_played(self, played: Played) -> Text | str:
        before, word = played.ladder.words[-2:]
        return moves.word_played(played.game, before, word, played.game.end)

    def progress(self, game: Game, ladder: Ladder) -> Text:
        return _("Step {step} · target {word}", step=ladder.steps, word=game.alphabet.show(game.end))

    def reaction(self, played: Played, wanted: bool) -> str | None:
        """What answers a typed move in place of a message, where the channel has `wanted` that or the board does."""
        return "✅" if wanted else None

    def hint(self, hinted: Hinted) -> Text:
        return moves.hint(hinted.game, hinted.advice)

    def give_up_wording(self) -> tuple[Text, Text, Text]:
        """The button, the question that follows it, and the answer that goes ahead."""
        return _("Give up"), _("Give up and see the answer? This ends the game for everyone."), _("Yes, give up")

    def solved(self, game: Game, ladder: Ladder, cost: int) -> Text:
        result = text.result(ladder.steps, len(ladder.hints), cost, game.par)
        return text.marked("🎉", text.sentences(_("**Solved!**"), result))

    def won(self, over: Ending, cost: int) -> Reply:
        game, ladder = over.game, over.game.ladders[0]
        message = lines(
            self.solved(game, ladder, cost),
            text.ladder(ladder.words, game.alphabet),
            ending.lesson(over),
            not game.number and ending.shortest(over, ladder.words),  # a daily's other ladders are left to be found
        )
        picture = self.picture(game, ladder) if game.number else ending.side_by_side(over, ladder.words)
        return Reply(message, picture=picture)

    def stopped(self, over: Ending, why: Text) -> Reply:
        game, ladder = over.game, over.game.ladders[0]
        message = lines(
            text.sentences(why, text.heading(game)),
            ending.shortest(over),
            ladder.steps and _("**Your ladder:** {ladder}", ladder=text.ladder(ladder.words, game.alphabet, 300)),
            ending.lesson(over),
        )
        return Reply(message, picture=ending.side_by_side(over, ladder.words))

    # As a daily, without giving its answer away

    def daily_puzzle(self, deal: Deal) -> Text:
        return text.dotted(
            f"**{deal.puzzle.start.upper()}{text.ARROW}{deal.puzzle.end.upper()}**", text.par(deal.puzzle.par)
        )

    def daily_score(self, deal: Deal, result: DailyResult) -> Text:
        return text.result(result.steps, result.hints, result.cost, deal.puzzle.par)

    def daily_squares(self, deal: Deal, result: DailyResult) -> Text:
        """How the ladder closed in on the target."""
        return text.shortened([text.squares(word, deal.puzzle.end) for word in result.words[1:]], "\n", 14)
